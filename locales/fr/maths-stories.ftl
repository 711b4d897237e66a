# Le rôle de chaque mot dans un problème. Le catalogue anglais explique chaque liste.

heard-story-endings = aient, eront, ees, ent, ait, ais, ons, era, ant, er, ez, es, ee, re, e, s, x, raient, res
heard-story-doubling-endings = ed
heard-story-currency = €
heard-story-plurals = s, x
heard-story-counted-noun = first
heard-story-forms =
    perdre perd perdu perds, vendre vend vendu vendus vendues, recevoir reçoit reçoivent reçu recevra, lire lit lu lues lisent,
    faire fait font fais, boire boit bu boivent, payer paie paient, contenir contient contiennent, prendre prend pris prennent,
    vouloir veut veulent, partir part partent partis parties, sortir sort sortent, venir vient viennent, offrir offre offert,
    répartir répartit répartis réparties répartissent, remplir remplit remplies remplis, courir court couru,
    parcourir parcourt parcouru, cueillir cueille cueilli, rendre rend rendu rendra, descendre descend descendent descendus,
    animal animaux, cheval chevaux, journal journaux, years an ans, valoir vaut valent,
    mettre met mis mets mettent mettraient mettront
heard-story-rewordings =
    tous les jours > chaque jour, toutes les trois > en tout, tous les trois > en tout, dans des > dans, en des > en,
    par des > par, manque > manque encore

heard-story-is = est, sont, était, étaient, être, sera, seront, mesurer, peser, durer
heard-story-has = ai, as, ont, avait, avaient, avais, aura, auront, avoir, posséder, contenir, transporter, compter, a
heard-story-does = lire, courir, marcher, nager, parcourir, jouer, marquer, choisir, préférer, écrire, planter, travailler, couper, rouler, porter, vont
heard-story-gains =
    recevoir, gagner, trouver, ramasser, cueillir, ajouter, arriver, venir, monter, entrer, économiser, faire, préparer,
    fabriquer, récolter, apporter, emprunter
heard-story-loses = perdre, manger, utiliser, casser, boire, descendre, sortir, partir, envoler, éclater, enlever, retirer, jeter, prendre
heard-story-gives = donner, offrir, prêter
heard-story-remains = reste, restera
heard-story-needs = faut, faudra, besoin, vouloir, manquer, nécessaires, doit
heard-story-shares = partager, répartir, distribuer, diviser
heard-story-packs = mettre, ranger, placer, remplir, former, emballer
heard-story-buys = acheter, commander
heard-story-sells = vendre
heard-story-spends = dépenser
heard-story-pays = payer
heard-story-costs = coûter, valoir, prix
heard-story-taking = emprunter
heard-story-also-nouns = place, rangée, plante, porte, marche, entrée, sortie, partie, coupe, commande, montre, joueur

heard-story-how-many = combien de
heard-story-how-much = combien, quelle somme
heard-story-how-big = quel âge, quelle distance, combien de temps, quelle longueur
heard-story-what = quel, quelle, calcule

heard-story-a = un, une
heard-story-the = le, la, les, son, sa, ses, mon, ma, mes, leur, leurs, ce, cette, ces
heard-story-each = chaque, chacun, chacune, par, pièce, le un, le une, le unité
heard-story-he = il, elle, qui
heard-story-him = lui, eux
heard-story-possessives = lui
heard-story-they = ils, elles, nous, on
heard-story-me = je, me, moi, tu
heard-story-there = il y, y, il y a, y a il, il y avait, y avait il, y aura il
heard-story-and = et, mais
heard-story-then = puis, ensuite, si, alors, quand, après, plus tard, sachant que
heard-story-of = de, du, des
heard-story-with = avec, contenant
heard-story-at = à
heard-story-for = pour
heard-story-from = depuis
heard-story-to = au, aux
heard-story-in = dans, sur, pendant, en, chez
heard-story-among = entre, parmi
heard-story-than = que

heard-story-total = en tout, au total, total, totale, ensemble, à eux deux, à elles deux
heard-story-now = maintenant, à la fin, à présent
heard-story-left = restants, restantes
heard-story-start = au début, au départ
heard-story-change = monnaie, rend, rendre, rendra, rendu
heard-story-not = pas
heard-story-full = pleines, pleins, complètes, complets, entières, entiers
heard-story-can = peut, peuvent, peux, pourra
heard-story-wish = aimerait, voudrait
heard-story-away = dehors
heard-story-equally = équitablement, également, en parts égales, à parts égales, égales, égaux
heard-story-more = plus, de plus, autres, encore, supplémentaires
heard-story-greater = plus âgé, plus âgée, plus grand, plus grande
heard-story-fewer = moins, de moins, plus jeune
heard-story-times = fois
heard-story-difference = différence, écart
heard-story-some = quelques, plusieurs, certains
heard-story-rest = le reste, du reste, les autres
heard-story-half = la moitié, moitié
heard-story-twice = le double, double
heard-story-thrice = le triple, triple
heard-story-percent = pour cent
heard-story-money = argent, argent de poche
heard-story-when = hier, aujourdhui, lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche
heard-story-title = monsieur, madame, mme
heard-story-quality =
    rouge, rouges, bleu, bleus, bleues, vert, verts, vertes, jaune, jaunes, blancs, blanches, noirs, noires, grand, grands, grande, grandes,
    petit, petits, petite, petites, nouveaux, nouvelles, premier, première, deuxième
heard-story-helper = va, est ce que
heard-story-past = avait, avaient
heard-story-filler = ne, se, déjà, aussi, seulement, tous, toutes, billet de
heard-story-stop = salut, bonjour, aide moi, stp, svp, merci, je ne comprends pas, je comprends pas
heard-story-doubt =
    moyenne, ratio, probabilité, aire, périmètre, volume, vitesse, sauf, compris, sans, réduction, remise, intérêt, gratuit,
    même, mêmes, ni, ou, quotidien, environ, carrés, week end, autant, aucun, somme de

heard-story-collectives = animaux, fruits, objets, véhicules, fleurs, jouets, arbres
heard-story-sizes = pas, tours, étages
heard-story-kinds =
    personnes enfants garçons filles adultes élèves professeurs amis amies passagers places joueurs invités accompagnateurs,
    élèves garçons filles enfants, enfants garçons filles élèves amis, places personnes enfants élèves adultes passagers accompagnateurs, passagers personnes
heard-story-opposites = garçons filles, hommes femmes, absents présents
heard-story-knowledge =
    2 pattes poules poulets canards oiseaux, 4 pattes chiens chats vaches moutons cochons chevaux lapins, 6 pattes fourmis insectes,
    8 pattes araignées, 2 roues vélos motos, 3 roues tricycles, 4 roues voitures, 2 * paires
heard-story-numbered = salle

heard-story-to-think = pense à un nombre, choisis un nombre
heard-story-to-add = ajouter, additionner, plus
heard-story-to-subtract = soustrais, soustrait, enlever, retirer, retrancher, moins
heard-story-to-multiply = multiplier
heard-story-to-divide = diviser
heard-story-to-halve = prends la moitié
heard-story-to-result = obtiens, obtient, résultat, trouve, donne, nombre
heard-story-inflections = e, ent
heard-story-spellings = minutes, heures, euros
heard-story-recipe = recette, ingrédients
heard-story-in-proportion = même rythme, proportionnel
heard-story-workers = ouvriers, robinets, peintres, machines, personnes, maçons, vaches, chevaux, pompes, jardiniers
heard-story-lasts = faut, mettre
heard-story-stores = nourriture, foin
heard-story-best-buy = plus avantageux, plus avantageuse, meilleure offre, meilleur prix
heard-story-special-offer = gratuit, réduction
heard-story-rise = augmenter, augmentation, hausse, tva
heard-story-fall = baisser, baisse, réduction, remise, diminuer, soldé
heard-story-of-changes = intérêt, réduction, remise, compris
heard-story-interest = intérêts
heard-story-simple = simples
heard-story-compound = composés
heard-story-depreciates = déprécie
heard-story-rate = pourcentage, taux
heard-story-original = initial, avant, départ
heard-story-new = maintenant, nouveau, final, payer, coûter, prix, valoir
heard-story-after-change = maintenant, après, compris
heard-story-gap = de plus, de moins
heard-story-saving = économiser
heard-story-fraction = fraction
heard-story-percentage = pourcentage
heard-story-profit = bénéfice
heard-story-trips = voyages, trajets
heard-story-who = qui
heard-story-value = valeur
heard-story-containers = sacs, boîtes, assiettes
heard-story-tickets = billets, entrées
heard-story-age = âgé
heard-story-adding = ajouter, verser
heard-story-tax = impôt
heard-story-earnings = gagner, salaire
heard-story-trade = bénéfice, perte
heard-story-selling = vente, vendre
heard-story-own-pace = marcher, courir, dormir, voyager
heard-story-interest-on = intérêts composés sur

heard-story-chat = aide, salut, bonjour, devoirs, merci

story-practice-gain = Mia a { $a } autocollants. Elle en reçoit { $b } de plus. Combien d'autocollants a-t-elle maintenant ?
story-practice-loss = Un fermier a { $a } œufs. Il en vend { $b }. Combien lui en reste-t-il ?
story-practice-groups = Il y a { $a } boîtes. Chaque boîte contient { $b } crayons. Combien de crayons y a-t-il en tout ?
story-practice-sharing = Léo partage { $a } raisins équitablement entre { $b } enfants. Combien de raisins reçoit chaque enfant ?
story-practice-two-step = Ana achète { $a } paquets. Chaque paquet contient { $b } cartes. Elle perd { $c } cartes. Combien de cartes lui reste-t-il ?
story-operation = Imagine ce qui se passe avec { $a } et { $b }. Faut-il additionner, soustraire, multiplier ou diviser ?
story-next-operation = Utilise maintenant { $a } et { $b }. Faut-il additionner, soustraire, multiplier ou diviser ?
story-do-it = Alors, combien font { $sum } ?
story-hint-add = On réunit les quantités pour en faire une plus grande. Quelle opération fait cela ?
story-hint-subtract = Tu connais le tout et une partie. Tu cherches l'autre partie. Quelle opération la trouve ?
story-hint-multiply = La même quantité revient encore et encore. Quelle opération compte cela vite ?
story-hint-divide = Quelque chose est séparé en groupes égaux. Quelle opération fait cela ?
story-picture = Dessine l'histoire, ou joue-la avec des jetons. Puis dis-moi quelle est l'opération.
story-bar = Dessine la barre du tout et marque les parties connues.
story-rule = Pense à ce qui arrive aux quantités : on peut les réunir, les enlever, les comparer, les répéter ou les partager.
story-ask-add = Commence par { $a } et { $b }. Combien cela fait-il ensemble ?
story-ask-subtract = Imagine { $a }. Que reste-t-il sans { $b } ?
story-ask-multiply = Il y a { $a } fois { $b }. Combien cela fait-il en tout ?
story-ask-divide = On partage { $a } par { $b }. Qu'est-ce que cela donne ?
story-ask-boxes = Dessine la plus petite quantité comme une case, et les autres avec des cases de même taille. Combien de cases y a-t-il en tout ?
story-hint-boxes = « Fois plus » te dit combien de cases a la grande quantité. Compte aussi la case de la petite.
story-ask-up = Combien de groupes de { $b } faut-il pour arriver à { $a } ?
story-ask-down = Combien de groupes complets de { $b } y a-t-il dans { $a } ?
story-ask-share = Combien font { $a } de { $b } ?
story-ask-times = Une quantité vaut { $b } fois l'autre. Tu connais { $a }. Quelle est la quantité inconnue ?
story-ask-convert = Il faut les mêmes unités. Combien font { $a } en { $unit } ?
story-ask-undo = Pars de la fin. Après « { $done } », on avait { $a }. Combien avait-on avant ?
story-hint-share = Partage d'abord le tout en parts égales. Prends ensuite les parts qu'il te faut.
story-hint-difference = Mets les quantités côte à côte. Tu cherches l'écart. Quelle opération le donne ?
story-hint-shortfall = Tu sais combien il y a, et combien il faut atteindre. Quelle opération donne ce qui manque ?
story-hint-compare = Relis la phrase qui compare, et vois quelle quantité est la plus grande. Quelle opération mène à celle qu'on ne te donne pas ?
story-hint-undo = Tu sais comment cela finit : reprends l'histoire à l'envers. Quelle opération défait ce qui s'est passé ?
story-hint-convert = Il faut plus de petites unités, et moins de grandes. De quelle opération as-tu besoin ?
story-convert-operation = Il faut changer d'unité. Tu multiplies ou tu divises par { $b } ?
story-ask-parts = Il te faut { $a }. En combien de parts égales partages-tu { $b } ?
story-hint-parts = Dessine la barre du tout. Combien de morceaux de cette taille la remplissent ?
story-finish-part = Maintenant partage { $b } en ces parts. Combien y a-t-il dans chaque part ?
story-finish-share = Maintenant sers-t'en pour trouver { $a }. Que trouves-tu ?
story-rule-undo = Pars de la fin et annule chaque étape par son contraire.
story-finish-up = Fais-le maintenant. S'il reste quelque chose, il lui faut aussi une place. Quelle est ta réponse ?
story-finish-down = À toi de calculer. Seuls ceux qui sont complets comptent. Quelle est ta réponse ?
story-finish-remainder = À toi de calculer. Que reste-t-il ?
story-slip-up = Compare avec l'histoire : ce qui reste a aussi besoin d'une place, et il faut un nombre entier.
story-slip-down = Compare avec l'histoire : seuls les entiers comptent, et le reste ne suffit pas pour un de plus.
story-slip-remainder = La question porte sur ce qui n'entre pas dans les groupes égaux.
story-with-over = { $sum } donne { $whole }, et il reste { $over }.
story-keep-up = Pour ce qui reste, il en faut encore un.
story-keep-down = Ce qui reste ne suffit pas pour en faire un autre.
story-keep-remainder = La question porte sur ce qui reste.
slip-left-over = a mal interprété le reste
story-practice-tickets = { $a } billets coûtent £{ $b }. Combien coûtent { $c } billets ?
story-practice-workers = { $a } ouvriers mettent { $b } jours à construire le mur. Combien de temps mettraient { $c } ouvriers ?
proportion-hint-direct = Les deux quantités grandissent ensemble : le double de la première va avec le double de l'autre.
proportion-hint-inverse = Plus on est nombreux, plus c'est vite fini. Moins on est, plus c'est long.
story-implied-each = Combien chacun ?
story-implied-left = Combien en reste-t-il ?
story-implied-now = Combien maintenant ?
story-implied-total = Combien en tout ?
best-buy-rule = Pour comparer des offres, cherche ce que coûte la même quantité dans chacune.
best-buy-offer = { $size } pour { $price }
best-buy-each = Prends l'offre de { $size } pour { $price }. Combien y coûte { $one } ?
best-buy-finish = Compare maintenant ces prix. Quelle offre est la plus avantageuse ?
heard-offer-first = premier, premiere
heard-offer-second = deuxieme, seconde
heard-offer-last = dernier, derniere
heard-offer-small = petit, petite
heard-offer-large = grand, gros, grosse
change-ask-gap = Cherche d'abord l'écart. De combien cela a-t-il monté ou baissé ?
change-hint-gap = Enlève la plus petite quantité de la plus grande.
change-finish-percentage = Compare maintenant avec la valeur de départ, { $original }. Quel pourcentage de cette valeur l'écart fait-il ?
change-rule-percentage = Divise l'écart par la valeur de départ, puis écris-le en pourcentage.
change-ask-part = Cherche d'abord l'écart. Combien font { $percent } de { $original } ?
change-hint-part = Cherche d'abord le dixième ou le centième, puis continue à partir de là.
change-finish-multiplier = Applique-le maintenant à { $original }. Quelle est la nouvelle valeur ?
change-rule-new = Calcule le pourcentage de la valeur de départ. Ajoute-le pour une hausse, enlève-le pour une baisse.
change-ask-kept = { $now } est la valeur après le changement. Quel pourcentage de la valeur de départ est-ce ?
change-hint-kept-rise = Pars du tout, en pourcentage, et ajoute les { $percent }.
change-hint-kept-fall = Pars du tout, en pourcentage, et enlève les { $percent }.
change-ask-one = Donc { $kept } font { $now }. Combien fait 1% ?
change-hint-one = Partage-le en { $kept } parts égales.
change-finish-original = Remonte maintenant jusqu'au tout. Quelle était la valeur de départ ?
change-finish-undo = La valeur de départ a été multipliée par { $multiplier } pour donner { $now }. Fais le chemin inverse. Quelle était-elle ?
change-rule-original = Le pourcentage porte sur la valeur de départ. Remonte donc : trouve la part qu'il y a maintenant, et divise par elle.
interest-ask-year = Commence par une seule année. Combien font { $percent } de { $original } ?
interest-ask-all = C'est pareil chaque année. Combien d'intérêts cela fait-il en { $years } ans ?
interest-finish-total = Combien y a-t-il donc à la fin ?
interest-finish-interest = Quelle part de cela sont les intérêts ?
interest-rule-simple = Les intérêts simples se calculent sur la somme de départ : ils sont les mêmes chaque année.
interest-rule-compound = Chaque année, le changement se calcule sur ce qu'il y a alors. Multiplie donc par le même coefficient une fois par année.
interest-ask-rise = Cela augmente de { $percent } chaque année. Par combien multiplies-tu pour une seule année ?
interest-ask-fall = Cela perd { $percent } chaque année. Par combien multiplies-tu pour une seule année ?
interest-ask-compound = Continue maintenant jusqu'à la fin des { $years } ans. Que deviennent les { $original } ?
story-hint-portion = Le tout, c'est tout ce qu'il y a, compté ensemble.
story-ask-whole = Cherche d'abord le tout. C'est sur combien ?
story-rule-portion = Écris la partie sur le tout. Pour un pourcentage, mets cela en centièmes.
story-rule-steps = Avance pas à pas. Chaque résultat sert à l'étape suivante.
story-finish-fraction = Mets maintenant la partie demandée sur le tout. Quelle fraction est-ce ?
story-finish-percent = Mets maintenant la partie demandée sur le tout. Quel pourcentage est-ce ?
story-finish-add = Pars donc de { $a }, et ajoute { $b }. Que trouves-tu ?
story-finish-subtract = Pars donc de { $a }, et enlève { $b }. Que trouves-tu ?
story-finish-multiply = Prends donc { $a }, et multiplie-le par { $b }. Que trouves-tu ?
story-finish-divide = Prends donc { $a }, et divise-le par { $b }. Que trouves-tu ?
change-ask-way = Faut-il l'ajouter à { $original } ou l'enlever ?
change-slip-original = Les { $percent } portaient sur la valeur de départ, pas sur { $now }. Il faut donc remonter en arrière.
interest-ask-after = Combien y a-t-il à la fin de l'année { $year } ?
change-rule-original-why = Le pourcentage a été pris sur la valeur de départ. Le même pourcentage de la nouvelle valeur n'a pas la même taille : l'ajouter ou l'enlever ne ramène pas au départ.
change-rule-percentage-why = On mesure un changement par rapport au départ : la valeur de départ est donc le tout par lequel on divise.
change-rule-new-why = Le pourcentage donne la taille du changement. La nouvelle valeur est l'ancienne, avec ce changement.
interest-rule-compound-why = Le coefficient garde le tout et fait le changement d'un coup. Chaque année part de la précédente, donc on le répète : c'est une puissance.
interest-rule-simple-why = Les intérêts simples ne s'ajoutent pas à la somme qui les rapporte : chaque année rapporte autant.
best-buy-rule-why = Un plus grand paquet coûte plus cher, mais contient plus. On ne compare bien les prix que pour la même quantité.
story-rule-add = On réunit les quantités : c'est une addition.
story-rule-subtract = Tu cherches ce qui reste, ou l'écart entre deux quantités : c'est une soustraction.
story-rule-multiply = La même quantité se répète : c'est une multiplication.
story-rule-divide = Une quantité est partagée en groupes égaux : c'est une division.
story-other-sum = Ce calcul ne correspond pas à ce qui se passe dans l'histoire.
story-ask-more = Trouve d'abord la quantité qu'on ne te donne pas. Elle vaut { $b } de plus que { $a }. Quelle est-elle ?
story-ask-less = Trouve d'abord la quantité qu'on ne te donne pas. Elle vaut { $b } de moins que { $a }. Quelle est-elle ?
