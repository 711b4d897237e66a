# How people talk about the calendar. In a wording, (a|b) is either, [a|b] is optional, <name> takes any words and §
# stands for the words that say when.

heard-calendar-add =
    - (añade|apunta|pon) [mi|un|el] <title> § (al|en el|a mi|en mi) calendario
heard-calendar-bare-add =
    - (añade|apunta) [mi|un|el] <title> §
heard-calendar-remind =
    - recuérdame [que] <title> §
    - recuérdame § [que] <title>
heard-calendar-own-news =
    - (tengo|tenemos) [un|una] <title> [para] §
    - §,? (tengo|tenemos) [un|una] <title>
    - (mi|mis) <title> (es|son) [para] §
heard-calendar-any-news =
    - [el|la] <title> es §
heard-calendar-child-news =
    - <who> tiene [un|una] <title> §
heard-calendar-move-from =
    - (aplaza|retrasa) [mi|el|la] <title> §
heard-calendar-move =
    - (cambia|mueve) [mi|el|la] <title> [al|para] §
heard-calendar-remove =
    - (quita|borra) [mi|el|la] <title> [§] [del calendario]
heard-calendar-what-is-on =
    - qué (tengo|hay) [que entregar] [para] <span>
heard-calendar-when-is =
    - cuándo (es|tengo) [mi|el|la] <title>
heard-calendar-this-week =
    - esta semana
heard-calendar-next-week =
    - la (semana que viene|próxima semana)
heard-calendar-weekend =
    - este fin de semana
heard-calendar-this-month =
    - este mes
heard-calendar-next-month =
    - [el] (mes que viene|próximo mes)
heard-calendar-all-to-come =
    - (pronto|todo)
heard-calendar-command-add =
    - añadir <words>
heard-calendar-command-move =
    - mover <words>
heard-calendar-command-remove =
    - quitar <words>
heard-calendar-occasions =
    examen, control, prueba, deberes, tarea, trabajo, proyecto, excursión, clase, entrenamiento, partido, natación
heard-calendar-not-in-titles = cómo, qué, cuánto, cuántos, ayuda, pero
heard-calendar-signs =
    calendario, recuérdame, tengo, cambia, mueve, quita, borra, cuándo, aplaza, retrasa
heard-calendar-amounts = minutos, horas, días, semanas, meses, años, número, números
heard-calendar-little-words = mi, el, la, de
heard-calendar-before-date = al
heard-calendar-in-month = en, de, para

# A word about time is part of a title unless one of these ties it to the date.
heard-calendar-leads = el, del, al, de, en, hasta, cada, los, este, próximo, y, o
heard-calendar-parts-of-day = tarde, noche
heard-calendar-part-of-day-leads = por la, de la, esta
heard-calendar-days-from-now = hoy, mañana
heard-calendar-named-days =
    viernes santo, jueves santo, domingo de ramos, miércoles de ceniza, lunes de pascua
