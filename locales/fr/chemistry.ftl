# Topics.

topic-moles = quantité de matière
heard-topic-moles = quantité de matière, chimie
topic-balancing = équations de réaction
topic-atoms = atomes et demi-vie
heard-topic-balancing = équations de réaction
heard-topic-atoms = atomes et demi-vie

# Words that people type.

heard-chemical-formula = formule, symbole
heard-balance = équilibre, équilibrer, ajuste

# Questions and lessons.

formula-idea-moles = Une mole de n'importe quoi pèse sa masse molaire en grammes.
slip-ignored-subscripts = n'a compté chaque élément qu'une fois
slip-ignored-the-ratio = a oublié les coefficients de l'équation
balancing-question = Équilibre { $reaction }
balancing-count-left = Pour l'instant, combien y a-t-il d'atomes de { $element } à gauche ?
balancing-count-right = Et combien d'atomes de { $element } à droite ?
balancing-finish = Recompte chaque élément et place des nombres devant jusqu'à l'équilibre. Quelle est l'équation complète ?
balancing-only-in-front = Ne change que les nombres devant. Changer un indice donne une autre substance.
balancing-tally = Compte chaque élément de chaque côté, et recompte après chaque changement.
balancing-lone-last = Garde pour la fin l'élément qui est seul.
balancing-rule = Les atomes ne se créent ni ne se perdent : il en faut autant de chaque côté.
balancing-each-side = { $element } : { $count } de chaque côté.
balancing-small-numbers = Un petit nombre dit combien il y a d'atomes de l'élément juste avant lui.
heard-chemistry-percent = pourcentage
heard-chemistry-atoms = atomes
heard-chemistry-reacts = réagit
heard-chemistry-hint = quantité de matière
heard-chemistry-doubt = molécules
heard-elements = H hydrogène, He hélium, Li lithium, Be béryllium, B bore, C carbone, N azote, O oxygène, F fluor, Ne néon, Na sodium, Mg magnésium, Al aluminium, Si silicium, P phosphore, S soufre, Cl chlore, Ar argon, K potassium, Ca calcium, Ti titane, Fe fer, Co cobalt, Ni nickel, Cu cuivre, Zn zinc, Br brome, Ag argent, Sn étain, I iode, Ba baryum, Au or pur, Pb plomb, U uranium
heard-substances = H2O eau, CO2 dioxyde de carbone, NH3 ammoniac, CH4 méthane, HCl acide chlorhydrique, H2SO4 acide sulfurique, HNO3 acide nitrique
heard-anions = Cl chlorure, OH hydroxyde, O oxyde
heard-atoms-protons = protons, nombre de protons
heard-atoms-neutrons = neutrons, nombre de neutrons
heard-atoms-electrons = électrons, nombre d'électrons
heard-atoms-atomic-number = numéro atomique
heard-atoms-mass-number = nombre de masse
heard-atoms-doubt = couche
heard-atoms-half-life = demi-vie
heard-atoms-lost = désintégré
heard-atoms-average = masse atomique relative
atoms-protons = nombre de protons
atoms-neutrons = nombre de neutrons
atoms-electrons = nombre d'électrons
atoms-atomic-number = numéro atomique
atoms-mass-number = nombre de masse
atom-question = Dans un atome, { $givens }. Calcule le { $what }
atom-rule = Le numéro atomique compte les protons, et un atome a autant d'électrons. Le nombre de masse compte protons et neutrons ensemble.
atom-count-question = Combien d'atomes y a-t-il dans { $formula } ?
atom-count-of-element = Combien d'atomes de { $element } y a-t-il dans { $formula } ?
atom-count-rule = Un petit nombre compte l'atome, ou toute la parenthèse, juste avant lui. Sans nombre, l'atome est seul.
atom-hint = Nombre de masse = protons + neutrons. Mets ce que tu sais et regarde ce qui manque.
element-question = Trouve le { $what } d'un atome de { $element }
element-rule = Cherche-le dans le tableau périodique. Son plus petit nombre est le numéro atomique, qui compte les protons et aussi les électrons.
decay-question = Un échantillon part de { $start } et sa demi-vie est de { $halfLife }. Combien en reste-t-il après { $time } ?
decay-rule = À chaque demi-vie, ce qui reste diminue de moitié.
decay-fits = Combien de demi-vies y a-t-il dans { $time } ?
decay-finish = Prends la moitié de { $start } autant de fois. Que reste-t-il ?
decay-time-question = Un échantillon a une demi-vie de { $halfLife }. En combien de temps passe-t-il de { $start } à { $end } ?
decay-time-rule = { decay-rule }
decay-time-halvings = { half-life-halvings }
half-life-question = Un échantillon passe de { $start } à { $end } en { $time }. Calcule sa demi-vie
half-life-rule = { decay-rule }
half-life-halvings = Combien de fois faut-il prendre la moitié de { $start } pour arriver à { $end } ?
weighing-question = Calcule la masse molaire de { $formula } ({ $masses })
weighing-rule = Additionne la masse de chaque atome de la formule. Un petit nombre compte l'atome, ou la parenthèse, juste avant lui.
weighing-element = Chaque atome de { $element } a une masse de { $mass }. Combien font tous ceux de { $formula } ?
weighing-finish = Additionne maintenant tous les éléments. Que trouves-tu ?
to-moles-question = Calcule la quantité de matière dans { $amount } de { $formula } ({ $masses })
to-moles-rule = La formule est : quantité de matière = masse en grammes ÷ masse molaire.
to-moles-each = D'abord, quelle est la masse molaire de { $formula } ?
to-moles-finish = C'est le nombre de grammes dans une mole. Combien de moles y a-t-il dans { $amount } ?
to-grams-question = Calcule la masse de { $amount } de { $formula } ({ $masses })
to-grams-rule = La formule est : masse en grammes = quantité de matière × masse molaire.
to-grams-each = { to-moles-each }
to-grams-finish = C'est le nombre de grammes dans une mole. Quelle est la masse de { $amount } ?
to-moles-rule-why = { formula-idea-moles }
to-grams-rule-why = { formula-idea-moles }
by-mass-question = Calcule le pourcentage en masse de { $element } dans { $formula } ({ $masses })
by-mass-rule = Divise la masse des atomes de cet élément par la masse molaire, et mets-le en pourcentage.
by-mass-whole = { to-moles-each }
by-mass-part = Quelle part vient de { $element } ?
by-mass-finish = Quel pourcentage du total cela fait-il ?
reacting-question = { $reaction }. Calcule la { $what } de { $to } pour { $amount } de { $from } ({ $masses })
reacting-rule = Raisonne en moles. Les grands nombres de l'équation donnent leur proportion.
reacting-each = Quelle est la masse molaire de { $formula } ?
reacting-given = Combien de moles y a-t-il dans { $amount } de { $from } ?
reacting-made = Regarde les grands nombres de l'équation. Combien de moles de { $to } vont avec tes moles de { $from } ?
reacting-finish = Utilise maintenant tes moles. Que trouves-tu pour { $to } ?
particles-question = Un atome a pour numéro atomique { $protons } et pour nombre de masse { $mass }. Calcule : { $first }, { $second } et { $third }
particles-hint = { atom-hint }
isotopes-question = Isotopes : { $list }. Calcule la masse atomique relative
isotopes-rule = C'est la masse moyenne des atomes. Multiplie chaque masse par son pourcentage, additionne, et divise par cent.
isotopes-part = Sur cent atomes, { $count } ont une masse de { $mass }. Combien font-ils ?
isotopes-total = Quelle est la masse des cent réunis ?
isotopes-finish = Quelle est donc la masse moyenne d'un atome ?
balancing-in-front = Quel nombre devant { $formula } équilibrerait les atomes de { $element } ?
balancing-towards = Il faut aux atomes de { $element } un total possible des deux côtés. Quel nombre mettrais-tu devant { $formula } ?
balancing-multiplies = Un nombre devant multiplie chaque atome de { $formula }. Essaie de petits nombres et recompte les atomes de { $element }.
slip-changed-a-formula = a changé une formule pour équilibrer l'équation
atom-protons = D'abord, combien a-t-il de protons ?
atom-finish = Le nombre de masse compte protons et neutrons ensemble. Alors, quel est le { $what } ?
