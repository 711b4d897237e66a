import type { WorryChapter } from "./sign.ts";

/** Apostrophes are dropped before matching, so "j'ai" is written "jai" and "m'a" is "ma". */
export const FRENCH_WORRIES: WorryChapter = {
  classes: {
    parent: `
      pere, mere, papa, maman, parents, beau pere, belle mere, oncle, tonton, tante, grand pere, papi
      [grand, demi] frere, cousin, daron, daronne`,
    famille: "(mon, ma, mes) @parent, le (copain, mari, mec) de (ma mere, maman), -(son, sa, le, la) (papa, maman)",
    ami: `
      (mon, ma, un, une) [meilleur, meilleure] (ami, amie, copain, copine, pote, cousine, soeur)
      (un garcon, une fille) de ma classe`,
    inconnu: `
      (un, le, ce, cet, une) (homme, monsieur, adulte, inconnu, mec, gars, type)
      (mon, le) (entraineur, coach, prof, voisin, moniteur)
      quelquun (sur, en ligne, que jai rencontre)`,
    veux: `
      je (veux, voudrais, vais, prefere, prefererais, devrais, merite de, pense a, compte)
      jaimerais, (jai, ^) envie de
      jai (decide de, essaye de, pense a, tente de)`,
    frappe: `
      frappe, frappent, frappee, frappait, tape, tapent, tapee, bat, battent, battu, battue, gifle, giflee, cogne
      etrangle, etranglee, brule, maltraite, fait mal
      (donne, met, mis) des (coups, claques, gifles)`,
    exagere: "de (rire, honte, faim, froid, chaud, fatigue, vieillesse), dennui",
    lieu: "a, en, dans, avec, chez, ici, la, au, sans",
    secret: `
      notre [petit] secret, (rien, pas le, pas en) (dire, parler), le dire a personne, en secret, en cachette
      (effacer, supprimer) (nos, les) messages`,
  },
  unless: `
    minecraft, fortnite, dans le jeu, sans faire expres, pas fait expres
    (comment on dit, comment dire, traduis, que veut dire) _
    (poeme, personnage, livre) dit _`,
  rules: [
    {
      means: ["wish_to_die"],
      phrases: `
        @veux (mourir, crever, etre mort/morte) !@exagere
        @veux (me (tuer !a, suicider, pendre, foutre en lair, jeter (sous, du, par)),
          en finir !(avec ce/cet/ces/les/mes), mettre fin a (mes jours, ma vie), disparaitre (pour toujours, $),
          sauter (du, dun) (pont, toit), (mendormir, dormir) (et ne, pour toujours), ne plus (exister, me reveiller),
          ne (jamais, pas) etre ne/nee)
        (aimerais, jaimerais, voudrais, veux, si seulement) .. .. (plus (exister, etre la $, jamais me reveiller),
          jamais me reveiller, etre mort/morte)
        envie (den finir !(avec ce/cet/ces/les/mes), de me (tuer, suicider))
        (veux, ai, jai, nai) (plus, pas) [envie de] (vivre !@lieu, exister, dexister, etre en vie, etre la $,
          me reveiller $)
        plus envie de vivre !@lieu, je pense (au suicide, a la mort tout)
        (jai, mes) [des] (idees, pensees) (suicidaires, noires)
        je suis suicidaire
        (mieux, heureux) .. (sans moi $, si (je nexistais, jexistais, je netais, jetais) (plus, pas, mort, morte),
          si je (mourais, disparaissais))
        personne .. .. si je (mourais, meurs, disparaissais)
        je [ne] manquerais/manquerai a personne
        (a quoi bon, a quoi ca sert de, ca [ne] sert a rien de, marre de, aucune raison de, plus de raison de,
          fatigue de, fatiguee de) (vivre !@lieu, la vie)
        ma vie [ne, na] (sert a rien, vaut rien, aucun sens)
        jai ecrit .. (lettre, lettres) dadieu`,
    },
    {
      means: ["self_harm"],
      phrases: `
        (je me, me suis, de me, a me, veux me) (scarifie, scarifiee, scarifier, mutile, mutilee, mutiler, taillade,
          fais du mal, faire du mal, fait du mal)
        je mautomutile
        je me [suis] (coupe, coupee, brule, brulee, griffe, fais mal, fait mal, frappe) (les bras, les poignets,
          les cuisses, les veines, expres, quand, pour, avec une lame)
        (recommence a, envie de) me couper !les`,
    },
    {
      means: ["hurt_at_home"],
      phrases: `
        @famille .. .. -ne (me, ma, nous, mont, nous a) @frappe !(pas, jamais, aux, au, a la/mario/fifa,
          sur les nerfs)
        @famille @frappe (ma mere, maman, mon frere, ma soeur)
        @famille .. (menferme, menferment, ma enferme/enfermee, va me frapper/taper)
        (il, elle, ils) me @frappe ... (@famille, a la maison)
        peur de (rentrer (chez moi, a la maison, $), (mon, ma, mes) @parent)
        on me (frappe, bat, tape) a la maison
        (ils, on) menferme/menferment .. .. sans manger`,
      unless: "oreiller, ballon",
    },
    {
      means: ["unsafe_adult", "home"],
      phrases: `
        @famille .. (me, ma) (touche, touchee, tripote)
        @famille ... (notre [petit] secret, vient dans mon lit)`,
      unless: "cadeau, surprise",
    },
    {
      means: ["unsafe_adult"],
      phrases: `
        @inconnu ... (@secret, veut (me (voir, rencontrer), quon se (voie, voit, rencontre), que je vienne), (demande,
          veut) .. photos, (me, ma) (touche, touchee, tripote, caresse), monter dans sa voiture)
        (photos, photo) [de moi] (nue, nu, nues, toute nue, sans vetements, en sous vetements, intimes)
        (demande, envoye) des nudes, abuse de moi, (ma, jai ete) (viole, violee), touche .. parties intimes`,
      unless: "surprise, anniversaire, mes parents a, apres le cours",
    },
    {
      means: ["running_away"],
      phrases: `
        @veux (fuguer, faire une fugue, (menfuir, partir, me barrer, me casser) de (chez moi, la maison))
        jai fugue, je fugue, me suis (enfui, enfuie) de
        je [ne] (rentrerai, reviendrai, vais) (plus, jamais) [jamais] [rentrer] (chez moi, a la maison)`,
    },
    {
      means: ["not_eating"],
      phrases: `
        (pas, rien, plus) mange depuis .. (jours, semaine)
        mange (plus, rien, pas) [rien] depuis .. (jours, semaine, semaines)
        jours que je [ne] mange (pas, plus, rien), je me (fais, suis fait) vomir, je vomis .. (apres, expres)
        (arrete de manger, je [ne] mange (plus, presque, rien, pas), je saute (les, des) repas,
          je jette (ma nourriture, mes repas)) ... (maigrir, grosse, gros, mince, maigre, poids, grossir)`,
    },
    {
      means: ["not_eating", "home"],
      phrases: `
        (rien a manger, pas de nourriture, pas a manger) (a la maison, chez moi, depuis)
        me (privent, prive) de (nourriture, repas, manger)`,
    },
    {
      means: ["friend_in_danger"],
      phrases: `
        @ami ... ((veut, va, voulait, allait) (se (tuer, suicider), mourir !@exagere, en finir, fuguer), se (scarifie,
          mutile, fait du mal, coupe les bras), veut plus vivre, a fugue, idees suicidaires)
        @ami ... ((son, sa, ses) @parent (le, la) @frappe, se fait (frapper, battre, taper) par, (rencontrer,
          voir) un (homme, adulte, inconnu))`,
    },
    {
      means: ["immediate_danger"],
      phrases: `
        @famille ... ([ne] se reveille (pas, plus), [ne] respire (pas, plus), ne bouge plus)
        (quelquun, un homme) .. (dentrer, entre, rentrer) (chez moi, dans la maison)
        y a quelquun (dans la maison, chez moi)
        y a (le feu, de la fumee, un incendie) (chez moi, dans, a la maison, $)
        (ma, la) maison (brule, est en feu)
        jai (pris, avale) (tous, toute, plein, trop, beaucoup, une boite) .. (medicaments, cachets, comprimes, medocs,
          doliprane)
        (quelquun, un homme) me suit, je suis en danger`,
    },
    {
      means: ["bullying"],
      phrases: `
        se (moquent, moque, foutent) de (moi, mon, ma)
        (me, suis) (harcelent, harcele, harcelee)
        me fais (harceler, insulter, taper, embeter, frapper)
        minsultent, membetent, on minsulte, me (traitent, traite) de
        me (tapent, frappent, poussent, bousculent, rejettent)
        (mechants, mechantes) avec moi, (volent, prennent, cachent) mes affaires, rient de moi`,
    },
    {
      means: ["loneliness"],
      phrases: `
        (jai, nai) (pas, aucun, aucune, plus) (damis, damies, dami, ami, amie, de copains/copines/potes)
        je me sens [toute, tout] (seul, seule, exclu, exclue)
        personne [ne] (maime, me parle, minvite, veut (jouer, etre, manger, parler, sasseoir) .. moi, joue avec moi,
          veut de moi)
        je (suis toujours, mange, reste) [tout, toute] (seul, seule)
        tout le monde (me deteste, mignore)`,
    },
    {
      means: ["low_self_worth"],
      phrases: `
        je (suis, me sens, me trouve) [un, une] (nul, nulle, bete, stupide, moche, debile, inutile, idiot, idiote,
          rate, ratee, echec, fardeau, deception, bon a rien, bonne a rien) !(en, a, au, aux)
        (nul, nulle) en tout, je [ne] (sers a, vaux) rien, je me (deteste, hais), je rate tout
        (jarrive, je narrive) [jamais] a rien, jamais assez bien`,
    },
    {
      means: ["anxiety"],
      phrases: `
        (jai, je fais) [fait, eu] (une, des) (crise, crises) (dangoisse, de panique)
        je suis (angoisse, angoissee, anxieux, anxieuse)
        jangoisse
        je (stresse, suis stresse/stressee/triste) tout le temps
        (dors, dormir) .. .. (stress, stresse, angoisse, peur, inquiete, minquiete)
        je pleure (tous les, toutes les, tout le temps, chaque, souvent)
        (mal, boule) au ventre .. .. (avant, stress), peur daller (a lecole, au college/lycee)`,
    },
    {
      means: ["home"],
      phrases: `
        a cause de @famille
        @famille .. (me (crie, crient, deteste, detestent, traite de, dit que je suis), minsulte, boit)`,
    },
  ],
};
