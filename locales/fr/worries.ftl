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

heard-worry-everyday-words =
    je, jai, jen, jsuis, mon, ma, moi, le, et, est, cest, pas, ne, il, elle, une, des, du, dans, avec, pour, veux,
    vais, suis, plus, envie, mourir, tuer, frappe, fait, peur, personne, père, mère, maman, aide, vivre, jaimerais
