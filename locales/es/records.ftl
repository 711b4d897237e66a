records-command = Obtener el registro de cada intercambio en una hoja de cálculo
records-usage = [NOMBRE] [PERIODO]
records-unclear = No he entendido a quién o a qué periodo te refieres. Envía solo /export para tenerlo todo.
records-children = Hijos: { $names }.
records-periods = Periodos: hoy, semana pasada, este mes, 30 días, marzo, 2026-03-01 a 2026-03-15.
records-your-family = tu familia
records-file =
    El registro de { $scope }: { $rows } { $rows ->
        [one] fila
       *[other] filas
    }.
records-part = Parte { $part } de { $parts }.
records-range = del { $from } al { $to }
records-two-dates = { $text } puede ser { $dates }. Escribe el nombre del mes.
records-backwards = Ese periodo termina antes de empezar. Pon primero la fecha más antigua.
heard-period-all = todo, todos
heard-period-filler = el, la, los, de, del, para, en
heard-period-today = hoy
heard-period-yesterday = ayer
heard-period-this = este, esta
heard-period-last = pasado, pasada, últimos, últimas
heard-period-since = desde
heard-period-to = a, al, hasta
heard-period-day = día, días, dias
heard-period-week = semana, semanas
heard-period-month = mes, meses
heard-period-year = año, años

## The archive

archive-sent = Todo lo que guardo sobre { $name }, en archivos que abre cualquier ordenador.
archive-too-big = Es demasiado para enviarlo por este chat. Envía /dashboard y descárgalo en Chats.
archive-title = { $name }: { $part }. Horas de { $zone }.
archive-chats = chats
archive-problems = problemas
archive-chores = tareas de casa
archive-calendar = calendario
archive-portfolio = portafolio
archive-requests = peticiones
archive-alerts = alertas
archive-todos = cosas pendientes
archive-lists = listas de palabras
archive-tries = intentos
archive-try-right = Bien
archive-try-wrong = No acertó
archive-try-helped = Recibió ayuda
archive-try-gave_up = Quedó sin respuesta
archive-try-question = Pregunta
archive-try-slip = Error
archive-empty = No hay nada guardado.
archive-material = Material
archive-problem-open = Sin terminar
archive-problem-solved = Resuelto
archive-problem-explained = Explicado
archive-problem-parent = Cerrado por los padres
archive-done = Hecha el { $when }
