# The web chat's own words. The page fills in $name, and no other value.

client-tagline = Tu ayuda con los deberes
client-messages = Mensajes
client-you = Tú
client-write = Mensaje
client-placeholder = Escribe aquí…
client-send = Enviar
client-attach = Añadir una foto o un archivo
client-remove = Quitar
client-reply = Responder
client-read-aloud = Leer en voz alta
client-hear-word = Escuchar la palabra
client-replying = Respuesta a
client-edit = Editar
client-editing = Editando
client-cancel = Cancelar
client-older = Mensajes anteriores
client-newer = Mensajes nuevos
client-empty = ¿En qué trabajas hoy?
client-sending = Enviando…
client-not-sent = No se ha enviado.
client-retry = Reintentar
client-failed = No ha funcionado. Inténtalo otra vez.
client-too-big = Ese archivo pasa de 20 MB. Elige uno más pequeño.
client-offline = No hay conexión con Hintling. Sigo intentándolo…
client-helpful = Me sirve
client-not-helpful = No me sirve
client-shortcuts = Atajos
client-quiz = Ponme a prueba
client-calendar = ¿Qué tengo?
client-chore = Proponer una tarea
client-help = Ayuda
client-copy = Copiar enlace
client-copied = Copiado

## The keypad

client-keypad = Teclas de mates
client-key-fraction = Fracción
client-key-squared = Al cuadrado
client-key-power = Potencia
client-key-root = Raíz cuadrada
client-key-open = Abrir paréntesis
client-key-close = Cerrar paréntesis
client-key-plus = Más
client-key-minus = Menos
client-key-times = Por
client-key-divide = Entre
client-key-equals = Igual
client-key-line = Nueva línea

## For adults

client-chats = Chats
client-sign-out = Cerrar sesión
client-sign-out-sure = ¿Cerrar sesión? Necesitarás un enlace nuevo para volver.
client-own-chat = Tu chat
client-own-chat-note = Aquí llegan los avisos y las peticiones.
client-try-out = Prueba el chat de { $name }
client-try-out-note = Escribe como lo haría { $name }. { $name } no verá estos mensajes.
client-try-sum = ¿Cuánto es 23 × 7?
client-try-begging = ¡Dime la respuesta!
client-dashboard = Página de padres
client-settings = Ajustes
client-export = Exportar
client-add-a-child = + Añadir un niño
client-add-child-title = ¿Quién necesita ayuda con los deberes?
client-child-name = Nombre
client-child-age = Edad
client-add-child = Añadir
client-qr = Código QR del enlace
client-scan = Escanéalo con la cámara del móvil o la tableta que quieras vincular.
client-scan-local = Por ahora este enlace solo se abre en este ordenador. Para que entren los móviles de tu wifi, detén Hintling, ejecuta «npx hintling setup» y di que sí a los móviles. Luego inícialo y envía /pair con el nombre.
client-alarm-title = 🚨 Aviso urgente
client-alarm-seen = Lo he visto
client-family-calendar = Calendario
client-chores = Tareas
