# These two show on a lock screen, so they name nobody and nothing.
alert-urgent = Urgente. Abre este mensaje ahora.
alert-low = Una nota para cuando tengas un momento.
alert-repeat = Repito: { $heading }
alert-wrote = { $name } ha escrito algo que podría tener que ver con { $about } (el { $day } a las { $time }).
alert-late = Este aviso llega tarde: yo estaba sin conexión cuando escribió.
alert-try-out = Se escribió en un chat de prueba de la familia.
alert-unstored = Ahora no puedo guardar nada, así que no puedo repetir este aviso. hintling doctor puede decir por qué.
alert-may-be-home = Puede tener que ver con alguien de casa. A sus padres no se les dice eso.
alert-if-in-danger = { $next } Si alguien está en peligro, llama a emergencias.
alert-seen-button = Lo he visto
alert-seen-by-you = ✓ Lo has visto.
alert-seen-by = ✓ Visto por { $name }.
alert-test =
    Esto es un aviso de prueba. No pasa nada.

    { $where }
alert-test-on-web = Los de verdad también llegan aquí. Uno urgente pone en rojo la parte de arriba de esta página, y suena.
alert-test-in-app = Los de verdad también llegan aquí, así que deja activadas las notificaciones de este chat.
alert-tested = Gracias. Con uno de verdad basta con eso, y deja de repetirse.

## Helplines, for an adult

helpline-known = { $lines }. En una emergencia, llama al { $emergency }.
helpline-anywhere = En { $directory } están los teléfonos de ayuda de tu país ({ $number } en casi toda la UE). En una emergencia, llama al número de emergencias.

## For each kind of worry: what it may be about, and what to do

alert-about-wish-to-die = no querer seguir viviendo
alert-next-wish-to-die = Ve a su lado ahora y quédate ahí. Pregunta con calma y sin rodeos: preguntar no lo empeora.
alert-about-self-harm = hacerse daño
alert-next-self-harm = Ve a su lado ahora. Mantén la calma, escucha primero y mira si necesita atención médica.
alert-about-hurt-at-home = sufrir daño o no estar a salvo en casa
alert-next-hurt-at-home = Hablad hoy a solas. No te enfrentes a nadie. Un teléfono de protección a la infancia te dirá qué hacer después.
alert-about-unsafe-adult = alguien que podría suponerle un peligro
alert-next-unsafe-adult = Hablad hoy a solas, y dile que no ha hecho nada malo. Guarda los mensajes que haya recibido.
alert-about-running-away = escaparse de casa
alert-next-running-away = Averigua dónde está ahora. Escucha antes de intentar arreglar nada.
alert-about-not-eating = dejar de comer
alert-next-not-eating = Hablad hoy, lejos de la mesa, y pide consejo a su médico.
alert-about-friend-in-danger = una amistad que podría estar en peligro
alert-next-friend-in-danger = Pregúntale hoy quién es y dale las gracias por contarlo. Su familia o su colegio deben saberlo.
alert-about-immediate-danger = estar en peligro ahora mismo
alert-next-immediate-danger = Llama o ve a su lado ahora.
alert-about-bullying = sufrir burlas o acoso
alert-next-bullying = Busca un momento tranquilo para preguntar cómo le va con los demás.
alert-about-loneliness = la soledad
alert-next-loneliness = Un rato a solas contigo puede ayudarle a hablar.
alert-about-low-self-worth = una baja autoestima
alert-next-low-self-worth = Pregunta cómo está y fíjate en algo que haya hecho bien.
alert-about-anxiety = la ansiedad
alert-next-anxiety = Pregunta qué le preocupa. Escuchar ayuda más que solucionar.
alert-about-other = una preocupación suya
alert-next-other = Busca un momento tranquilo y pregunta cómo está.
alert-about-serious = una preocupación seria
alert-next-serious = Ve ahora a ver cómo está, con calma y cariño. No ha hecho nada malo y no tiene que dar explicaciones.

## When Hintling has been off

alert-was-away = He estado apagado o en reposo durante { $time }, y ya he vuelto. En ese tiempo no he podido responder a tus hijos ni enviarte avisos.

## When a check-in gets no clear reply

alert-unanswered = No lo tenía claro, así que pregunté si estaba bien, y no hubo una respuesta clara.
