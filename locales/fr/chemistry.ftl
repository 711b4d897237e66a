# Topics.

topic-moles = quantité de matière
heard-topic-moles = quantité de matière, chimie
topic-balancing = équations de réaction
heard-topic-balancing = équations de réaction

# Words that people type.

heard-beyond-formula-mass = pourcentage, atomes
heard-chemical-formula = formule, symbole
heard-balance = équilibre, équilibrer, ajuste

# Questions and lessons.

formula-idea-moles = Une mole de n'importe quoi pèse sa masse molaire en grammes.
moles-find-formula-mass = Calcule la masse molaire de { $formula } ({ $masses })
moles-find-moles = Calcule la quantité de matière dans { $amount } de { $formula } ({ $masses })
moles-find-mass = Calcule la masse de { $amount } de { $formula } ({ $masses })
moles-mass-of-element = Combien font tous les atomes de { $element } ?
moles-add-them = Additionne maintenant tous les éléments. Que trouves-tu ?
moles-first-formula-mass = D'abord, quelle est la masse molaire de { $formula } ?
moles-now-use-it = C'est le nombre de grammes dans une mole. Que trouves-tu donc ?
moles-brackets = Un indice après une parenthèse multiplie tout son contenu.
moles-rule-formula-mass = Additionne la masse de tous les atomes de la formule.
moles-rule = La quantité de matière est la masse divisée par la masse molaire.
slip-ignored-subscripts = n'a compté chaque élément qu'une fois
moles-hint-ignored-subscripts = L'indice donne le nombre d'atomes de l'élément juste avant.
balancing-question = Équilibre { $reaction }
balancing-count-left = Pour l'instant, combien y a-t-il d'atomes de { $element } à gauche ?
balancing-count-right = Et combien d'atomes de { $element } à droite ?
balancing-finish = Place des nombres devant jusqu'à ce que tout corresponde. Quelle est l'équation ?
balancing-only-in-front = Ne change que les nombres devant. Changer un indice donne une autre substance.
balancing-tally = Compte chaque élément de chaque côté, et recompte après chaque changement.
balancing-lone-last = Garde pour la fin l'élément qui est seul.
balancing-rule = Les atomes ne se créent ni ne se perdent : il en faut autant de chaque côté.
balancing-each-side = { $element } : { $count } de chaque côté.
