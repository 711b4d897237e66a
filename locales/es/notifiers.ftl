channel-ntfy = ntfy
channel-email = Correo

## Pings. The first paragraph is the title. They name nobody, and say nothing of the worry.

ping-urgent =
    Aviso urgente de Hintling

    Un niño puede necesitarte ahora. { $next }
ping-low =
    Una nota de Hintling

    Puede que a un niño le preocupe algo. Puede esperar a un momento tranquilo. { $next }
ping-test =
    Aviso de prueba de Hintling

    No pasa nada. Los avisos de verdad también llegarán aquí, así que déjalos pasar aunque el móvil esté en silencio.
ping-next-parent = Abre Hintling para saber más, o ve a ver a tus hijos.
ping-next-adult = Eres el adulto de confianza de su familia. Si puedes, habla a solas con el niño antes que con nadie más.
ping-page-prompt = Pulsa el botón para leer el aviso y que deje de repetirse.
ping-page-dead-link = Este enlace ya no funciona. Si venía con un aviso, comprueba de todos modos cómo está el niño.

## Setting them up

notify-command = Recibir avisos en el móvil o por correo
notify-usage = { "[" }NOMBRE] ntfy|CORREO|prueba|quitar
heard-notify-ntfy = móvil, teléfono
heard-notify-test = prueba, probar
heard-notify-off = quitar, desactivar
heard-notify-filler = por, para, mi, correo
notify-about = Los avisos también pueden sonar en tu móvil con la aplicación gratuita ntfy, o llegar por correo. No llevan nombres ni palabras.
notify-overview =
    { notify-about }

    { $now }

    Para el correo, envía /notify y tu dirección. Para un adulto de confianza sin chat, pon antes su nombre: /notify Abuela abuela@example.org
notify-none = Aún no hay ninguno configurado.
notify-some = Configurado ahora: { $list }.
notify-button-ntfy = Configurar ntfy en mi móvil
notify-button-test = Enviar un aviso de prueba
notify-button-off = Desactivarlos
notify-ntfy-added =
    Instala la aplicación ntfy y suscríbete a este tema en { $server }:
    { $topic }

    Guárdalo en secreto, como una contraseña. Estoy enviando un aviso de prueba, y /notify prueba envía otro.
notify-ntfy-link = Abrir el tema
notify-email-added = Estoy enviando un aviso de prueba a { $address }. Si no llega en unos minutos, mira en el correo no deseado.
notify-for-other = Esto es para { $name }. Comprueba con esa persona que le llega la prueba.
notify-link-is-local = Por ahora, el enlace «Lo he visto» de un aviso solo se abre en el ordenador donde está Hintling. Para abrirlo en un móvil, pon en PUBLIC_URL una dirección a la que llegue el móvil.
notify-test-sent = Estoy enviando un aviso de prueba.
notify-removed = Hecho. Ya no saldrán avisos por ntfy ni por correo.
notify-refused-ntfy = El servidor de ntfy ha rechazado el aviso de prueba, así que los de verdad no llegarán. Revisa NTFY_URL y NTFY_TOKEN.
notify-refused-email = El servidor de correo ha rechazado el aviso de prueba, así que los de verdad no llegarán. Revisa la dirección y la contraseña de SMTP_URL.
notify-email-off = No tengo un servidor de correo. Configura SMTP_URL y reinicia Hintling, o usa /notify ntfy, que no necesita nada.
notify-bad-address = Eso no parece una dirección de correo. Una dirección es así: nombre@example.org
notify-address-taken = Esa dirección ya recibe los avisos de otra persona. Cada adulto necesita la suya.
notify-too-many-tests = Son muchas pruebas. Vuelve a intentarlo dentro de una hora.
notify-unknown-adult = No conozco a ningún adulto que se llame «{ $name }». Para añadir a un adulto de confianza, envía antes /addadult y su nombre.
notify-their-own = Solo { $name } puede cambiar eso, enviándome /notify.
ping-stopped = La familia ha cambiado adónde van los avisos de Hintling, así que aquí no llegarán más.
welcome-also-notified = Tus avisos también van a { $by } ({ $name }). Si no es solo tuyo, envía /notify quitar.
notify-warning-refused = Los avisos de { $name } por { $channel } han sido rechazados. Configúralos de nuevo con /notify.

## On the parent page

notify-page = Avisos
notify-page-topic = En la aplicación ntfy, suscríbete a `{ $topic }` en { $server }. Guárdalo en secreto, como una contraseña.
notify-page-use-ntfy = Configurar ntfy
notify-page-use-email = Enviar los avisos a esta dirección
