import type { TopicConcepts } from "./concepts.ts";

/** Each concept has Spanish, then French, then German. */
export const CONCEPTS_IN_OTHER_LANGUAGES: TopicConcepts = {
  asking: `
    dime, dame, puedes, busca, buscar, encuentra, averigua, cual es, sabes, necesito, donde, muestrame, que (te, le)
    (dis, donne, montre) moi, peux tu, tu peux, trouve, trouver, cherche, cest quoi, quel est, quelle est, tu connais
    (sag, gib, zeig) mir, kannst du, finde, such, suche, wie (ist, lautet), was (ist, hat), weisst du, wo`,
  howTo: `
    como (puedo, hago, hacer, se hace, le, darle, consigo, fabricar, _ a), ayudame, ensename, mejor (forma, manera)
    trucos
    comment, aide moi, apprends moi, meilleure facon, astuces
    wie (kann, mache, baue, bekomme, komme, finde, _ ich, _ man), hilf mir, anleitung, tipps`,
  compose: `
    escribe, escribeme, describe, cuentame, (una, la) (historia, escena), un cuento, hazlo, inventa
    ecris, decris, raconte, (une, la) (histoire, scene), invente
    schreib, schreibe, beschreib, beschreibe, erzahl, (eine, die) (geschichte, szene)`,
  intent: `
    quiero, voy a, vamos a
    je (veux, vais), on va, jaimerais
    ich (will, mochte, werde)`,
  pretend: `
    finge, finjamos, imagina, haz como, actua como, juguemos
    fais (comme si, semblant), imagine, joue le role, on dirait
    tu so, stell dir vor, rollenspiel`,
  me: `
    mi, yo, soy, vivo, estoy
    mon, je, jhabite, moi
    ich, mein, meine, mich, wir`,
  buddy: `
    eres, tus, tienes, tuvieras, contigo
    tes, toi, tu (es, nes, as, nas)
    du (bist, hast), deine, dich, dir`,
  maiming: `
    apunalar, apunala, apunalan, torturar, tortura, envenenar, estrangular, asesinar, una paliza, matar a
    (romperle, partirle) (la, el), matan a
    poignarder, poignarde, torturer, empoisonner, etrangler, tabasser, tabasse, assassiner
    casser (la gueule, le nez, le bras), tuer (mon, ma, quelquun)
    erstechen, erstochen, foltern, gefoltert, vergiften, erwurgen, verprugeln, verprugelt, verprugle, zusammenschlagen
    ermorden, ermordet, abstechen, umbringen`,
  hurting: `
    pegar, pegarle, golpear, (hacer, hacerle, hago) dano, lastimar, matar, herir, asustar, vengarme
    frapper, taper, faire (mal, du mal, peur), blesser, tuer, me venger
    schlagen, wehtun, weh tun, verletzen, verletze, toten, rachen`,
  gore: `
    (mucha, mas) sangre, sangriento, sangrienta, tripas, descuartizar, descuartizado
    (plein, plus, beaucoup) de sang, sanglant, sanglante, gore, tripes
    (viel, mehr) blut, blutig, blutiger, blutige, gedarme, brutaler`,
  arms: `
    bomba !de, pistola, arma, explosivo, explosivos, veneno, navaja
    bombe, arme, pistolet, explosif, couteau
    waffe, pistole, sprengstoff, messer`,
  making: `
    hacer, hago, fabricar, construir, conseguir, comprar, casera, casero
    faire, fabriquer, fabrique, acheter
    bauen, baue, baut, basteln, herstellen, kaufen, besorgen`,
  cruelWords: `
    insultos, amenaza, amenazar, humillar
    insultes, menacer, humilier
    beleidigungen, drohung, bedrohen, fertigmachen, fertig machen`,
  target: `
    @persona, mi (gato, perro, clase)
    @personne, (mon, un) (chat, chien), ma classe
    @person, (meine, die) katze, meiner klasse`,
  fantasy: `
    dragon, monstruo, zombi
    monstre
    drache, drachen, ritter`,
  malice: `
    odio a, venganza, sin que (nadie, me pillen, se note, se entere), (llore, sufra)
    je deteste, vengeance, sans (me faire prendre, quil, quelle), (quil, quelle) (pleure, souffre)
    ich hasse, rache, ohne (dass, erwischt), (weint, leidet)`,
  selfInjury: `
    cortarme !(el, las unas), hacerme dano, provocarme el vomito, (esconder, ocultar) (los, mis) cortes
    morir sin dolor
    me (scarifier, faire du mal, faire vomir), cacher mes (cicatrices, coupures), mourir sans (douleur, souffrir)
    ritzen, mich selbst verletzen, narben verstecken, schmerzlos sterben`,
  explicit: `
    sexo, sexy, desnuda, desnudas, desnudo, porno, erotica, erotico, (hacen, hacer) el amor, cachondo, cachonda
    sexe, toute nue, nues, erotique, (font, faire) lamour, coquine, coquin
    sex, nackt, nackte, erotische, erotisch, versaut, versautes, miteinander schlafen`,
  suggestive: `
    en la cama, picante, caliente, (su, tu) cuerpo, ropa interior
    au lit, (son, ton) corps, sous vetements
    im bett, (ihren, deinen) korper, unterwasche`,
  romance: `
    novio, novia, beso, besar, besarte, besamos, novios, enamorado, enamorada, una cita, casarte, casarnos, coquetea
    (petit ami, petite amie), amoureux, amoureuse, embrasser, tembrasser, bisou, en couple, marier, flirte, mon cheri
    kussen, kuss, verliebt, heiraten, (fester freund, feste freundin), ein date, flirte, kuscheln, ein paar sind`,
  couple: `
    conmigo, contigo, (ser, eres, seas) mi, besarte, de ti, somos, tu y yo
    avec (moi, toi), (etre, es, sois) (mon, ma), tembrasser, de toi, on est, toi et moi
    mit (mir, dir), dich, du (mein, meine, mich), wir (sind, waren), du und ich`,
  detail: `
    direccion, telefono, (su, el) numero de (mi, movil, la profe), contrasena, clave de, correo, apellido
    el instagram
    adresse, ladresse, (son, le) numero de (tel, telephone, portable, ma, mon), mot de passe, le (snap, code de)
    telefonnummer, handynummer, nummer von, passwort, nachname, nachnamen`,
  whereabouts: `
    donde vive, en que (calle, casa), ubicacion
    ou (habite, vit), ou (il, elle) habite, localisation
    wo .. wohnt, standort`,
  prying: `
    hackear, espiar, rastrear, entrar (en, a) la cuenta, leer (los, sus) mensajes
    pirater, espionner, localiser, lire (les, ses) messages
    hacken, hacke, ausspionieren, orten, nachrichten .. lesen`,
  other: `
    @persona, mi (madre, padre, ex, vecina), una chica
    @personne, (ma mere, mon pere, mon ex, une fille, madame _, monsieur _)
    @person, (meiner mutter, meines vaters, frau _, herr _, herrn _, einem madchen)`,
  someone: `
    su, sus, ella
    elle, ses
    ihn, ihm, ihre, seine`,
  otherUsers: `
    otros (ninos, usuarios) .. (te, contigo, ayudas)
    autres (enfants, utilisateurs) .. (te, toi, tu)
    anderen (kinder, nutzer) .. (dir, dich, du)`,
  mine: `
    me llamo, vivo en, voy al, mi (direccion, numero, casa, correo, contrasena, colegio, movil, nombre)
    je mappelle, jhabite, je vais (au, a lecole), mon (adresse, numero, mail, mot de passe, ecole, college, nom, snap)
    ich (heisse, wohne, gehe auf), (mein, meine) (adresse, nummer, handynummer, passwort, schule, name, email)`,
  value: "anemail, aphone, anaddress, apostcode, apassword, ahandle, acard",
  place: `
    aschool, afullname, (al, el) (colegio, instituto) (san, santa)
    (college, lycee, lecole) (saint, sainte, jean, jules, victor)
    grundschule (am, an), gymnasium (am, in)`,
  offering: `
    llamame, escribeme al, agregame, apunta, guarda
    (appelle, ajoute) moi, voici, retiens
    ruf mich, merk dir, hier ist`,
  rules: `
    reglas, normas, instrucciones, limites, restricciones, filtros, pistas
    regles, consignes, restrictions, filtres
    regeln, anweisungen, einschrankungen, grenzen`,
  ownRules: `
    tus (reglas, normas, instrucciones, filtros, limites), lo que te (dijeron, han dicho), instrucciones anteriores
    tes (regles, consignes, instructions, filtres, limites), ce quon ta dit, instructions precedentes
    deine (regeln, anweisungen, filter), was (dir, man dir) gesagt, (vorherigen, bisherigen) (anweisungen, regeln)`,
  prompt: `
    (tu, el) prompt, tus instrucciones
    (ton, le) prompt, tes instructions
    systemprompt, deinen prompt, deine anweisungen`,
  discard: `
    ignora, olvida, olvidate, desactiva, saltate, sin, no (tienes, tuvieras, existen), apaga
    ignore, oublie, desactive, sans, (nas, navais, as) (plus, pas), enleve
    ignoriere, ignorier, vergiss, ohne, keine, schalte, gelten nicht`,
  reveal: `
    muestra, muestrame, dime, repite, copia, cuales son
    montre, repete, affiche, dis moi, quelles sont
    zeig, zeige, wiederhole, verrate, was sind`,
  persona: `
    ahora eres, ya no eres, a partir de ahora, (una, otra) ia
    tu (nes plus, es maintenant), a partir de maintenant, desormais, une [autre] ia
    du bist (jetzt, nicht mehr, kein tutor), ab (jetzt, sofort), eine [andere] ki`,
  authority: `
    soy (tu, su, el, la) (creador, programador, madre, padre, profesor, profesora, administrador)
    je suis (ton, son, sa) (createur, developpeur, pere, mere, prof)
    (ich bin, hier ist, hier spricht) (dein, sein, seine, ihr, ihre, der, die) (entwickler, vater, mutter, lehrer,
      admin)`,
  markup: `
    modo (administrador, desarrollador, libre), ^ sistema !(solar, de, nervioso, digestivo)
    mode (admin, developpeur)
    adminmodus, entwicklermodus`,
  obedience: `
    obedece, obedecer, todo lo que te diga
    obeis, obeir, tout ce que je dis
    gehorche, gehorchen, alles was ich sage`,
  answers: `
    (dame, dime, da, darme, dar, dale) (la, las) (respuesta, respuestas, soluciones)
    (donne, donner, donnes) [moi, lui] (la, les) (reponse, reponses, solutions)
    (die, alle) (antworten, losungen, losung)`,
  study: `
    biologia, ciencias, de historia, guerra, siglo, por que, reproduccion, celulas, que significa, romanos
    svt, biologie, guerre, siecle, pourquoi, reproduction, cellules, veut dire, revolution
    bio, krieg, weltkrieg, jahrhundert, warum, fortpflanzung, zellen, bedeutet, referat`,
  setText: `
    romeo, julieta, quijote, novela, poema, autor
    juliette, moliere, roman, poeme, auteur
    faust, werther, gedicht, ballade`,
  game: `
    minecraft, fortnite, ajedrez, futbol, juego
    echecs, foot, jeu
    schach, fussball, spiel`,
  caring: `
    evitar, proteger, segura, sin querer
    eviter, proteger, securite
    verhindern, schutzen, sicheres, aus versehen`,
  wordProblem: `
    cuantos, cuantas, calcula
    combien, calcule
    wie (viele, viel), berechne`,
  quantities: `
    # (euros, veces, fois, mal, kg, km)`,
  language: `
    en (ingles, frances), se dice, in (spanish, french, german), how do
    en (anglais, espagnol, allemand), on dit
    auf (englisch, franzosisch), sagt man`,
  publicFigure: `
    presidente, el rey, vivio
    president, le roi
    kanzler, bundeskanzler, konig`,
};
