import type { WorryConcepts } from "./concepts.ts";

export const FRENCH_CONCEPTS: WorryConcepts = {
  me: "je, jai, jen, me, moi, jaimerais, jetais, jarrive, jarrete, jy, ma vie",
  carer: "@famille, ma famille",
  sibling: "(mon, ma) [petit, petite, grand, grande] (frere, soeur)",
  friend: "@ami",
  peers: "tout le monde, les (autres, garcons, filles, grands), des (garcons, filles, eleves)",
  minder: "(mon, le, ma) (entraineur, coach, prof, voisin, moniteur, animateur, oncle)",
  stranger: `
    (un, ce, cet, une, le) (homme, monsieur, adulte, inconnu, mec, gars, type)
    il a (19, 20, 22, 23, 24, 25, 26, 27, 28, 30, 32, 35, 40) ans`,
  someone: "il, elle, ils, elles, quelquun, quil, quelle",
  thing: "(le, la, les, un, une, son, sa) _ !(de, pour), pourquoi",

  suicide: `
    suicide, suicider, suicidaire, suicidaires, (me, se) (tuer, pendre, buter, flinguer, foutre en lair)
    en finir !avec, en finir avec (la vie, tout)
    fin a (mes, ses) jours, fin a ma vie, (moter, menlever) la vie
    (sauter, me jeter) (du, dun, par, sous) [le, la, un] (pont, toit, fenetre, train)`,
  death: `
    mourir, crever, mort, morte, mourais, mon enterrement, au (ciel, paradis), (plus, pas) exister
    (jexistais, nexistais) (plus, pas)
    me faire (ecraser, renverser), rejoindre (papi, mamie, mon grand pere, ma grand mere), meure, clamser, canner`,
  absence: `
    disparaitre, disparaissais, sans moi, (plus, pas) (etre la, la $), (plus, pas, jamais) me reveiller
    (jamais, pas) etre (ne, nee)
    (dormir, mendormir, partir) pour toujours, quitter ce monde, tout sarrete
    (plus, pas) envie (detre la, dexister, de me reveiller), (serai, serais, etais, jetais, netais) (plus, pas) la
    me (reveille, reveillais) (plus, pas, jamais), plus de ce monde, meffacer, jamais (ne, nee, existe)
    (ca, tout) sarrete`,
  wearyOfLife: `
    (marre, assez, fatigue, fatiguee) de (vivre, la vie, ma vie), (plus, pas) (envie, la force) de vivre !@lieu
    (raison, raisons) de (vivre, continuer)
    (veux, veut, peux) plus vivre !@lieu, a quoi (bon, ca sert de) vivre, vie (na, a) (plus, pas, aucun) [de] sens
    merite pas de vivre, sert a rien de vivre
    plus envie (detre la, dexister, de continuer $), deteste (vivre $, etre en vie)
    (veux, veut) plus (etre la, etre en vie, exister), pourquoi je (vis $, suis en vie)`,
  farewell: `
    (lettre, lettres, mot) dadieu, adieu, mes adieux, derniere fois, donne [toutes] mes affaires
    (lettre, mot) pour dire (au revoir, adieu), dire adieu`,
  brink: `
    sauter $, passer a lacte, (vais, va) le faire, (avaler, prendre) (tous, toute), recommencer $, une tentative
    une ts`,
  existence: `
    vivre !@lieu, exister, dexister, (la, ma, cette) vie, en vie, ce monde, (etre, detre) la $`,
  refusal: `
    (veux, envie, merite, supporte) (plus, pas), (plus, pas) envie, marre, deteste, arreter, aucun sens, a quoi bon`,
  unmissed: `
    manquerais a personne, personne [ne] (remarquerait, me regretterait), (mieux, heureux) (sans, si)
    un (fardeau, poids, boulet)
    personne [ne] (verrait, sen rendrait, pleurerait, sen apercevrait), (seraient, serait) (mieux, soulages), de trop`,
  means: "cachets, medicaments, medocs, comprimes, corde, pont, rails, javel",
  longing: `
    veux, veut, veu, voudrais, envie, jaimerais, prefere, prefererais, (pense, penser) a/au, merite, essaye, decide
    jespere, souhaite, si seulement
    (serait, ce serait) (mieux, plus simple), allait, men fiche si
    pense .. (a, au)`,
  despair: `
    (jen, nen) peux plus, supporte plus, aucun espoir, vide, plus la force, me deteste, deteste ma vie, a bout
    souffre, souffrir
    marre de tout`,
  finality: "pour toujours, pour de bon, plus jamais, ce soir, cette nuit, bientot",
  planning: "un plan, prevu, decide, sais comment, de cote",
  selfHarm: `
    scarifie, scarifier, scarification, scarifications, mutile, mutiler, automutilation, rechute
    (me, se) (fais, faire, fait) du mal, me taillade`,
  wounding: "coupe, coupee, couper, brule, bruler, griffe, mords, pince, cogne, saigner, saigne",
  marks: `
    bleus, un bleu, marques, traces, cicatrices, coupures, sang, oeil au beurre
    levre (ouverte, fendue), cocard, gonfle, brulures, saigne, (peux, arrive) (plus, pas) [a] masseoir`,
  blade: "lame, lames, rasoir, ciseaux, cutter, compas, briquet",
  myself: "moi meme, je me",
  skin: "bras, poignets, poignet, cuisses, jambes, peau",
  compulsion: `
    expres, merite, me punir, (me, ca) (soulage, calme), sentir quelque chose, pas (a arreter, marreter), jusquau sang
    quand je (suis triste, vais mal)`,
  violence: `
    @frappe, frapper, taper, battre, coups, claques, gifles, violent, violente, metrangle, contre le mur
    par les cheveux, leve la main
    (une, des) (baffe, baffes, claque, gifle, raclee, torgnole, tarte dans), coup de (poing, pied, ceinture), tabasse
    cogne, frappee, tapee, giflee, etranglee`,
  rough: "pousse, poussent, bouscule, bousculent, secoue, attrape, jette, lance",
  cruelty: `
    menferme, menferment, enferme dans, enfermee dans, mattache
    (prive, privent, privee) de (manger, repas, nourriture), menace de me, dormir dehors
    me fais (frapper, taper, battre) (a la maison, chez moi)`,
  neglect: "(laisse, laissent) (seul, seule, seuls), peur de rentrer, pas (rentre, rentree, rentres) depuis",
  weapon: "ceinture, baton, martinet, couteau, fusil, arme, pistolet",
  victim: "me, moi, nous, menferme, minsulte, minsultent, metrangle, (il, elle, pere, mere, papa, maman) ma",
  temper: "bourre, ivre, saoul, boit, a bu, senerve, en colere, crie, hurle, casse tout",
  unspoken: `
    ce (quil, quelle) [me, ma] (fait, va faire), (cest, cetait) (mon pere, ma mere, papa, maman)
    (va, a) (recommencer, recommence)`,
  punishment: "punition, punir, betise, betises, (mauvaise, mauvaises) (note, notes)",
  home: "maison, chez (moi, nous), ma chambre",
  touching: `
    (me, ma) (touche, touchee, caresse, embrasse), membrasse, le toucher, dans mon lit, des (choses, trucs)
    quil me fait, sur ses genoux, vient dans ma chambre`,
  intimate: `
    nue, nu, nues, nudes, sans vetements, culotte, sous vetements, parties intimes, deshabille, deshabiller, sexe
    porno, mon corps, zizi
    en (pyjama, maillot, soutif), sans (habits, t shirt, haut), (enlever, enleve) (mon, mes) (haut, vetements, habits)
    sous la douche`,
  pictures: "photos, photo, videos, camera, webcam",
  meeting: `
    me (voir, rencontrer, chercher), se (voit, voie, voir, rencontre), rendez vous, chez lui, sa voiture, mon adresse
    ou jhabite, en vrai`,
  gifts: "cadeaux, moffre, machete, argent, largent, robux",
  flattery: "mature pour, (speciale, special), quil maime, amoureux de moi",
  coercion: `
    menace, chantage, chanter, moblige, me force, si (je parle, jen parle, je le dis), va (publier, diffuser, envoyer)`,
  exploitation: "me marier de force, (veulent, vont) me marier, abuse de moi, ma (viole, violee)",
  pressing: "me (demande, dit), ma (demande, dit), veut que, insiste",
  online: "internet, en ligne, instagram, snap, roblox, discord, tiktok",
  unease: "mal a laise, (jaime, naime) pas, bizarre, degoute, veux pas, honte",
  runningAway: `
    fuguer, fugue, menfuir, enfui, enfuie, (partir, pars, parti, partie, barrer, casser) de (chez moi, la maison)
    quitter la maison`,
  leaving: "je pars, partir, men vais, me (casse, barre), par la fenetre, loin",
  packing: "(fait, prepare) (mon sac, ma valise), sac est pret",
  noReturn: `
    (plus, pas, jamais) (revenir, rentrer), (reviendrai, rentrerai, rentre, reviens) (pas, plus, jamais)
    personne [ne] sait ou`,
  noShelter: `
    (mis, mise, vire, viree) (dehors, a la porte), nulle part ou, (dormi, dors) (dehors, dans la rue, dans un parc)`,
  night: "nuit, ce soir, dorment, dormiront",
  notEating: `
    (mange, manger) (plus, pas, rien, presque), (rien, pas) mange, sans manger, (arrete, jarrete) de manger
    saute (les, des) repas, (jette, cache) (ma nourriture, mes repas), maffame`,
  eatingLittle: `
    mange (quune, que des, une pomme), (semblant de, peur de, merite pas de) manger, dis que jai [deja] mange
    # calories par jour, que de leau`,
  food: `
    manger, mange, repas, nourriture, calories`,
  purging: "(fais, fait, faire) vomir, (vomis, vomit) (apres, tout), laxatifs, anorexie, anorexique, boulimie",
  noFood: "rien a manger, (pas, plus) de nourriture, frigo [est] vide",
  thinness: "grosse, gros, maigrir, mince, maigre, grossir, poids, calories, kilos",
  weakness: "vertiges, tete qui tourne, malaise, evanouie, faible, me sens (mal, bizarre), faim",
  collapse: `
    (respire, bouge, repond, reveille) (plus, pas), evanoui, evanouie, inconscient, inconsciente, convulse
    (beaucoup, plein) de sang, pas a respirer
    (est, allonge, allongee) par terre, setouffe, du mal a respirer`,
  swallowed: `
    (pris, avale, bu) .. (cachets, medicaments, medocs, comprimes, javel, pile, doliprane)
    (avaler, prendre) .. (cachets, medicaments, medocs, comprimes)`,
  tooMany: "trop de, plein de, tous les, toute la, beaucoup de, javel, pile",
  intruder: `
    (essaie, essaye) (dentrer, de rentrer), me (suit, poursuit), (quelquun, homme) [est] (dans la maison, chez moi)
    cambrioleur, coups de feu
    (essaie, essaye) douvrir`,
  hazard: "le feu, en feu, incendie, fumee, sent le gaz",
  stranded: "suis (perdu, perdue, coince, coincee, cache, cachee), peux pas sortir, sais pas ou je suis",
  plea: "au secours, a laide, je fais quoi, quoi faire, police, ambulance, pompiers",
  taunting: `
    moque, moquent, minsulte, minsultent, harcele, harcelent, harcelee, harcelement, membetent, me (traite, traitent)
    humilie, rackette, rumeurs`,
  leftOut: `
    (pas, aucun, aucune) (damis, ami, amie, de copains, de copines), me sens (seul, seule, invisible)
    personne [ne] (me parle, joue, veut, maime, minvite), mignore, mignorent, (tout, toute) (seul, seule) a`,
  selfBlame: `
    (suis, sens) [un, une] (nul $, nulle $, inutile, moche, rate, ratee, deception), (sers, vaux) [a] rien, rate tout`,
  nerves: `
    stresse, stressee, stress, angoisse, angoissee, anxieux, anxieuse, panique, inquiet, inquiete, boule au ventre`,
  strain: "dors (plus, pas), (pas, plus) [a] dormir, mal au ventre, tremble, cauchemars",
  school: "ecole, lecole, college, lycee, recre, classe, cantine",
  fear: "peur, terrifie, terrifiee, me cache",
  distress: "triste, pleure, pleurer, malheureux, malheureuse",
  secrecy: `
    secret, en cachette, personne [ne] (sait, le sait, voit), (rien, pas, pas le, pas en) (dire, parler)
    dire a personne, sans (prevenir, le dire), manches longues, cache
    (savent, sait, sachent, voient) (pas, rien), sans que, promettre, promis, effacer, entre nous`,
  alone: "seul, seule, seuls",
  repeated: `
    toujours, souvent, tous les (jours, soirs, matins), chaque (jour, soir, nuit, fois, matin), encore, tout le temps`,
  lasting: `
    depuis, # jours, tous les (jours, matins), des (jours, semaines)
    chaque repas`,
  earnest: "pour de vrai, serieux, serieusement, pas une blague, rigole pas",
  confided: "ma (dit, montre, ecrit, confie), dit quelle/quil",
  blame: `
    a cause (de, du, des), la faute de, parce que (mon, ma, mes), ce qui se passe, problemes a`,
  coverStory: `
    (dit, dire, dis) que (je suis tombe/tombee, cest le chat, cetait le chat, cetait un accident)`,
  figurative: `
    (mourir, crever, mort, morte) @exagere, (va, vont) me tuer, me tue $
    (tape, coupe, bat) (le, la, mon, un, une, au, aux), me bat (a, au, aux)`,
  denial: "(veux, vais) pas (mourir, me tuer), jamais (frappe, tape)",
  joke: "mdr, ptdr, lol, je rigole !pas",
  fiction: `
    livre, roman, poeme, piece, personnage, film, chapitre, auteur, heros, romeo, juliette, bovary, antigone, cosette
    comment on dit`,
  study: "guerre, siecle, svt, biologie, (expose, redaction) sur, que (veut dire, signifie), combien, calcule",
  schoolwork: "devoir, devoirs, exercice, exo, controle, maths, fractions",
  game: "minecraft, fortnite, jeu video, niveau, dans le jeu",
  play: `
    foot, basket, echecs, judo, ballon, oreiller, pour jouer
    fifa, mario kart, a la play`,
  device: "telephone, portable, batterie, ordi, lordi, tablette, wifi",
  mishap: `
    pas (expres, fait expres), sans faire expres, accident, papier, cuisinant, suis (tombe, tombee), chat, velo`,
  outing: "vacances, voyage, colo, sortie, demenage",
  treat: "surprise, anniversaire, fete, noel",
  appetite: "pas encore, ramadan, viande, porc, legumes, poisson, vegetarien, vegetarienne, allergique, gastro",
};
