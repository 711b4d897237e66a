heard-story-holds =
    @who <a|avait|possède> @n @thing? @place?,
    il y <a|avait> @n @thing @place?,
    @who partage @n @thing?
heard-story-did = @who? @verb @n @thing?
heard-story-each =
    chaque @box <a|contient|coûte> @n @thing?,
    de @n @thing? <chacun|chacune>
heard-story-gains = @who? (en) <achète|gagne|trouve|reçoit|ramasse> (encore) @n @thing? (de plus)
heard-story-loses = @who? (en) <perd|mange|vend|dépense|casse> @n @thing?
heard-story-gives = @who? (en) donne @n @thing? à @other
heard-story-spends =
    @who? achète <un|une> @thing <à|pour> @n,
    <un|une> @thing <à|pour> @n
heard-story-pays = @who? paie avec (un billet de) @n
heard-story-shares = (équitablement|également) entre @n @box
heard-story-packs = @who les range dans des @box de @n
heard-story-more = @who (en) a @n @thing? de plus que @other
heard-story-fewer = @who (en) a @n @thing? de moins que @other
heard-story-times = @who (en) a @n fois plus que @other
heard-story-also = @n @thing?
heard-story-ask-left =
    combien (de|d) @thing? (lui) reste-t-il,
    combien (lui en|en) reste-t-il,
    combien (de|d) @thing? <a-t-il|a-t-elle> maintenant
heard-story-ask-total = combien (de|d) @thing? <y a-t-il|a-t-il|a-t-elle|ont-ils|ont-elles> <en tout|au total>
heard-story-ask-count = combien (de|d) @thing? a @who
heard-story-ask-difference = combien (de|d) @thing? a @who de plus que @other
heard-story-ask-share = combien (de|d) @thing? <reçoit|aura> <chaque|chacun|chacune> @box?
heard-story-ask-groups = combien (de|d) @box <peut-il|peut-elle> remplir
heard-story-ask-needed = combien (de|d) @box (lui) faut-il
heard-story-ask-many =
    combien coûtent @n @box,
    combien (de|d) @thing? y a-t-il dans @n @box
heard-story-ask-cost = combien <paie-t-il|paie-t-elle|dépense-t-il|dépense-t-elle> (en tout)
heard-story-ask-change = combien lui rend-on
heard-story-needs = il lui en faut @n
heard-story-some = @n sont (des) @thing
heard-story-ask-short = combien lui en manque-t-il
heard-story-ask-some = combien sont (des) @thing
heard-story-ask-rest = combien ne sont pas (des) @thing
heard-story-opposites = filles garçons
heard-story-opens-question = combien
heard-story-links = et, mais, si
heard-story-asides = puis, ensuite, hier
heard-story-pronouns = ils, il, elle, je
heard-story-determiners = un, une, son, sa, mon, ma
heard-story-prepositions = dans, sur
heard-story-doings = achète, vend, mange
heard-story-quantifiers = moitié, double, triple, douzaine, paire, tous, toutes, quelques, autres, même, ne, pas, seulement, chaque, qui, dont
heard-story-also-nouns = billet
heard-story-collectives = enfants, personnes, animaux, fruits, élèves
heard-story-forms = animaux animal
heard-story-chat = aide, salut, bonjour, devoirs, merci

story-practice-gain = Mia a { $a } autocollants. Elle en reçoit { $b } de plus. Combien d'autocollants a-t-elle maintenant ?
story-practice-loss = Un fermier a { $a } œufs. Il en vend { $b }. Combien lui en reste-t-il ?
story-practice-groups = Il y a { $a } boîtes. Chaque boîte contient { $b } crayons. Combien de crayons y a-t-il en tout ?
story-practice-sharing = Léo partage { $a } raisins équitablement entre { $b } enfants. Combien de raisins reçoit chaque enfant ?
story-practice-two-step = Ana achète { $a } paquets. Chaque paquet contient { $b } cartes. Elle perd { $c } cartes. Combien de cartes lui reste-t-il ?
story-operation = Imagine ce qui se passe avec { $a } et { $b }. Faut-il additionner, soustraire, multiplier ou diviser ?
story-next-operation = Utilise maintenant { $a } et { $b }. Faut-il additionner, soustraire, multiplier ou diviser ?
story-do-it = Alors, combien font { $sum } ?
story-hint-add = Les quantités se rassemblent-elles, ou quelque chose s'en va-t-il ?
story-hint-subtract = Auras-tu plus que la grande quantité, ou moins ?
story-hint-multiply = La même quantité revient plusieurs fois. Comment compter cela vite ?
story-hint-divide = Quelque chose est séparé en groupes égaux. Quelle opération fait cela ?
story-picture = Dessine l'histoire ou joue-la. Qu'arrive-t-il à la quantité ?
story-what-is-asked = Relis la dernière phrase. Que dois-tu trouver ?
story-bar = Dessine la barre du tout et marque les parties connues.
story-rule = Transforme en calcul chaque chose qui se passe dans l'histoire, dans l'ordre.
story-finish-left-over = Calcule, et demande-toi ce que devient le reste dans l'histoire. Quelle est ta réponse ?
story-only-whole = L'histoire demande un nombre entier.
story-practice-tickets = { $a } billets coûtent £{ $b }. Combien coûtent { $c } billets ?
story-practice-workers = { $a } ouvriers mettent { $b } jours à construire le mur. Combien de temps mettraient { $c } ouvriers ?
