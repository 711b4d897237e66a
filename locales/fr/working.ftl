# The words that join a child's working. src/subjects/maths/working/reading/vocabulary.ts gives each list its part.

heard-working-plus = ajoute, j'ajoute, ajouter, ajouté, additionne, j'additionne
heard-working-minus = enlève, j'enlève, enlever, enlevé, soustrais, retire
heard-working-times = multiplie, multiplier, multiplié
heard-working-divide = divise, diviser, divisé
heard-working-over = sur
heard-working-equals = fait, font, ça fait, cela fait, donne, ça donne, égale, égal, égal à, est égal à, est, c'est, vaut, soit, revient à
heard-working-about = environ, à peu près, presque
heard-working-got = j'ai trouvé, je trouve, j'obtiens, on obtient, et ça fait
heard-working-answer = réponse, résultat, la solution
heard-working-so = donc, alors, en tout, au total, j'additionne tout
heard-working-and = et
heard-working-or = ou
heard-working-to = à, avec, jusqu'à
heard-working-from = à
heard-working-by = par
heard-working-into = dans
heard-working-in = dans
heard-working-it = ça, cela, ce qui
heard-working-filler = le, les
heard-working-double = le double
heard-working-half = moitié, la moitié, demi, demie
heard-working-remainder = reste, il reste, et il reste
heard-working-left = restant, restants
heard-working-helping = il y a, ont, ils, elles, combien
heard-working-new = nouveau, nouvelle, nouvel
heard-working-bigger = plus grand, plus grande
heard-working-smaller = plus petit, plus petite
heard-working-aim = pour avoir, pour obtenir, pour trouver
heard-working-not = pas
heard-working-once = une fois
heard-working-restating = même chose que, pareil que
heard-working-sides = des deux côtés, de chaque côté
heard-working-method = explique, ta, méthode, sans calculatrice, de tête, pose, effectue, en détaillant
heard-working-pause = puis, ensuite, après, car, mais
heard-working-then = puis, ensuite
heard-working-multiplier = coefficient multiplicateur
heard-working-rule-added-bottoms = additionne les dénominateurs, ajoute les dénominateurs
heard-working-rule-subtracted-bottoms = soustrais les dénominateurs
heard-working-rule-flipped-the-wrong-one = inverse la première, retourne la première
heard-working-rule-left-to-right = gauche à droite, l'addition d'abord
heard-working-rule-perimeter-for-area = tous les côtés, additionne les côtés
heard-working-common-factor = facteur commun, pgcd
heard-working-common-denominator = dénominateur commun, ppcm
heard-working-more = de plus
heard-working-one = un, une
heard-working-twist = arrondis, chiffre, vrai, faux, erreur, dit, compare, inverse, manque, combien de
heard-working-carry = retiens, je retiens, retenue
heard-working-hedge = dizaines, centaines, dixièmes, mille, pas
heard-working-suppose = j'essaie, essayé
heard-working-correction = non, attends, pardon, oups, je veux dire, je me suis trompé, je me suis trompée, en fait, faux, je recommence
heard-working-asking = combien, comment, pourquoi, résous
heard-working-label = étape, ligne, équation
heard-working-instruction = calcule, calculer, pour
heard-working-rewrite = simplifie, développe, factorise, réduis, simplifier, développer, factoriser, réduire, facteur commun, parenthèses, sous la forme
heard-working-form = sous la forme
heard-working-crossed = barré, rayé
heard-working-negative = moins
heard-working-check = vérification, je vérifie, preuve
heard-working-accuracy = décimale, décimales, chiffres
heard-working-estimate = estime, ordre de grandeur

# Each slip's name, for a parent, and a hint that aims at it without mending it.

slip-left-to-right = a calculé de gauche à droite, sans les priorités
working-hint-left-to-right = On ne calcule pas toujours de gauche à droite. Quelle opération est prioritaire ?

slip-wrong-order = a fait les opérations dans le mauvais ordre
working-hint-wrong-order = Regarde l'ordre que tu as suivi. Quelle partie faut-il faire d'abord ?

slip-ignored-brackets = a ignoré les parenthèses
working-hint-ignored-brackets = Que te disent les parenthèses de faire en premier ?

slip-negative-signs = a confondu les signes des nombres relatifs
working-hint-negative-signs = Regarde chaque signe moins. Que fait-il ici ? Une droite graduée peut t'aider.

slip-smaller-from-larger = a ôté le petit chiffre du grand dans chaque colonne
working-hint-smaller-from-larger = Dans une colonne, le chiffre du haut est trop petit. Que peux-tu faire au lieu de les inverser ?

slip-decimals-as-whole-numbers = a traité la partie décimale comme un entier
working-hint-decimals-as-whole-numbers = Que vaut chaque chiffre après la virgule ? Avance colonne par colonne, depuis la droite.

slip-points-not-lined-up = n'a pas aligné les virgules
working-hint-points-not-lined-up = Écris les nombres l'un sous l'autre. Les virgules sont-elles alignées ?

slip-forgot-to-carry = a oublié la retenue
working-hint-forgot-to-carry = Une colonne donne plus d'un chiffre. Où va la retenue ?

slip-forgot-the-exchange = a emprunté sans changer la colonne suivante
working-hint-forgot-the-exchange = Tu as emprunté à la colonne suivante. Qu'est-ce qui change dans cette colonne ?

slip-missing-place-zero = a multiplié par les dizaines comme par des unités
working-hint-missing-place-zero = Regarde le chiffre des dizaines par lequel tu multiplies. Que vaut-il vraiment ?

slip-missed-part-products = a oublié une partie de la multiplication
working-hint-missed-part-products = Chaque partie d'un nombre multiplie chaque partie de l'autre. Dessine un tableau : toutes les cases sont-elles remplies ?

slip-multiplied-one-part = a décomposé le nombre mais n'en a multiplié qu'une partie
working-hint-multiplied-one-part = Tu as décomposé le nombre. As-tu multiplié chaque partie ?

slip-adjusted-the-wrong-way = a arrondi, puis corrigé dans le mauvais sens
working-hint-adjusted-the-wrong-way = Tu as pris un nombre plus rond. Cela te donne-t-il trop, ou pas assez ?

slip-remainder-as-decimal = a écrit le reste après la virgule
working-hint-remainder-as-decimal = Le reste, ce ne sont pas des dixièmes. Que faut-il encore en faire ?

slip-missing-zero-in-quotient = a sauté un rang dans le quotient
working-hint-missing-zero-in-quotient = À une étape, le diviseur ne rentre pas. Qu'écrit-on alors au quotient ?

slip-power-as-times = a multiplié par l'exposant
working-hint-power-as-times = Que te demande l'exposant ? Essaie de l'écrire en entier.

slip-root-as-half = a divisé par deux au lieu de prendre la racine
working-hint-root-as-half = La racine annule le carré. Si tu multiplies ton nombre par lui-même, retrouves-tu le départ ?

slip-percent-as-amount = a pris le pourcentage pour un simple nombre
working-hint-percent-as-amount = Un pourcentage est une part de la quantité. Que veut dire « pour cent » ?

slip-wrong-way-round = a divisé dans le mauvais sens
working-hint-wrong-way-round = Quel nombre divises-tu, et par lequel ?

slip-wrong-operation = a fait une autre opération
working-hint-wrong-operation = Regarde encore le signe. Que te demande-t-il de faire ?

slip-place-value = a les bons chiffres, mais pas au bon rang
working-hint-place-value = Cherche un ordre de grandeur. Ton nombre a-t-il la bonne taille ?

slip-times-table = s'est trompé dans une table de multiplication
working-hint-times-table = Vérifie ce résultat de table. Peux-tu partir d'un autre dont tu es sûr ?

slip-added-bottoms = a additionné les dénominateurs
working-hint-added-bottoms = Le dénominateur donne la taille des parts. Change-t-elle quand on les additionne ?

slip-subtracted-bottoms = a soustrait les dénominateurs
working-hint-subtracted-bottoms = Le dénominateur donne la taille des parts. Change-t-elle quand on en enlève ?

slip-smaller-fraction-from-larger = a ôté la petite fraction de la grande, sans regarder l'ordre
working-hint-smaller-fraction-from-larger = Il n'y a pas assez dans la partie fractionnaire. Où peux-tu prendre d'autres parts ?

slip-changed-bottom-only = a changé le dénominateur mais pas le numérateur
working-hint-changed-bottom-only = Tu as changé le dénominateur. Que faut-il faire au numérateur pour garder la même valeur ?

slip-changed-top-only = n'a pas changé le numérateur et le dénominateur de la même façon
working-hint-changed-top-only = As-tu fait la même chose en haut et en bas ?

slip-added-to-top-and-bottom = a ajouté en haut et en bas pour obtenir une fraction égale
working-hint-added-to-top-and-bottom = Ajouter en haut et en bas change la fraction. Quelle opération garde sa valeur ?

slip-forgot-to-flip = a multiplié sans prendre l'inverse
working-hint-forgot-to-flip = Quand la division devient une multiplication, autre chose change aussi. Quoi ?

slip-flipped-the-wrong-one = a inversé la mauvaise fraction
working-hint-flipped-the-wrong-one = Par quelle fraction divises-tu ? Est-ce celle que tu as inversée ?

slip-flipped-to-multiply = a inversé une fraction pour multiplier
working-hint-flipped-to-multiply = Que fait ici le numérateur, et que fait le dénominateur ?

slip-multiplied-top-and-bottom = a multiplié le haut et le bas par l'entier
working-hint-multiplied-top-and-bottom = Si tu as plus de parts, la taille de chaque part change-t-elle ?

slip-kept-the-bottom = a gardé le dénominateur, comme pour une addition
working-hint-kept-the-bottom = On garde le dénominateur pour additionner ou soustraire. Que deviennent-ils ici ?

slip-wholes-and-parts-apart = a multiplié séparément les entiers et les fractions
working-hint-wholes-and-parts-apart = Ces nombres se multiplient mal par morceaux. En quoi peux-tu les transformer d'abord ?

slip-one-share-only = a calculé une seule part et s'est arrêté
working-hint-one-share-only = Tu as trouvé une seule part. Combien le numérateur en demande-t-il ?

slip-mixed-number = s'est trompé en convertissant un nombre mixte
working-hint-mixed-number = Combien de ces parts faut-il pour faire chaque unité ?

slip-fraction-as-digits = a recopié les chiffres de la fraction en décimal
working-hint-fraction-as-digits = La barre de fraction n'est pas une virgule. Quelle opération indique-t-elle ?

slip-bracket-sign = s'est trompé de signe en développant
working-hint-bracket-sign = Regarde le signe devant la parenthèse et celui à l'intérieur. Que donnent-ils ensemble ?

slip-first-term-only = n'a multiplié qu'un terme de la parenthèse
working-hint-first-term-only = Ce qui est devant la parenthèse multiplie tout l'intérieur. As-tu multiplié chaque terme ?

slip-added-to-bracket = a ajouté le nombre devant la parenthèse
working-hint-added-to-bracket = Entre un nombre et une parenthèse se cache un signe. Lequel ?

slip-squared-each-term = a élevé chaque terme au carré séparément
working-hint-squared-each-term = Au carré, c'est toute la parenthèse fois elle-même. Qu'obtiens-tu en l'écrivant ainsi ?

slip-missed-middle-terms = n'a multiplié que les premiers et les derniers termes
working-hint-missed-middle-terms = Chaque terme d'une parenthèse multiplie chaque terme de l'autre. Quelles paires manquent ?

slip-joined-unlike-terms = a regroupé des termes de nature différente
working-hint-joined-unlike-terms = On ne regroupe que des termes de même nature. Est-ce le cas ici ?

slip-added-the-powers = a changé l'exposant en réduisant
working-hint-added-the-powers = Réduire, c'est compter des termes de même nature. La partie en lettres change-t-elle ?

slip-added-instead-of-multiplied = a additionné au lieu de multiplier les termes
working-hint-added-instead-of-multiplied = Ces termes sont multipliés. Que deviennent les nombres, et les lettres ?

slip-index-laws = a confondu les règles des puissances
working-hint-index-laws = Écris les puissances en entier et compte. Que deviennent les exposants ?

slip-changed-the-base = a aussi changé la base
working-hint-changed-the-base = Écris les puissances en entier. Le nombre de base change-t-il ?

slip-power-of-part-only = n'a élevé qu'une partie de la parenthèse
working-hint-power-of-part-only = L'exposant porte sur toute la parenthèse. Que devient le nombre devant ?

slip-zero-or-negative-index = a mal compris un exposant nul ou négatif
working-hint-zero-or-negative-index = Écris les puissances en descendant. Que se passe-t-il à chaque étape ?

slip-divided-one-term = n'a divisé qu'un terme du numérateur
working-hint-divided-one-term = Tout le numérateur est divisé. As-tu divisé chaque terme ?

slip-hidden-times-sign = n'a pas vu le signe fois sous-entendu
working-hint-hidden-times-sign = Entre un nombre et une lettre se cache un signe. Lequel ?

slip-signs-in-brackets = a inversé les signes
slip-wrong-pair = a choisi une paire dont le produit ou la somme ne va pas
working-hint-signs-in-brackets = Développe et compare. Le terme du milieu a-t-il le bon signe ?

slip-term-sign = a changé le signe d'un terme
working-hint-term-sign = Chaque terme garde le signe qui le précède. Compare avec la ligne d'avant.

slip-signs-of-roots = a lu les solutions avec le mauvais signe
working-hint-signs-of-roots = Mets ta valeur dans sa parenthèse. S'annule-t-elle ?

slip-kept-the-sign = a changé un terme de côté sans changer son signe
working-hint-kept-the-sign = Pour enlever un terme, on fait l'opération contraire de chaque côté. Laquelle, ici ?

slip-one-side-only = n'a changé qu'un côté de l'équation
working-hint-one-side-only = Une équation est une balance. As-tu fait la même chose de chaque côté ?

slip-took-away-the-coefficient = a soustrait le nombre devant la lettre
working-hint-took-away-the-coefficient = Le nombre devant la lettre la multiplie. Qu'est-ce qui annule une multiplication ?

slip-wrong-inverse = a répété l'opération au lieu de l'annuler
working-hint-wrong-inverse = Que fait-on à la lettre ? Quelle opération annule cela ?

slip-not-every-term = n'a multiplié ou divisé que certains termes
working-hint-not-every-term = Quand on multiplie ou divise une équation, tous les termes changent. En manque-t-il ?

slip-lost-a-minus = a perdu ou ajouté un signe moins
working-hint-lost-a-minus = Suis les signes depuis la ligne d'avant. Un moins a-t-il disparu, ou est-il apparu ?

slip-inequality-direction = s'est trompé de sens dans l'inégalité
working-hint-inequality-direction = Essaie un nombre qui vérifie cette ligne. Vérifie-t-il celle d'avant ? Regarde le signe de l'inégalité.

slip-remainder = s'est trompé dans une division avec reste
working-hint-remainder = Multiplie, puis ajoute le reste. Retrouves-tu le départ ? Peut-on faire encore un groupe ?

slip-unit-size = s'est trompé en changeant d'unité
working-hint-unit-size = Combien de petites unités font la grande ? Ton nombre doit-il grandir ou diminuer ?

slip-adjusted-by-too-little = a arrondi, puis corrigé d'une mauvaise quantité
working-hint-adjusted-by-too-little = Tu as pris un nombre plus rond. Combien de groupes en trop cela fait-il, et que vaut chacun ?

slip-ratio-parts = n'a pas changé toutes les parts du ratio de la même façon
working-hint-ratio-parts = As-tu multiplié ou divisé chaque part par le même nombre ?

slip-turned-subtraction-round = a inversé une soustraction
working-hint-turned-subtraction-round = Dans une soustraction, l'ordre compte. Quel terme a le signe moins devant lui ?

slip-squared-one-term = n'a mis au carré qu'un terme de la parenthèse
working-hint-squared-one-term = Toute la parenthèse est au carré. Qu'obtiens-tu en écrivant parenthèse fois parenthèse ?

slip-dropped-the-remainders = a divisé les numérateurs et les dénominateurs sans les restes
working-hint-dropped-the-remainders = Ces divisions ne tombent pas juste. Comment en faire une multiplication ?

slip-whole-as-top = a compté les entiers comme des parts de la fraction
working-hint-whole-as-top = Un entier est plus grand qu'une part. Combien de parts y a-t-il dans chaque entier ?

working-hint-longer-is-bigger = Plus de chiffres ne rend pas un décimal plus grand. Que vois-tu en comparant d'abord les dixièmes ?

slip-other-operation = a choisi une opération qui ne va pas avec la question
working-hint-other-operation = Le calcul est juste, mais va-t-il avec la question ? Ton nombre doit-il grandir ou diminuer ?

slip-misplaced-in-proportion = a mal placé les nombres d'une proportion
working-hint-misplaced-in-proportion = Dis ce que représente chaque nombre. Ceux du haut vont-ils ensemble, et ceux du bas aussi ?
slip-common-denominator = a choisi un dénominateur qui ne convient pas aux deux fractions
working-hint-common-denominator = Ce nombre est-il dans la table des deux dénominateurs ?
slip-common-factor = a choisi un facteur qui n'est pas commun
working-hint-common-factor = Ce nombre divise-t-il les deux exactement ?
slip-multiplier = a mal choisi le coefficient multiplicateur
working-hint-multiplier = Quel pourcentage de la quantité cherches-tu ? Comment s'écrit-il en nombre décimal ?
slip-stopped-short = a donné une étape comme réponse
working-hint-stopped-short = Ce nombre est une étape. Qu'as-tu trouvé, et que demande la question ?
slip-share-out-of-step = a fait une erreur sur une part de la quantité
working-hint-share-out-of-step = Combien de ces parts font le tout ? Peux-tu la trouver à partir d'une part que tu connais ?
slip-divided-one-part = n'a divisé qu'une partie du nombre
working-hint-divided-one-part = Tu as décomposé le nombre. As-tu divisé chaque partie ?
slip-share-of-the-wrong-amount = a pris la part du nombre donné, qui n'est pas le tout
working-hint-share-of-the-wrong-amount = Le nombre qu'on te donne n'est pas le tout. Quelle part du tout est-ce ?
slip-same-change-each-time = a repris la première variation à chaque fois, sans la cumuler
working-hint-same-change-each-time = Le montant change à chaque fois. De quel montant faut-il prendre le pourcentage suivant ?
slip-divided-by-one-part = a divisé par un seul nombre du ratio, pas par toutes les parts
working-hint-divided-by-one-part = La quantité est partagée entre toutes les parts. Combien y a-t-il de parts en tout ?

working-hint-added-under-root = { algebra-slip-added-under-root }
