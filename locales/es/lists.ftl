list-about = Añade una lista de ortografía o de vocabulario, o mira tus listas
list-usage = [TÍTULO: PALABRAS]
list-how =
    Pega una lista así, con el nombre delante si es solo para un niño, o envía un archivo .csv o .txt con /list como texto:
    /list Semana 3: hueso, jirafa, volver
    /list Inglés: dog = perro, cat = gato
list-how-child =
    Añade la tuya así:
    /list Semana 3: hueso, jirafa, volver
    /list Inglés: dog = perro, cat = gato
list-none = Aún no has añadido ninguna lista.
list-heading = Listas de palabras:
list-line = • { $list }
list-summary =
    «{ $title }», { $count ->
        [one] 1 palabra
       *[other] { $count } palabras
    } para { $whose }
list-every-child = todos los niños
list-title-spellings = Ortografía
list-title-vocabulary = Vocabulario
list-title-words = Palabras
list-saved = Guardada: { $list }.
list-replaces = Sustituye a la lista anterior con ese nombre.
list-two-columns = He usado las dos primeras columnas.
list-under-quiz = Ya está en /quiz.
list-which-kind = ¿Qué tipo de lista es? Mientras tanto, la preguntaré como vocabulario.
list-as-vocabulary = Vocabulario
list-as-spellings = Ortografía con significados
list-as-words = Todas son de ortografía
list-now-vocabulary = La preguntaré en los dos sentidos.
list-now-spellings = Preguntaré cómo se escribe cada palabra.
list-as-read = Así la he leído
list-start = Pregúntamela
list-remove = Quitar
list-remove-named = Quitar { $title }
list-removed = Quitada: { $list }.
list-gone = Esa lista ya no está.

## When a list cannot be kept

list-not-found = No encuentro ninguna lista con ese nombre. Envía /list para verlas.
list-namesakes = Hay varias listas con ese nombre. Envía /list y elige una.
list-too-many-lists = Tienes { $most } listas y no puedo guardar más. Envía /list y quita una.
list-too-many-words = Son { $count } palabras y en una lista caben { $most }. Envíala por partes.
list-too-big = Es demasiado para una lista: caben { $most } palabras. Envíala por partes.
list-too-long = «{ $start }…» es demasiado largo, así que no he guardado la lista. Pon cada palabra en su línea o sepáralas con comas. Una palabra puede tener { $word } letras y su significado, { $meaning }.
list-no-words = No he encontrado palabras. Prueba con /list Semana 3: hueso, jirafa, volver
list-one-file = Puedo leer una lista de un solo archivo .csv, .txt o .docx. O pega las palabras después de /list.

## In a quiz

list-type-word = Escribe la palabra de tu lista para «{ $meaning }».
list-starts = Empieza así: { $gapped }.
spelling-spoken = La palabra es: { $word }
spelling-look-here = Casi. En «{ $tried }», { $place }.
spelling-look-here-first = Casi. En «{ $tried }», { $place }. Luego mira el resto.
spelling-missing-first = falta algo al principio
spelling-missing-last = falta algo al final
spelling-missing-after = falta algo después de «{ $before }»
spelling-stray = revisa «{ $stray }»
spelling-stray-after = revisa «{ $stray }» después de «{ $before }»
spelling-small-mark = ¡Casi! Las letras están bien. Revisa las tildes, los guiones y los espacios.
spelling-whole-word = Escribe la palabra entera y la compruebo.
spelling-as-on-list = En tu lista se escribe «{ $answer }».
spelling-to-practise = Para repasar: { $words }

## What people type

heard-list-remove = quitar, borrar
heard-list-heading = semana, lista, ortografía, vocabulario, palabras, unidad
heard-list-column = palabra, palabras, término, significado, definición, traducción, frase, ejemplo
heard-list-language = inglés, francés, español, alemán, italiano
heard-list-article = el, la, los, las, un, una

## Letters that are not written as they sound, hardest first. ^ is the start of a word, and $ its end.

heard-hard-letters = ^h, ge, gi, gue, gui, v

## More that a child types

heard-list-mine = mi vocabulario, mis palabras de ortografía
heard-list-are = son
heard-list-offered = una lista de palabras
heard-list-these = estas, este
heard-list-test-me = pregúntame, puedes preguntarme, pregúntamelas
heard-list-lead = aquí está, este es, estas son, es, son, añade
heard-list-wanted = mi, mis, la, el, practicar, repasar, hacer, estudiar, quiero, puedo, vamos a, de
heard-say-again = repítelo, puedes repetir
