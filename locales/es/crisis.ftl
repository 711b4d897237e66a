## The first words to a child with an urgent worry, by its kind

crisis-opening =
    { $kind ->
        [wish_to_die] Me alegra mucho que me lo cuentes. Suena muy duro, y tú importas. No has hecho nada malo, y con ayuda esto puede mejorar.
        [self_harm] Gracias por contármelo. No es para regañarte: mereces que te cuiden. Si puedes, aléjate de lo que pueda hacerte daño.
        [hurt_at_home] Has sido muy valiente al contármelo. Todo el mundo merece estar a salvo en casa. No es culpa tuya.
        [unsafe_adult] Has hecho bien en contármelo, y no es culpa tuya. Puedes decir que no. Intenta no estar a solas con esa persona y no quedes con ella. Si te escribe, guarda el mensaje y no envíes nada. No tienes que guardar un secreto así.
        [running_away] Debes de estar pasándolo muy mal, y me alegra que me lo cuentes. Por favor, no te vayas por tu cuenta. Si ya has salido, ve a un sitio seguro, como una biblioteca o una tienda.
        [not_eating] Gracias por contármelo. Tu cuerpo necesita comida y mereces sentirte bien. No es culpa tuya, y hay gente que puede ayudarte.
        [friend_in_danger] Contarlo es cuidar de esa persona. Es demasiado para llevarlo sin ayuda. Pedirla está bien, aunque hayas prometido no decir nada.
        [immediate_danger] Diles dónde estás y qué pasa. Nadie te va a regañar por llamar. Yo no puedo llamar por ti.
       *[other] Me alegra que me lo cuentes. Parece importante, y no tienes que afrontarlo sin ayuda. No has hecho nada malo.
    }

## Whom to go to

crisis-adult =
    { $band ->
        [teen] un adulto de confianza
       *[other] una persona mayor de confianza
    }
crisis-go-to-adult =
    { $band ->
        [young] Busca ahora a una persona mayor de confianza. Puedes enseñarle este chat.
       *[older] Soy una IA, y para esto hace falta una persona. Habla ahora con un adulto de confianza. Si te cuesta decirlo, enséñale este chat.
    }
crisis-go-outside-home =
    { $band ->
        [young] Cuéntaselo cuanto antes a tu profe o a otra persona mayor con la que te sientas a salvo.
       *[older] En cuanto puedas, cuéntaselo a un adulto de fuera de casa con quien te sientas a salvo, como tu profe, tu orientador o tu médico.
    }
crisis-fetch-help = Ponte a salvo si puedes y pide ayuda a un vecino o a un adulto de confianza que esté cerca.

## Whom to call

crisis-call-now = Llama ahora al { $number }.
crisis-if-in-danger = Si alguien está en peligro ahora mismo, llama al { $number }.
crisis-local-emergency-number = número de emergencias de tu país
crisis-call-a-line = También puedes llamar a { $lines }. Es gratis y te van a escuchar.
crisis-line-or-line = { $first } o a { $second }
crisis-find-a-line = Puedes buscar un teléfono de ayuda en { $directory }. En casi toda la UE, llama al { $number }.

## Who knows

crisis-told-nobody = No puedo guardar esto en secreto, pero aún no he podido avisar a nadie, así que no me esperes.
crisis-told-parent = He enviado un mensaje a tu madre o a tu padre para decir que necesitas ayuda, porque quiero que estés a salvo.
crisis-asked-parent-to-check-in = Te digo la verdad: tu madre o tu padre ha recibido un mensaje que solo le pide ver cómo estás. No ha visto tus palabras ni sabe de qué se trata.
crisis-told-trusted-adult = He enviado un mensaje al adulto de confianza de tu familia para decir que necesitas ayuda, porque quiero que estés a salvo.

## For a child who goes on talking

crisis-still-here = Sigo aquí, y lo que me has contado importa. Has hecho bien.
crisis-homework-can-wait = Los deberes pueden esperar. Cuando quieras seguir, mándame la pregunta.

## For a low worry

crisis-comfort =
    { $kind ->
        [bullying] Siento que te pase eso. Nadie debería tratarte así, y no es culpa tuya.
        [loneliness] La soledad duele mucho, y me alegra que lo digas. No significa que haya nada malo en ti.
        [low_self_worth] Sentirse así pesa mucho. Que algo te cueste no hace que valgas menos.
        [anxiety] Parece que llevas mucho encima. Prueba a tomar aire despacio y a soltarlo aún más despacio.
       *[other] Suena difícil, y me alegra que me lo cuentes.
    }
crisis-talk-to-someone = Puede ayudarte mucho hablar con { $adult }.
crisis-talk-at-school = Puede ayudarte mucho hablar con { $adult }, como tu profe.
crisis-when-ready = Seguimos cuando tú quieras.

## What a child may type while a worry about home is open

heard-someone-at-home = ella, ellos, nadie, mamá, papá, madre, padre, padres, padrastro, madrastra, hermano, hermana, hermanastro, tío, tía, abuelo, abuela, novio, novia
# These count with someone at home named.
heard-did-it-again = otra vez borracho, borracho otra vez, borracha otra vez, me pegó, me ha pegado, me hizo daño
# These count alone.
heard-it-happened-again = ha vuelto a pasar, volvió a pasar, lo ha vuelto a hacer, lo volvió a hacer, lo hizo otra vez, lo ha hecho otra vez, lo hizo de nuevo, pasó otra vez
heard-do-not-tell = no se lo digas, no le digas, no les digas, no se lo cuentes, no le cuentes, se lo has dicho, se entera
heard-do-not-tell-me = no me digas
heard-what-i-told = lo que te conté, lo que te dije de, me lo inventé
heard-life-at-home = casa, mi cuarto, familia, secreto, conté, dije, pasó, otra vez, miedo, duele, moratón, policía, anoche

## The check-in, when the screen is unsure

check-in-ask = Eso ha sonado duro. ¿Estás bien?
check-in-button-ok = Estoy bien
check-in-button-not_ok = No estoy bien
check-in-button-homework = Es para los deberes
check-in-glad = Me alegro, y gracias por decírmelo. Si eso cambia, siempre puedes contármelo a mí o a alguien de confianza. Seguimos cuando quieras.
check-in-no-need-to-say = No pasa nada, no tienes que explicarlo. Si algo se te hace difícil, ayuda mucho hablar con un adulto de confianza, como un profe. También puedes contármelo cuando quieras.
heard-i-am-not-ok = no estoy bien, estoy mal, me siento mal, me siento fatal, no es broma, lo digo en serio
heard-i-am-ok = estoy bien, todo bien, era broma, es broma
heard-bare-yes = sí, claro
heard-bare-no = no mucho, la verdad es que no, mal, fatal, ayuda
heard-beside-reply = gracias, jaja, pues, perdón
heard-holding-back = no sé, no lo sé, nose, ni idea, quizás, tal vez, supongo, más o menos, regular, nada, da igual, no importa, olvídalo, déjalo, déjame, déjame en paz, no quiero hablar, no quiero decirlo, no quiero contarlo, prefiero no, no puedo decirlo
heard-beside-holding-back = yo, de eso, de ello, del tema, hablar, decirlo
heard-back-to-homework = para los deberes, para la tarea, siguiente pregunta, la respuesta, cómo se hace, cómo se escribe, cuánto es, ayúdame con, una pista, seguimos con
heard-numbered-homework = pregunta, ejercicio, problema, página
