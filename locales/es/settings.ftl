settings-command = Nivel de ayuda, horas de descanso, fotos, límites y más
settings-usage = [AJUSTE] [NOMBRE] [VALOR]

## Menus

settings-top = Ajustes. ¿Qué quieres cambiar?
settings-back = ‹ Atrás
settings-for = Ajustes de { $name }
settings-value = { $label }: { $value }
settings-label-for = { $label } de { $name }
settings-type-your-own = O escribe el tuyo, así:
settings-subjects = Ayuda por asignatura
settings-subjects-for = Ayuda por asignatura de { $name }. Lo habitual: { $level }
settings-saved = Guardado.
settings-more-time = 15 minutos más
settings-more-time-given = Tiene 15 minutos más.
settings-more-time-child = Tus padres nos han dado un cuarto de hora más. ¿En qué estás trabajando?
settings-not-quiet = Ahora no es hora de descanso para { $name }.

## What went wrong

settings-parents-only = Solo un padre o una madre puede cambiar eso.
settings-no-such-child = No encuentro a ese niño en tu familia.
settings-no-such-person = No encuentro a esa persona en tu familia.
settings-no-such-setting = No tengo ese ajuste. Envía /settings para verlos todos.
settings-unknown =
    No tengo ningún ajuste como «{ $text }». Envía /settings para ver los botones, o prueba:
    /settings zona horaria Europe/Madrid
    /settings descanso Sam 20:30-07:00
    /settings fotos sí
settings-choose-from = No conozco «{ $text }». Elige entre: { $choices }.
settings-no-children = Aún no has añadido a nadie. Envía primero /addchild NOMBRE EDAD.
settings-which-child = ¿Para quién: { $names }? Empieza así: { $example }
settings-age-range = Indica una edad de { $youngest } a { $oldest }, en cifras.
settings-threshold-range = Un umbral es un número de { $lowest } a { $highest }, como 0,8.
settings-unknown-zone = No conozco la zona horaria «{ $text }». Dime una ciudad grande con tu misma hora, como Madrid o America/Mexico_City.
settings-hours-how = Indica un inicio y un final, como 20:30-07:00, o di no.
settings-hours-unreadable = No he entendido esas horas. { settings-hours-how }
settings-hours-doubtful = ¿Las { $time } de la mañana o de la tarde? { settings-hours-how }
settings-hours-same = Empiezan y terminan a la misma hora. { settings-hours-how }

## Warnings

settings-warning-unreachable = No puedo escribir a { $name } en { $channel }. Tiene que desbloquearme y enviarme cualquier mensaje.
settings-warning-web-only = Ningún adulto tiene aquí una cuenta de Telegram o Discord, así que las alertas solo llegan con el chat web abierto. Envía /notify para recibirlas en el móvil.
settings-warning-no-country = No hay ningún país elegido, así que un niño en apuros no recibirá tu línea de ayuda local.
settings-warning-not-joined = { $name } aún no se ha unido, así que no recibe avisos. Hasta que se una un adulto de confianza, una preocupación sobre casa llega a los padres. Envía /pair con su nombre para un enlace nuevo.

## Each setting: its label, what it is for, and what it may be called after /settings (the first is the one suggested)

setting-level = Nivel de ayuda
setting-level-about =
    Estricto: solo pistas, nunca la solución.
    Equilibrado: primero pistas, y la solución explicada tras dos intentos de verdad.
    Relajado: soluciones explicadas sin condiciones.
heard-setting-level = nivel, ayuda
heard-setting-maths = mates, matematicas
setting-quiet = Horas de descanso
setting-quiet-about = Los deberes esperan, aunque puede pedirte 15 minutos más. Una preocupación siempre llega.
setting-quiet-example = 20:45-07:00
heard-setting-quiet = descanso
setting-age = Edad
setting-age-about = Decide con qué sencillez escribo y qué temas le convienen. Sube un año después del último cambio: cámbiala en su cumpleaños para que sea exacta.
heard-setting-age = edad
setting-age-went-up = Ha pasado un año, así que ahora cuento con que { $name } tiene { $age } años. Si no es así, puedes cambiarlo.
setting-age-change = Cambiar la edad
setting-child-language-about = Para los botones, los recordatorios y las pistas integradas.
setting-language = Idioma
setting-language-about = Para toda la familia, salvo quien elija el suyo.
heard-setting-language = idioma
setting-mylanguage = Mi idioma
setting-mylanguage-about = Para tu chat, tus alertas y tu página para padres.
heard-setting-mylanguage = mi idioma
setting-country = País
setting-country-about = Decide qué línea de ayuda recibe un niño en apuros. Sin país, recibe un directorio mundial.
heard-setting-country = país, pais
heard-country-GB = Inglaterra, Escocia, Gales
heard-country-US = EEUU
setting-timezone = Zona horaria
setting-timezone-about = Para las horas de descanso, los recordatorios y el resumen del domingo. Basta una ciudad grande.
heard-setting-timezone = zona horaria, zona
setting-thinking = Mostrar el plan
setting-thinking-about = Una línea sobre mi plan, plegada bajo cada respuesta. La integrada es gratis; la del modelo cuesta un poco.
heard-setting-thinking = plan
setting-photos = Fotos
setting-photos-about = Las fichas impresas se leen siempre en este ordenador. Si lo activas, las fotos que no pueda leer irán al modelo. Las fotos no se pueden anonimizar. El proveedor del modelo ve todo lo que sale: nombres, caras, el colegio.
heard-setting-photos = fotos, foto
setting-voice = Notas de voz
setting-voice-about = Las notas de voz no se pueden anonimizar. El servicio de transcripción oye la voz de tu hijo y todo lo que dice.
heard-setting-voice = voz, audios
setting-digest = Resumen del domingo
setting-digest-about = Cinco líneas sobre la semana de cada hijo, el domingo a las 18:00.
heard-setting-digest = resumen
setting-young = Hasta 8 años
setting-middle = De 9 a 12 años
setting-teen = De 13 a 17 años
heard-setting-threshold = umbral, umbrales
setting-month = Cada mes
setting-hour = Cada hora
setting-session = Cada sesión
heard-setting-cap = límite, presupuesto
setting-place = Lugar e idioma
setting-extras = Fotos, voz y más
setting-thresholds = Umbrales de rechazo
setting-thresholds-about = Con qué seguridad, de 0,7 a 0,9, debo ver que un mensaje es inadecuado para rechazarlo. El contenido sexual y las autolesiones usan siempre 0,7, y las alertas no dependen de los umbrales.
setting-caps = Límites de gasto
setting-caps-about = En dólares de EE. UU. { budget-rule }

## Choices

choice-on = Sí
heard-choice-on = activar, activado
choice-off = No
heard-choice-off = nunca, desactivar, desactivado
choice-usual = Lo habitual
choice-family = El de la familia
heard-choice-default = igual
choice-no-country = Sin elegir
heard-choice-no-country = otro, ninguno
choice-built-in = Integrado
choice-by-model = Del modelo
choice-most-careful = { $threshold } (más prudente)
choice-fewest-refusals = { $threshold } (menos rechazos)
heard-settings-filler = pon, cambia, para
heard-hours-from = de, desde, las, entre
heard-hours-to = a, hasta, y
heard-hours-midnight = medianoche
heard-hours-noon = mediodía
heard-years-old = años
