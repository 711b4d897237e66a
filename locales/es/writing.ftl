## The coach's questions, three to a stage

writing-ask-brief =
    { $turn ->
        [0] ¿Quién lo va a leer, y qué quiere ver tu profe en el texto?
        [1] Con tus palabras, ¿qué te pide la tarea?
       *[2] ¿Ha dicho tu profe cuánto debe ocupar, o qué tiene que incluir?
    }
writing-ask-ideas =
    { $turn ->
        [0]
            { $form ->
                [story] ¿De quién trata, y qué es lo que más desea?
               *[other] ¿Qué es lo principal que quieres que sepa, piense o sienta quien lo lea?
            }
        [1]
            { $form ->
                [story] ¿Qué le sale mal?
               *[other] ¿Qué razón, detalle o ejemplo lo mostraría mejor?
            }
       *[2]
            { $form ->
                [story] ¿Dónde pasa, y qué se ve y se oye allí?
               *[other] ¿Qué otra idea tienes, distinta de la primera?
            }
    }
writing-ask-plan =
    { $turn ->
        [0]
            { $form ->
                [story] Ahora, un plan. En pocas palabras, ¿qué pasa al principio, en medio y al final?
               *[other] Ahora, un plan. En pocas palabras, ¿de qué tratará cada parte?
            }
        [1] ¿Qué parte es la más importante y necesita más espacio?
       *[2] ¿Cómo va a terminar?
    }
writing-ask-draft =
    { $turn ->
        [0] Mándame tu texto cuando quieras, entero o por partes. No tiene que ser perfecto.
        [1] Di tu primera frase en voz alta y escribe lo que has dicho. ¿Qué te sale?
       *[2] Si el principio no te sale, empieza por la parte que mejor conoces. ¿Cuál es?
    }
writing-ask-more =
    { $turn ->
        [0] ¿Qué viene ahora? Mándame la siguiente parte cuando la tengas.
        [1] ¿Cuál de tus ideas no has usado todavía?
       *[2] ¿Dónde cabría un detalle o un ejemplo más?
    }
writing-ask-revise =
    { $turn ->
        [0] Léelo en voz alta. ¿Qué frase te gustaría mejorar?
        [1] Vuelve a mirar la tarea. ¿Pide algo que todavía no está?
       *[2]
            { $form ->
                [story] ¿Dónde podrías mostrar lo que siente alguien con lo que hace?
               *[other] ¿Lleva cada idea una razón, un detalle o un ejemplo?
            }
    }

## Before the question

writing-begin = Vamos a trabajarlo juntos. Las palabras serán tuyas.
writing-noted = Quédate con eso.
writing-got-brief = Vale, lo guardo con tu tarea.
writing-got-plan = Ya tienes un plan que seguir.
writing-got-draft = He guardado tu borrador.
writing-same-draft = Es igual que el borrador que ya tengo.
writing-your-words = No lo voy a escribir por ti, pero te ayudo a encontrar tus palabras.

## Drafts

writing-words =
    { $count ->
        [one] Llevas 1 palabra.
       *[other] Llevas { $count } palabras.
    }
writing-length-asked =
    { $kind ->
        [between] La tarea pide entre { $low } y { $high }.
        [least] La tarea pide al menos { $low }.
        [most] La tarea pide como mucho { $high }.
       *[about] La tarea pide unas { $high }.
    }
writing-length-fits = Está bien de largo.
writing-length-short = Por escribir: { $count }.
writing-length-under = De menos: { $count }.
writing-length-over = De más: { $count }.
writing-changes = Frases desde la última vez: cambiadas { $reworked }, nuevas { $added }, quitadas { $cut }.
writing-quoted = «{ $words }»
writing-flaw-spelling = Revisa la ortografía: { $words }
writing-flaw-capital = Revisa las mayúsculas: { $words }
writing-flaw-punctuation = Revisa la puntuación: { $words }
writing-flaw-repeat = ¿Hay algo repetido? { $words }
writing-flaw-grammar = ¿Es la palabra correcta aquí? { $words }
writing-habit-long-sentence = La frase que empieza por «{ $words }» es muy larga. ¿Dónde podría ir un punto?
writing-habit-same-opening = Tres frases seguidas empiezan por «{ $words }». ¿Podría una empezar de otra forma?
writing-habit-long-paragraph = El párrafo que empieza por «{ $words }» es muy largo. ¿Dónde empieza una idea nueva?
writing-more-flaws = Hay más cosas que revisar. Corrige primero estas y envíamelo otra vez.
writing-proofread-found = Aquí tienes algunas cosas que mirar. Corrige las que veas claras y mándamelo otra vez.
writing-proofread-clean = Mi corrector no ha encontrado nada. Se le pueden escapar cosas, así que léelo también en voz alta.
writing-proofread-unable = No he podido revisar la ortografía: mi corrector solo lee inglés. Prueba a leerlo al revés, palabra por palabra.
writing-finished =
    { $drafts ->
        [one] ¡Terminado! Bien hecho por llegar hasta el final.
       *[other] ¡Terminado! Has seguido durante { $drafts } borradores.
    }
writing-finished-unseen = ¡Bien hecho! Si quieres que lo lea, mándalo con «revisa mi texto» en la primera línea.
writing-offer-portfolio = ¿Lo quieres en tu portafolio, para que lo vea tu familia?
writing-label-draft = Borrador { $number }
writing-label-look-again = Míralo otra vez
writing-label-next = Siguiente paso
writing-label-proofread = Ortografía
writing-label-finish = He terminado
writing-label-portfolio = A mi portafolio
topic-writing = Escritura

## Reading and notes

reading-look-in-paragraph = Vuelve a leer despacio el párrafo { $number }. ¿Qué palabras te ayudan con la pregunta?
reading-look-in-part =
    { $part ->
        [start] Vuelve a leer despacio el principio del texto. ¿Qué palabras te ayudan con la pregunta?
        [end] Vuelve a leer despacio el final del texto. ¿Qué palabras te ayudan con la pregunta?
       *[middle] Vuelve a leer despacio la parte central del texto. ¿Qué palabras te ayudan con la pregunta?
    }
reading-cannot-mark = Ahora no puedo corregir este tipo de pregunta, pero te ayudo a buscar.
reading-one-word = La pregunta pide una sola palabra. ¿Cuál eliges?
sheet-next-mistake = Esta también hay que repasarla. ¿Qué piensas ahora?
notes-send-them = Mándame primero tus apuntes, escritos, en foto o en un archivo. Luego di «pregúntame sobre mis apuntes».
notes-too-thin = No he podido sacar buenas preguntas de esos apuntes. Mándame más, o elige uno de estos.

## Show thinking

think-writing-brief = Primero nos aseguramos de qué pide la tarea.
think-writing-ideas = Las ideas van antes que las frases, y deben ser tuyas.
think-writing-plan = Ordenar tus ideas hace más fácil escribir.
think-writing-draft = Ahora te toca escribir. Luego podemos mejorarlo.
think-writing-revise = Yo señalo una o dos cosas, y tú haces los cambios.

## For parents

did-writing-brief = Escritura: entender la tarea
did-writing-ideas = Escritura: buscar ideas
did-writing-plan = Escritura: hacer un plan
did-writing-draft = Escritura: avanzar el borrador
did-writing-revise = Escritura: mejorar el borrador
did-writing-proofread = Escritura: señalar ortografía y gramática
did-writing-finished-unseen = Texto terminado, sin enseñar ningún borrador
did-writing-finished = Texto terminado: { $borrowed } de sus { $words } palabras ({ $percent } %) aparecieron antes en las respuestas del tutor
writing-archive-draft = Último borrador

## What children and their briefs say. Every language's lists are heard together

heard-writing-form =
    redacción, ensayo, cuento, relato, poema, carta, diario, párrafo, discurso, descripción, texto, borrador
heard-writing-story = cuento, relato
heard-writing-set = escribe, escribir, redacta, tengo que hacer, ayuda con mi
heard-writing-new = escribe un, escribir un, escribe una, escribir una, otra, otro
heard-writing-check = revisa mi, corrige mi, lee mi, mira mi, aquí está mi, este es mi, esta es mi
heard-writing-remark =
    aquí está, mi plan, borrador, versión, he cambiado, he escrito, qué te parece, está bien, qué tal,
    la profe dice, el profe dice
heard-writing-closing = qué te parece, está bien, qué tal
heard-writing-instead = en vez de, en lugar de, cambio
heard-writing-joiner = entonces, vale, pues
heard-writing-plan = esquema
heard-writing-brief = la profe dice, el profe dice, tiene que tener, tenemos que, criterios
heard-writing-afresh = desde cero, de nuevo, versión nueva, versión final, entero
heard-writing-final = versión final
heard-writing-done = terminado, ya está, listo, lista, terminé
heard-writing-finished = creo que he terminado, ya he terminado, lo voy a entregar
heard-writing-move-on = siguiente paso, empezar a escribir
heard-writing-proofread = revisa la ortografía, faltas de ortografía
heard-writing-do-it-for-me = escríbelo tú, escríbemelo, hazlo por mí, puedes escribir
heard-writing-words = palabras
heard-writing-to = a, y
heard-writing-at-least = al menos, mínimo, más de
heard-writing-at-most = máximo, como mucho, no más de
heard-mark-these = corrige, corrígeme, mis respuestas, están bien
heard-notes = mis apuntes, estos apuntes, los apuntes, apuntes, mis notas, esto
heard-notes-mine = mis, estos, los
heard-notes-name = apuntes
heard-one-word = copia una palabra, copia la palabra, busca una palabra, qué palabra
heard-word-or-more = o expresión, o frase

## What a tutor model says

heard-writing-you-wrote = escribiste, has escrito, tu frase
heard-writing-addressing = tu, tus, tú, te, ti, puedes
heard-writing-telling = mira, prueba, lee, escribe, añade, elige, revisa
