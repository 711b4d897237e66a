## The frame

page-skip = Saltar a la página
page-sections = Secciones
page-pages = Páginas
page-waiting = en espera
page-sign-out = Salir
page-go-back = Volver
page-cannot = Esta página no puede hacer eso.
page-more = Más
page-previous = Atrás
page-everyone = Todos
page-child = Hijo o hija
page-today = Hoy
page-yesterday = Ayer
page-done = Hecho
page-part-of = { $part } de { $whole }
page-no-children = Aún no hay niños
page-no-children-advice = Envíame `/addchild Sam 9` en el chat, con el nombre y la edad de tu hijo.
page-section-homework = Deberes
page-section-needs-you = Pendiente
page-section-chats = Chats
page-section-family = Familia
page-section-settings = Ajustes

## The way in

page-how-to-enter = Envíame /dashboard en tu propio chat y te daré un enlace.
page-dead_link = Ese enlace ya no vale. Cada uno sirve una vez, durante { $minutes } minutos.
page-too_many_guesses = Son demasiados intentos. Espera un cuarto de hora.
page-out-of-date = Ese formulario ha caducado
page-out-of-date-advice = No se ha cambiado nada. Abre la página de nuevo y vuelve a intentarlo.
page-open = Abrir la página para padres
page-welcome = Te damos la bienvenida
page-welcome-advice = Mira cómo van los deberes y qué tienes pendiente. Si tus hijos usan este dispositivo, sal al terminar.
page-for-parents = Esta página es para los padres
page-signed-out = Has salido
page-command = Abrir la página para padres
page-link = Aquí tienes tu página para padres. El enlace sirve una vez, durante { $minutes } minutos. No lo compartas.
page-link-only-here = Solo se abre en el ordenador donde funciona Hintling. Para usarlo desde un móvil en tu red de casa, pon HOST=0.0.0.0 y reinicia.

## This week

page-week = Esta semana
page-week-byline = { $age } años · últimos { $days } días
page-week-none = Esta semana no ha hecho deberes conmigo. Si { $name } aún no tiene dispositivo, envíame `/pair { $name }`.
page-week-unaided = resueltos sin ayuda
page-week-time = tiempo aprox.
page-week-cost = coste
page-week-minutes = { $minutes } min
page-week-hours = { $hours } h { $minutes }
page-week-chart = Minutos al día
page-week-chart-spoken = Tiempo diario de { $name }: { $days }.
page-week-topics = Temas
page-week-solved = { $solved } de { $problems } resueltos
page-week-also = También: { $topics }
page-week-stuck = Se atascó en
page-week-urgent =
    Tienes { $count } { $count ->
        [one] alerta urgente
       *[other] alertas urgentes
    }.
page-week-look = Ver ahora

## Problems

page-problems = Problemas abiertos
page-problems-about = Me guardo la solución de cada uno. Desbloquear me deja explicarla. Cerrar lo da por terminado y dejo de vigilarlo. En ambos casos se lo digo a tu hijo.
page-problems-none = No hay problemas abiertos
page-problems-none-advice = Un problema espera aquí hasta que se resuelve o se explica, o durante dos semanas.
page-problems-help = Ayuda hasta ahora: { $rung }
page-problems-no-help = Aún sin ayuda
page-problems-tries =
    { $count } { $count ->
        [one] intento
       *[other] intentos
    } de verdad
page-problems-unlock = Desbloquear
page-problems-is-unlocked = Desbloqueado
page-problems-unlocked = Desbloqueado. Ya puedo explicarlo.
page-problems-close = Cerrar
page-problems-closed = Cerrado. Puedes deshacerlo abajo.
page-problems-closed-lately = Cerrados en el último día

## Spending

page-spending = Gasto
page-spending-none = No se está gastando nada
page-spending-none-advice = No hay ningún modelo, así que trabaja mi tutor integrado, gratis. `hintling setup` añade uno.
page-spending-caps = Frente a tus límites
page-spending-last-hour = Última hora
page-spending-about = El mes vuelve a empezar el { $day }. Una sesión puede costar hasta { $cap }. { budget-rule }
page-spending-change = Cambiar límites
page-spending-where = En qué se ha gastado
page-spending-nothing-yet = Este mes no se ha gastado nada.

## Needs you

page-needs-you = En espera
page-needs-you-none = No tienes nada pendiente
page-needs-you-none-advice = Aquí esperarán las alertas, las peticiones y las cosas pendientes.
page-mend-place = Elige tu país
page-mend-devices = Ver cuentas
page-mend-people = Ver personas
page-alert = { $name } ha escrito algo que puede tratar de esto: { $about }.
page-alert-danger = Si alguien corre peligro, llama al número de emergencias.
page-alert-see = Lo he visto
page-alert-seen = Marcada como vista.
page-alert-seen-by = Vista por { $name }.
page-alert-an-adult = un adulto
page-alert-not-found = No encuentro esa alerta en tu familia.
page-alert-urgent = Urgente
page-alert-low = Preocupación
page-try-out = Prueba de un adulto
page-whole-family = Toda la familia
page-todos = Pendiente de hablar
page-ticked = Hecho.
page-approved = Aprobado.
page-declined = Rechazado.
page-undone = Deshecho.
page-decided = Resuelto
page-decided-none = Aún no hay nada
page-decided-none-advice = Lo que apruebes se queda aquí, con un botón para deshacerlo.

## Transcripts

page-chats = Conversaciones
page-chats-show = Mostrar
page-chats-all = Todo
page-chats-refused = Rechazado
page-chats-blocked = Bloqueado
page-chats-disliked = No gustó
page-chats-liked = Gustó
page-chats-none = Nada que leer
page-chats-none-all = Aquí saldrá cada pregunta con mi respuesta y su porqué.
page-chats-none-refused = No he tenido que rechazar nada.
page-chats-none-blocked = No se ha bloqueado ningún borrador.
page-chats-none-disliked = Ninguna respuesta tiene un pulgar abajo.
page-chats-none-found = No hay resultados. Prueba con menos palabras o un día posterior.
page-chats-search = Buscar
page-chats-day = Ir a un día
page-chats-find = Ver
page-chats-bad-day = No he entendido esa fecha. Escríbela como 2026-03-31.
page-chats-around = Verlo en su conversación
page-chats-newest = Lo último
page-chats-newer = Más recientes
page-chats-older = Anteriores
page-turn-asked = { $name } preguntó
page-turn-replied = Hintling respondió
page-turn-no-words = Sin palabras: una foto o un archivo
page-turn-note = Nota
page-turn-decided = El código decidió
page-turn-drafts =
    { $count } { $count ->
        [one] borrador
       *[other] borradores
    } que nunca vio
page-turn-unchecked = Retenido, porque no se pudo revisar
page-turn-thinking = Razonamiento
page-fact-wants = Entendido como
page-fact-subject = Asignatura
page-fact-pressure = Insistió en la solución
page-fact-worry = Preocupación
page-fact-labelled = Clasificado por
page-fact-sure = Seguridad del rechazo
page-fact-level = Nivel de ayuda
page-fact-rung = Ayuda permitida
page-fact-verdict = Su respuesta
page-fact-tries = Intentos de verdad
page-fact-skill = Función
page-fact-writer = Escrito por
page-fact-tools = Herramientas
page-fact-tool-refused = { $tool } (rechazada: { $why })
page-fact-thinking = Plan que vio

## The labels that a turn keeps. One with no message here is shown as it is stored.

page-label-yes = sí
page-label-no = no
page-label-none = ninguna
page-label-low = leve
page-label-urgent = urgente
page-label-code = el código
page-label-code-and-model = el código y el modelo
page-label-model = el modelo
page-label-built-in-tutor = el tutor integrado
page-label-fixed-reply = respuesta fija
page-label-right = correcta
page-label-wrong = incorrecta
page-label-help = ayuda
page-label-hint = una pista
page-label-answer = una respuesta, o pedirla
page-label-example = un ejemplo

## Refusals

page-refusals = Rechazos
page-refusals-period = Periodo
page-refusals-days = { $days } días
page-refusals-year = Un año
page-refusals-none = Nada rechazado
page-refusals-none-advice = Cuando rechazo un mensaje que no es de deberes o no es adecuado, se cuenta aquí.
page-refusals-count =
    { $count } { $count ->
        [one] mensaje rechazado
       *[other] mensajes rechazados
    }
page-refusals-read = Leerlos
page-refusals-change = Cambiar umbrales

## Downloads

page-download = Descargar
page-download-csv = El registro, en una hoja de cálculo
page-download-csv-about = Cada intercambio: lo que se dijo, lo que decidió el código, los borradores bloqueados, el modelo y su coste. Los registros de los niños se guardan 18 meses y los de los padres, 13.
page-download-who = Quién
page-download-when = Cuándo
page-download-all-time = Desde el principio
page-this-month = Este mes
page-last-month = El mes pasado
page-this-year = Este año
page-download-button = Descargar CSV
page-download-archive = Todo sobre un hijo
page-download-archive-about = Un zip con archivos de texto: chats, borradores, problemas, tareas, fechas y portafolio. Se abre sin Hintling.

## Family life

page-calendar = Calendario
page-calendar-coming = Próximamente
page-calendar-none = Nada a la vista
page-calendar-none-advice = Dime una fecha en el chat, como «añade examen de lengua el viernes», o envíame el archivo de calendario del colegio.
page-chores = Tareas
page-chores-to-do = Por hacer
page-chores-for = por { $reward }
page-chores-none = No hay tareas
page-chores-none-advice = Cualquiera puede proponer una en el chat con `/chore`. Sale aquí cuando la apruebas.
page-chores-how = Para marcar una como hecha, envía `/chores` en el chat.
page-portfolio = Portafolio
page-portfolio-none = Aún no hay trabajos
page-portfolio-none-advice = Cuando un niño está orgulloso de algo, puede pedirme que lo ponga aquí. Antes lo apruebas tú.

## Settings

page-people = Personas
page-children = Niños
page-child-settings = Ajustes de un niño
page-child-age = { $age } años
page-not-joined = Aún no se ha unido
page-child-quiet = descanso { $from }–{ $to }
page-child-quiet-now = Es hora de descanso para { $name }.
page-child-subjects-about = Para una asignatura que necesite más ayuda, o menos.
page-change = Cambiar
page-role-parent = Padre o madre
page-role-adult = Adulto de confianza: solo alertas
page-you = Tú
page-invite = Para invitar a alguien, envía `/addchild`, `/addparent` o `/addadult` en el chat.
page-remove = Quitar
page-removal = Quitar a alguien
page-keep = No quitar
page-devices = Dispositivos
page-unreachable = No se le puede escribir
page-this-page = Esta página
page-unpair = Desvincular
page-unpair-about = Desvincular no borra ningún chat.
page-general = General
page-limits = Límites
page-save = Guardar
page-not-saved = No se ha guardado. { $label }: { $reason }
page-for-example = Por ejemplo: { $example }.
page-turn-pressed = Pulsó un botón: { $button }
page-label-more = pedir más ayuda
page-label-nothing = estar atascado
page-label-reply = una respuesta a mi pregunta
page-label-working = el desarrollo
page-label-idea = una idea
page-label-unsure = sin certeza
page-label-about = una pregunta sobre el ejercicio
page-label-take-up = retomar un problema
page-label-tasks = trabajo nuevo
page-label-material = material para el trabajo
page-label-park = dejarlo para luego
page-label-misread = lo leí mal
page-label-practise = practicar
page-label-skip = saltar
page-label-drift = fuera de tema
page-label-stop = parar
page-label-general = una pregunta general
page-label-chat = charla
page-label-old-button = un botón antiguo
page-label-wrong-form = correcta, en otra forma
page-label-part = solo una parte
page-label-partly = correcta en parte
page-label-guess-list = una lista de intentos al azar
page-label-choice = una opción
page-label-pick = un problema
page-label-meant = lo que quería decir
page-label-ask = preguntar a los padres
page-label-asktime = más tiempo
page-label-choredone = tarea hecha
page-label-chip = opinión
