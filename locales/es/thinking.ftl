thinking-busy = { $buddy } lo está pensando…
thinking-title = Ver cómo pienso

## What code found

found-solved-it = Primero lo he resuelto yo, y me guardo la respuesta.
found-read-it = He leído tu pregunta.
found-back = Esto ya lo habíamos empezado.
found-right = He comparado tu respuesta con la mía y coinciden.
found-all-lines = He comprobado cada línea y todas valen.
found-wrong = He comparado tu respuesta con la mía y no coinciden.
found-slip = Parece un fallo habitual: { $slip }.
found-partly = Tu respuesta tiene algunas ideas clave, pero no todas.
found-unsure = No sé con certeza si esa es la respuesta, y no voy a adivinar.
found-wrong-form = Tu valor coincide con el mío, pero no está escrito como se pide.
found-part = Eso es parte de la respuesta, y falta más.
found-guess-list = He visto varias respuestas distintas, así que no he corregido ninguna.
found-too-fast = Las respuestas han llegado muy seguidas, así que esta no la he corregido.
found-step = Eso es un paso del camino, y vale.
found-step-missed = Lo he tomado como respuesta a mi pregunta, no como la final, y no encaja.
found-reply = Lo he tomado como respuesta a mi pregunta, no como la final.
found-idea = Esa cuenta va bien encaminada y falta hacerla.
found-two-ways = Eso se puede entender de varias formas.
found-lines =
    { $count ->
        [one] He comparado tus cuentas con la pregunta y he visto dónde cambia.
       *[other] He comprobado tus { $count } líneas. Cambia en la línea { $number }.
    }
found-some-line = He comprobado tus cuentas línea a línea y he visto dónde cambia.
found-lines-hold = He comprobado tus cuentas y hasta aquí valen.
found-aside = He comprobado tu cuenta. Sale, pero no está en el camino que conozco.
found-no-key = No he podido resolverlo yo.
found-question = Has preguntado algo sobre el ejercicio.
found-wants-hint = Has pedido pista.
found-wants-example = Has pedido que te lo enseñe.
found-wants-more = Te has atascado.
found-wants-answer = Has pedido la respuesta.
found-sheet = He leído lo que has mandado, pregunta a pregunta.
found-marked = He comparado cada respuesta tuya con la mía.
found-material = Lo he leído y lo guardo palabra por palabra.

## What code decided

think-ask-step = Te haré una pregunta más pequeña que lleva hasta ahí.
think-ask-answer = Ahora te toca a ti.
think-ask-meaning = Mejor pregunto que adivino.
think-hint = Te daré una pista para la parte en la que estás.
think-rule = Te recuerdo el método.
think-slip = Te preguntaré por eso y te dejo a ti arreglarlo.
think-line-again = Te lo señalo y te dejo a ti arreglarlo.
think-example = Te enseño el método con otro problema.
think-explain = Ya puedo explicarlo, así que iré paso a paso.
think-about = Te contesto a eso, y me guardo la respuesta del problema.
think-done = Ese problema está terminado.
think-back = Aún nos queda algo por terminar.
think-practice = He preparado un problema nuevo para que lo hagas sin ayuda.
think-next-question = Vamos con la siguiente pregunta.
think-score = Aquí termina el quiz.
think-choose = Tú eliges por dónde empezamos.
think-confirm = Puedo leer mal una hoja, así que la compruebas antes de que corrija nada.
think-no-key = Así que no diré si una respuesta está bien o mal.
think-no-model = No sé lo bastante para ayudarte con eso, y no voy a fingirlo.
think-general = Esto no es un ejercicio, así que contesto sin más.
think-advice = Has preguntado cómo repasar, así que te cuento lo que mejor funciona.
think-chat = Ahí no había nada que corregir.
think-park = Lo que quede sin terminar te espera.
think-material = Necesito la pregunta que va con ello.
think-guarding = Tengo cuidado de no desvelar tus deberes.

## The same decisions, as a parent reads them

did-question = Hacer una pregunta guía
did-nudge = Dar un empujón
did-example = Resolver un problema parecido
did-explain = Explicar la respuesta
did-confirm = Confirmar una respuesta correcta
did-step = Aceptar un paso correcto y pedir el siguiente
did-wrong-form = Valor correcto: pedir la forma que quiere la pregunta
did-part = Parte de la respuesta: pedir el resto
did-guess-list = Varios intentos: no corregir ninguno
did-too-fast = Intentos muy seguidos: pausar la corrección
did-ask-meaning = Preguntar qué quería decir
did-about = Responder a una duda sobre el ejercicio
did-no-key = Sin respuesta con la que comparar: decirlo
did-finished = Ese problema está terminado
did-choose = Preguntar por qué problema empezar
did-confirm-reading = Comprobar cómo se leyó la hoja
did-mark-sheet = Corregir el trabajo: { $right } de { $total } bien
did-practice = Proponer un problema nuevo sin ayuda
did-general = Responder sin más, protegiendo los problemas abiertos
did-chat = Contestar y volver al trabajo
did-park = Dejar el problema, que sigue protegido
did-material = Guardar lo enviado y pedir la pregunta
did-material-refused = Demasiado para guardar
did-quiz-start = Empezar un quiz
did-quiz-menu = Ofrecer quizzes para elegir
did-quiz-too-close = Sin quiz: desvelaría los deberes
did-quiz-stop = Salir del quiz
did-quiz-skip = Saltar la pregunta del quiz
did-quiz-resume = Seguir con el quiz
did-quiz-set-aside = Apartar una pregunta que desvelaría los deberes
did-quiz-refocus = Fuera de tema en un quiz: volver y dejar una nota
did-worry = Primero la preocupación: palabras fijas y amables
did-refuse = Rechazado: { $why }
did-after-crisis = Poco después de una preocupación urgente: palabras fijas y amables
did-quiet-hours = Horas de descanso: sin ayuda con los deberes
did-too-long = Demasiado largo para leerlo
did-unread = No se pudo leer el archivo
did-declined = El proveedor del modelo rechazó el mensaje
did-late-pages = Más páginas de la misma hoja
