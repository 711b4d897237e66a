## The topics' names, and what children call them.

topic-substitution = valor numérico
heard-topic-substitution = valor numérico, sustituir
topic-expanding = desarrollar paréntesis
heard-topic-expanding = desarrollar, productos notables, identidades notables
topic-factorising = factorización
heard-topic-factorising = factorización, factorizar, factor común
topic-polynomials = polinomios
heard-topic-polynomials = polinomios
topic-index-laws = propiedades de las potencias
heard-topic-index-laws = propiedades de las potencias, leyes de los exponentes
topic-surds = radicales
heard-topic-surds = radicales, racionalizar
topic-algebraic-fractions = fracciones algebraicas
heard-topic-algebraic-fractions = fracciones algebraicas
topic-inequalities = inecuaciones
heard-topic-inequalities = inecuaciones, desigualdades
topic-simultaneous-equations = sistemas de ecuaciones
heard-topic-simultaneous-equations = sistemas de ecuaciones, sistema de ecuaciones
topic-rearranging = despejar en fórmulas
heard-topic-rearranging = despejar
topic-quadratics = ecuaciones de segundo grado
heard-topic-quadratics = ecuaciones de segundo grado, ecuaciones cuadráticas
topic-completing-the-square = completar el cuadrado
heard-topic-completing-the-square = completar el cuadrado, completar cuadrados
topic-rational-equations = ecuaciones racionales
heard-topic-rational-equations = ecuaciones racionales
topic-radical-equations = ecuaciones con raíces o valor absoluto
heard-topic-radical-equations = ecuaciones con raíces, ecuaciones con radicales
topic-functions = funciones
heard-topic-functions = funciones
topic-nth-term = término general
heard-topic-nth-term = término general, progresiones
topic-straight-lines = rectas
heard-topic-straight-lines = rectas, pendiente

## A question as it is shown. Each must read back as the same question.

algebra-task-simplify = Simplifica { $expression }
algebra-task-expand = Desarrolla { $expression }
algebra-task-factorise = Factoriza { $expression }
algebra-task-divide = Divide { $expression }
algebra-task-work-out = { $expression }
algebra-task-square = Completa el cuadrado en { $expression }
algebra-task-rationalise = Racionaliza { $expression }
algebra-task-single-power = Escribe { $expression } como una sola potencia
algebra-task-positive-indices = Escribe { $expression } con exponentes positivos
algebra-task-single-fraction = Escribe { $expression } como una sola fracción
algebra-task-substitute = Calcula { $expression } si { $values }
algebra-task-solve = Resuelve { $algebra }
algebra-both = { $first }; { $second }
algebra-task-solve-by-factorising = Resuelve { $algebra } factorizando
algebra-task-solve-by-square = Resuelve { $algebra } completando el cuadrado
algebra-task-solve-by-formula = Resuelve { $algebra } con la fórmula general
algebra-task-to-places = { $task } redondeando a { $digits } decimales
algebra-task-to-figures = { $task } redondeando a { $digits } cifras significativas
algebra-task-integers = Escribe los enteros que cumplen { $inequality }
algebra-task-subject = Despeja { $name } en { $equation }
algebra-task-function = { $given }. Halla { $wanted }
algebra-task-function-solve = { $given }. Resuelve { $wanted }
algebra-task-nth-term = Halla el término general de { $sequence }
algebra-task-term = Halla el término { $position } de la sucesión { $sequence }
algebra-task-term-from = El término general es { $formula }. Halla el término { $position }
algebra-task-midpoint = Halla el punto medio de { $first } y { $second }
algebra-task-distance = Halla la distancia entre { $first } y { $second }
algebra-task-gradient-between = Halla la pendiente de la recta que pasa por { $first } y { $second }
algebra-task-gradient = Halla la pendiente de { $line }
algebra-task-y-intercept = Halla la ordenada en el origen de { $line }
algebra-task-x-intercept = Halla la abscisa en el origen de { $line }
algebra-task-line-through = Halla la ecuación de la recta que pasa por { $first } y { $second }
algebra-task-line-gradient = Halla la ecuación de la recta de pendiente { $gradient } que pasa por { $point }
algebra-task-parallel = Halla la ecuación de la recta paralela a { $line } que pasa por { $point }
algebra-task-perpendicular = Halla la ecuación de la recta perpendicular a { $line } que pasa por { $point }

## Answers that are words.

maths-word-no-solution = sin solución
maths-word-all-numbers = todos los números
maths-word-infinitely-many-solutions = infinitas soluciones
maths-word-does-not-factorise = no se puede factorizar
maths-word-undefined = no definida
heard-algebra-no-solution = sin solución, no tiene solución, no hay solución, incompatible
heard-algebra-all-numbers = todos los números, cualquier número, identidad
heard-algebra-infinitely-many-solutions = infinitas soluciones
heard-algebra-does-not-factorise = no se puede factorizar, irreducible
heard-algebra-undefined = no definida, indefinida

## Words in a child's reply.

heard-algebra-small-talk = y, o, es, sale, da
heard-algebra-or = o
heard-algebra-is = es, vale
heard-algebra-less = es menor que, menor que
heard-algebra-more = es mayor que, mayor que
heard-algebra-at-most = es menor o igual que
heard-algebra-at-least = es mayor o igual que
heard-algebra-remainder = resto

## Ways of asking. "The", and openings such as "find" and "solve", have been taken off. A gap is _, a choice <a|b>, and (a|b) may be left out.

heard-algebra-and = e
heard-algebra-expand = <desarrolla y simplifica|desarrolla|expande|multiplica> (la expresión) _
heard-algebra-factorise = <factoriza|factorizar|saca factor común en> (la expresión) _
heard-algebra-simplify = <simplifica|simplificar|reduce> (la expresión) _
heard-algebra-complete-square = completa el cuadrado (en|de) _
heard-algebra-rationalise = racionaliza _
heard-algebra-single-power = <escribe|expresa> _ como una sola potencia
heard-algebra-positive-indices = escribe _ con exponentes positivos
heard-algebra-single-fraction = <escribe|expresa> _ como una sola fracción
heard-algebra-divide = divide _
heard-algebra-divide-by = divide _ entre _
heard-algebra-subtract-from = resta _ de _
heard-algebra-add-to = suma _ con _
heard-algebra-multiply-by = multiplica _ por _
heard-algebra-by-factorising = _ factorizando
heard-algebra-by-square = _ completando el cuadrado
heard-algebra-by-formula = _ con la fórmula (general)
heard-algebra-to-places = _ redondeando a _ decimales, _ con _ decimales
heard-algebra-to-figures = _ redondeando a _ cifras significativas, _ con _ cifras significativas
heard-algebra-equation-remark = <sistema|inecuación> _
heard-algebra-letter-first = (para) _ <si|en> _
heard-algebra-letter-last = _ <para|halla> _
heard-algebra-subject = despeja _ <en|de> _
heard-algebra-integers = (escribe) (los) enteros que cumplen _
heard-algebra-values-last = _ <si|cuando|para> _
heard-algebra-values-first = si _2 <calcula|halla> _1
heard-algebra-formula-values = _ <calcula|halla> _ <si|cuando> _
heard-algebra-inverse = (función) inversa de _
heard-algebra-image = _ <halla|calcula|cuál es> (la) imagen de _ (por f|por g)
heard-algebra-preimage = _ <halla|calcula|cuál es> (la) <antiimagen|preimagen> de _ (por f|por g)
heard-algebra-function-words = halla, calcula, resuelve, si, sea
heard-algebra-term-of = término _ de (la sucesión) _
heard-algebra-term-from = término general es _ halla el término _
heard-algebra-line-pair = (los puntos) _ y _
heard-algebra-line-midpoint = punto medio <de|entre> _
heard-algebra-line-distance = distancia entre _
heard-algebra-line-parallel = de la recta paralela a _ que pasa por _
heard-algebra-line-perpendicular = de la recta perpendicular a _ que pasa por _
heard-algebra-line-gradient-intercept = de la recta de pendiente _ y ordenada en el origen _
heard-algebra-line-gradient-point = de la recta <de|con> pendiente _ que pasa por _
heard-algebra-line-through = de la recta que pasa por _
heard-algebra-line-gradient = pendiente de (la recta) (que pasa por) _
heard-algebra-line-y-intercept = ordenada en el origen de _
heard-algebra-line-x-intercept = abscisa en el origen de _

## Words beside some algebra which mean that solving or simplifying it is not what is asked.

heard-algebra-another-task = deriva, derivada, integra, discriminante, vértice, dominio, demuestra, entero, solución positiva, decimales
heard-algebra-asks-for-more = halla, calcula, cuánto vale, con
