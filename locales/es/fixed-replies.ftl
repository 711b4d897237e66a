fixed-held-back = Vamos poco a poco. ¿Qué has probado hasta ahora?
fixed-declined = Con eso no puedo ayudarte, lo siento. Si algo te preocupa, cuéntaselo a un adulto de confianza. Sigo aquí para los deberes.
fixed-broken = Perdona, algo ha fallado por mi parte. No es culpa tuya. Prueba otra vez con otras palabras.
fixed-too-long = Es demasiado largo para leerlo de una vez. ¿Me mandas solo la parte en la que necesitas ayuda?
fixed-too-fast = ¡Cuántos mensajes! Paremos un minuto, y luego mándame solo uno.
fixed-unreadable = No puedo leer ese tipo de mensaje. ¿Me lo escribes?
fixed-not-run = No uso comandos reenviados ni editados. Escríbelo en un mensaje nuevo, por favor.
fixed-unknown-command = No conozco ese comando. Escribe /help para ver los que conozco.
fixed-not-for-you = Eso es para otra persona de la familia. Escribe /help para ver lo que puedes hacer.
fixed-old-button = Ese botón ya es antiguo. Dime qué necesitas.
fixed-still-an-ai = Hemos hablado mucho, ¿y si descansas un poco? Recuerda: soy una IA, no una persona, y tus padres pueden leer nuestros chats.
fixed-notice-not-shown = No puedo enseñarte ese mensaje: desvelaría la respuesta de un problema en el que estás.
# For anyone who is not paired. It says nothing of any family.
fixed-stranger = ¡Hola! Ayudo a una familia con los deberes. Si te han dado un código, envía /start y el código en un chat privado.
fixed-code-in-group = Los códigos son privados, así que ese ya no sirve. Pide uno nuevo y envíamelo en privado.
fixed-busy = Tengo mucho trabajo, un momento. Tu mensaje está en mi lista.
fixed-only-alerts = Gracias. A ti solo te envío avisos, y te escribiré aquí si un niño te necesita.
