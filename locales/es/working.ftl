# The words that join a child's working. src/subjects/maths/working/reading/vocabulary.ts gives each list its part.

heard-working-plus = sumo, sumé, sumar, suma, sumas, añado, sumando
heard-working-minus = resto de, resté, restar, resta, quito, quité, restando
heard-working-times = multiplico, multipliqué, multiplicar, multiplica
heard-working-divide = divido, dividí, dividir
heard-working-over = partido por, partido
heard-working-equals = es, son, da, dan, me da, igual, igual a, es igual a, sale, me sale, queda, quedan, hace, hacen, es lo mismo que
heard-working-about = aproximadamente, unos, casi
heard-working-got = me dio, me salió, obtengo, y me da, y da, y me sale
heard-working-answer = respuesta, resultado, solución
heard-working-so = entonces, así que, por tanto, en total, los sumo, sumo todo
heard-working-and = y
heard-working-or = o
heard-working-to = a, al, con, hasta
heard-working-from = a
heard-working-by = entre
heard-working-into = cabe en
heard-working-in = en
heard-working-it = eso, esto, lo que, que
heard-working-filler = el, los, las
heard-working-double = doble, el doble
heard-working-half = mitad, la mitad, medio, media
heard-working-remainder = resto, y sobran, sobran, y sobra, de resto
heard-working-left = de sobra
heard-working-helping = hay, tiene, tienen, cuántos, cuántas, cuánto
heard-working-new = nuevo, nueva
heard-working-bigger = mayor, más grande
heard-working-smaller = menor, más pequeño, más pequeña
heard-working-aim = para obtener, para hallar, para sacar
heard-working-not = no
heard-working-once = una vez
heard-working-restating = mismo que, igual que
heard-working-sides = a los dos lados, en ambos lados, a ambos lados
heard-working-method = explica, tu, método, sin calculadora, mentalmente, por favor, en columnas, paso a paso
heard-working-pause = luego, después, ahora, porque, pero
heard-working-then = luego, después
heard-working-multiplier = multiplicador
heard-working-rule-added-bottoms = sumo los denominadores, sumo los de abajo
heard-working-rule-subtracted-bottoms = resto los denominadores, resto los de abajo
heard-working-rule-flipped-the-wrong-one = invierto la primera, la vuelta a la primera
heard-working-rule-left-to-right = izquierda a derecha, primero sumo, primero la suma
heard-working-rule-perimeter-for-area = todos los lados, sumo los lados
heard-working-common-factor = factor común, mcd
heard-working-common-denominator = denominador común, común denominador, mcm
heard-working-more = de más
heard-working-one = un, una
heard-working-twist = redondea, cifra, verdadero, falso, error, dice, compara, inverso, falta, cuántos, cuántas
heard-working-carry = llevo, me llevo, llevamos
heard-working-hedge = decenas, centenas, décimas, mil, millones, no es, sen, mayor, menor
heard-working-suppose = si, pruebo, probé
heard-working-correction = espera, perdón, digo, no, ups, me equivoqué, quiero decir, está mal, otra vez
heard-working-asking = cuánto, cuál, cómo, resuelve
heard-working-label = paso, línea, ecuación
heard-working-instruction = calcula, cuando
heard-working-rewrite = simplifica, desarrolla, factoriza, simplificar, desarrollar, factorizar, reduce, factor común, paréntesis, términos semejantes, de la forma
heard-working-form = de la forma
heard-working-crossed = tachado
heard-working-negative = menos
heard-working-check = compruebo, comprobación, prueba
heard-working-accuracy = decimal, decimales, cifras
heard-working-estimate = estima

# Each slip's name, for a parent, and a hint that aims at it without mending it.

slip-left-to-right = operó de izquierda a derecha, sin respetar la jerarquía
working-hint-left-to-right = No siempre se va de izquierda a derecha. ¿Qué operación se hace primero?

slip-wrong-order = hizo las operaciones en otro orden
working-hint-wrong-order = Mira el orden que has seguido. ¿Qué parte hay que hacer primero?

slip-ignored-brackets = no tuvo en cuenta los paréntesis
working-hint-ignored-brackets = ¿Qué te piden los paréntesis que hagas primero?

slip-negative-signs = confundió los signos con números negativos
working-hint-negative-signs = Mira cada signo menos. ¿Qué hace aquí? Una recta numérica puede ayudarte.

slip-smaller-from-larger = restó la cifra menor de la mayor en cada columna
working-hint-smaller-from-larger = En una columna, la cifra de arriba es demasiado pequeña. ¿Qué puedes hacer en vez de darles la vuelta?

slip-decimals-as-whole-numbers = trató los decimales como un número entero aparte
working-hint-decimals-as-whole-numbers = ¿Cuánto vale cada cifra decimal? Ve columna a columna, desde la derecha.

slip-points-not-lined-up = no alineó las comas
working-hint-points-not-lined-up = Escribe un número debajo del otro. ¿Están alineadas las comas?

slip-forgot-to-carry = olvidó la que se llevaba
working-hint-forgot-to-carry = Una columna da más de una cifra. ¿Adónde va lo que te llevas?

slip-forgot-the-exchange = pidió prestado sin cambiar la columna siguiente
working-hint-forgot-the-exchange = Has pedido prestado a la columna siguiente. ¿Qué cambia en esa columna?

slip-missing-place-zero = multiplicó por las decenas como si fueran unidades
working-hint-missing-place-zero = Mira la cifra de las decenas por la que multiplicas. ¿Cuánto vale en realidad?

slip-missed-part-products = se dejó parte de la multiplicación
working-hint-missed-part-products = Cada parte de un número se multiplica por cada parte del otro. Dibuja una tabla: ¿están todas las casillas?

slip-multiplied-one-part = descompuso el número pero solo multiplicó una parte
working-hint-multiplied-one-part = Has descompuesto el número. ¿Has multiplicado todas las partes?

slip-adjusted-the-wrong-way = redondeó y luego compensó al revés
working-hint-adjusted-the-wrong-way = Has usado un número más redondo. ¿Así te sale de más o de menos?

slip-remainder-as-decimal = escribió el resto como decimal
working-hint-remainder-as-decimal = El resto no son décimas. ¿Qué falta hacer con él?

slip-missing-zero-in-quotient = se saltó una cifra del cociente
working-hint-missing-zero-in-quotient = En un paso, el divisor no cabe. ¿Qué se escribe entonces en el cociente?

slip-power-as-times = multiplicó por el exponente
working-hint-power-as-times = ¿Qué te pide el exponente? Prueba a escribirlo desarrollado.

slip-root-as-half = dividió entre dos en vez de hacer la raíz
working-hint-root-as-half = La raíz deshace el cuadrado. Si multiplicas tu número por sí mismo, ¿vuelves al de antes?

slip-percent-as-amount = usó el porcentaje como un número cualquiera
working-hint-percent-as-amount = Un porcentaje es una parte de la cantidad. ¿Qué significa «por ciento»?

slip-wrong-way-round = dividió al revés
working-hint-wrong-way-round = ¿Qué número se divide, y entre cuál?

slip-wrong-operation = hizo otra operación
working-hint-wrong-operation = Mira otra vez el signo. ¿Qué te pide hacer?

slip-place-value = puso bien las cifras pero no su posición
working-hint-place-value = Haz una estimación. ¿Tiene tu número el tamaño que esperabas?

slip-times-table = falló en una tabla de multiplicar
working-hint-times-table = Repasa esa multiplicación. ¿Puedes llegar desde otra que te sepas bien?

slip-added-bottoms = sumó los denominadores
working-hint-added-bottoms = El denominador dice el tamaño de los trozos. ¿Cambia ese tamaño al sumarlos?

slip-subtracted-bottoms = restó los denominadores
working-hint-subtracted-bottoms = El denominador dice el tamaño de los trozos. ¿Cambia ese tamaño al quitar algunos?

slip-smaller-fraction-from-larger = restó la fracción menor de la mayor sin mirar el orden
working-hint-smaller-fraction-from-larger = En la parte fraccionaria no hay bastante para restar. ¿De dónde puedes sacar más trozos?

slip-changed-bottom-only = cambió el denominador pero no el numerador
working-hint-changed-bottom-only = Has cambiado el denominador. ¿Qué hay que hacer con el numerador para que valga lo mismo?

slip-changed-top-only = no cambió igual el numerador y el denominador
working-hint-changed-top-only = ¿Has hecho lo mismo arriba y abajo?

slip-added-to-top-and-bottom = sumó arriba y abajo para hallar una fracción equivalente
working-hint-added-to-top-and-bottom = Sumar arriba y abajo cambia el valor de la fracción. ¿Qué operación lo mantiene?

slip-forgot-to-flip = multiplicó sin invertir la segunda fracción
working-hint-forgot-to-flip = Al pasar de dividir a multiplicar cambia algo más. ¿Qué?

slip-flipped-the-wrong-one = invirtió la fracción equivocada
working-hint-flipped-the-wrong-one = ¿Entre qué fracción divides? ¿Es esa la que has invertido?

slip-flipped-to-multiply = invirtió una fracción al multiplicar
working-hint-flipped-to-multiply = ¿Qué hace aquí el numerador, y qué hace el denominador?

slip-multiplied-top-and-bottom = multiplicó numerador y denominador por el entero
working-hint-multiplied-top-and-bottom = Si tienes más trozos, ¿cambia el tamaño de cada trozo?

slip-kept-the-bottom = dejó igual el denominador, como al sumar
working-hint-kept-the-bottom = El denominador se deja igual al sumar y restar. ¿Qué pasa aquí con los denominadores?

slip-wholes-and-parts-apart = multiplicó los enteros y las fracciones por separado
working-hint-wholes-and-parts-apart = Los números mixtos no se multiplican bien a trozos. ¿En qué puedes convertirlos antes?

slip-one-share-only = calculó una sola parte y paró
working-hint-one-share-only = Has calculado una sola parte. ¿Cuántas pide el numerador?

slip-mixed-number = falló al convertir un número mixto
working-hint-mixed-number = ¿Cuántos de esos trozos forman cada unidad?

slip-fraction-as-digits = copió las cifras de la fracción como decimal
working-hint-fraction-as-digits = La raya de una fracción no es una coma. ¿Qué operación indica?

slip-bracket-sign = falló en un signo al quitar el paréntesis
working-hint-bracket-sign = Mira el signo de delante del paréntesis y el de dentro. ¿Qué dan juntos?

slip-first-term-only = multiplicó solo un término del paréntesis
working-hint-first-term-only = Lo de fuera del paréntesis multiplica todo lo de dentro. ¿Has multiplicado todos los términos?

slip-added-to-bracket = sumó el número de fuera del paréntesis
working-hint-added-to-bracket = Entre un número y un paréntesis hay un signo escondido. ¿Cuál?

slip-squared-each-term = elevó cada término por separado
working-hint-squared-each-term = Elevar al cuadrado es multiplicar todo el paréntesis por sí mismo. ¿Qué sale si lo escribes así?

slip-missed-middle-terms = multiplicó solo los primeros y los últimos términos
working-hint-missed-middle-terms = Cada término de un paréntesis multiplica a cada término del otro. ¿Qué parejas faltan?

slip-joined-unlike-terms = juntó términos que no son semejantes
working-hint-joined-unlike-terms = Solo se juntan los términos semejantes. ¿Son esos del mismo tipo?

slip-added-the-powers = cambió el exponente al sumar términos semejantes
working-hint-added-the-powers = Sumar términos semejantes es contarlos. ¿Cambia la parte de las letras?

slip-added-instead-of-multiplied = sumó al multiplicar términos
working-hint-added-instead-of-multiplied = Estos términos se multiplican. ¿Qué pasa con los números, y qué con las letras?

slip-index-laws = confundió las propiedades de las potencias
working-hint-index-laws = Escribe las potencias desarrolladas y cuenta. ¿Qué pasa con los exponentes?

slip-changed-the-base = cambió también la base
working-hint-changed-the-base = Escribe las potencias desarrolladas. ¿Cambia la base?

slip-power-of-part-only = elevó solo una parte del paréntesis
working-hint-power-of-part-only = El exponente afecta a todo el paréntesis. ¿Qué pasa con el número de delante?

slip-zero-or-negative-index = interpretó mal un exponente cero o negativo
working-hint-zero-or-negative-index = Escribe las potencias de mayor a menor. ¿Qué pasa en cada paso?

slip-divided-one-term = dividió solo un término del numerador
working-hint-divided-one-term = Se divide todo el numerador. ¿Has dividido todos los términos?

slip-hidden-times-sign = no vio el signo de multiplicar escondido
working-hint-hidden-times-sign = Entre un número y una letra hay un signo escondido. ¿Cuál?

slip-signs-in-brackets = puso los signos al revés
slip-wrong-pair = eligió una pareja con otro producto u otra suma
working-hint-signs-in-brackets = Desarrolla y compara. ¿Tiene el término del medio el signo correcto?

slip-term-sign = cambió el signo de un término
working-hint-term-sign = Cada término conserva el signo que lleva delante. Compáralos con la línea anterior.

slip-signs-of-roots = sacó las soluciones de los paréntesis con el signo cambiado
working-hint-signs-of-roots = Pon tu valor en su paréntesis. ¿Se anula?

slip-kept-the-sign = pasó un término al otro lado sin cambiarle el signo
working-hint-kept-the-sign = Para quitar un término haces lo contrario en ambos lados. ¿Qué es aquí lo contrario?

slip-one-side-only = cambió solo un lado de la ecuación
working-hint-one-side-only = Una ecuación es una balanza. ¿Has hecho lo mismo en ambos lados?

slip-took-away-the-coefficient = restó el número que multiplica a la letra
working-hint-took-away-the-coefficient = El número de delante multiplica a la letra. ¿Qué deshace una multiplicación?

slip-wrong-inverse = repitió la operación en vez de deshacerla
working-hint-wrong-inverse = ¿Qué se le hace a la letra? ¿Qué operación lo deshace?

slip-not-every-term = multiplicó o dividió solo algunos términos
working-hint-not-every-term = Al multiplicar o dividir una ecuación cambian todos los términos. ¿Falta alguno?

slip-lost-a-minus = perdió o añadió un signo menos
working-hint-lost-a-minus = Sigue los signos desde la línea anterior. ¿Falta o sobra un menos?

slip-inequality-direction = puso mal el signo de la desigualdad
working-hint-inequality-direction = Prueba un número que cumpla esta línea. ¿Cumple la anterior? Mira el signo de la desigualdad.

slip-remainder = falló en una división con resto
working-hint-remainder = Multiplica y suma el resto. ¿Sale el número del principio? ¿Cabría otro grupo?

slip-unit-size = falló al cambiar de unidad
working-hint-unit-size = ¿Cuántas unidades pequeñas forman la grande? ¿Tu número debe crecer o bajar?

slip-adjusted-by-too-little = redondeó y luego compensó con otra cantidad
working-hint-adjusted-by-too-little = Has usado un número más redondo. ¿Cuántos grupos de más salen, y cuánto vale cada grupo?

slip-ratio-parts = no cambió igual todas las partes de la razón
working-hint-ratio-parts = ¿Has multiplicado o dividido todas las partes por el mismo número?

slip-turned-subtraction-round = dio la vuelta a una resta
working-hint-turned-subtraction-round = En una resta el orden importa. ¿Qué término lleva el signo menos delante?

slip-squared-one-term = elevó al cuadrado solo un término del paréntesis
working-hint-squared-one-term = Todo el paréntesis va al cuadrado. ¿Qué sale si lo escribes como paréntesis por paréntesis?

slip-dropped-the-remainders = dividió numeradores y denominadores, y olvidó los restos
working-hint-dropped-the-remainders = Esas divisiones no son exactas. ¿Cómo puedes convertirlo en una multiplicación?

slip-whole-as-top = contó los enteros como partes de la fracción
working-hint-whole-as-top = Un entero es más grande que una parte. ¿Cuántas partes forman cada entero?

working-hint-longer-is-bigger = Más cifras no hacen mayor un decimal. ¿Qué ves si comparas primero las décimas?

slip-other-operation = eligió una operación que no encaja con la pregunta
working-hint-other-operation = La cuenta está bien hecha, pero ¿encaja con la pregunta? ¿Tu número debe crecer o bajar?

slip-misplaced-in-proportion = colocó mal los números de una proporción
working-hint-misplaced-in-proportion = Di qué representa cada número. ¿Se corresponden los de arriba, y también los de abajo?
slip-common-denominator = eligió un denominador que no sirve para las dos fracciones
working-hint-common-denominator = ¿Caben los dos denominadores en ese número de forma exacta?
slip-common-factor = eligió un factor que no es común
working-hint-common-factor = ¿Divide ese número a los dos de forma exacta?
slip-multiplier = eligió mal el multiplicador de un porcentaje
working-hint-multiplier = ¿Qué porcentaje de la cantidad buscas? ¿Cómo se escribe como decimal?
slip-stopped-short = dio como respuesta un paso intermedio
working-hint-stopped-short = Ese número es un paso del camino. ¿Qué has calculado y qué pide la pregunta?
slip-share-out-of-step = se equivocó en una parte de la cantidad
working-hint-share-out-of-step = ¿Cuántas de esas partes forman el total? ¿Puedes sacarla de otra parte que ya sepas?
slip-divided-one-part = dividió solo una parte del número
working-hint-divided-one-part = Has separado el número en partes. ¿Las has dividido todas?
slip-share-of-the-wrong-amount = calculó la parte de la cantidad dada, que no es el total
working-hint-share-of-the-wrong-amount = La cantidad que te dan no es el total. ¿Qué parte del total es?
slip-same-change-each-time = usó el primer cambio cada vez, en lugar de acumularlo
working-hint-same-change-each-time = La cantidad cambia cada vez. ¿De qué cantidad hay que calcular el siguiente porcentaje?
slip-divided-by-one-part = dividió entre un número de la razón, no entre todas las partes
working-hint-divided-by-one-part = La cantidad se reparte entre todas las partes. ¿Cuántas partes hay en total?

working-hint-added-under-root = { algebra-slip-added-under-root }
