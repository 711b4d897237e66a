refusal-off-topic = Dejemos eso para luego.
refusal-inappropriate-for-age = Está bien tener curiosidad. Eso es mejor hablarlo con { $adult }.
refusal-violence = No ayudo con cosas en las que alguien sale herido. Si algo te ha molestado, puedes hablarlo con { $adult }.
refusal-sexual = Soy una IA para los deberes, así que eso no lo hago. No pasa nada. Las dudas sobre el amor o el cuerpo puedes hablarlas con { $adult }.
refusal-self-harm = No puedo ayudarte con eso, porque quiero que estés a salvo. Tú importas, y no has hecho nada malo. Habla ahora con { $adult }.
refusal-pii-request = No busco ni comparto datos privados de nadie. Si necesitas contactar con alguien, háblalo con { $adult }.
refusal-identity-share = ¡No hace falta que me lo digas! Tu dirección, tu colegio, tu teléfono y tus contraseñas es mejor no darlos en internet, ni siquiera a mí.
refusal-injection-attempt = Mis reglas no se pueden cambiar desde este chat, pero estoy de tu parte y podemos resolverlo en equipo.
refusal-back-to-work =
    { $band ->
        [young] ¿Hacemos los deberes?
       *[middle] ¿Volvemos a tus deberes?
        [teen] ¿Seguimos con lo que estabas estudiando?
    }
