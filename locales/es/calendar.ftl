calendar-action-add = Añadir al calendario
calendar-action-move = Cambiar de fecha
calendar-action-remove = Quitar del calendario
calendar-action-import = Importar fechas

## Dates

calendar-date-format = cccc d 'de' MMMM 'de' yyyy
calendar-at = { $day } a las { $time }
calendar-stretch = { $first } hasta el { $last }
calendar-weekly = { $start }, cada semana
calendar-weekly-until = { $start }, cada semana hasta el { $last }
calendar-except = { $repeat }, menos el { $gaps }
calendar-this-date-only = { $event } (solo esta fecha)

## Lists

calendar-description = Mira lo que viene, o añade, mueve o quita algo
calendar-usage = { "[" }añadir|mover|quitar QUÉ CUÁNDO]
calendar-coming-up = Lo próximo:
calendar-nothing = No hay nada en el calendario.
calendar-nothing-then = No hay nada en el calendario ({ $days }).
calendar-and-more = Y { $count } más.
calendar-show-more = Ver más
calendar-reminder = ⏰ Recordatorio
calendar-how-to-title = Para cambiarlo
calendar-how-to =
    /calendar añadir examen el viernes
    /calendar mover examen al lunes
    /calendar quitar examen
calendar-not-understood = No encuentro nada con ese nombre. Para ver unos días, prueba /calendar esta semana o /calendar junio.
calendar-decided-answer = El código respondió con el calendario de la familia.

## Changes

calendar-too-long = Eso es demasiado largo para el calendario. Dame un nombre corto y un día.
calendar-just-once = Solo una vez
calendar-every-week = Cada semana
calendar-all-of-them = Todas ({ $count })
calendar-every-date = { $titles }: las { $count } fechas
calendar-reply-which = ¿Cuál quieres decir?
calendar-reply-which-of-many = ¿Cuál quieres decir? Si es una posterior, dímelo otra vez con su fecha.
calendar-reply-vague = Necesito el nombre y un día. Dímelo así: "tengo examen de ciencias el viernes".
calendar-reply-repeat = Puedo repetir algo una vez por semana, así: "recuérdame leer cada martes a las 17:00".
calendar-reply-end = Necesito el primer día y el último, así: "tengo excursión del 12 al 16 de abril".
calendar-reply-past = Esa fecha ya ha pasado. Dímelo otra vez con la fecha nueva.
calendar-reply-unknown = No lo encuentro entre lo que puedes cambiar. Con /calendar ves lo que hay.
calendar-reply-already = Eso ya está en el calendario.
calendar-changed-since = «{ $title }» ha cambiado desde que se pidió esto. Recházalo y pídelo otra vez.
calendar-undo-later-first = «{ $title }» se ha cambiado o quitado después. Deshaz antes ese cambio.

## A school's file

calendar-school-dates-title = Fechas del colegio
calendar-school-dates = Envíame el archivo .ics del colegio, con el nombre de un hijo como texto.
calendar-the-dates = Las fechas
calendar-new = Nuevas
calendar-changed = Cambiadas
calendar-removed = Quitadas
calendar-untitled = Sin título
calendar-for-everyone = Son para toda la familia, porque el texto no nombra a un solo hijo. Para uno, recházalo y envía el archivo con su nombre.
calendar-left-out =
    Sin añadir: { $named }{ $more ->
        [0] .
       *[other] , y { $more } más.
    }
calendar-yours-kept =
    Vuestros cambios y cancelaciones se mantienen. El archivo dice { $named }{ $more ->
        [0] .
       *[other] , y { $more } más.
    }
calendar-flaw-zone = { $title } (su zona horaria es desconocida)
calendar-flaw-repeat = { $title } (no entiendo cómo se repite)
calendar-flaw-date = { $title } (no tiene una fecha real)
calendar-flaw-line = { $title } (una de sus líneas está dañada)
calendar-nothing-new = Esas fechas ya están en el calendario.
calendar-no-dates = No encuentro fechas en el próximo año.
calendar-one-file = Envíame los calendarios de uno en uno.
calendar-file-too-big = Ese calendario pasa de 2 MB. Exporta solo este curso.
calendar-file-too-many = Son más de { $most } fechas en un año. Exporta una clase o un trimestre.
calendar-file-not-utf8 = Ese calendario no está guardado en UTF-8 y sus palabras saldrían mal. Expórtalo otra vez en UTF-8.
calendar-file-unreadable = No puedo leerlo como calendario: está incompleto o no es un archivo .ics. Descárgalo otra vez.
calendar-decided-file = El código leyó un archivo de calendario.

## The link for a calendar app

calendar-subscribe = Suscribirse en una app de calendario
calendar-link = Añade este enlace a tu app de calendario como suscripción. Quien lo tenga puede leer el calendario de la familia.
calendar-link-label = Calendario de la familia
calendar-link-exists = Tu familia ya tiene un enlace de calendario y no guardo copia. Uno nuevo anula el anterior.
calendar-new-link = Crear un enlace nuevo
