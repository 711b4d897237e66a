## The topics' names, and what children call them.

topic-substitution = valeur d'une expression
heard-topic-substitution = valeur d une expression, substituer
topic-expanding = développer
heard-topic-expanding = développer, développement, identités remarquables
topic-factorising = factorisation
heard-topic-factorising = factorisation, factoriser
topic-polynomials = polynômes
heard-topic-polynomials = polynômes
topic-index-laws = règles des puissances
heard-topic-index-laws = règles des puissances
topic-surds = radicaux
heard-topic-surds = radicaux
topic-algebraic-fractions = fractions rationnelles
heard-topic-algebraic-fractions = fractions rationnelles, fractions algébriques
topic-inequalities = inéquations
heard-topic-inequalities = inéquations
topic-simultaneous-equations = systèmes d'équations
heard-topic-simultaneous-equations = systèmes d'équations, systèmes d équations, système d'équations
topic-rearranging = transformer des formules
heard-topic-rearranging = transformer des formules, isoler une variable
topic-quadratics = équations du second degré
heard-topic-quadratics = équations du second degré, second degré
topic-completing-the-square = forme canonique
heard-topic-completing-the-square = forme canonique
topic-rational-equations = équations rationnelles
heard-topic-rational-equations = équations rationnelles
topic-radical-equations = équations avec racines ou valeurs absolues
heard-topic-radical-equations = équations avec racines
topic-functions = fonctions
heard-topic-functions = fonctions
topic-nth-term = terme général
heard-topic-nth-term = terme général, suites arithmétiques
topic-straight-lines = droites
heard-topic-straight-lines = droites, coefficient directeur, fonctions affines

## A question as it is shown. Each must read back as the same question.

algebra-task-simplify = Simplifie { $expression }
algebra-task-expand = Développe { $expression }
algebra-task-factorise = Factorise { $expression }
algebra-task-divide = Divise { $expression }
algebra-task-work-out = { $expression }
algebra-task-square = Mets { $expression } sous forme canonique
algebra-task-rationalise = Rends rationnel le dénominateur de { $expression }
algebra-task-single-power = Écris { $expression } sous la forme d'une seule puissance
algebra-task-positive-indices = Écris { $expression } avec des exposants positifs
algebra-task-single-fraction = Écris { $expression } sous la forme d'une seule fraction
algebra-task-substitute = Calcule { $expression } pour { $values }
algebra-task-solve = Résous { $algebra }
algebra-both = { $first } et { $second }
algebra-task-solve-by-factorising = Résous { $algebra } en factorisant
algebra-task-solve-by-square = Résous { $algebra } avec la forme canonique
algebra-task-solve-by-formula = Résous { $algebra } avec le discriminant
algebra-task-to-places = { $task } à { $digits } décimales
algebra-task-to-figures = { $task } à { $digits } chiffres significatifs
algebra-task-integers = Donne les entiers qui vérifient { $inequality }
algebra-task-subject = Isole { $name } dans { $equation }
algebra-task-function = { $given }. Calcule { $wanted }
algebra-task-function-solve = { $given }. Résous { $wanted }
algebra-task-nth-term = Trouve le terme général de { $sequence }
algebra-task-term = Trouve le terme { $position } de la suite { $sequence }
algebra-task-term-from = Le terme général est { $formula }. Trouve le terme { $position }
algebra-task-midpoint = Trouve le milieu de { $first } et { $second }
algebra-task-distance = Trouve la distance entre { $first } et { $second }
algebra-task-gradient-between = Trouve la pente de la droite passant par { $first } et { $second }
algebra-task-gradient = Trouve la pente de { $line }
algebra-task-y-intercept = Trouve l'ordonnée à l'origine de { $line }
algebra-task-x-intercept = Trouve l'abscisse à l'origine de { $line }
algebra-task-line-through = Trouve l'équation de la droite passant par { $first } et { $second }
algebra-task-line-gradient = Trouve l'équation de la droite de pente { $gradient } passant par { $point }
algebra-task-parallel = Trouve l'équation de la droite parallèle à { $line } passant par { $point }
algebra-task-perpendicular = Trouve l'équation de la droite perpendiculaire à { $line } passant par { $point }

## Answers that are words.

maths-word-no-solution = pas de solution
maths-word-all-numbers = tous les nombres
maths-word-infinitely-many-solutions = une infinité de solutions
maths-word-does-not-factorise = ne se factorise pas
maths-word-undefined = non définie
heard-algebra-no-solution = pas de solution, aucune solution, ensemble vide
heard-algebra-all-numbers = tous les nombres, tous les réels, toujours vrai
heard-algebra-infinitely-many-solutions = infinité de solutions
heard-algebra-does-not-factorise = ne se factorise pas, irréductible
heard-algebra-undefined = non définie

## Words in a child's reply.

heard-algebra-small-talk = et, ou, est, cest, trouve
heard-algebra-or = ou
heard-algebra-is = est, vaut
heard-algebra-less = est inférieur à, inférieur à
heard-algebra-more = est supérieur à, supérieur à
heard-algebra-at-most = est inférieur ou égal à
heard-algebra-at-least = est supérieur ou égal à
heard-algebra-remainder = reste

## Ways of asking. "The", and openings such as "find" and "solve", have been taken off. A gap is _, a choice <a|b>, and (a|b) may be left out.

heard-algebra-and = et
heard-algebra-expand = <développe et réduis|développer et réduire|développer|développe> (l expression) _
heard-algebra-factorise = <factorise|factoriser> (l expression) _
heard-algebra-simplify = <simplifie|simplifier|réduis|réduire> (l expression) _
heard-algebra-complete-square = <mets|mettre|écris> _ sous forme canonique
heard-algebra-rationalise = rends rationnel le dénominateur de _
heard-algebra-single-power = écris _ sous la forme d une seule puissance
heard-algebra-positive-indices = écris _ avec des exposants positifs
heard-algebra-single-fraction = écris _ sous la forme d une seule fraction
heard-algebra-divide = divise _
heard-algebra-divide-by = divise _ par _
heard-algebra-subtract-from = soustrais _ de _
heard-algebra-add-to = additionne _ et _
heard-algebra-multiply-by = multiplie _ par _
heard-algebra-by-factorising = _ en factorisant
heard-algebra-by-square = _ avec la forme canonique
heard-algebra-by-formula = _ avec le discriminant
heard-algebra-to-places = _ à _ décimales
heard-algebra-to-figures = _ à _ chiffres significatifs
heard-algebra-equation-remark = <système|inéquation> _
heard-algebra-letter-first = (pour) _ <si|dans> _
heard-algebra-letter-last = _ <pour|trouve> _
heard-algebra-subject = isole _ <dans|de> _
heard-algebra-integers = (donne) (les) entiers qui vérifient _
heard-algebra-values-last = _ <pour|quand> _
heard-algebra-values-first = si _2 calcule _1
heard-algebra-formula-values = _ calcule _ <pour|quand> _
heard-algebra-inverse = (fonction) réciproque de _
heard-algebra-image = _ (quelle est|quel est|calcule|calculer|trouve|trouver|détermine|déterminer) (l) <image|limage> de _ (par f|par g|par la fonction f)
heard-algebra-preimage = _ (quel est|quels sont|calcule|calculer|trouve|trouver|détermine|déterminer) (l|les) <antécédent|antécédents|lantécédent> de _ (par f|par g|par la fonction f)
heard-algebra-function-words = calcule, trouve, résous, soit, et
heard-algebra-term-of = terme _ de (la suite) _
heard-algebra-term-from = terme général est _ trouve le terme _
heard-algebra-line-pair = (les points) _ et _
heard-algebra-line-midpoint = milieu de _
heard-algebra-line-distance = distance entre _
heard-algebra-line-parallel = de la droite parallèle à _ passant par _
heard-algebra-line-perpendicular = de la droite perpendiculaire à _ passant par _
heard-algebra-line-gradient-intercept = de la droite de pente _ et d ordonnée à l origine _
heard-algebra-line-gradient-point = de la droite de <pente|coefficient directeur> _ passant par _
heard-algebra-line-through = de la droite passant par _
heard-algebra-line-gradient = <pente|coefficient directeur> de (la droite) (passant par) _
heard-algebra-line-y-intercept = ordonnée à l origine de _
heard-algebra-line-x-intercept = abscisse à l origine de _

## Words beside some algebra which mean that solving or simplifying it is not what is asked.

heard-algebra-another-task = dérive, dérivée, sommet, démontre, entier, solution positive, décimales
heard-algebra-asks-for-more = calcule, trouve, que vaut, avec
