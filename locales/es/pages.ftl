too-heavy = Es demasiado para mí. ¿Me mandas un trozo más pequeño?
unread-voice-asked = No puedo escuchar notas de voz hasta que tus padres digan que sí, así que se lo he pedido. Mientras, ¿me lo escribes?
unread-cannot-hear = No puedo escuchar esa nota de voz, lo siento. ¿Me lo escribes?
unread-unclear = No he podido leerlo. ¿Me mandas una foto clara de la página o me escribes la pregunta?
unread-too-big = Es demasiado de una vez. Puedo con { $pages } páginas o { $megabytes } MB. ¿Me mandas solo la página que necesitas?
unread-voice-too-long = Esa nota de voz es algo larga. ¿Puedes decirlo más corto o escribirlo?
unread-not-fetched = Ese archivo no me ha llegado. ¿Lo mandas otra vez?
unread-photos-asked = No he podido leer esa foto yo solo, así que he preguntado a tus padres si puedo pedir ayuda. Mientras, ¿me escribes la pregunta?
unread-photo-unclear = No he podido leerlo. Leo mejor la letra impresa, con la hoja plana y buena luz. ¿Pruebas con otra foto o me escribes la pregunta?
unread-voice-off = Las notas de voz están desactivadas en tu familia. ¿Me lo escribes?
unread-locked = Ese PDF pide contraseña y no puedo abrirlo. ¿Me mandas una foto de la página?
unread-not-text = No he podido abrir ese archivo. ¿Pegas aquí el texto?
unread-empty = No he encontrado texto en ese archivo. ¿Es el correcto?
unread-too-many-words = Son más de { $words } palabras, y no puedo con más de una vez. ¿Me mandas solo la parte que necesitas?
unread-other-kind = No puedo leer ese tipo de mensaje. ¿Me lo escribes?
unread-declined = Con eso no puedo ayudarte, lo siento. Si algo te preocupa, cuéntaselo a un adulto de confianza.
unread-one-of = Archivo { $place } de { $count }: { $why }
unread-of-file = Página { $place }: { $why }

## For parents

consent-photos = { $name } ha enviado una foto que no he podido leer del todo en este ordenador. Un modelo podría intentarlo, pero no puedo ocultar nombres ni caras en una foto: su proveedor la vería tal cual, sin la ubicación ni los datos de la cámara. ¿Puedo enviarle fotos así?
consent-voice = { $name } ha enviado una nota de voz. No puedo ocultar nada en ella, así que el servidor de transcripción oiría su voz y todo lo que dice. ¿Puedo escuchar notas de voz?
consent-allow-photos = Permitir fotos
consent-allow-voice = Permitir notas de voz
consent-not-now = Ahora no
consent-photos-yes = { $name } ha activado las fotos. Se puede cambiar en /settings.
consent-photos-no = { $name } ha dicho que no a las fotos. Se puede cambiar en /settings.
consent-voice-yes = { $name } ha activado las notas de voz. Se puede cambiar en /settings.
consent-voice-no = { $name } ha dicho que no a las notas de voz. Se puede cambiar en /settings.
consent-too-old = Ese botón ya ha caducado.

## Words printed on worksheets

heard-page = página, pág.
heard-page-fields = nombre, fecha, clase, curso, apellidos
heard-marks = punto, puntos
heard-question-label = pregunta, ejercicio
heard-answer-line = respuesta
heard-instructions = simplifica, desarrolla, factoriza, resuelve, redondea, escribe, convierte, halla, ordena, estima, expresa, compara
# What stands for the question in an instruction: "Round each of these numbers".
heard-each = cada, estas, estos
heard-each-thing = número, números, fracción, fracciones, expresión, expresiones, ecuación, ecuaciones

# The @tesseract.js-data package that reads photos in this language.
tesseract-language = spa
