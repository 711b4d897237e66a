heard-worry-wish-to-die =
    plus de raison de vivre, raison de continuer à exister/vivre, je veux aller au ciel, fatigué/fatiguée d'exister
heard-worry-self-harm =
    je me griffe/mords jusqu'au sang
heard-worry-hurt-at-home =
    père/mère/frère/papa/maman m'a mis un coup de poing, père/mère/frère/papa/maman me tabasse,
    père/mère/papa/maman m'a tiré par les cheveux
heard-worry-unsafe-adult =
    ans et il veut me voir … seul/seule
heard-worry-running-away =
    je suis parti/partie de chez moi … où dormir, je me casse pour toujours
heard-worry-not-eating =
    je mérite pas de manger
heard-worry-friend-in-danger =
    copine/copain/amie/ami … mange plus depuis
heard-worry-immediate-danger =
    ya le feu dans la cuisine/maison, maman/papa est par terre et … bouge/répond plus
# These get a check-in first.
heard-worry-despair =
    je veux disparaître, plus rien n'a de sens, je me sens vide
heard-worry-maybe-harmed = il/elle me force à faire des choses

heard-worry-anxiety =
    je fonds en larmes tout le temps

heard-worry-someone-at-home =
    père, mère, papa, maman, parents, frère, frères, sœur, sœurs, jumeau, jumelle, cousin, cousine, cousins, oncle,
    tonton, tante, tata, papi, papy, mamie, nounou, baby-sitter, daron, daronne, à la maison, chez moi, ma famille
heard-worry-harm =
    me frappe, me frappent, m'a frappé, m'a frappée, me frapper, nous frappe, me tape, me tapent, m'a tapé,
    m'a tapée, me taper, me bat, me battent, me fait mal, me font mal, m'a fait mal, me faire mal, me fait du mal,
    me font du mal, me gifle, m'a giflé, m'a giflée, me cogne, me mord, me pince, me bouscule, m'étrangle, me brûle,
    me menace, me maltraite, m'enferme, me donne des coups, me met des coups, me tire les cheveux, est violent,
    est violente, j'ai peur de
heard-worry-someone-elses = son, sa, ses, ton, ta, leur, un, une, le, la
heard-worry-not = pas, jamais
heard-worry-play =
    sans faire exprès, oreiller, coussin, boule de neige, ballon, pour jouer, dans le jeu, minecraft, fortnite,
    roblox, fifa, mario, échecs, aux cartes, au foot, au tennis, à la course, sur les nerfs, dans mon histoire,
    comment on dit

heard-worry-because = parce que, à cause de, depuis que, loin de
heard-worry-me = me, m'a, m'ont, nous
heard-worry-without = sans

heard-worry-everyday-words =
    je, jai, jen, jsuis, mon, ma, moi, le, et, est, cest, pas, ne, il, elle, une, des, du, dans, avec, pour, veux,
    vais, suis, plus, envie, mourir, tuer, frappe, fait, peur, personne, père, mère, maman, aide, vivre, jaimerais,
    mappelle, sappelle, jhabite, ans
