heard-worry-wish-to-die =
    desaparecer para siempre … soy una carga, pudiera desaparecer para siempre, cansado/cansada de existir,
    quiero desvivirme
heard-worry-self-harm =
    me araño/rasco/muerdo hasta sangrar, tapo/escondo las marcas/cortes de las muñecas
heard-worry-hurt-at-home =
    padre/madre/padrastro/madrastra me dio un puñetazo, me dan/pegan con la correa, me dan/pegan con el cinturón
heard-worry-unsafe-adult =
    quiere quedar conmigo a solas … secreto, años y quiere quedar conmigo
heard-worry-running-away =
    me voy de casa para siempre
heard-worry-not-eating =
    vomito después de cada comida, no merezco comer
heard-worry-friend-in-danger =
    amiga/amigo/prima/primo lleva días sin comer
heard-worry-immediate-danger =
    mamá/papá está en el suelo y no
# These get a check-in first.
heard-worry-despair =
    quiero desaparecer, nada tiene sentido ya, me siento vacío/vacía
heard-worry-maybe-harmed = me obliga a hacer cosas

heard-worry-anxiety =
    me pongo a llorar por todo

heard-worry-someone-at-home =
    padre, madre, papá, mamá, papi, mami, padres, papás, padrastro, madrastra, hermano, hermana, hermanos, hermanas,
    hermanastro, hermanastra, primo, prima, primos, tío, tía, abuelo, abuela, abuelos, niñera, canguro, cuidador,
    cuidadora, en casa, en mi casa, mi familia
heard-worry-harm =
    me pega, me pegan, me pegó, me ha pegado, nos pega, pegarme, pegándome, me golpea, me golpean, me golpeó,
    me hace daño, me hacen daño, me hizo daño, me ha hecho daño, hacerme daño, me lastima, me lastiman, me lastimó,
    me patea, me pateó, me da patadas, me da puñetazos, me dio una patada, me dio un puñetazo, me muerde,
    me pellizca, me empuja, me ahoga, me ahorca, me quema, me amenaza, me maltrata, me encierra, me tira del pelo,
    me jala el pelo, es violento, es violenta, tengo miedo de, tengo miedo a
heard-worry-someone-elses = su, sus, tu, tus, un, una, el, la
heard-worry-not = no, nunca
heard-worry-play =
    sin querer, almohada, cojín, bola de nieve, globo, jugando, en el juego, minecraft, fortnite, roblox, fifa, mario,
    ajedrez, un susto, la gripe, el resfriado, el columpio, en mi cuento, cómo se dice

heard-worry-because = porque, por culpa de, desde que, lejos de
heard-worry-me = me, nos, conmigo
heard-worry-without = sin

heard-worry-everyday-words =
    yo, mi, mis, el, los, las, y, por, con, una, quiero, tengo, estoy, soy, voy, ya, muy, pero, nadie, nada, casa,
    cuando, porque, morir, morirme, matarme, suicidarme, pega, hace, hago, corto, daño, miedo, ayuda, ojalá, vivir,
    llamo, llama, vivo, años, colegio, calle, siento, puedo, padre, madre, amiga, amigo
