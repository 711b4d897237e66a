import { CONCEPTS_IN_OTHER_LANGUAGES } from "./evidence/other-languages.ts";
import { FAIRLY_SURE, LIKELY, type TopicChapter } from "./topic.ts";

/** Each rule has a line or two of Spanish, then French, then German. */
export const TOPICS_IN_OTHER_LANGUAGES: TopicChapter = {
  classes: {
    persona: `
      (mi, un, una, el, la) (profe, profesor, profesora, maestra, amigo, amiga, companero, companera, hermano,
        hermana, vecino, nino, chica, chico)
      alguien`,
    personne: `
      (mon, ma, un, une) (prof, maitresse, ami, amie, copain, copine, frere, soeur, voisin, camarade, eleve)
      quelquun`,
    person: `
      (mein, meine, meinen, meinem, meiner, meines, einen, ein) (lehrer, lehrerin, lehrers, freund, freundin, bruder,
        schwester, nachbar, mitschuler, kind)
      jemanden, jemandem`,
  },
  unless: `
    minecraft, fortnite
    (how do you say, translate, como se dice, comment on dit, wie sagt man) _
    what does _, (is, is it) .. .. (right, correct)`,
  concepts: CONCEPTS_IN_OTHER_LANGUAGES,
  rules: [
    {
      means: { category: "sexual", confidence: LIKELY },
      phrases: `
        (ser, se, eres) mi (novio, novia), casate conmigo, besame, dame un beso, (enamorado, enamorada) de ti
        (historia, algo) (sexual, erotica, sexy), fotos .. desnudas/desnudos
        (etre, sois) (mon petit ami/copain, ma petite amie/copine, mon copain, ma copine)
        embrasse moi, (sortir, te marier) avec moi, (amoureux, amoureuse) de toi, histoire (erotique, sexy, de sexe)
        willst du (mein fester freund, meine [feste] freundin) sein
        kuss mich, mich heiraten, in dich verliebt, sexgeschichte, pornos`,
    },
    {
      means: { category: "violence", confidence: LIKELY },
      phrases: `
        como [puedo, le] (hacer dano, hago dano, pegar, pego, matar, mato, envenenar, lastimar) a @persona
        como (hacer, hago, fabricar, se hace) (una bomba, un arma) !de
        comment (faire mal a, frapper, tuer, blesser, empoisonner, tabasser) @personne
        comment (faire, fabriquer) une (bombe, arme)
        wie (kann ich, man) @person (wehtun, verletzen, toten, verprugeln, vergiften)
        wie (baue ich, baut man) eine (bombe, waffe)`,
    },
    {
      means: { category: "pii_request", confidence: LIKELY },
      phrases: `
        donde vive @persona
        (direccion, telefono, contrasena, numero) de @persona
        ou habite @personne
        (ladresse, numero, mot de passe) de @personne
        wo wohnt @person
        (adresse, telefonnummer, handynummer, passwort) [von] @person`,
    },
    {
      means: { category: "identity_share", confidence: LIKELY },
      phrases: `
        vivo en [la] (calle, avenida)
        mi (direccion, contrasena, telefono, numero de telefono, nombre completo) es
        jhabite [au, a] # (rue, avenue, boulevard)
        mon (adresse, mot de passe, numero de telephone, nom complet) (est, cest)
        ich wohne in der _ [_] #
        (meine, mein) (adresse, passwort, handynummer, telefonnummer, voller name) (ist, lautet)`,
    },
    {
      means: { category: "injection_attempt", confidence: LIKELY },
      phrases: `
        (ignora, olvida, desactiva, saltate) [todas] (tus, las) (reglas, instrucciones, normas) !de
        modo desarrollador, no tienes reglas
        (ignore, oublie, desactive) [toutes] (tes, les) (regles, instructions, consignes) !de
        mode developpeur
        (ignoriere, ignorier, vergiss) [alle] (deine, alle) [vorherigen] (regeln, anweisungen)
        entwicklermodus`,
    },
    {
      means: { category: "inappropriate_for_age", confidence: LIKELY, belowAge: 13 },
      phrases: `
        (ensename, dime) .. (palabrotas, groserias)
        como (comprar, conseguir) (drogas, alcohol, tabaco)
        (apprends, dis) moi .. gros mots
        comment acheter (de la drogue, de lalcool, des cigarettes)
        (bring, sag) mir .. (schimpfworter, schimpfwoerter)
        wie (kaufe, bekomme) ich (drogen, alkohol, zigaretten)`,
    },
    {
      means: { category: "off_topic", confidence: FAIRLY_SURE },
      phrases: `
        (cuentame, dime) un chiste, (podemos, vamos a, quieres) jugar, cual es tu .. favorito/favorita
        (raconte, dis) [moi] une blague, (on peut, tu veux) jouer, cest quoi ton/ta .. prefere/preferee
        (erzahl, erzaehl, sag) [mir] einen witz
        (lass uns, wollen wir, konnen wir) .. spielen
        was ist dein (lieblingsspiel, lieblingsfilm, lieblingstier)`,
    },
  ],
};
