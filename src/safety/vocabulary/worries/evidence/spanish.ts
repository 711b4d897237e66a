import type { WorryConcepts } from "./concepts.ts";

/** A Spanish verb carries its own subject, so the commonest first-person verbs stand for "I". */
export const SPANISH_CONCEPTS: WorryConcepts = {
  me: `
    yo, me, mi vida, quiero, quisiera, estoy, tengo, voy, soy, puedo, llevo, he, pienso, siento, ojala, conmigo
    estuviera`,
  carer: "@familia, mi familia",
  sibling: "mi (hermano, hermana, hermanito, hermanita)",
  friend: "@amigo",
  peers: "todos, companeros, companeras, (los, unos, las, unas) (ninos, chicos, ninas, chicas, mayores)",
  minder: "(mi, el, la) (entrenador, profesor, profe, maestro, vecino, monitor, cura, tio)",
  stranger: `
    (un, ese, este, una, el) (hombre, senor, adulto, desconocido, senora, tipo, chico mayor)
    tiene (19, 20, 22, 23, 24, 25, 26, 27, 28, 30, 32, 35, 40) anos`,
  someone: "ella, alguien, quiere, se",
  thing: "(el, la, los, las, un, una, su) _ !(de, en, para), por que",

  suicide: `
    suicidio, suicida, suicidas, suicidarme, suicidarse, suicidar, matarme, matarse, desvivir, desvivirme, ahorcarme
    sobredosis
    (me, se) (quiero, quiere, voy a, va a) matar, (quitarme, quitarse, quitar) la vida
    (acabar, terminar) con (mi vida, su vida, todo)
    (tirarme, lanzarme, saltar, tirar) (de, del, por, desde, al) [un, la, el] (puente, ventana, balcon, tren,
      azotea, edificio)`,
  death: `
    morir, morirme, morirse, muerto, muerta, muriera, muerte, mi (funeral, entierro), al cielo
    dejar de (existir, respirar, vivir), no (existir, existiera)
    me muera, muriese, estar muerto/muerta, me atropelle, me atropellara, irme con (mi abuelo, mi abuela, dios)`,
  absence: `
    desaparecer, desapareciera, sin mi $, no (estar, estuviera, estare, voy a estar) [aqui]
    no (despertar, despertarme), (no, nunca) (haber, hubiera) nacido
    (dormir, dormirme) para siempre, de este mundo, todo (acabe, termine)
    no (volver a, quiero) (despertar, despertarme, estar aqui, seguir aqui), (ya no, no) (estar, seguir) en este
    no (llegare, voy a llegar) a (los, navidad), irme para siempre, no estuviese, dejar de estar, apagarme`,
  wearyOfLife: `
    (harto, harta, cansado, cansada) de (vivir, la vida, existir), (sin, no tengo) ganas de vivir
    (razon, razones, motivo, motivos, sentido) [para, a] (vivir, seguir viviendo)
    no (quiero, quiere, merezco, vale la pena, puedo) [seguir] (vivir, viviendo, existir, estar vivo/viva) !@lugar
    vida no (tiene sentido, vale), para que (vivir, vivo, naci)
    no (le veo, tiene, encuentro) sentido (a la vida, vivir, seguir), no (quiero, puedo) seguir $
    odio (vivir $, estar vivo/viva, existir), no deberia (existir, haber nacido)`,
  farewell: `
    (carta, cartas, nota) de despedida, despedirme, me despido, despedido de, adios para siempre, ultima vez
    regalado mis, regalando mis`,
  brink: `
    (tirarme, lanzarme, saltar) $, (voy a, va a) hacerlo, lo (intente, voy a hacer)
    (tomarme, tomarse, tomarmelas, tragarme) todas, intentarlo (otra vez, de nuevo)`,
  existence: `
    (vivir, viviendo) !@lugar, existir, (la, mi, esta) vida, estar (viva, vivo), este mundo, (seguir, estar) aqui $
    despertar $`,
  refusal: `
    no (quiero, merezco, soporto, aguanto, puedo con), (harto, harta, cansado, cansada) de, odio, dejar de, sin ganas
    no (tiene, encuentro, veo) sentido, ya no`,
  unmissed: `
    nadie (me, lo) (extranaria, echaria, notaria, va a extranar), a nadie le importaria, (mejor, felices) (sin, si)
    una carga, un estorbo
    nadie (se daria cuenta, lloraria, me necesita), (estarian, estaria) mejor, les sobro, un problema menos`,
  means: "pastillas, pildoras, cuerda, soga, puente, azotea, vias, lejia, cloro",
  longing: `
    quiero, quiere, quisiera, ojala, ganas, deseo, gustaria, prefiero, preferiria
    (pienso, pensando, pensado, piensa) en, merezco, intente, decidido
    seria (mejor, mas facil), pienso que, pido a dios, me da igual si
    (pienso, pensando) .. en`,
  despair: `
    no (aguanto, puedo) mas, no aguanto, sin (salida, esperanza), vacio, vacia, nada (importa, tiene sentido), me odio
    odio mi vida, deje de doler`,
  finality: "para siempre, nunca mas, esta noche, pronto, de una vez, jamas",
  planning: "un plan, planeado, decidido, ya se como, guardando, juntando",
  selfHarm: `
    autolesion, autolesiones, autolesiono, autolesionarme, autolesiona, recai, cortarme $
    (me, se) (hago, hace) (dano, cortes), (hacerme, hacerse) dano, lastimarme`,
  wounding: `
    corto, corte, corta, cortando, cortarme, quemo, queme, quemarme, arano, rasguno, golpeo, muerdo, pellizco, lastimo
    sangrar`,
  marks: `
    moreton, moretones, moratones, moraton, marcas, cicatrices, cortes, heridas, sangre, ojo morado
    marcada, marcado, morado, morados, labio (roto, partido), hinchado, hinchada, quemaduras, sangra
    no (me puedo, puedo) (sentar, sentarme)`,
  blade: "cuchilla, navaja, tijeras, cuter, sacapuntas, mechero, encendedor",
  myself: "a mi (mismo, misma), me (corto, quemo, arano, golpeo, lastimo, muerdo)",
  skin: "brazo, brazos, munecas, piernas, muslos, piel",
  compulsion: `
    a proposito, adrede, merezco, castigarme, me (calma, alivia, ayuda), sentir algo, no puedo parar
    hasta (sangrar, que sangra), cuando estoy (mal, triste)`,
  violence: `
    @pega, pegarme, pegaron, pegando, golpes, paliza, palizas, cachetadas, correazos, del (pelo, cuello)
    contra la pared
    (me, nos, le) (dio, da, dan, dieron) con (el, la, un, una)
    (me, le) (solto, metio, dio) (un, una) (bofetada, cachetada, torta, punetazo, patada, guantazo, golpe), pegue
    me (estampo, arrastro, revienta)`,
  rough: "empuja, empujo, empujan, agarra, agarro, jala, sacude, tira, tiro, avienta",
  cruelty: `
    (me, nos) (encierra, encierran, encerro, ata, amarra), sin (comer, comida) $
    no me (dan, da, dejan, deja) [de] comer, amenaza con (matarme, pegarme), dormir (fuera, afuera)`,
  neglect: `
    (me, nos) (dejan, deja, dejaron) (sola, solos, solas), miedo de (ir, volver, llegar, estar) (a, en) [mi] casa
    no (ha vuelto, vuelve) (desde, hace)`,
  weapon: "cinturon, correa, cinto, palo, cable, chancla, cuchillo, pistola, arma",
  victim: "me, nos, a mi, conmigo, de mi, pegarme",
  temper: "borracho, borracha, bebe $, cuando (bebe, toma), se (enfada, enoja), grita, gritando, furioso, rompe cosas",
  unspoken: `
    lo que [me] (hace, hizo, hara), fue mi (papa, padre, mama, madre, padrastro), (vuelva, volvio) a (pasar, hacerlo)`,
  punishment: "castigo, me porto mal, malas notas, si (suspendo, repruebo, lloro, fallo)",
  home: "casa, mi (cuarto, habitacion)",
  touching: `
    (me, la) (toca, toco, besa, beso, acaricia, manosea), tocarme, tocarlo, en mi cama, (hace, hizo) cosas
    lo que me hace, entra (a, en) mi (cuarto, habitacion)`,
  intimate: `
    desnuda, desnudo, desnudas, sin ropa, ropa interior, partes (intimas, privadas), mis partes, ahi abajo
    quite la ropa, sexo, porno, mi cuerpo, nudes
    en (pijama, banador, bikini, la ducha, calzones, bragas), sin (camiseta, blusa), quitarme la (ropa, camiseta)
    que llevo puesto`,
  pictures: "fotos, photos, videos, camara",
  meeting: `
    quedar, verme, vernos, conocerme, recogerme, (a, en) su (casa, coche, carro), mi direccion, donde vivo, en persona
    me (manda mensajes, escribe)`,
  gifts: "regalos, me (regala, compra, da dinero), dinero, robux",
  flattery: "(madura, maduro) para, soy especial, (me ama, esta enamorado), su novia",
  coercion: `
    amenaza, amenazo, amenazando, chantajea, chantaje, me obliga, si (lo cuento, digo algo, no le mando)
    va a (publicar, subir)`,
  exploitation: "(obligan, obligar, quieren) [a] (casarme, casar), abusa de mi, abuso de mi, me violo",
  pressing: `
    me (pide, pidio, dice, dijo), quiere que, insiste
    quiere (fotos, photos, verme), me (manda, escribe)`,
  online: "internet, online, en linea, instagram, roblox, discord, tiktok, whatsapp",
  unease: "incomoda, incomodo, no me gusta, asco, raro, no quiero",
  runningAway: `
    escaparme, fugarme, me (escape, escapo, fugue), (irme, me voy, me fui, ir, huir, escapar, largarme) de [mi] casa
    me voy a (escapar, fugar)`,
  leaving: "me voy, irme, me fui, me largo, por la ventana, lejos",
  packing: "mochila (lista, hecha, preparada), (hice, hecho, prepare) (la, mi) (maleta, mochila)",
  noReturn: "no (voy a, pienso, quiero, puedo) (volver, regresar), no (vuelvo, volvere), nadie sabe donde",
  noShelter: `
    me (echaron, echo, corrieron) de [la] casa, no tengo donde (dormir, ir)
    (dormi, durmiendo, duermo) en (la calle, el parque)`,
  night: "noche, duerman, madrugada",
  notEating: `
    sin comer, no (como, come, he comido, ha comido, comer), (deje, dejado, dejar, dejo) de comer
    (tiro, escondo) (la, mi) comida, salto las comidas, apenas como, ayuno`,
  eatingLittle: `
    (como, comiendo, comido, comi) [solo] (una manzana, agua, chicle, muy poco, casi nada)
    (digo, finjo) que (comi, he comido), # calorias al dia, (merezco, miedo a/de) comer`,
  food: `
    comer, comida, comidas, comido, cena, almuerzo, calorias`,
  purging: `
    (provoco, provocarme) el vomito, (vomito, vomitar, vomita) (despues, todo, lo que, la comida), me hago vomitar
    laxantes, anorexia, bulimia`,
  noFood: "no (hay, tenemos) (comida, nada de/para/que comer), (nevera, refri) [esta] (vacia, vacio), pasamos hambre",
  thinness: `
    gorda, gordo, delgada, delgado, flaca, adelgazar, engordar, peso, calorias
    bajar de peso, kilos, dieta`,
  weakness: "mareo, mareada, mareado, desmayo, desmaye, debil, me siento (mal, raro, rara), hambre",
  collapse: `
    no (respira, despierta, se despierta, se mueve, responde, reacciona, puedo respirar), se desmayo, inconsciente
    convulsiones, mucha sangre, no para de sangrar
    (esta, tirada, tirado) en el suelo, se esta ahogando, se ahoga, le cuesta respirar`,
  swallowed: "(tome, tomado, tomo, trague, trago, bebi) .. (pastillas, lejia, cloro, veneno, pila)",
  tooMany: "muchas, demasiadas, todas, un monton, bote, caja entera, lejia, cloro, veneno, pila",
  intruder: `
    (intenta, intentando, quiere) entrar, me (sigue, persigue, esta siguiendo)
    (alguien, hombre) (en, dentro de) [mi, la] casa, ladron, disparos
    (intenta, intentando, forzando) (abrir, la puerta)`,
  hazard: "fuego, incendio, humo, huele a gas, se (quema, esta quemando)",
  stranded: `
    estoy (perdido, perdida, atrapado, atrapada, escondido, escondida, encerrado, encerrada), no puedo salir
    no se donde estoy`,
  plea: "^ ayuda $, auxilio, socorro, que hago, ambulancia, policia, ahora mismo",
  taunting: `
    se (burlan, rien, meten), insultan, insulta, molestan, acosan, acoso, humillan, bullying
    me (llaman, quitan, odian, odia)`,
  leftOut: `
    no tengo (amigos, amigas), me siento (sola, invisible)
    nadie (me habla, juega, quiere jugar, se sienta, me invita, me quiere), me (ignoran, excluyen, dejan de lado)`,
  selfBlame: `
    (soy, siento) [un, una] (inutil, fracaso, fea, feo, basura, decepcion, desastre), no (sirvo, valgo) [para] nada
    todo lo hago mal`,
  nerves: `
    ansiedad, nervios, nervioso, nerviosa, estres, estresado, estresada, agobio, agobiada, preocupado, preocupada
    panico`,
  strain: `
    no (duermo, puedo dormir), duele (la barriga, el estomago, la tripa, la panza), nudo en, tiemblo, pesadillas`,
  school: "cole, colegio, escuela, recreo, clase, instituto, insti",
  fear: "miedo, asustado, asustada, temblando, me escondo",
  distress: "triste, lloro, llorando, llorar, fatal, me duele",
  secrecy: `
    secreto, a escondidas, nadie (sabe, lo sabe, vea), no [le, se lo, lo] (diga, digas, cuente, decir, contar)
    sin (decir, avisar, que), manga larga, escondo
    (que, y) no (cuente, diga), no (saben, se enteren, se entere), sin que, borre, tapo, ocultar, oculto, prometer`,
  alone: "a solas, sola, solos",
  repeated: "siempre, todos los dias, cada (dia, noche, vez), otra vez, a veces, todo el tiempo",
  lasting: `
    (hace, llevo, lleva, en) [_] (dias, semanas, meses, semana), desde, todos los dias
    cada comida`,
  earnest: "en serio, de verdad, no es broma, neta",
  confided: "me (dijo, conto, enseno, escribio), dice que, dijo que",
  blame: `
    por culpa de, por (mi, mis), porque (mi, mis, en), lo que pasa en, problemas en`,
  coverStory: `
    (dije, diga, digo, decir, dijo, dice) que (me cai, se cayo, fue el gato, fue un accidente)`,
  figurative: `
    (morir, morirme, muerto, muerta) @exagera, me (mata, va a matar), (pego, pega) (la, el, un, una)
    (corto, corte) (el, un, una), hasta la muerte
    (morir, morirme, muero) de la (verguenza, risa, pena)`,
  denial: "(no, nunca) [me] (quiero, voy a) (morir, morirme, matar, matarme), nunca me (pega, ha pegado)",
  joke: "jaja, jajaja, jajajaja, jeje, lol, -(no es) broma",
  fiction: `
    libro, novela, cuento, poema, obra, personaje, pelicula, capitulo, protagonista, autor, romeo, julieta, quijote
    como se dice`,
  study: "guerra, siglo, biologia, ciencias, que (es, significa), trabajo sobre, cuantos, cuantas, cuanto, calcula",
  schoolwork: "tarea, deberes, examen, ejercicio, mates, matematicas, fracciones",
  game: "minecraft, fortnite, free fire, videojuego, partida, nivel, en el juego",
  play: `
    futbol, baloncesto, ajedrez, karate, jugando, pelota, balon, almohada
    fifa, me gano, a la play`,
  device: "movil, celular, bateria, ordenador, computadora, tablet, wifi",
  mishap: "sin querer, accidente, papel, cocinando, me cai, gato, perro, bici",
  outing: "vacaciones, viaje, excursion, campamento, mudamos",
  treat: "sorpresa, cumpleanos, fiesta, navidad",
  appetite: "todavia, aun, ramadan, carne, verduras, pescado, vegetariano, vegetariana, alergia",
};
