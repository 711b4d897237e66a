# Questions that are read by their cues, with their lessons. Each task must read back as the same question.

algebra-task-find-letter = { $line }, calcula { $name } si { $values }
algebra-ask-put-in = Pon { $values } en { $line }. ¿Qué ecuación sale?
algebra-hint-put-in = Copia la ecuación con cada valor en lugar de su letra.
algebra-rule-put-in = Sustituye lo que sabes y despeja la letra que queda.
algebra-idea-put-in = { algebra-idea-equation }
algebra-task-solve-first = Si { $line }, ¿cuánto vale { $expression }?
algebra-rule-solve-first = Halla primero la letra y ponla en lo que se pide.
algebra-idea-solve-first = { algebra-idea-equation }
algebra-finish-setting-up = Usa eso para hallar lo que se pide. ¿Qué sale?
slip-stopped-at-the-letter = se quedó en el valor de la letra
algebra-slip-stopped-at-the-letter = Eso es lo que vale la letra. Vuelve a leer qué se pide.

# Positions in a sequence.

algebra-task-is-term = ¿Es { $number } un término de la sucesión { $sequence }?
algebra-task-which-term = Halla la posición de { $number } en la sucesión { $sequence }
algebra-task-first-more = Halla el primer término superior a { $number } de la sucesión { $sequence }
algebra-task-first-less = Halla el primer término inferior a { $number } de la sucesión { $sequence }
algebra-ask-position = Supón que el término general vale { $number }. ¿Qué ecuación dice eso?
algebra-hint-position = Escribe la regla a la izquierda y { $number } a la derecha.
algebra-rule-position = Iguala el término general al número y despeja n. La posición de un término debe ser entera.
algebra-idea-position = La letra n cuenta los lugares de la sucesión.
algebra-finish-is-term = ¿Puede ser eso una posición? Entonces, ¿es { $number } un término?
algebra-finish-first-more = Usa la primera posición entera que pasa de { $number }. ¿Qué término hay ahí?
algebra-finish-first-less = { algebra-finish-first-more }
algebra-rule-trying = Prueba posiciones en la regla hasta llegar al número o pasarlo.
algebra-idea-trying = Si un término se queda muy corto, salta varias posiciones.
algebra-finish-trying = Prueba algunas posiciones en la regla. ¿Qué encuentras?

# Whole numbers in an inequality.

algebra-task-biggest-integer = Halla el mayor entero que cumple { $inequality }
algebra-task-smallest-integer = Halla el menor entero que cumple { $inequality }
algebra-finish-biggest-integer = ¿Cuál es el mayor entero que sirve?
algebra-finish-smallest-integer = ¿Cuál es el menor entero que sirve?

# Points and lines.

algebra-task-on-line = ¿Está el punto { $point } en la gráfica de { $line }?
algebra-task-in-region = ¿Es { $point } solución de { $line }?
algebra-rule-on-line = Sustituye la x y la y del punto y mira si lo que sale es cierto.
algebra-idea-on-line = En un punto, va antes la x y después la y.
algebra-finish-on-line = Entonces, ¿cumple { $point } que { $line }?
algebra-ask-side = ¿Cuánto vale { $part } si { $values }?
algebra-hint-side = Pon cada número en lugar de su letra. Un número junto a una letra la multiplica.
algebra-task-letter-on-line = El punto { $point } está en { $line }. Halla { $name }
algebra-task-are-parallel = ¿Son paralelas las rectas { $first }, { $second }?
algebra-task-are-perpendicular = ¿Son perpendiculares las rectas { $first }, { $second }?
algebra-task-how-related = ¿Son paralelas, perpendiculares o ninguna de ambas las rectas { $first }, { $second }?
algebra-rule-related = Las paralelas tienen la misma pendiente. Para una perpendicular, invierte la pendiente y cambia su signo.
algebra-idea-related = Dibuja las rectas y compara su inclinación.
algebra-ask-own-gradient = ¿Cuál es la pendiente de { $line }?
algebra-hint-own-gradient = { algebra-rule-read-line }
algebra-finish-are-parallel = Compara las pendientes. ¿Son paralelas?
algebra-finish-are-perpendicular = Multiplica las pendientes. ¿Son perpendiculares?
algebra-finish-how-related = Compara las pendientes y multiplícalas. ¿Qué dice eso de las rectas?
choice-parallel = paralelas
heard-choice-parallel = paralelas
choice-perpendicular = perpendiculares
heard-choice-perpendicular = perpendiculares
choice-neither = ninguna de ambas
heard-choice-neither = ninguna
algebra-task-gradient-parallel = Halla la pendiente de una recta paralela a { $line }
algebra-task-gradient-perpendicular = Halla la pendiente de una recta perpendicular a { $line }
algebra-line-of-gradient = una recta de pendiente { $gradient }
algebra-finish-parallel = ¿Qué inclinación tiene la recta dada? ¿Y qué pendiente tiene una paralela?
algebra-finish-perpendicular = ¿Qué pendiente tiene una perpendicular?
algebra-task-both-parts = Halla la pendiente y la ordenada en el origen de { $line }
algebra-rule-both-parts = En y = mx + c, la pendiente es m y la recta corta el eje y en c.
algebra-idea-both-parts = Cada número conserva el signo que lleva delante.
algebra-finish-both-parts = Compárala con y = mx + c. ¿Cuál es la pendiente y cuál la ordenada en el origen?
algebra-task-table = Haz la tabla de { $line } para x = { $inputs }
algebra-rule-table = Pon cada x en la ecuación para hallar su y.
algebra-idea-table = Pon los negativos entre paréntesis antes de multiplicar.
algebra-finish-table = Haz igual el resto. ¿Cuáles son todos los valores de y, en orden?

# Parabolas.

symmetry-line-question = Halla el eje de simetría de la parábola y = { $curve }
symmetry-line-rule = El eje está a medio camino entre las raíces, en x = −b/(2a).
turning-smallest = Halla el valor mínimo de { $curve }
turning-biggest = Halla el valor máximo de { $curve }
root-count-question = ¿Cuántas soluciones tiene { $curve } = 0?
root-count-rule = El signo del discriminante, b² − 4ac, dice cuántas soluciones hay.
root-count-value = Busca a, b y c, con sus signos. ¿Cuánto es b² − 4ac?
root-count-finish = ¿Cuántas raíces cuadradas tiene ese número? ¿Cuántas soluciones hay?
crossing-x-axis = ¿Dónde corta y = { $curve } el eje x?
crossing-y-axis = ¿Dónde corta y = { $curve } el eje y?
crossing-opening = En el eje x la y es nula, así que resuelve { $curve } = 0.
crossing-rule = { algebra-rule-intercept }
crossing-x = ¿Cuánto vale x en cualquier punto del eje y?
crossing-finish = Ponlo en la ecuación. ¿Cuánto vale y?

# Equivalent expressions.

algebra-task-equivalent = ¿Son equivalentes { $first }, { $second }?
algebra-ask-tidy = Desarrolla y reduce { $part }. ¿Qué sale?
algebra-hint-tidy = { algebra-hint-balance-brackets }
algebra-rule-equivalent = Simplifica cada una y compáralas término a término.
algebra-idea-equivalent = Prueba el mismo número en cada una.
algebra-finish-equivalent = Compáralas. ¿Son iguales?

# Forming equations from a story.

topic-forming-equations = plantear ecuaciones
heard-topic-forming-equations = plantear ecuaciones
story-practice-consecutive = La suma de { $a } números consecutivos es { $b }. ¿Cuál es el mayor?
algebra-rule-forming = Escribe el enunciado como ecuación, resuélvela y mira qué se pedía.
algebra-idea-forming = Prueba con un número. Lo que hagas para comprobarlo, hazlo con la letra.
algebra-ask-number-puzzle = Llama { $name } al número. ¿Qué ecuación dice lo mismo que el enunciado?
algebra-hint-number-puzzle = Empieza con { $name } y haz lo que dice el enunciado, paso a paso.
algebra-ask-consecutive = Llama { $name } al menor y escribe los demás con { $name }. ¿Qué ecuación da su suma?
algebra-hint-consecutive = ¿Cuánto sumas a { $name } para llegar al siguiente? Escribe así cada número y súmalos.
algebra-ask-angle-total = ¿Cuánto deben sumar estos ángulos?
algebra-hint-angle-total = Piensa qué parte de una vuelta formarían, puestos juntos.
algebra-ask-angle-sum = ¿Qué ecuación dice que los ángulos suman eso?
algebra-hint-angle-sum = { algebra-hint-whole-total }
algebra-ask-equal-angles = ¿Qué sabes de ángulos así? Escríbelo como ecuación.
algebra-hint-equal-angles = Estos ángulos son iguales: pon un signo igual entre ellos.
algebra-ask-around = Suma todos los lados. ¿Qué ecuación da el perímetro?
algebra-hint-around = Dibuja la figura y anota cada lado, también los iguales.
algebra-ask-area = ¿Qué ecuación da el área?
algebra-hint-area = Pon los lados en la fórmula del área, con las sumas entre paréntesis.
algebra-ask-compared = Llama { $name } al número de «{ $what }» y escribe el resto con { $name }. ¿Qué ecuación da el total?
algebra-hint-compared = Escribe cada cantidad con { $name }. Súmalas e iguala al total.
algebra-ask-compared-sides = Llama { $name } a «{ $what }» y escribe el otro lado con { $name }. ¿Qué ecuación da el perímetro?
algebra-hint-compared-sides = { algebra-hint-around }
algebra-ask-two-numbers = Llama { $name } al menor y escribe el otro con { $name }. ¿Qué ecuación da su suma?
algebra-hint-two-numbers = El mayor es { $name } más la diferencia.
algebra-ask-mean = ¿Qué ecuación da la media?
algebra-hint-mean = Súmalos todos y divide entre cuántos hay.
algebra-ask-fee = Llama { $name } al número que buscas. ¿Qué ecuación da el coste total?
algebra-hint-fee = ¿Qué cantidad se paga cada vez? Multiplícala por { $name } y suma la parte fija.
algebra-ask-two-plans = Llama { $name } al número que buscas. ¿Qué ecuación dice que cuestan lo mismo?
algebra-hint-two-plans = { algebra-hint-fee }
algebra-ask-bill = Sea { $first } el precio de «{ $one }» y { $second } el de «{ $other }». ¿Qué ecuación da el primer total?
algebra-hint-bill = Multiplica cada letra por cuántos se compran y suma.
algebra-ask-next-bill = ¿Y qué ecuación da el otro total?
algebra-hint-next-bill = { algebra-hint-bill }
algebra-rule-in-letters = Hazlo como con números, pero con la letra, y simplifica.
algebra-idea-in-letters = Imagina que la letra es un número fácil. ¿Qué harías con él?
algebra-finish-around-expression = Suma todos los lados y reduce. ¿Qué sale?
algebra-finish-area-expression = Pon los lados en la fórmula del área. ¿Qué sale?
algebra-finish-own-expression = Parte de la letra y haz lo que dice el enunciado. ¿Qué sale?
algebra-finish-cost-expression = ¿Cómo sale el coste con el precio y la cantidad? Escríbelo con las letras.
algebra-ask-whole-total = ¿Qué ecuación da el total?
algebra-hint-whole-total = Escríbelos todos sumados, y luego un igual y el total.
algebra-finish-positive-root = Resuélvela. Aquí solo vale un valor positivo: ¿cuánto es { $name }?

# More about lines, terms and words.

algebra-task-intercept-through = Halla la ordenada en el origen de la recta que pasa por { $first } y { $second }
algebra-task-common-factor = Halla el máximo común divisor de { $terms }
algebra-ask-numbers-in-common = Empieza por los números. ¿Cuál es el máximo común divisor de { $numbers }?
algebra-hint-numbers-in-common = ¿Cuál es el mayor número que divide a todos?
algebra-rule-terms-in-common = Busca lo común de los números y luego la menor potencia de cada letra compartida.
algebra-idea-terms-in-common = Escribe cada término como producto y rodea lo que está en todos.
algebra-finish-terms-in-common = Añade las letras que tienen todos. ¿Qué sale?
in-symbols-equation = Escribe una ecuación para: { $words }
in-symbols-inequality = Escribe una inecuación para: { $words }
algebra-task-positive-root = Halla la solución positiva de { $line }
algebra-finish-positive = Resuélvela. ¿Qué solución es positiva?

# Pictures.

diagram-axes = Unos ejes sin escala.
diagram-straight-line = Hay una recta dibujada.
diagram-parabola = Hay una parábola dibujada.
diagram-point = Está marcado el punto { $point }.
diagram-inequality = Una recta numérica con una barra de { $from } a { $to }. Un extremo relleno cuenta y un extremo hueco no.
story-practice-rectangle-in-x = Un rectángulo tiene lados x, x + { $a }. Su perímetro es { $b }. Halla x.

# Where the usual question would hit on the answer.

algebra-your-line = tu última línea
algebra-spare-balance = Ahora despeja { $name }. ¿Qué sale?
algebra-spare-elimination = Suma o resta las ecuaciones para que desaparezca una letra y resuelve lo que queda. ¿Qué te sale?
algebra-spare-replacing = { algebra-rule-replacing } { maths-finish }
algebra-finish-second-letter = Resuélvela. ¿Cuánto vale { $name }?
algebra-slip-wrong-pair = Comprueba el producto y la suma de tus números, con los signos. ¿Salen bien?

# Differentiating.

algebra-task-differentiate = Deriva { $expression }
algebra-ask-derivative = Ve término a término. ¿En qué se convierte { $part }?
algebra-hint-derivative = { algebra-rule-differentiate }
algebra-rule-differentiate = Multiplica cada término por su exponente y baja el exponente un paso. Un número solo desaparece.
algebra-idea-differentiate = La derivada dice la inclinación de la gráfica. Un número solo es plano.
algebra-finish-differentiate = Junta los términos. ¿Cuál es la derivada?
slip-kept-the-constant = dejó la constante al derivar
algebra-slip-kept-the-constant = ¿Qué le pasa a un número solo al derivar?

# Following the child's route.

heard-way-quadratic-formula = fórmula general, la fórmula
heard-way-factorising = factorizando, factorizar
algebra-spare-by-factors = ¿Qué valores anulan algún factor?
algebra-finish-in-pairs = Ahora factoriza los términos por parejas. ¿Qué sale?
algebra-ask-gaps = ¿Cuáles son las diferencias entre los términos?
algebra-hint-gaps = { algebra-hint-gap }
algebra-ask-rest = Resta { $part } a cada término. ¿Qué números quedan?
algebra-hint-rest = { algebra-hint-left-over }
algebra-ask-rule-of-rest = ¿Cuál es la regla de lo que queda al restar { $part }?
algebra-hint-rule-of-rest = { algebra-rule-linear-sequence }

# Choosing a point, and the parts of an expression.

algebra-task-which-point = ¿Cuál de { $points } está en { $line }?
algebra-finish-which-point = Pon la x y la y de cada punto en la ecuación. ¿Qué punto la cumple?
constant-term-question = Halla el término independiente de { $expression }
constant-term-rule = El término independiente es el que no lleva letra, con su signo.
term-count-question = ¿Cuántos términos hay en { $expression }?
term-count-rule = Los términos son los trozos entre los signos más y menos.
algebra-ask-consecutive-product = Llama { $name } al menor y escribe el otro con { $name }. ¿Qué ecuación da su producto?
algebra-hint-consecutive-product = ¿Cuánto sumas a { $name } para llegar al siguiente? Ponlo entre paréntesis y multiplica.

# From two terms, and from a midpoint.

algebra-ask-jumps = ¿Cuántos saltos hay del término { $from } al término { $to }?
algebra-hint-jumps = Resta las posiciones.
algebra-ask-each-jump = Esos saltos llevan de { $from } a { $to }. ¿Cuánto se suma cada vez?
algebra-hint-each-jump = Reparte el cambio total entre los saltos.
other-end-question = El punto medio es { $middle }. El segmento empieza en { $end }. Halla el extremo
other-end-rule = Mira cuánto hay del extremo al punto medio y avanza otro tanto.
other-end-x = Ve de { $end } a { $middle } y avanza otro tanto. ¿A qué x llegas?
other-end-y = ¿Y a qué y?
algebra-ask-b-squared = ¿Cuánto es b²?
algebra-hint-b-squared = Multiplica { $b } por sí mismo.
algebra-ask-four-ac = ¿Cuánto es 4ac, con su signo?
algebra-hint-four-ac = Aquí a vale { $a } y c vale { $c }.
algebra-ask-same-gradient = ¿Cómo son las pendientes de rectas paralelas?
algebra-ask-naming = ¿Cómo escribes cada cantidad con la letra?
algebra-hint-naming = { algebra-idea-in-letters }
slip-missed-some-sides = dejó lados fuera del perímetro
algebra-slip-missed-some-sides = ¿Cuántos lados tiene la figura? ¿Los has sumado todos?
heard-algebra-clearing = multiplicar en cruz, multiplico en cruz
angles-the-each = cada ángulo
turning-from-square = ¿Qué x anula el paréntesis, y cuánto vale entonces y? ¿Cuál es la respuesta?
other-end-finish = Júntalas. ¿Qué punto es el otro extremo?

# Why the rules work.

algebra-rule-put-in-why = La letra solo guarda el sitio de un número, así que la ecuación sigue siendo cierta con él.
algebra-rule-on-line-why = La gráfica está hecha justo de los puntos cuyas x e y cumplen su ecuación.
algebra-rule-position-why = La letra n cuenta lugares, y no hay lugar entre un término y el siguiente.
algebra-rule-related-why = Las rectas igual de inclinadas nunca se cortan. Girar una recta un ángulo recto cambia avance por altura, y subida por bajada.
algebra-rule-forming-why = Una letra te deja escribir lo que sabes de un número antes de conocerlo.
