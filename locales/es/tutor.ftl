## Labels

tutor-label-problem = Tu problema
tutor-label-heard = He oído
tutor-label-hint = Pista
tutor-label-show-me = Enséñame
tutor-label-ask-parent = Preguntar a mis padres
tutor-label-another = Otro más
tutor-label-try-one = Quiero probar
tutor-label-example = Problema parecido
tutor-label-one-worked = Ejemplo
tutor-label-working = Paso a paso
tutor-label-right = Bien
tutor-label-look-again = Para repasar
tutor-label-unmarked = No he podido corregir
tutor-label-read-right = Sí, eso es
tutor-label-misread = No, lo escribo yo
tutor-meant-answer = Mi respuesta
tutor-meant-step = Es un paso
tutor-meant-working = Mis cuentas
tutor-meant-new = Otra pregunta

## Verdicts. Only a task's final answer is ever called right.

tutor-right = ¡Sí, es correcto! Muy bien.
tutor-right-with = ¡Sí, { $answer } es correcto! Muy bien.
tutor-right-also = ¡Sí, es correcto! Muy bien. También se puede escribir { $answer }.
tutor-not-yet = Todavía no es la respuesta.
tutor-right-sum-slip = Esa es la operación, pero el resultado todavía no está bien.
tutor-only-a-piece = Eso es una parte del camino, pero aún no es la respuesta completa.
tutor-not-quite = Todavía no.
tutor-tried-already = Todavía no: eso ya lo has probado.
tutor-partly = Tienes parte, y falta algo más.
tutor-step-named =
    { $turn ->
        [0] Bien, ese paso funciona: { $part }.
        [1] Eso es: { $part }.
       *[2] Bien: { $part }.
    }
tutor-step-holds =
    { $turn ->
        [0] Bien, ese paso funciona.
        [1] Bien, vas por buen camino.
       *[2] Bien, sigue así.
    }
tutor-well-said =
    { $turn ->
        [0] Bien pensado.
       *[1] Bien, esa es la idea.
    }
tutor-on-the-way = Bien, eso te sirve: { $part }.
tutor-needed = Bien, ese { $part } te hace falta, pero aún no es la respuesta completa.
tutor-lines-hold = Bien, todos esos pasos funcionan.
tutor-holds-up-to =
    { $count ->
        [one] «{ $part }» está bien.
       *[other] Va bien hasta «{ $part }».
    }
tutor-line-wrong = Mira otra vez la línea { $number }: «{ $line }».
tutor-part-wrong = Mira otra vez «{ $part }».
tutor-line-place-wrong = Mira otra vez el paso { $number } de tus cuentas.
tutor-some-line-wrong = Repasa tus cuentas desde arriba.
tutor-true-sum = Esa cuenta sale.
tutor-noted = Vale.
tutor-wrong-form = Casi: el valor es el mismo, pero el ejercicio lo pide escrito de otra forma. ¿Puedes terminarlo?
tutor-same-value = Eso también vale lo mismo.
tutor-rounded = Está cerca, pero está redondeado. ¿Puedes darlo exacto?
tutor-lost-brackets = Tal como está escrito, solo se divide la última parte. ¿Cómo muestras que se divide todo lo de arriba?
tutor-lost-range = Has encontrado el límite. ¿Es solo ese valor o todo un intervalo? Mira el signo de la pregunta.
tutor-other-unit = El número está bien, así que mira otra vez la unidad. ¿Qué se está midiendo?
tutor-part = Bien, eso es parte. ¿Qué más pide la pregunta?
tutor-part-too = Bien, eso también vale. ¿Hay algo más?
tutor-guess-list = Son varios intentos a la vez, así que no voy a elegir. Resuélvelo y mándame solo tu mejor respuesta.
tutor-too-fast = Vamos más despacio: por ahora no corrijo más intentos. Hazlo con calma y mándame tus cuentas.
tutor-cannot-mark = No puedo estar seguro de esa respuesta. ¿Me cuentas cómo lo has hecho, o me mandas solo la respuesta?
tutor-which-number = ¿{ $written } es { $asWhole } o { $asDecimal }? Mándalo otra vez escrito así.
tutor-answer-or-step = ¿Es tu respuesta o es un paso?
tutor-working-or-new = ¿Son cuentas de este problema o es otra pregunta?

## Ways on. None holds a number, so none can be an answer.

tutor-what-next = ¿Qué harías ahora?
tutor-how-many-steps = ¿Cuántos saltos hacen falta para llegar?
tutor-put-together = ¿Cómo encaja con lo que ya tenías?
tutor-where-start = ¿Por dónde empezarías?
tutor-what-get = ¿Qué te sale?
tutor-your-go = ¿Qué crees que es?
tutor-try-again = ¿Lo intentas otra vez?
tutor-line-again = ¿Puedes repetir esa parte?
tutor-good-plan = Buen plan.
tutor-whole-answer = Entonces, ¿cuál es ahora tu respuesta completa?
tutor-that-mends-it = Sí, eso es lo que hay que cambiar.
tutor-as-a-sum = No sé bien cómo encaja eso. Mándalo como una cuenta y lo reviso, o prueba esto.
tutor-not-sure-meant = No sé bien qué quieres decir, así que aquí va una ayuda.
tutor-test-with-numbers = Solo con palabras no puedo saberlo, así que probémoslo con los números.
tutor-try-or-mine = Prueba a tu manera y yo reviso los números. O mira la forma que yo conozco.
tutor-fits-rule = Aquí tienes la regla, para comprobar tu idea.
tutor-may-help = No sé si he entendido tu pregunta, pero esto puede ayudar.
tutor-thats-the-idea = Sí, esa es la idea.
tutor-good-so-far = Sí, hasta aquí vas bien.
tutor-not-so-far = Todavía no, pero podemos arreglarlo.
tutor-so-far = Hasta ahora tienes { $found }.
tutor-with-that = Inténtalo otra vez teniéndolo en cuenta.
tutor-break-down = No pasa nada, podemos hacer esa cuenta por partes.
tutor-another-way = Aquí yo haría otra cosa.
tutor-yes-plan = Sí, buen plan.
tutor-comes-to = ¿Cuánto da eso?
tutor-that-way = Bien, hagámoslo así.
tutor-go-again = Inténtalo otra vez teniéndolo en cuenta. ¿Qué te sale ahora?
tutor-hold-it-against = ¿Encaja eso con tu último intento? Prueba otra vez.
tutor-i-see = Gracias, así veo lo que has hecho.
tutor-this-part = Es esta parte.
tutor-sure = Sí, seguro: lo he calculado con exactitud.
tutor-not-done = Todavía queda un poco por hacer.
tutor-exchange = Si la cifra de arriba es demasiado pequeña, no puedes darles la vuelta. Cambia una de la columna siguiente por diez en esta.
tutor-put-it-in = Pon { $given } en { $equation }: un lado da { $left } y el otro { $right }, así que no coinciden.
tutor-any-number = El resultado puede ser negativo, una fracción o un decimal: confía en tus pasos.
tutor-fairly-sure = Creo que sí, pero en preguntas así puedo equivocarme, así que mira también tu libro.
tutor-after-right = Sí, es el mismo resultado.
tutor-after-wrong = No es lo mismo, y la respuesta buena es la que encontraste. Si es de otra pregunta, escríbela entera.
tutor-checked = Sí, encaja. Comprobarlo así es muy buena costumbre.
tutor-puzzled = No sé bien a qué te refieres. Puedo ayudarte con una pregunta, revisar tu trabajo o hacerte un /quiz.
tutor-other-way = Suele haber más de un buen camino. Si siempre da lo mismo, usa el que te resulte más fácil.
tutor-realising = Bien pensado. Fijarse en esas cosas es lo que hace que se queden.
tutor-main-idea = No sé si te he entendido. Si es una pregunta nueva, escríbela entera. Esta es la idea de la anterior. { $idea }
tutor-simplest = La forma más simple de escribirlo es { $answer }.
tutor-after-other-form = Vale lo mismo, pero la pregunta lo pide escrito como lo dejaste al final.
tutor-keep-it = Yo escribiría { $answer }. Si tu profe lo prefiere de otra forma, hazlo así.
tutor-cannot-say = A eso no sé responder, lo siento. Si es otro problema, escríbelo entero.
tutor-no-more-reasons = No sé explicarlo mejor. Es una buena pregunta para tu profe.
tutor-news = ¡Gracias por contármelo!
tutor-unread = Veo que son mates, pero no qué hay que hacer. ¿Puedes escribir la pregunta entera, tal como viene?
tutor-cut-short = No sé bien qué necesitas. ¿Es una pregunta nueva? Escríbela entera, con sus números, y la hacemos juntos.
tutor-guessed = Creo que te refieres al problema de abajo. Si no, escribe el tuyo.
tutor-step-known = Esa parte ya la tienes, pero aún no es la respuesta completa.
tutor-send-first = Empecemos por la primera pregunta. ¿Qué dice?
tutor-still-no-telling = ¡Buen intento! Sigo sin decírtelo, pero te ayudo en cada paso.
tutor-try-it = Pruébalo y yo lo compruebo. ¿Qué te sale?
tutor-work-it-out = Calcúlalo y mándame la cuenta con su resultado.
tutor-no-telling = Me guardo la respuesta, porque creo que puedes llegar tú.
tutor-smaller = Vamos con algo más pequeño.
tutor-hard-before = Estos han costado un poco, así que iremos despacio.
tutor-firm = Estos se te dan bien. Prueba primero sin ayuda: ¿qué te sale?
tutor-slip-again = Este fallo ya ha salido antes ({ $slip }), así que ojo con él.
tutor-see-example = Mira este problema parecido, ya resuelto. ¿Puedes hacer el tuyo igual?
tutor-no-example = No puedo ponerte ejemplos sin desvelarlo.
tutor-no-picture = No tengo un dibujo para esto, pero puedes hacerlo tú en papel.
tutor-explaining = Vamos a verlo juntos.
tutor-explaining-again = Veámoslo primero con otros números, y luego con los tuyos.
tutor-after-explaining = Pregúntame si algún paso no se entiende, o prueba otro.
tutor-answer-is = La respuesta es { $answer }.
tutor-approach-asks = Léelo otra vez despacio. ¿Qué te pide exactamente?
tutor-approach-facts = ¿Qué datos te da la pregunta? Intenta apuntarlos.
tutor-approach-draw = ¿Puedes dibujarlo o decirlo con tus palabras?
tutor-approach-numbers = Ahora mira sus números. ¿Qué representa cada uno?
tutor-approach-smaller = Prueba la misma pregunta con números más pequeños y fáciles. ¿Qué harías con ellos?
tutor-noted-no-key = Vale, tenlo en cuenta.
tutor-sums-true-go-on = Esa cuenta está bien. La pregunta tiene más números. ¿Qué haces ahora?
tutor-test-own-answer = No sé si esa es la respuesta, pero puedes comprobarla. Ponla en el enunciado: ¿encaja todo? Mándame tus cuentas y las reviso.
tutor-approach-sum = Prueba a dibujar lo que pasa. ¿Qué cuenta harías primero? Mándala con su resultado y la compruebo.
tutor-small-pieces = Vamos poco a poco. ¿Qué has probado hasta ahora?
tutor-once-more = Igual que antes:
tutor-we-are-on = Estamos con «{ $problem }».
tutor-last-time = La última vez estábamos con { $problem }.
tutor-back-to = Volvamos a tu otro problema. ¿Qué te sale?
tutor-which-next = ¿Cuál va ahora?
tutor-all-done = Eso es todo lo que me mandaste: terminado.
tutor-offer-another = ¿Quieres probar otro sin ayuda?
tutor-try-this = Prueba este sin ayuda:
tutor-no-practice = Ahora no puedo hacer otro igual. Mándame tu próxima pregunta o prueba /quiz.
tutor-already-done = Ese problema ya está terminado. Si esto es de otro, escribe también la pregunta y lo compruebo.
tutor-parent-closed = Tus padres han cerrado ese problema, así que lo dejamos.
tutor-old-button = Esa pregunta ya terminó, así que el botón no hace nada. ¿Qué quieres hacer ahora?
tutor-parked = Vale, lo dejamos por ahora. ¿Qué quieres hacer?

## What the buddy cannot help with

tutor-cannot-check = Ahora no puedo corregir la respuesta de este tipo de pregunta, pero sí tus cuentas.
tutor-sums-true-no-key = Tus cuentas salen. ¿Responden a lo que pide la pregunta? Si es así, enséñaselo a algún adulto.
tutor-cannot-check-answer = No puedo saber si esa es la respuesta, así que enséñasela a algún adulto. ¿Qué hacemos ahora?
tutor-no-more-ideas = No tengo más ayuda para este, así que hace falta algún adulto. ¿Hacemos otra pregunta mientras?
tutor-cannot-help-task = Ahora no puedo ayudarte con esa pregunta, lo siento. Mira tu libro o pregunta a tus padres. ¿Qué más tienes?
tutor-cannot-help = Ahora no puedo ayudarte con eso, lo siento. Mira tu libro o pregunta a tus padres. Sí puedo con mates y cálculos de ciencias: escribe la pregunta tal cual.
tutor-cannot-help-again = Eso también necesita a un adulto. ¿Aviso a tu madre o tu padre, o tienes otra pregunta?
tutor-cannot-solve = Perdona, ahora no sé resolver ese tipo de mates. Si en tu libro viene de otra forma, escríbela así. O puedo avisar a tu madre o tu padre.
tutor-cannot-solve-again = Eso también se me escapa, perdona. ¿Aviso a tu madre o tu padre, o tienes otra pregunta?

## Sheets and material

tutor-choose = Esto es lo que tengo. ¿Por cuál empezamos? Si he leído mal alguno, manda su número y escríbelo.
tutor-doubtful = No sé si he leído bien los marcados con ❓, así que compruébalos.
tutor-and-more = …y { $count } más
tutor-confirm-reading = Así he leído tu hoja. ¿Está bien?
tutor-type-it = Perdona. Escribe la pregunta tal cual, con su número y tu respuesta si la tienes.
tutor-all-right = ¡Sí, están todos bien! Muy bien.
tutor-marked = Ya los he corregido.
tutor-start-with = Empecemos por { $problem }
tutor-material-what = Ya lo tengo todo. ¿Cuál es la pregunta, o qué tienes que hacer con ello?
tutor-material-kept = Vale, lo guardo con tu pregunta.
tutor-material-too-long = Serían más de { $most } palabras, que es todo lo que puedo guardar, así que he dejado fuera esta parte. ¿Me mandas solo lo que necesitas?

## Talk about no task

tutor-greeting = ¡Hola!
tutor-working-on = ¿En qué estás trabajando?
tutor-thanks = ¡Cuando quieras!
tutor-ok = ¡Vale!
tutor-no = No pasa nada.
tutor-fed-up = Es normal, a veces cuesta. Podemos ir pasito a pasito, o puedes descansar un rato.
tutor-comes-from = { $number } sale de esta pregunta más pequeña: «{ $ask }» { $hint }
tutor-why-add = Se suma porque las cantidades se juntan en un total.
tutor-why-subtract = Se resta para saber lo que queda, o la diferencia entre cantidades.
tutor-why-multiply = Se multiplica porque la misma cantidad se repite varias veces.
tutor-why-divide = Se divide porque una cantidad se reparte en partes iguales.
tutor-here-you =
    { $operation ->
        [add] Aquí hay que sumar.
        [subtract] Aquí hay que restar.
        [multiply] Aquí hay que multiplicar.
       *[divide] Aquí hay que dividir.
    }
tutor-from-place = El { $number } es una parte de { $whole }, que es { $parts }.
tutor-from-sum = El { $number } sale de «{ $sum }».
tutor-from-question = El { $number } está en el enunciado.
tutor-easy-choice = Elegí { $number } porque aquí es fácil de usar. Con otros trozos llegas al mismo resultado.
tutor-carry-on = Sigue desde ahí, o pulsa Pista si no te lleva a nada. ¿Qué te sale?
tutor-other = No lo he entendido del todo.
tutor-in-full = Si es una pregunta, escríbela entera, con sus números.
tutor-number = ¿De qué pregunta es eso? Toca primero su número y luego manda tu respuesta.
tutor-wait = Sin prisa. Avísame cuando estés.
tutor-bye = ¡Hasta luego! Vuelve cuando quieras.
tutor-who = Soy { $buddy }: soy IA, no persona. Ayudo con los deberes, y tus padres pueden leer nuestros chats.
tutor-ready-for-more = Mándame tu próxima pregunta cuando quieras.
tutor-here = ¿Hay algo más para hoy?
tutor-send-question = Hagámoslo juntos. ¿Cuál es la pregunta? Escríbela tal cual o manda una foto.
tutor-got-one = ¿Tienes alguna pregunta sobre eso?
tutor-term-shown = Aquí tienes un ejemplo. ¿Quieres probar, o tienes tu propia pregunta?
tutor-another-shown = Aquí va otro. Lo mejor para entenderlo es probar, y te ayudo en cada paso. ¿Vamos?
tutor-like-a-go = ¿Quieres probar?
tutor-topic-shown = Así se hace, con un ejemplo mío. ¿Quieres probar? O mándame algún ejercicio de tus deberes.
tutor-send-one = Se aprende haciéndolo. Mándame algún ejercicio de tus deberes tal cual, o prueba con el mío.
tutor-plan-how = Para las fechas, prueba /calendar. Para ofrecer tareas de casa, prueba /chore.
tutor-revising-young =
    Poco y a menudo es lo mejor:
    • Haz unos minutos cada día, no todo la noche antes.
    • Tapa el libro, di lo que recuerdas y compruébalo.
    • Vuelve mañana a lo difícil.
    • Explícaselo a alguien de casa.
    ¿De qué es el examen? Escribe /quiz y te hago preguntas.
tutor-revising =
    Este plan de repaso funciona:
    • Apunta los temas y empieza por los más difíciles.
    • Reparte sesiones cortas entre los días que tengas, con descansos.
    • Ponte a prueba con el libro cerrado. Sirve más que releer.
    • Vuelve a cada tema unos días después, y mézclalos.
    • Termina con preguntas de examen y duerme bien la víspera.
    ¿Qué tema te preocupa más?
tutor-revising-other = Empieza por ahí. Ahora no puedo enseñarte ese tema, pero prueba esto: escribe todo lo que recuerdes, mira en el libro qué falta y convierte cada hueco en una pregunta para mañana.

## Asking a parent to come and help

tutor-hand-asked = He pedido a tus padres que te echen una mano. ¿Qué hacemos mientras?
tutor-hand-wanted = { $name } quiere que le eches una mano con unos deberes con los que no puedo ayudar.

## Quizzes

quiz-about = Practica con un quiz corto
quiz-usage = [TEMA]
quiz-stop-about = Salir de un quiz o despedirse
quiz-skip = Saltar
quiz-again = Otra ronda
quiz-carry-on = Seguir con mi quiz
quiz-review = Repasar mis fallos
quiz-mixed = mates variadas
quiz-why = Por qué
quiz-question = Pregunta { $number } de { $total }
quiz-menu = ¿Qué practicamos? Elige uno.
quiz-menu-or-any = ¿Qué practicamos? Elige uno o dime un tema, como /quiz volcanes.
quiz-writing = Hintling está escribiendo tu quiz…
quiz-begin = ¡Hora del quiz! Inténtalo, y escribe /stop cuando quieras.
quiz-resume = Íbamos por aquí en tu quiz.
quiz-no-model = Ahora no puedo escribir un quiz de eso. Puedo hacer mates o una lista de palabras.
quiz-cannot-write = No he podido hacer un buen quiz de eso. Prueba otro tema o elige uno de estos.
quiz-name-topic = Para un quiz solo necesito el tema, en pocas palabras. Si son deberes, mándalos sin /quiz y te ayudo.
quiz-too-close = Ese quiz se parecería demasiado a tus deberes. Termínalos primero o elige otro con /quiz.
quiz-nothing-due = Hoy no hay nada que repasar. ¡Elige algo nuevo!
quiz-list-gone = No encuentro esa lista de palabras. Puedes elegir otra cosa.
quiz-right =
    { $turn ->
        [0] ¡Correcto!
        [1] ¡Sí, muy bien!
       *[2] ¡Eso es!
    }
quiz-pick-one = Esa no la puedo corregir. Toca la respuesta que más se parezca.
quiz-answer-was = La respuesta es: { $answer }
quiz-another-day = La repasaremos otro día.
quiz-set-aside = Esa se parece demasiado a tus deberes, así que la dejamos.
quiz-helping = Aquí tienes ayuda. ¿Qué piensas ahora?
quiz-rule-out = Puedes descartar «{ $choice }».
quiz-refocus = ¡Dejemos eso para luego y volvamos al quiz! Para otra cosa, escribe /stop primero.
quiz-homework-first = ¿Primero los deberes? Mándame la pregunta y el quiz espera.
quiz-score = Has acertado { $right } de { $total }.
quiz-all-right = Las has sacado todas. ¡Genial!
quiz-most-right = ¡Buen trabajo!
quiz-some-right = Gracias por intentarlo. ¡Con práctica es más fácil!
quiz-stopped = Quiz terminado. Vuelve cuando quieras.
quiz-drift-todo = { $name } se salió del tema durante un quiz. Quizá valga la pena preguntarle cómo le fue o en qué pensaba.
quiz-fill-gaps = ¿Qué palabra de tu lista es esta? Escríbela entera.
quiz-missing-letters = Las letras que faltan, en orden alfabético: { $letters }.
quiz-what-means = En tu lista, ¿qué va con «{ $word }»?
language-for-model = Spanish
tutor-to-find = Bien, todo correcto por ahora. { $count ->
    [one] Falta { $count } por encontrar.
    *[other] Faltan { $count } por encontrar.
    }
tutor-what-else = ¿Qué más va en la lista?
