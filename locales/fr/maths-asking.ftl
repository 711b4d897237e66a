-write = (écris|convertis|exprime)
-as = <en|sous forme de|en forme de> (un|une)
heard-form-mixed = { -write } _ { -as } <nombre mixte>
heard-form-improper = { -write } _ { -as } <fraction impropre>
heard-form-decimal = { -write } _ { -as } <nombre décimal>
heard-form-percentage = { -write } _ { -as } <pourcentage>
heard-form-standard = { -write } _ { -as } <notation scientifique>
heard-form-fraction = { -write } _ { -as } <fraction>
heard-form-remainder =
    _ avec (un|le) reste,
    division euclidienne de _
heard-form-left-over = reste de _
heard-form-simplest = <simplifie|simplifier> (la fraction) _
heard-sum = <somme de|additionne> _ et _
heard-sum-of-many = <somme de|additionne> _ et _
heard-taking-away = soustrais _2 de _1
heard-difference = différence entre _ et _
heard-product =
    produit de _ et _,
    multiplie _ par _
heard-quotient = divise _ par _
heard-double = double de _
heard-triple = triple de _
heard-half = moitié de _
heard-square = carré de _
heard-cube = cube de _
heard-reciprocal = inverse de _
heard-absolute-value = valeur absolue de _
heard-remainders = reste
heard-in-unit =
    combien <de|d> _2 (y a-t-il) <dans|font> _1,
    (convertis|convertir) _ en _
heard-increase = augmente _ de _
heard-decrease = diminue _ de _
heard-as-percent-of = écris _ en pourcentage de _
heard-simplify-ratio = simplifie (le ratio|le rapport) _
heard-share-in-ratio = partage _ selon le ratio _
heard-temperature-rises = température est de _ et monte de _ quelle est la nouvelle température
heard-temperature-falls = température est de _ et baisse de _ quelle est la nouvelle température
heard-denial = pas, ou
heard-choice-left = gauche, bas, arrière
heard-choice-right = droite, haut, avant
heard-choice-negative = négatif, négative, moins
heard-choice-positive = positif
