## The way in

web-hello = Hola, soy Hintling
web-hello-name = ¡Hola, { $name }!
web-about-child = Soy Hintling y te ayudo con los deberes.
web-about-parent = Ayudo con los deberes como un buen profesor particular: con pistas, no con respuestas. Te unes como padre o madre.
web-about-adult = Ayudo con los deberes. Te unes como adulto de confianza de la familia: te escribiré si un niño necesita tu ayuda.
web-start = ¡Vamos!
web-needs-script = El chat necesita JavaScript. Actívalo y vuelve a cargar esta página.
web-ask-for-code = Ayudo con los deberes. Para entrar, abre el enlace que te han dado en casa o escribe tu código.
web-your-code = Tu código
web-no-code = Escribe el código que te han dado en casa.
web-come-in = Entrar
web-back-to-chat = Volver a mi chat
web-your-name = Tu nombre
web-no-name = Dime tu nombre, por favor.
web-displaces = Si sigues, se cerrará la sesión de { $names } en este navegador. Para mantenerla, abre este enlace en otro dispositivo.
web-displaces-parent = Si sigues, se cerrará la sesión de { $names } en este navegador: aquí no habrá avisos ni página de la familia. Para mantenerla, abre este enlace en otro dispositivo.
web-stay-signed-in = Seguir como { $names }

## In the chat

web-sealed-elsewhere = Este mensaje tenía un enlace privado, así que solo se abre donde llegó primero.
web-too-many-uploads = ¡Son muchos archivos! Vuelve a intentarlo dentro de una hora.
web-file-too-big = Ese archivo pasa de { $megabytes } MB. Envía uno más pequeño.
web-too-big = Es demasiado grande para enviarlo. Envía un trozo más pequeño.
web-file-gone = Ese archivo ya no está. Envíalo otra vez.
web-file-expired = Ese archivo ha caducado: los archivos se guardan un día. Pídemelo otra vez.
web-locked-out = Si un padre o una madre ha perdido su único dispositivo, puede ejecutar hintling pair en el ordenador donde funciona Hintling.
