# Common words that tell which language a worry is written in.
heard-worry-everyday-words =
    je, jai, jen, jsuis, mon, ma, moi, le, et, est, cest, pas, ne, il, elle, une, des, du, dans, avec, pour, veux,
    vais, suis, plus, envie, mourir, tuer, frappe, fait, peur, personne, père, mère, maman, aide, vivre, jaimerais,
    mappelle, sappelle, jhabite, ans
