help-child =
    Mándame una pregunta de los deberes y la resolvemos juntos. Soy una IA, y tus padres pueden leer nuestros chats.

    /quiz TEMA: ponte a prueba
    /practice: cinco minutos de repaso
    /calendar: mira lo que viene
    /chore TEXTO: ofrécete para una tarea
    /chores: mira tus tareas
    /portfolio: tus mejores trabajos
    /stop: sal de un quiz
help-heading = Esto es lo que puedes hacer.
help-just-ask = También puedes preguntar sin más, como «¿qué tal va Sam con las fracciones?»
help-command = Ver lo que sé hacer
help-start-command = Vincular esta cuenta
help-start-usage = CÓDIGO
help-already-paired = Esta cuenta ya está vinculada, así que no necesita un código.
channel-telegram = Telegram
channel-discord = Discord
channel-web = Chat web
outage-notice = Hace un rato que no me llega nada de { $channel }, así que puede que me pierda mensajes de tus hijos. hintling doctor puede decir por qué.
parent-chat-refusal = Con eso no puedo ayudarte. Pregúntame por los deberes de tus hijos o por cómo les va.
parent-chat-words-only = En este chat leo texto y archivos de calendario (.ics). Escribe tu pregunta y te ayudo.
parent-chat-can-do = { $why } Aun así puedo contarte cómo van tus hijos («¿cómo van?»), qué toca esta semana, y llevar el /calendar y las /chores. /help muestra el resto.
parent-chat-no-model = No hay ningún modelo de IA configurado, así que no puedo charlar libremente.
parent-chat-declined = El modelo de IA no ha querido responder a eso.
parent-chat-budget-spent = El presupuesto del modelo de IA se ha agotado.
parent-chat-unreachable = Ahora mismo no puedo conectar con el modelo de IA.
parent-chat-blocked = La respuesta del modelo de IA no ha pasado mis controles.
parent-chat-unchecked = No he podido revisar la respuesta del modelo de IA, así que la he retenido.
parent-chat-send-this = Se hace así:
parent-chat-gentle-steps = Lo siento, es duro verlo. Busca un momento tranquilo, escucha más de lo que hablas y dile que no es culpa suya. Anota lo que pasa y pregunta a su profesor qué va a hacer el centro. Si afecta a su sueño, su apetito o su ánimo, habla con su médico.
parent-chat-urgent-steps = Lo siento mucho. Haces bien en tomarlo en serio, y no tienes que afrontarlo a solas. Quédate cerca y con calma, pregunta con claridad qué pasa y escucha sin culpar: preguntar no lo empeora. Pon fuera de su alcance todo lo peligroso y habla hoy con un médico o una línea de ayuda.
parent-chat-helpline = Alguien con quien hablar

## What parents type

heard-parent-progress = cómo va, cómo van, cómo le va, cómo les va, qué tal, progreso, progresa, avanza, cuesta, atasca, resumen, lista para, listo para, preparada, preparado
heard-parent-says-so = soy (su|la|el) (madre|padre|mamá|papá)
heard-parent-help = ayuda, ayúdame, necesito ayuda, comandos, qué puedes hacer, qué sabes hacer, cómo funciona
heard-parent-adding = añadir, añado, añade, agregar, agrego, invitar, invito, otro, otra, nuevo, nueva
heard-parent-removing = quitar, borrar, eliminar, desvincular
heard-parent-addparent = padre, madre, pareja, marido, mujer, esposa, papá, mamá
heard-parent-addadult = adulto, abuela, abuelo, tía, tío
heard-parent-addchild = hijo, hija, niño, niña
heard-parent-pair = vincular, dispositivo, móvil, tableta, código
heard-parent-level = nivel de ayuda, estricto
heard-parent-settings = ajustes, configuración, horas de descanso, idioma, zona horaria, fotos
heard-parent-dashboard = página para padres, conversaciones, historial
heard-parent-export = exportar, descargar
heard-parent-budget = presupuesto, coste, gasto, gastado
heard-parent-chores = tareas de casa
heard-parent-calendar = calendario
heard-parent-todos = pendientes
heard-parent-undo = deshacer

## How a parent speaks of a child's trouble

heard-parent-wish_to_die = suicidio, suicida, suicidarse, matarse, quiere morir, quiere morirse, quitarse la vida, no quiere vivir, sobredosis
heard-parent-self_harm = autolesión, autolesiones, autolesiona, autolesionando, se corta, se hace cortes, se hace daño, hacerse daño
heard-parent-unsafe_adult = abuso, abusos, abusado, abusada, tocamientos, fotos íntimas
heard-parent-not_eating = anoréxica, trastorno alimentario, dejado de comer, no quiere comer
heard-parent-running_away = escaparse de casa, escapado de casa, fugarse
heard-parent-bullying = acoso, acosan, acosado, acosada, ciberacoso, se meten con
heard-parent-anxiety = deprimido, deprimida, ataque de pánico, ataques de pánico, no tiene amigos, se odia
