# Questions that are read by their cues, with their lessons. Each task must read back as the same question.

algebra-task-find-letter = { $line }, calcule { $name } pour { $values }
algebra-ask-put-in = Mets { $values } dans { $line }. Quelle équation obtiens-tu ?
algebra-hint-put-in = Recopie l'équation avec chaque valeur à la place de sa lettre.
algebra-rule-put-in = Remplace ce que tu connais, puis trouve la lettre qui reste.
algebra-idea-put-in = { algebra-idea-equation }
algebra-task-solve-first = Avec { $line }, calcule { $expression }
algebra-rule-solve-first = Trouve d'abord la lettre, puis mets-la dans ce qui est demandé.
algebra-idea-solve-first = { algebra-idea-equation }
algebra-finish-setting-up = Sers-t'en pour trouver ce qui est demandé. Que trouves-tu ?
slip-stopped-at-the-letter = s'est arrêté à la valeur de la lettre
algebra-slip-stopped-at-the-letter = C'est la valeur de la lettre. Relis ce qui est demandé.

# Positions in a sequence.

algebra-task-is-term = Le nombre { $number } est un terme de la suite { $sequence } ?
algebra-task-which-term = Quel est le rang de { $number } dans la suite { $sequence } ?
algebra-task-first-more = Trouve le premier terme supérieur à { $number } de la suite { $sequence }
algebra-task-first-less = Trouve le premier terme inférieur à { $number } de la suite { $sequence }
algebra-ask-position = Suppose que le terme général vaut { $number }. Quelle équation dit cela ?
algebra-hint-position = Écris la règle à gauche et { $number } à droite.
algebra-rule-position = Pose le terme général égal au nombre et trouve n. Le rang d'un terme doit être entier.
algebra-idea-position = La lettre n compte les places dans la suite.
algebra-finish-is-term = Cela peut-il être un rang ? Alors, { $number } est-il un terme ?
algebra-finish-first-more = Prends le premier rang entier qui dépasse { $number }. Quel est son terme ?
algebra-finish-first-less = { algebra-finish-first-more }
algebra-rule-trying = Essaie des rangs dans la règle jusqu'à atteindre ou dépasser le nombre.
algebra-idea-trying = Si un terme est bien trop petit, saute plusieurs rangs.
algebra-finish-trying = Essaie quelques rangs dans la règle. Que trouves-tu ?

# Whole numbers in an inequality.

algebra-task-biggest-integer = Trouve le plus grand entier qui vérifie { $inequality }
algebra-task-smallest-integer = Trouve le plus petit entier qui vérifie { $inequality }
algebra-finish-biggest-integer = Quel est le plus grand entier qui convient ?
algebra-finish-smallest-integer = Quel est le plus petit entier qui convient ?

# Points and lines.

algebra-task-on-line = Le point { $point } appartient-il au graphique de { $line } ?
algebra-task-in-region = Est-ce que { $point } est solution de { $line } ?
algebra-rule-on-line = Remplace x et y par ceux du point, et vois si c'est vrai.
algebra-idea-on-line = Dans un point, x vient avant y.
algebra-finish-on-line = Alors, { $point } vérifie-t-il { $line } ?
algebra-ask-side = Que vaut { $part } pour { $values } ?
algebra-hint-side = Mets chaque nombre à la place de sa lettre. Un nombre collé à une lettre la multiplie.
algebra-task-letter-on-line = Le point { $point } est sur { $line }. Trouve { $name }
algebra-task-are-parallel = Les droites { $first } et { $second } sont parallèles ?
algebra-task-are-perpendicular = Les droites { $first } et { $second } sont perpendiculaires ?
algebra-task-how-related = Les droites { $first } et { $second } sont parallèles, perpendiculaires ou aucun des cas ?
algebra-rule-related = Des parallèles ont la même pente. Pour une perpendiculaire, inverse la pente et change son signe.
algebra-idea-related = Esquisse les droites et compare leur inclinaison.
algebra-ask-own-gradient = Quelle est la pente de { $line } ?
algebra-hint-own-gradient = { algebra-rule-read-line }
algebra-finish-are-parallel = Compare les pentes. Sont-elles parallèles ?
algebra-finish-are-perpendicular = Multiplie les pentes. Sont-elles perpendiculaires ?
algebra-finish-how-related = Compare les pentes et multiplie-les. Qu'en déduis-tu ?
choice-parallel = parallèles
heard-choice-parallel = paralleles
choice-perpendicular = perpendiculaires
heard-choice-perpendicular = perpendiculaires
choice-neither = aucun des cas
heard-choice-neither = aucun
algebra-task-gradient-parallel = Trouve la pente d'une droite parallèle à { $line }
algebra-task-gradient-perpendicular = Trouve la pente d'une droite perpendiculaire à { $line }
algebra-line-of-gradient = une droite de pente { $gradient }
algebra-finish-parallel = Quelle est l'inclinaison de la droite donnée ? Et la pente d'une parallèle ?
algebra-finish-perpendicular = Quelle est la pente d'une perpendiculaire ?
algebra-task-both-parts = Trouve la pente et l'ordonnée à l'origine de { $line }
algebra-rule-both-parts = Dans y = mx + c, la pente est m et la droite coupe l'axe des y en c.
algebra-idea-both-parts = Chaque nombre garde le signe qui le précède.
algebra-finish-both-parts = Compare avec y = mx + c. Quelles sont la pente et l'ordonnée à l'origine ?
algebra-task-table = Fais le tableau de { $line } pour x = { $inputs }
algebra-rule-table = Mets chaque x dans l'équation pour trouver son y.
algebra-idea-table = Mets les négatifs entre parenthèses avant de multiplier.
algebra-finish-table = Fais pareil pour le reste. Quelles sont toutes les valeurs de y, dans l'ordre ?

# Parabolas.

symmetry-line-question = Trouve l'axe de symétrie de la parabole y = { $curve }
symmetry-line-rule = L'axe est à mi-chemin entre les racines, en x = −b/(2a).
turning-smallest = Trouve le minimum de { $curve }
turning-biggest = Trouve le maximum de { $curve }
root-count-question = Combien de solutions a { $curve } = 0 ?
root-count-rule = Le signe du discriminant, b² − 4ac, donne le nombre de solutions.
root-count-value = Repère a, b et c, avec leurs signes. Que vaut b² − 4ac ?
root-count-finish = Combien de nombres ont ce carré ? Alors, combien y a-t-il de solutions ?
crossing-x-axis = Où y = { $curve } coupe l'axe des x ?
crossing-y-axis = Où y = { $curve } coupe l'axe des y ?
crossing-opening = Sur l'axe des x, y est nul : résous { $curve } = 0.
crossing-rule = { algebra-rule-intercept }
crossing-x = Que vaut x en tout point de l'axe des y ?
crossing-finish = Mets-le dans l'équation. Que vaut y ?

# Equivalent expressions.

algebra-task-equivalent = Est-ce que { $first } et { $second } sont équivalents ?
algebra-ask-tidy = Développe et réduis { $part }. Que trouves-tu ?
algebra-hint-tidy = { algebra-hint-balance-brackets }
algebra-rule-equivalent = Simplifie chacune et compare-les terme à terme.
algebra-idea-equivalent = Essaie le même nombre dans chacune.
algebra-finish-equivalent = Compare-les. Sont-elles identiques ?

# Forming equations from a story.

topic-forming-equations = mise en équation
heard-topic-forming-equations = mise en équation
story-practice-consecutive = La somme de { $a } nombres consécutifs est { $b }. Quel est le plus grand ?
algebra-rule-forming = Traduis l'énoncé en équation, résous-la, puis vérifie ce qui est demandé.
algebra-idea-forming = Essaie un nombre. Ce que tu fais pour le vérifier, fais-le avec la lettre.
algebra-ask-number-puzzle = Appelle le nombre { $name }. Quelle équation dit la même chose que l'énoncé ?
algebra-hint-number-puzzle = Pars de { $name } et fais ce que dit l'énoncé, pas à pas.
algebra-ask-consecutive = Appelle { $name } le plus petit et écris les autres avec { $name }. Quelle équation donne leur somme ?
algebra-hint-consecutive = Combien ajoutes-tu à { $name } pour avoir le suivant ? Écris chacun ainsi, puis additionne.
algebra-ask-angle-total = Combien doit faire la somme de ces angles ?
algebra-hint-angle-total = Pense à la part de tour qu'ils feraient côte à côte.
algebra-ask-angle-sum = Quelle équation dit que les angles font cette somme ?
algebra-hint-angle-sum = { algebra-hint-whole-total }
algebra-ask-equal-angles = Que sais-tu de tels angles ? Écris-le en équation.
algebra-hint-equal-angles = Ces angles sont égaux : mets un signe égal entre eux.
algebra-ask-around = Additionne tous les côtés. Quelle équation donne le périmètre ?
algebra-hint-around = Esquisse la figure et note chaque côté, même ceux qui sont égaux.
algebra-ask-area = Quelle équation donne l'aire ?
algebra-hint-area = Mets les côtés dans la formule de l'aire, avec les sommes entre parenthèses.
algebra-ask-compared = Appelle { $name } le nombre pour « { $what } » et écris le reste avec { $name }. Quelle équation donne le total ?
algebra-hint-compared = Écris chaque quantité avec { $name }. Additionne-les et pose le total.
algebra-ask-compared-sides = Appelle { $name } « { $what } » et écris l'autre côté avec { $name }. Quelle équation donne le périmètre ?
algebra-hint-compared-sides = { algebra-hint-around }
algebra-ask-two-numbers = Appelle { $name } le plus petit et écris l'autre avec { $name }. Quelle équation donne leur somme ?
algebra-hint-two-numbers = Le plus grand vaut { $name } plus la différence.
algebra-ask-mean = Quelle équation donne la moyenne ?
algebra-hint-mean = Additionne-les et divise par leur nombre.
algebra-ask-fee = Appelle { $name } le nombre cherché. Quelle équation donne le coût total ?
algebra-hint-fee = Quelle somme se paie à chaque fois ? Multiplie-la par { $name } et ajoute la part fixe.
algebra-ask-two-plans = Appelle { $name } le nombre cherché. Quelle équation dit que les coûts sont égaux ?
algebra-hint-two-plans = { algebra-hint-fee }
algebra-ask-bill = Soit { $first } le prix de « { $one } » et { $second } celui de « { $other } ». Quelle équation donne le premier total ?
algebra-hint-bill = Multiplie chaque lettre par la quantité achetée, et additionne.
algebra-ask-next-bill = Et quelle équation donne l'autre total ?
algebra-hint-next-bill = { algebra-hint-bill }
algebra-rule-in-letters = Fais comme avec des nombres, en gardant la lettre, puis simplifie.
algebra-idea-in-letters = Imagine que la lettre est un nombre facile. Qu'en ferais-tu ?
algebra-finish-around-expression = Additionne tous les côtés et réduis. Que trouves-tu ?
algebra-finish-area-expression = Mets les côtés dans la formule de l'aire. Que trouves-tu ?
algebra-finish-own-expression = Pars de la lettre et fais ce que dit l'énoncé. Que trouves-tu ?
algebra-finish-cost-expression = Comment trouve-t-on un coût avec le prix et la quantité ? Écris-le avec les lettres.
algebra-ask-whole-total = Quelle équation donne le total ?
algebra-hint-whole-total = Écris-les tous additionnés, puis un signe égal et le total.
algebra-finish-positive-root = Résous-la. Seule une valeur positive convient : que vaut { $name } ?

# More about lines, terms and words.

algebra-task-intercept-through = Trouve l'ordonnée à l'origine de la droite par { $first } et { $second }
algebra-task-common-factor = Trouve le PGCD de { $terms }
algebra-ask-numbers-in-common = Commence par les nombres. Quel est le PGCD de { $numbers } ?
algebra-hint-numbers-in-common = Quel est le plus grand nombre qui les divise tous ?
algebra-rule-terms-in-common = Cherche ce que les nombres ont en commun, puis la plus petite puissance de chaque lettre commune.
algebra-idea-terms-in-common = Écris chaque terme en produit et entoure ce qui est dans tous.
algebra-finish-terms-in-common = Ajoute les lettres présentes dans chaque terme. Que trouves-tu ?
in-symbols-equation = Écris une équation pour : { $words }
in-symbols-inequality = Écris une inéquation pour : { $words }
algebra-task-positive-root = Trouve la solution positive de { $line }
algebra-finish-positive = Résous-la. Quelle solution est positive ?

# Pictures.

diagram-axes = Des axes sans graduation.
diagram-straight-line = Une droite est tracée.
diagram-parabola = Une parabole est tracée.
diagram-point = Le point { $point } est marqué.
diagram-inequality = Une droite graduée, avec une barre de { $from } à { $to }. Un bout plein compte, un bout creux ne compte pas.
story-practice-rectangle-in-x = Un rectangle a pour côtés x et x + { $a }. Son périmètre est { $b }. Trouve x.

# Where the usual question would hit on the answer.

algebra-your-line = ta dernière ligne
algebra-spare-balance = Maintenant isole { $name }. Que trouves-tu ?
algebra-spare-elimination = Additionne ou soustrais les équations pour éliminer une lettre, puis résous ce qui reste. Que trouves-tu ?
algebra-spare-replacing = { algebra-rule-replacing } { maths-finish }
algebra-finish-second-letter = Résous-la. Que vaut { $name } ?
algebra-slip-wrong-pair = Vérifie le produit et la somme de tes nombres, avec les signes. Tombent-ils juste ?

# Differentiating.

algebra-task-differentiate = Dérive { $expression }
algebra-ask-derivative = Procède terme à terme. Que devient { $part } ?
algebra-hint-derivative = { algebra-rule-differentiate }
algebra-rule-differentiate = Multiplie chaque terme par son exposant, puis baisse l'exposant d'un cran. Un nombre seul disparaît.
algebra-idea-differentiate = La dérivée donne la pente de la courbe. Un nombre seul est plat.
algebra-finish-differentiate = Rassemble les termes. Quelle est la dérivée ?
slip-kept-the-constant = a gardé la constante en dérivant
algebra-slip-kept-the-constant = Que devient un nombre seul quand on dérive ?

# Following the child's route.

heard-way-quadratic-formula = la formule, discriminant
heard-way-factorising = factoriser, factorisation
algebra-spare-by-factors = Quelles valeurs annulent l'un des facteurs ?
algebra-finish-in-pairs = Factorise maintenant les termes par paires. Que trouves-tu ?
algebra-ask-gaps = Quels sont les écarts entre les termes ?
algebra-hint-gaps = { algebra-hint-gap }
algebra-ask-rest = Retire { $part } à chaque terme. Quels nombres reste-t-il ?
algebra-hint-rest = { algebra-hint-left-over }
algebra-ask-rule-of-rest = Quelle est la règle de ce qui reste sans { $part } ?
algebra-hint-rule-of-rest = { algebra-rule-linear-sequence }

# Choosing a point, and the parts of an expression.

algebra-task-which-point = Parmi { $points }, quel point est sur { $line } ?
algebra-finish-which-point = Mets le x et le y de chaque point dans l'équation. Lequel convient ?
constant-term-question = Trouve le terme constant de { $expression }
constant-term-rule = Le terme constant est celui sans lettre, avec son signe.
term-count-question = Combien de termes a { $expression } ?
term-count-rule = Les termes sont les morceaux entre les signes plus et moins.
algebra-ask-consecutive-product = Appelle { $name } le plus petit et écris l'autre avec { $name }. Quelle équation donne leur produit ?
algebra-hint-consecutive-product = Combien ajoutes-tu à { $name } pour avoir le suivant ? Mets-le entre parenthèses et multiplie.

# From two terms, and from a midpoint.

algebra-ask-jumps = Combien de sauts y a-t-il du terme { $from } au terme { $to } ?
algebra-hint-jumps = Soustrais les rangs.
algebra-ask-each-jump = Ces sauts mènent de { $from } à { $to }. Combien ajoute-t-on à chaque fois ?
algebra-hint-each-jump = Partage l'écart total entre les sauts.
other-end-question = Le milieu est { $middle }. Le segment commence en { $end }. Trouve son bout
other-end-rule = Vois le trajet du bout au milieu, et refais le même.
other-end-x = Va de { $end } à { $middle }, puis autant encore. À quel x arrives-tu ?
other-end-y = Et à quel y ?
algebra-ask-b-squared = Que vaut b² ?
algebra-hint-b-squared = Multiplie { $b } par lui-même.
algebra-ask-four-ac = Combien vaut 4ac, avec son signe ?
algebra-hint-four-ac = Ici a vaut { $a } et c vaut { $c }.
algebra-ask-same-gradient = Comment sont les pentes de droites parallèles ?
algebra-ask-naming = Comment écrire chaque quantité avec la lettre ?
algebra-hint-naming = { algebra-idea-in-letters }
slip-missed-some-sides = a oublié des côtés du périmètre
algebra-slip-missed-some-sides = Combien de côtés a la figure ? Les as-tu tous additionnés ?
heard-algebra-clearing = produit en croix
angles-the-each = chaque angle
turning-from-square = Quel x annule la parenthèse, et que vaut alors y ? Quelle est la réponse ?
other-end-finish = Rassemble-les. Quel point est l'autre bout ?

# Why the rules work.

algebra-rule-put-in-why = Une lettre tient seulement la place d'un nombre : l'équation reste vraie avec lui.
algebra-rule-on-line-why = Un graphique est fait exactement des points dont x et y vérifient son équation.
algebra-rule-position-why = La lettre n compte les places, et il n'y en a pas entre un terme et le suivant.
algebra-rule-related-why = Des droites de même inclinaison ne se coupent jamais. Tourner une droite à angle droit échange avancée et hauteur, montée et descente.
algebra-rule-forming-why = Une lettre permet d'écrire ce que tu sais d'un nombre avant de le connaître.
