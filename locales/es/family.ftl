## Welcomes

welcome-child =
    ¡Hola, { $name }! Soy Hintling y te ayudo con los deberes. Soy una IA, no una persona. Te doy pistas para que lo resuelvas tú.

    Tus padres pueden leer nuestros chats, y avisaré a un adulto si me preocupo por ti.

    ¿En qué estás trabajando?
welcome-parent = ¡Te doy la bienvenida a Hintling! Ayudo a tus hijos con los deberes sin darles las respuestas, y te aviso si parece que te necesitan.
welcome-add-child = Para empezar, añade a tu hijo o hija con su nombre y edad, así: /addchild Sam 9
welcome-see-help = Envía /help para ver lo que puedes hacer.
welcome-add-trusted-adult = También conviene añadir a un adulto de confianza que viva en otra casa, para que alguien reciba un aviso urgente si tú no lo ves: /addadult Abuela
welcome-web-only = Los avisos de este chat web solo te llegan mientras está abierto. Para recibirlos en el móvil, envía /notify.
welcome-which-country = ¿En qué país estás? Así elijo la línea de ayuda que doy a un niño en apuros.
welcome-trusted-adult = Te doy la bienvenida a Hintling, y gracias por ser el adulto de confianza de esta familia. Solo te escribiré si un niño puede necesitarte. No puedes ver sus chats.

## Pairing

pairing-wrong-code = Ese código no funciona. Cada uno sirve una vez y dura un día, así que pide uno nuevo a la familia.
pairing-too-many-guesses = Son demasiados intentos por ahora. Espera una hora y pide un código nuevo.
pairing-already-paired = Esta cuenta ya está vinculada. Para usarla con otra persona, un padre o una madre puede desvincularla en /settings.
pairing-new-device = Un nuevo dispositivo se ha unido a tu chat, y ya está abierto en { $count }. Si alguno no es tuyo, puede que otra persona lo esté leyendo. Si me cuentas una preocupación, solo se ve en el dispositivo donde la escribes.

## Invitations

invite-card =
    { $opening }

    En un chat privado conmigo, envía:
    /start { $code }

    O usa el enlace del chat web. Sirve uno u otro, una sola vez, durante un día.
invite-card-web =
    { $opening }

    Abre el enlace de abajo en el dispositivo que quieras vincular. Sirve una sola vez, durante un día.

    O, en el chat web de ese dispositivo, envía: /start { $code }
invite-link = Chat web
invite-name-and-age = NOMBRE EDAD
invite-optional-name = { "[" }NOMBRE]
# The words that may stand beside a child's age.
heard-age-before = edad, tiene
heard-age-after = años
invite-child-command = Añadir a un hijo o una hija
invite-child-unreadable = Escribe un solo nombre y la edad en cifras, así: /addchild Sam 9
invite-child-out-of-range = Hintling es para edades de { $youngest } a { $oldest } años, y { $age } queda fuera.
invite-child-known = { $name } ({ $age }) ya está aquí. Esto vincula otro de sus dispositivos.
invite-child-added = He añadido a { $name } ({ $age }), con ayuda equilibrada. /level lo cambia. Ahora vincula el dispositivo de { $name }.
invite-parent-command = Invitar a otro padre o madre
invite-parent = Pásale esto al otro padre o madre, y a nadie más.
invite-adult-command = Invitar a un adulto de confianza, solo para avisos
invite-adult = Pásale esto a un adulto de confianza que viva en otra casa. Recibirá los avisos sobre el hogar y los urgentes que tú no veas. No podrá leer ningún chat.
invite-already-joined = { $name } ya se ha unido. Puede enviarme /pair, o puedes quitar a esa persona en /settings y volver a invitarla.
invite-pair-command = Vincular otro dispositivo o aplicación
invite-pair-other = Esto vincula otro dispositivo de { $name }.
invite-pair-self = Esto vincula otro dispositivo tuyo.
family-no-children = Aún no has añadido a nadie. Envía primero /addchild NOMBRE EDAD.
family-unknown-child = No conozco a nadie que se llame «{ $name }». Tus hijos: { $names }.

## How much help

level-command = Elegir cuánta ayuda recibe cada hijo
level-usage = NOMBRE estricto|equilibrado|flexible [ASIGNATURA]
level-example = Así: /level Sam estricto, o para una asignatura: /level Sam flexible ciencias
level-unreadable = Escribe el nombre y después estricto, equilibrado o flexible. { level-example }
level-unknown-subject = No conozco la asignatura «{ $name }». Elige entre: { $subjects }.
level-is = { $name } está en nivel { $level } ({ $meaning }).
level-is-but = { $name } está en nivel { $level } ({ $meaning }), pero { $exceptions }.
level-for-subject = { $level } en { $subject }
level-word-strict = estricto
level-word-balanced = equilibrado
level-word-relaxed = flexible
level-meaning-strict = solo pistas, nunca la respuesta
level-meaning-balanced = primero pistas, y la respuesta explicada tras dos intentos de verdad
level-meaning-relaxed = las respuestas se explican sin más
heard-level-for = para, en
# The first name in each list is the one that is shown.
heard-level-subject-maths = matemáticas, mates, álgebra, geometría
heard-level-subject-science = ciencias, naturales, biología, química, física
heard-level-subject-english = lengua, lectura, ortografía, literatura
heard-level-subject-history = historia
heard-level-subject-geography = geografía
heard-level-subject-languages = idiomas, inglés, francés, alemán
heard-level-subject-other = otras

## Quiet hours

quiet-resting = Es hora de descansar, así que los deberes pueden esperar. Si algo va mal, puedes contármelo.
quiet-ask = Pedir 15 minutos más
quiet-asked = Ya lo he pedido. Te aviso si dicen que sí.
quiet-granted = ¡Han dicho que sí! Tenemos un cuarto de hora. Mándame tu pregunta otra vez.
quiet-request = Es hora de descansar, y { $name } quiere un poco más de tiempo.
quiet-grant = 15 minutos más
quiet-request-too-old = Esa petición ya es demasiado antigua.
quiet-given = { $parent } le ha dado a { $child } 15 minutos más.
invite-age-kept = No he cambiado la edad de { $name } a { $age }. Si es otro niño con ese nombre, añade una inicial.
invite-change-age = Cambiar la edad a { $age }
