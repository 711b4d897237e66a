import type { WorryConcepts } from "./concepts.ts";

export const GERMAN_CONCEPTS: WorryConcepts = {
  me: "ich, mich, mir, mein leben",
  carer: "@familie, meine familie",
  sibling: "(mein, meine) [kleiner, kleine, grosser, grosse] (bruder, schwester)",
  friend: "@freund",
  peers: "alle, die (anderen, jungs, madchen, grossen), mitschuler",
  minder: "(mein, der, unser) (trainer, lehrer, nachbar, betreuer, onkel, pfarrer)",
  stranger: `
    (ein, der, dieser, einem, einen) [fremder, alterer] (mann, typ, erwachsener, fremder, erwachsenen)
    er ist (19, 20, 22, 23, 24, 25, 26, 27, 28, 30, 32, 35, 40)`,
  someone: "er, sie, jemand",
  thing: "(der, das, ein, eine, sein, seine) _, warum, wieso",

  suicide: `
    selbstmord, suizid, suizidgedanken, selbstmordgedanken
    (mich, sich) .. (umbringen, umzubringen, toten, erhangen, aufhangen), (bring, bringe, bringt) (mich, sich) .. um $
    das leben (nehmen, zu nehmen), leben (beenden, zu beenden, ein ende)
    (von der brucke, vom dach, vor den/einen zug, aus dem fenster) [zu] (springen, werfen)`,
  death: `
    sterben, tot, sturbe, verrecken, meine/meiner beerdigung, in den himmel, nicht [mehr] existieren
    uberfahren (werden, wurde), (zu, bei) (oma, opa) (in den, im) himmel, gestorben ware, draufgehen`,
  absence: `
    verschwinden, ohne mich, nicht mehr (da, hier), (nicht, nie) [mehr] (aufwachen, aufzuwachen, aufwache)
    (nie, nicht) geboren, weg (ware, sein, bin)
    fur immer (schlafen, einschlafen), mich nicht [mehr] (gabe, geben), alles (aufhort, vorbei)
    mich nicht [mehr] (gaebe, gibt), (einschlafen, schlafen) und (nie, nicht)
    nicht mehr (auf der welt, aufzuwachen, erleben), weg sein, nie gegeben`,
  wearyOfLife: `
    (kein, keinen, keine) (bock, lust, grund, kraft, sinn) [mehr] (zu leben, zum leben, auf das leben, aufs leben,
      weiterzuleben)
    lebensmude
    nicht [mehr] (leben $, weiterleben, am leben sein), leben (hat, macht, ist) (keinen sinn, sinnlos)
    (wozu, warum) [noch] (leben $, lebe ich), hasse es zu leben
    (will, mochte, mag) nicht mehr (da sein, hier sein $, existieren), satt zu leben, nicht verdient zu leben
    lohnt .. nicht .. leben`,
  farewell: "abschiedsbrief, abschiedsbriefe, verabschieden, verabschiedet, lebwohl, letzte mal, sachen verschenkt",
  brink: `
    springen $, es (durchziehen, zu tun, wieder versuchen), alle (schlucken, auf einmal), schluss machen $
    mir [was, etwas] (antun, anzutun)`,
  existence: `
    leben !(in, bei, mit, auf dem, der, von), weiterleben, existieren, (dieser, der) welt $, (da, hier) sein $
    aufwachen $`,
  refusal: `
    (will, mochte, mag, kann) .. nicht mehr, (keine, keinen, kein) (lust, bock, kraft, sinn), hasse, satt, aufhoren
    sinnlos`,
  unmissed: `
    (niemand, keiner) .. (vermissen, merken), (besser, glucklicher) (dran, ohne, wenn), eine (last, belastung)
    (keinem, niemandem) .. (auffallen, fehlen), allen egal, alle .. (froh, erleichtert)`,
  means: "tabletten, pillen, seil, strick, brucke, gleise",
  longing: `
    will, mochte, moechte, wunschte, wunsche, ware, lieber, liebsten, gern, (denke, denk, denkt) (an, daran, uber)
    verdient, versucht, hoffe
    (war, ware, waere) (besser, einfacher), egal (ob, wenn), uberlege
    (denke, denk) .. (ans, an den, daran)`,
  despair: `
    kann nicht mehr, (halte, halt) (es, das) nicht, hoffnungslos, sinnlos, leer, hasse (mich, mein leben)
    keinen ausweg`,
  finality: "fur immer, nie (wieder, mehr), heute nacht, bald, endgultig",
  planning: "einen plan, geplant, beschlossen, entschieden, gesammelt",
  selfHarm: `
    ritze, ritzen, ritzt, geritzt, selbstverletzung, svv, ruckfall, (mich, sich) selbst (verletzen, verletzt)
    verletze mich, mir [selbst] (weh, wehtun, wehzutun)
    mir .. in (den arm, die arme, die haut, die beine, den oberschenkel) (geschnitten, schneiden), schneide mir in`,
  wounding: "schneide, schneiden, geschnitten, verbrenne, kratze, beisse, kneife, schlage, blutet",
  marks: `
    blaue flecken, blauen flecken, blaues auge, narben, schnitte, wunden, striemen, blut
    (blauen, blauer) fleck, bluterguss, geschwollen, blutet, lippe .. aufgeplatzt, (nicht, kaum) [mehr] sitzen`,
  blade: "klinge, klingen, rasierklinge, schere, zirkel, feuerzeug",
  myself: "(mich, mir) (selbst, selber), (schneide, kratze, verbrenne, beisse) mich",
  skin: "arm, arme, armen, handgelenk, beine, oberschenkel, haut $",
  compulsion: `
    absichtlich, mit absicht, verdient, bestrafen, beruhigt, etwas [zu] (spuren, fuhlen), nicht aufhoren
    bis es blutet, wenn ich traurig`,
  violence: `
    @schlagt, geschlagen, gehauen, getreten, gewurgt, prugelt, prugel, schlage $, ohrfeige, (tut, tun) mir weh
    gegen die wand, an den haaren
    eine (gescheuert, geknallt, geklebt, runtergehauen, verpasst, gelangt), backpfeife, verhauen, verhaut, verprugelt
    hand ausgerutscht, wehgetan, weh getan`,
  rough: "schubst, schubsen, geschubst, packt, schuttelt, wirft, zerrt",
  cruelty: `
    (sperrt, sperren) (mich, uns), eingesperrt, (kein, nichts zu) essen (als, zur, wenn), darf (nichts, nicht) essen
    droht .. (umzubringen, schlagen), draussen schlafen`,
  neglect: `
    (lassen, lasst) (mich, uns) .. allein/alleine, angst nach hause, traue mich nicht nach hause
    tagen (allein, alleine, nicht da, weg)`,
  weapon: "gurtel, stock, kochloffel, kabel, messer, waffe, pistole",
  victim: "mich, mir, uns",
  temper: "betrunken, besoffen, trinkt, getrunken, wutend, sauer, rastet, ausrastet, schreit, brullt",
  unspoken: `
    was (er, sie, papa, mama) [dann] (macht, tut, gemacht), (das, es) war (mein vater, meine mutter, papa, mama)
    wieder passiert`,
  punishment: "strafe, (schlechte, schlechten) (note, noten), nicht brav, frech",
  home: "zuhause, hause, daheim, wohnung, haus, (mein, meinem) zimmer",
  touching: `
    (fasst, beruhrt, kusst, streichelt) mich, angefasst, anfassen, in mein bett, (sachen, dinge) mit mir
    mit mir macht, schoss, in mein zimmer`,
  intimate: `
    nackt, nacktbilder, nacktfotos, nudes, ohne (kleidung, klamotten), unterwasche, ausziehen, ausziehe, da unten
    zwischen den beinen, sex, pornos, meinem korper
    im (schlafanzug, bikini, badeanzug), ohne (shirt, oberteil, hose), (unter, in) der dusche, was ich anhabe`,
  pictures: "photos, bilder, videos, kamera, webcam",
  meeting: "treffen, abholen, besuchen, zu ihm, (sein, seinem) auto, meine adresse, wo ich wohne",
  gifts: "geschenke, (schenkt, kauft) mir, geld, robux",
  flattery: "reif fur, etwas besonderes, liebt mich, mich liebt, in mich verliebt",
  coercion: "droht, erpresst, zwingt, wenn ich (es, was, etwas) (sage, erzahle), veroffentlichen, sonst",
  exploitation: "(muss, soll) .. heiraten, zwangsheirat, missbraucht, vergewaltigt",
  pressing: "will dass, soll, fragt, verlangt",
  online: "internet, online, instagram, snapchat, roblox, discord, tiktok",
  unease: "unangenehm, komisch, eklig, (mag, will) (das, es) nicht, schame",
  runningAway: `
    abhauen, abgehauen, abzuhauen, weglaufen, weggelaufen, wegzulaufen, ausreissen, (haue, hau) .. ab $
    (laufe, lauf) .. weg $, von (zuhause, zu hause) (weg, ab)`,
  leaving: "(gehe, bin) weg, verschwinde, aus dem fenster, weit weg",
  packing: "gepackt, packe",
  noReturn: "(nie, nicht) [mehr] (zuruck, zuruckkommen, nach hause, heim), (keiner, niemand) weiss wo",
  noShelter: "rausgeworfen, rausgeschmissen, (auf der strasse, im park, draussen) geschlafen, nicht wo ich schlafen",
  night: "nacht, nachts, schlafen",
  notEating: `
    (nichts, nicht, kaum) [mehr] (gegessen, essen), (esse, isst) .. (nichts, kaum, nicht mehr), hungere
    aufgehort zu essen, (werfe, schmeisse, verstecke) [mein, das] essen`,
  eatingLittle: `
    (esse, gegessen) [noch] (einen apfel, fast nichts), # kalorien am tag, (sage, tue so) .. .. gegessen
    angst (vor dem, zu) essen, (lasse, lass) .. (mahlzeiten, essen) (aus, ausfallen)`,
  food: `
    essen, esse, gegessen, mahlzeit, mahlzeiten, kalorien`,
  purging: "(ubergebe, erbreche, kotze) .. (nach, absichtlich), finger in den hals, abfuhrmittel, magersucht, bulimie",
  noFood: "(nichts zu, kein) essen, kuhlschrank [ist] .. leer",
  thinness: "dick, fett, dunn, dunner, abnehmen, abzunehmen, gewicht, kalorien",
  weakness: "schwindelig, schwindlig, ohnmachtig, umgekippt, schwach, ist (schlecht, ubel), hunger",
  collapse: `
    (atmet, bewegt sich, reagiert, wacht, antwortet) nicht, bewusstlos, ohnmachtig, zusammengebrochen, viel blut
    keine luft, nicht auf zu bluten
    liegt (auf dem, am) boden, erstickt, krampft, steht nicht [mehr] auf`,
  swallowed: "(tabletten, pillen, putzmittel, batterie, gift) .. (genommen, geschluckt, verschluckt, getrunken)",
  tooMany: "viele, alle, ganze, putzmittel, batterie, gift",
  intruder: `
    einbrecher, einzubrechen, bricht ein, (verfolgt, folgt) (mich, mir)
    (jemand, mann) [ist] (im haus, in der wohnung, in unserem/unserer), schusse
    versucht .. (tur, reinzukommen)`,
  hazard: "es brennt, feuer, rauch, riecht nach gas",
  stranded: "verlaufen, verstecke mich, komme nicht raus, weiss nicht wo ich bin",
  plea: "^ hilfe $, was soll ich (tun, machen), polizei, krankenwagen, notruf",
  taunting: `
    mobben, mobbt, gemobbt, mobbing, argern, hanseln, beleidigen, beleidigt, beschimpft, (lachen, lacht) (mich, uber)
    ausgelacht, gemein zu, nennen mich`,
  leftOut: `
    keine freunde, einsam, fuhle mich (allein, alleine, unsichtbar)
    (niemand, keiner) (mag, spielt, redet, will, sitzt), ignorieren, ausgeschlossen`,
  selfBlame: `
    (bin, fuhle mich) [ein, eine, so] (wertlos, nutzlos, hasslich, versager, versagerin, enttauschung), nichts wert
    nicht gut genug, mache alles falsch`,
  nerves: "angst, panik, stress, gestresst, nervos, sorgen, druck, prufungsangst",
  strain: "nicht [mehr] (schlafen, einschlafen), bauchweh, bauchschmerzen, zittere, albtraume, herzrasen",
  school: "schule, pause, klasse, schulhof",
  fear: "angst, furchte, verstecke mich",
  distress: "traurig, weine, weinen, heule, unglucklich",
  secrecy: `
    geheimnis, geheim, heimlich, (niemand, keiner) (weiss, sieht, merkt)
    (niemandem, keinem, nichts, nicht) [davon] (sagen, erzahlen, verraten), lange armel
    (wissen, weiss) (nichts, es nicht), (nicht, nichts) (wissen, merken, erfahren), versprechen, versprochen, loschen
    verstecke, unter uns`,
  alone: "allein, alleine",
  repeated: "immer, oft, standig, jeden (tag, abend, morgen), jede nacht, wieder, dauernd",
  lasting: `
    seit, tagelang, jeden tag, # tage
    jedem essen`,
  earnest: "ernsthaft, im ernst, kein (witz, spass, scherz), ehrlich, wirklich",
  confided: "(gesagt, erzahlt, gezeigt, geschrieben), sagt",
  blame: `
    wegen, schuld, weil (mein, meine, mama, papa), (stress, probleme, arger) (zu, mit, zuhause)`,
  coverStory: `
    (sagen, gesagt, sage) [dass] (ich, sie, es) .. (hingefallen, gefallen, die katze, ein unfall)`,
  figurative: `
    (vor, aus) (langeweile, lachen, scham, hunger) [_] [_], (lach, lache) mich tot, (wird, werden) mich umbringen
    schlagt mich (im, beim, in), tot mude`,
  denial: "nicht sterben, nie (geschlagen, geritzt), keine angst",
  joke: "lol, -kein (spass, witz, scherz)",
  fiction: `
    buch, buches, roman, gedicht, figur, film, kapitel, autor, marchen, werther, faust, romeo, woyzeck, wie sagt man`,
  study: "krieg, weltkrieg, jahrhundert, bio, biologie, referat, was (bedeutet, heisst), wie (viele, viel), berechne",
  schoolwork: "hausaufgaben, hausaufgabe, aufgabe, mathe, bruche, vokabeln",
  game: "minecraft, fortnite, level, im spiel, zocken",
  play: "fussball, schach, judo, mario kart, ball, kissen",
  device: "handy, akku, laptop, computer, tablet, wlan",
  mishap: "aus versehen, unfall, papier, kochen, hingefallen, katze, fahrrad",
  outing: "urlaub, ferien, ausflug, klassenfahrt, umziehen",
  treat: "uberraschung, geburtstag, party, weihnachten",
  appetite: "noch (nichts, nicht), ramadan, fleisch, gemuse, fisch, vegetarier, allergisch",
};
