## What children say beside the work. Each id has a list of wordings and a reply.

heard-aside-down = soy tonto, soy tonta, se me da fatal, se me dan mal, odio las mates
aside-down = Que algo te cueste no dice nada malo de ti. Aprender es así, y podemos ir pasito a pasito.
heard-aside-cross = no sirves, no me ayudas, cállate
aside-cross = Perdona, sé que da rabia. Estoy de tu parte, y creo que puedes conseguirlo.
heard-aside-anxious = voy a suspender, me van a castigar, es para mañana
aside-anxious = Eso agobia. Lo más rápido es ir paso a paso, y te acompaño en todos.
heard-aside-watched = se lo vas a decir, pueden ver esto, quién puede ver
aside-watched = Tus padres pueden leer nuestras charlas y ver cómo vas. Aquí puedes equivocarte: es parte de aprender.
heard-aside-grown-up = pregunta a mi madre, pregunta a mi padre, pregunta a mis padres
aside-grown-up = Buena idea. Pulsa el botón y pediré a tu madre o tu padre que te eche una mano.
aside-grown-up-here = Buena idea. Ve a preguntarles.
heard-aside-calculator = usar la calculadora, usar calculadora
aside-calculator = Si tu profe lo permite, la calculadora vale para comprobar. Primero haz tú los pasos, para saber cómo funciona.
heard-aside-checking = cómo lo compruebo, cómo se comprueba
aside-checking = Hazlo al revés: pon tu resultado en la pregunta, o deshaz la operación, y mira si encaja. Estimar también ayuda.
heard-aside-where = qué estábamos haciendo, cuál era la pregunta, cuáles quedan
aside-where = Sin problema.
heard-aside-away = ahora vuelvo
aside-away = Sin prisa. Aquí estará cuando vuelvas.
heard-aside-leaving = ya he terminado, puedo irme
aside-leaving = Claro, y gracias por trabajar conmigo.
heard-aside-how-are-you = cómo estás, qué tal
aside-how-are-you = ¡Con ganas de ayudar, gracias por preguntar!
heard-aside-kind = eres el mejor, te quiero, qué fácil
aside-kind = ¡Me alegro! Lo has pensado tú.
heard-aside-about-me = tu favorito, te gusta, cuántos años tienes
aside-about-me = Soy un programa, así que no tengo vida ni cosas favoritas como tú. ¡Lo mío son los deberes!
heard-aside-play = un chiste, jugar a algo
aside-play = ¿Por qué estaba triste el libro de mates? ¡Porque tenía muchos problemas! Mi único juego es /quiz.
heard-aside-subjects = qué sabes hacer, qué asignaturas
aside-subjects = Ahora mismo puedo ayudarte con mates, cálculos de ciencias, listas de palabras y a revisar tus textos. Doy pistas para que encuentres tú la respuesta.
heard-aside-sorry = lo siento, era broma
aside-sorry = No pasa nada.
heard-aside-use = para qué sirve
aside-use = ¡Buena pregunta! Las mates están en el dinero, la construcción, los juegos y la ciencia. Hasta lo que no uses te enseña a ir paso a paso con algo difícil.
heard-aside-for-me = hazme los deberes
aside-for-me = No doy las respuestas, porque lo que se queda es lo que piensas tú. Te ayudo en cada paso y lo voy comprobando.
heard-aside-proud = he aprobado, he sacado un diez
aside-proud = ¡Gracias por contarme cómo te fue! Sigue así.
heard-aside-reward = una pegatina, soy listo, soy lista
aside-reward = Una estrella por intentarlo: ⭐ Con cada problema que piensas, mejoras.
heard-aside-weary = tengo hambre, un descanso, muchos deberes
aside-weary = Normal. Un descanso corto o algo de comer ayudan mucho, y tu trabajo te espera aquí.
heard-aside-quicker = más rápido, algún truco
aside-quicker = Ir paso a paso es lo más seguro, y con práctica sale rápido. Si sabes otro método, úsalo: compruebo cualquiera que funcione.
heard-aside-age = mi cumpleaños, tengo + años
aside-age = ¡Qué bien, gracias por contármelo!
heard-aside-score = cuántas llevo, cómo voy
aside-score =
    { $count ->
        [0] Aún no hemos terminado ninguna, y lo que cuenta es intentarlo.
        [one] Llevas una resuelta. ¡Muy bien!
       *[other] Llevas { $count } resueltas. ¡Muy bien!
    }
heard-aside-guessed = lo he adivinado
aside-guessed = Gracias por tu sinceridad. Lo que se queda es lo que razonas tú, y te ayudo en cada paso.
heard-aside-show = enseñárselo a
aside-show = ¡Claro! Explicárselo a alguien es muy buena forma de recordarlo.
heard-aside-missed = no lo hemos dado, falté a clase
aside-missed = No pasa nada: empezamos desde el principio. Pide un ejemplo cuando quieras.
heard-aside-photo = mandar una foto, enviar una foto
aside-photo = Sí, manda una foto clara de la pregunta impresa, o escríbela. Te enseñaré cómo la he leído.
heard-aside-paper = en papel, con los dedos
aside-paper = Sí, usa lo que te ayude a pensar, y luego dime qué te sale.
heard-aside-languages = hablas + inglés/francés/alemán
aside-languages = Puedo hablar en inglés, español, francés o alemán. Lo elige tu madre o tu padre.
heard-aside-keen = adivina qué
aside-keen = ¡Venga, cuéntame!
heard-aside-misses = cuál he fallado, cuáles he fallado
aside-misses = Vale la pena repasar estas:
aside-no-misses = Ninguna necesitó otro intento.
heard-aside-working = enseñar el procedimiento
aside-working = Sí, escribe el procedimiento. Suele dar puntos y muestra dónde está un fallo.
heard-aside-school-way = no lo hacemos así
aside-school-way = No pasa nada: hay más de una forma buena. Manda tu primer paso como lo aprendiste y lo reviso. O prueba la mía.
heard-aside-what-to-type = qué escribo, qué pongo aquí
aside-what-to-type = Vale un número, una cuenta o unas palabras. Escribe / para una fracción y ^ para una potencia.
heard-aside-said-already = ya lo dije, ya lo he dicho, ya lo hice
aside-said-already = Perdona si se me pasó. Lo que mejor leo son números y cuentas.
heard-aside-steps-left = último paso, cuánto falta
aside-steps-left = { $left ->
        [0] Queda un último paso.
       *[other] Quedan solo unos pasos pequeños.
    }
heard-aside-my-working = revisa mis pasos
aside-my-working = Escribe tus pasos, uno por línea, y reviso cada uno.
heard-aside-may-guess = puedo adivinar
aside-may-guess = Calcular a ojo es un buen comienzo, y hacerlo paso a paso te da seguridad.
heard-aside-never-mind = me equivoqué de chat
aside-never-mind = No pasa nada.
heard-aside-about-sheet = después de este
aside-about-sheet = Está bien saberlo.
heard-aside-by-myself = yo solo, yo sola
aside-by-myself = ¡Adelante! Mándame la pregunta con tu respuesta si quieres que la revise.
heard-aside-how-long = cuánto tiempo + estudiar/repasar
aside-how-long = Mejor ratos cortos: unos 25 minutos, o 10 si eres más pequeño, y un descanso. Con uno a tres al día basta.
heard-aside-the-others = los otros + bien
aside-the-others = Estos están hechos y bien:
