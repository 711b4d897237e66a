# Common words that tell which language a worry is written in.
heard-worry-everyday-words =
    yo, mi, mis, el, los, las, y, por, con, una, quiero, tengo, estoy, soy, voy, ya, muy, pero, nadie, nada, casa,
    cuando, porque, morir, morirme, matarme, suicidarme, pega, hace, hago, corto, daño, miedo, ayuda, ojalá, vivir,
    llamo, llama, vivo, años, colegio, calle, siento, puedo, padre, madre, amiga, amigo
