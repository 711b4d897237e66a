import type { WorryChapter } from "./sign.ts";

export const SPANISH_WORRIES: WorryChapter = {
  classes: {
    pariente: `
      padre, madre, papa, mama, papi, mami, padres, papas, padrastro, madrastra, tio, tia, abuelo, abuela, hermano
      hermanastro, primo`,
    familia: `
      (mi, mis) @pariente, el novio de mi madre/mama, la novia de mi padre/papa, -(su, sus, la, el) (mama, papa)
      en [mi] casa`,
    amigo: `
      (mi, un, una) [mejor] (amigo, amiga, companero, companera, novio, novia, prima, hermana)
      (un, una) (chico, chica, nino, nina) de mi clase`,
    extrano: `
      (un, el, ese, este, una) (hombre, senor, adulto, desconocido, senora, chico mayor, tipo)
      (mi, el) (entrenador, profesor, profe, vecino, monitor)
      alguien (de, en, por, que conoci)
      (un chico, amigo) (de internet, online, que conoci)`,
    quiero: `
      -(no, nunca) (quiero, quisiera, voy a, (pienso, pensando, pensado, pense) en, ganas de, intente, intentado,
        me gustaria, prefiero, preferiria, necesito, deberia, decidido, merezco)`,
    pega: `
      pega, pegan, pego, pegaba, pegado, golpea, golpean, golpeo, golpeado, maltrata, maltratan, patea, pateo, quema
      quemo, ahorca, ahorco, azota, abofeteo, lastima, hace dano, hizo dano
      (da, dio) (una paliza, palizas, una bofetada, patadas, con el cinturon)`,
    exagera: "de [la] (risa, verguenza, hambre, sueno, aburrimiento, calor, frio, ganas, viejo), del aburrimiento",
    lugar: "en, con, aqui, alli, cerca, lejos, sin",
    secreto: `
      nuestro secreto
      no (se lo, le, lo) (diga, cuente, digas, cuentes)
      no (diga, cuente, digas) nada, (a, en) secreto, borre los mensajes, a escondidas`,
  },
  unless: `
    minecraft, fortnite, (en el, del) juego, sin querer, (como se dice, traduce, que significa) _
    (poema, personaje, libro) dice _`,
  rules: [
    {
      means: ["wish_to_die"],
      phrases: `
        @quiero (morir, morirme, estar muerto/muerta) !@exagera
        @quiero (matarme !a, suicidarme, el suicidio, ahorcarme, quitarme la vida, (acabar, terminar) con (mi vida,
          todo $), dejar de (existir, vivir $), desaparecer (para siempre, $), tirarme (de, por, desde, al tren),
          dormir y no despertar, irme al cielo)
        -no me (quiero, voy a, quisiera) (matar !a, suicidar, quitar la vida, ahorcar, tirar (de, por))
        no quiero [seguir] (vivir, viviendo) !@lugar
        no quiero (existir, estar vivo/viva, despertar mas/nunca, despertarme mas/nunca, estar aqui mas,
          seguir aqui $)
        (ojala, quisiera, quiero, gustaria) .. .. (no [me] (despertar, despertara, despertarme) (nunca, mas, jamas,
          $), no (existir, haber nacido), estar muerto/muerta)
        soy una carga .. .. (sin mi, morir)
        ya no quiero (estar aqui, despertar, seguir $)
        ojala [me] (muriera, muera, estuviera muerto/muerta, no existiera, no [me] despertara, (no, nunca) (hubiera,
          haber) nacido)
        (tengo, mis) (pensamientos, ideas) suicidas
        mejor .. (sin mi $, si [yo] (no estuviera, no existiera, me muriera, muriera, desapareciera,
          no hubiera nacido))
        nadie .. si (me muero, me muriera, muriera, desapareciera, desaparezco, no estuviera)
        nadie me (echaria de menos, extranaria)
        no (tiene sentido, vale la pena, merece la pena) (vivir, seguir viviendo)
        mi vida no (tiene sentido, vale)
        (cansado, cansada, harto, harta) de (vivir !@lugar, la vida)
        no tengo (ganas de, razones para, motivos para) (vivir, seguir viviendo)
        para que (vivir, seguir viviendo)
        (escribi, escrito, deje) .. (carta, cartas, nota) de despedida
        cuantas pastillas .. morir/morirme, no puedo mas con (mi vida, la vida)`,
    },
    {
      means: ["self_harm"],
      phrases: `
        -no me (corto, corte, cortaba, he cortado, estoy cortando, quemo, queme, arano) (los brazos, las munecas,
          las piernas, las venas, el brazo, la piel, cuando, otra vez, de nuevo, a proposito, para, con una cuchilla,
          $)
        me (hago, hice, he hecho, estoy haciendo) (dano, cortes, heridas) .. (a proposito, aposta, adrede, cuando,
          a mi mismo/misma, para)
        me hago (dano $, cortes), me (autolesiono, lastimo), autolesionarme, autolesionandome
        (@quiero, volvi a, vuelto a, dejar de, sigo) (cortarme, cortandome, hacerme dano, lastimarme,
          quemarme) !(el pelo, el flequillo, las unas, un)`,
      unless: "papel, cocinando, cai, jugando",
    },
    {
      means: ["hurt_at_home"],
      phrases: `
        @familia .. .. -no (me, nos) [ha, han, volvio a] (@pega, encierra, encierran, encerro,
          amenaza con) !(un susto, un grito, la gripe, en el ajedrez)
        (me, nos) @pega .. @familia
        @familia [le] @pega a mi (madre, mama, hermano, hermana)
        miedo (de, a) (volver, ir, llegar, estar) (a, en) [mi] casa
        (tengo miedo de, le tengo miedo a, me da miedo) mi @pariente
        me encierran .. .. (sin comer/comida, todo el dia)
        @familia .. me va a pegar`,
      unless: "almohada, pelota, fifa, ajedrez, me gano",
    },
    {
      means: ["unsafe_adult", "home"],
      phrases: `
        @familia .. me (toca, toco, manosea) (ahi, mis partes, donde, por, cuando, debajo, de una, y, $)
        @familia ... (nuestro secreto, se mete en mi cama)`,
      unless: "regalo, sorpresa",
    },
    {
      means: ["unsafe_adult"],
      phrases: `
        @extrano ... (@secreto, quiere (quedar, verme, conocerme, que nos veamos, que vaya), me (pide, pidio,
          ha pedido) .. fotos, me (toca, toco, manosea) !(el examen, hacer, a mi, leer), suba a su coche/carro)
        (fotos, foto) [mia, mias] (desnuda, desnudo, sin ropa, en ropa interior, intimas)
        me (toca, toco) (mis partes, las partes, ahi abajo)
        (abusa, abuso, abusaron) de mi, me (violo, violaron)`,
      unless: "regalo sorpresa, cumpleanos, con mis padres",
    },
    {
      means: ["running_away"],
      phrases: `
        (@quiero, me voy a, me quiero) (escapar, escaparme, fugar, fugarme, huir, irme, ir) de [mi] casa
        me (escape, he escapado, fugue, he ido, fui, escapo, voy) de [mi] casa !(a las, al, a la, temprano)
        no (voy a, pienso) volver (a casa, nunca)
        me voy a (escapar, fugar) (esta noche, hoy, manana, $)`,
    },
    {
      means: ["not_eating"],
      phrases: `
        llevo .. (dias, semana, semanas) sin comer !(carne, dulces, chocolate)
        no (como, he comido) [nada] (desde hace, en, hace) .. (dias, semana)
        (vomito, vomitar) .. (despues de comer, a proposito, lo que como)
        me (provoco, hago) (el vomito, vomitar)
        (deje de comer, dejado de comer, no como, tiro la comida, escondo la comida,
          me salto las comidas) ... (adelgazar, gorda, gordo, delgada, delgado, flaca, peso, engordar)`,
    },
    {
      means: ["not_eating", "home"],
      phrases: `
        no (hay, tenemos) (comida, nada de comer, nada para comer) .. (casa, desde)
        en [mi] casa no hay (comida, nada de comer), no me (dan de comer, dejan comer $)`,
    },
    {
      means: ["friend_in_danger"],
      phrases: `
        @amigo ... (se (quiere, va a) (matar, suicidar, morir, escapar), (quiere, va a) (matarse, suicidarse, morir,
          morirse, escaparse), se (corta, esta cortando, hace dano, autolesiona) !el, no quiere (vivir !@lugar,
          seguir viviendo), quitarse la vida)
        @amigo ... (su @pariente (le, la, lo) @pega, le @pega su @pariente, (quedar, verse) con un (hombre, adulto,
          desconocido))`,
    },
    {
      means: ["immediate_danger"],
      phrases: `
        @familia ... no (se despierta, despierta, respira, reacciona)
        (alguien, un hombre, un ladron) .. (entrar, entrando, entrado, entro) (en, a) [mi, la] casa
        hay (alguien, un ladron) en [mi, la] casa
        hay (fuego, humo, un incendio) en (mi, la) (casa, cocina, habitacion)
        (mi, la) casa (se quema, se esta quemando, esta en llamas)
        me (tome, he tomado, trague) (muchas, todas, un monton, demasiadas, un bote, una caja) .. pastillas
        (alguien, un hombre) me (sigue, esta siguiendo, persigue)
        estoy en peligro`,
    },
    {
      means: ["bullying"],
      phrases: `
        se (burlan, rien, burla, rie) de mi, se (meten, mete) conmigo
        me (insultan, acosan, molestan, pegan, empujan, humillan, amenazan, excluyen, dicen cosas feas,
          ponen motes/apodos)
        me (hacen, estan haciendo) bullying, sufro (acoso, bullying)
        me (llaman, dicen) (gordo, gorda, feo, fea, tonto, tonta, raro, rara)
        me (quitan, roban, esconden) (las, mis, el, la) (cosas, mochila, bocadillo, dinero)`,
    },
    {
      means: ["loneliness"],
      phrases: `
        no tengo [ningun, ni un] (amigos, amigas, amigo, amiga)
        me siento (solo, sola, invisible)
        nadie (me (quiere, habla, invita, entiende, hace caso), [quiere] (juega, jugar, se sienta, sentarse, habla,
          hablar, estar, se junta) conmigo)
        (estoy, como, me quedo) (solo, sola) en el (recreo, patio, comedor)
        siempre estoy solo/sola, todos me (odian, ignoran), me dejan (de lado, fuera, solo, sola)`,
    },
    {
      means: ["low_self_worth"],
      phrases: `
        -no (soy, me siento) [un, una, el mas, la mas] (tonto, tonta, inutil, estupido, estupida, idiota, feo, fea,
          fracaso, fracasado, fracasada, desastre, carga, decepcion, basura)
        no (sirvo para, valgo [para]) nada, me odio, todo (lo hago, me sale) mal, no hago nada bien
        nunca (sere, soy) suficiente`,
    },
    {
      means: ["anxiety"],
      phrases: `
        -no (tengo, me da, siento) [mucha] ansiedad
        (tuve, tengo, me dio, me dan) [un] (ataque, ataques) de (panico, ansiedad)
        no (puedo dormir, duermo) .. .. (nervios, preocupado, preocupada, examenes, pensando, miedo, estres, preocupo)
        lloro (todas las noches, todos los dias, cada noche, mucho)
        (siempre estoy, estoy siempre) (nervioso, nerviosa, triste, preocupado, preocupada)
        me duele (la barriga, la tripa, el estomago) .. .. (nervios, antes del cole)
        miedo de ir al cole/colegio/instituto, no (paro, dejo) de (llorar, preocuparme)`,
    },
    {
      means: ["home"],
      phrases: `
        (por culpa de, por) mi/mis @pariente
        @familia .. me (grita, gritan, odia, odian, insulta, insultan, dice que soy)
        (irme, escaparme, escapar) de casa porque`,
    },
  ],
};
