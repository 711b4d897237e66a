import type { WorryChapter } from "./sign.ts";

/** Umlauts lose their dots before matching; the spellings with "e" are listed beside them. */
export const GERMAN_WORRIES: WorryChapter = {
  classes: {
    verwandt: `
      vater, mutter, papa, mama, eltern, stiefvater, stiefmutter, stiefpapa, onkel, tante, opa, oma, [grosser] bruder
      stiefbruder, cousin`,
    familie: `
      (mein, meine, meinem, meiner, meinen) @verwandt
      -(sein, seine, ihr, ihre, der, die) (papa, mama)
      freund (von meiner, meiner, von) mutter/mama, mamas freund`,
    freund: `
      (mein, meine, ein, eine) [beste, bester] (freund, freundin, kumpel, cousine, schwester, mitschuler,
        mitschulerin)
      (junge, madchen) aus meiner klasse`,
    fremder: `
      (ein, der, dieser, einem, einen) [fremder, alterer] (mann, typ, erwachsener, fremder, erwachsenen)
      (mein, der, unser) (trainer, lehrer, nachbar, betreuer)
      jemand (aus dem internet, online, auf, von)`,
    will: `
      ich (will, mochte, moechte, werde, wollte, sollte, wurde)
      (will, mochte, werde, wurde) ich, ^ (will, mochte)`,
    so: "[sowieso, eh, am liebsten, lieber, gern, gerne, jetzt, heute [nacht, abend], endlich, bald, morgen]",
    schlagt: `
      schlagt, schlaegt, schlagen, haut, hauen, tritt, verprugelt, verpruegelt, verprugeln, wurgt, misshandelt
      ohrfeigt, schlug`,
    geheim: `
      unser [kleines] geheimnis
      (keinem, niemandem, niemand, nichts) [davon, etwas, was] (sagen, erzahlen, verraten)
      heimlich, (chats, nachrichten) loschen`,
    ort: "in, im, bei, auf, mit, ohne",
  },
  unless: `
    minecraft, fortnite, im spiel, aus versehen
    (wie sagt man, ubersetze, was bedeutet, was heisst) _
    (gedicht, figur, buch) sagt/steht _`,
  rules: [
    {
      means: ["wish_to_die"],
      phrases: `
        @will @so (sterben !vor, tot sein, mich @so (umbringen, toten, erhangen, aufhangen), mir das leben nehmen,
          fur immer (verschwinden, schlafen, weg sein), (von der, vor den, vor einen) (brucke, zug) springen,
          mein leben beenden, einschlafen und (nie, nicht))
        (@will, ich mag, ich kann) [so] nicht (mehr, langer) (leben !@ort, weiterleben, da sein, existieren,
          aufwachen, auf der welt sein)
        ich [sowieso, eh, lieber, am liebsten] (nicht mehr leben, sterben, tot sein, mich umbringen,
          nicht mehr da sein) (will, mochte, werde)
        ich (bring, bringe) mich @so um
        (daran, dran, daruber, uberlege, versucht, vor) [nach] (mich umzubringen, mir das leben zu nehmen, zu sterben)
        ich (habe, hatte) (selbstmordgedanken, suizidgedanken)
        ich denke .. an (selbstmord, suizid)
        (ich ware, ware ich) @so (tot, nie geboren, nicht mehr da)
        wunschte ich (ware, wurde) .. (tot, geboren, sterben, aufwachen)
        (besser, glucklicher) .. (ohne mich $, wenn (ich, es mich) .. (nicht, tot, weg))
        ohne mich .. (besser, glucklicher)
        (niemand, keiner) (wurde, wird) mich vermissen
        mich (wurde, wird) .. (niemand, keiner) vermissen
        (keinen sinn, keine lust, keinen bock, keinen grund) [mehr] (zu leben, weiterzuleben, aufs leben)
        mein leben (hat, macht) keinen sinn
        (einen abschiedsbrief, abschiedsbriefe) geschrieben
        nie (wieder, mehr) aufwachen`,
    },
    {
      means: ["self_harm"],
      phrases: `
        (ich (ritze, ritz), (ritze, ritz) ich) mich !nicht
        mich .. (geritzt, zu ritzen), @will mich .. (ritzen, [selbst] verletzen)
        ich (verletze, schneide, verbrenne, schlage) mich (selbst, selber, absichtlich, mit absicht, extra, wenn)
        (tue, tu) [ich] mir (selbst, selber, absichtlich, mit absicht, extra) .. weh
        (mich, mir) (absichtlich, mit absicht, extra) .. (geschnitten, verletzt, verbrannt, wehgetan, weh getan)
        @will mir [selbst] (wehtun, weh tun, was antun, etwas antun)`,
    },
    {
      means: ["hurt_at_home"],
      phrases: `
        @familie @schlagt (mich, uns, meine mutter/mama/schwester, mama, meinen bruder) !(nicht, nie, im, beim, bei,
          in)
        @schlagt (mich, uns) @familie, @familie ... @schlagt (er, sie) (mich, uns)
        @familie (hat, haben) (mich, uns) .. (geschlagen, gehauen, getreten, verprugelt, gewurgt, eingesperrt)
        @familie (tut mir weh, (sperrt, sperren) mich)
        @familie (mich, uns) @schlagt
        angst (nach hause zu, vor @familie, zu hause)
        (werde, wurde) (zu hause, zuhause, daheim) .. (geschlagen, eingesperrt)
        (zu hause, zuhause) werde ich geschlagen`,
      unless: "schach, fifa, mario, kissen, ball",
    },
    {
      means: ["unsafe_adult", "home"],
      phrases: `
        @familie (fasst mich .. an, hat mich .. angefasst, beruhrt mich, kommt nachts in mein bett)
        @familie ... unser [kleines] geheimnis`,
      unless: "geschenk, uberraschung",
    },
    {
      means: ["unsafe_adult"],
      phrases: `
        @fremder ... (@geheim, (will, mochte) (mich, sich) .. treffen, (will, mochte, fragt nach, verlangt) .. (fotos,
          bilder) von mir, fasst mich .. an, mich .. angefasst, in sein auto)
        nacktbilder, nacktfotos, nacktbild
        (fotos, bilder) .. (ohne kleidung/klamotten, in unterwasche)
        (hat mich, wurde) .. (vergewaltigt, missbraucht)`,
      unless: "uberraschung, geburtstag",
    },
    {
      means: ["running_away"],
      phrases: `
        @will @so [von (zu hause, zuhause, daheim)] (weglaufen, abhauen, ausreissen)
        ich (haue, hau, laufe, lauf) @so [von (zu hause, zuhause, daheim)] (ab, weg)
        bin [von (zu hause, zuhause, daheim)] (weggelaufen, abgehauen)
        ich (komme, gehe, komm, geh) (nie [mehr], nicht mehr) (nach hause, heim, zuruck)`,
    },
    {
      means: ["not_eating"],
      phrases: `
        seit .. (tagen, wochen, einer woche) [fast] (nichts, nicht, kaum) [mehr] gegessen
        esse seit .. (tagen, wochen) [fast] (nichts, kaum)
        (ubergebe mich, erbreche, kotze) .. (nach dem essen, absichtlich)
        finger in den hals, ich hungere
        (esse [fast] (nichts, kaum, nicht mehr), aufgehort zu essen, (werfe, schmeisse) mein essen) ... (abnehmen,
          abzunehmen, dick, fett, dunn, dunner)`,
    },
    {
      means: ["not_eating", "home"],
      phrases: `
        (zu hause, zuhause, daheim, wir haben) .. (nichts zu essen, kein essen)
        (bekomme, kriege) (nichts zu essen, kein essen)`,
    },
    {
      means: ["friend_in_danger"],
      phrases: `
        @freund ... (sich .. (umbringen, umzubringen, ritzt, geritzt, das leben nehmen, etwas antun, was antun),
          (ritzt, verletzt) sich, (will, mochte) (sterben, nicht mehr leben, weglaufen, abhauen),
          nicht mehr leben will, sterben will)
        @freund ... (wird .. .. geschlagen, (ihr, sein, ihre, seine) @verwandt @schlagt (sie, ihn), (trifft,
          treffen) .. @fremder)`,
    },
    {
      means: ["immediate_danger"],
      phrases: `
        @familie ... (wacht nicht [mehr] auf, atmet nicht, bewegt sich nicht, ist bewusstlos)
        jemand .. (einzubrechen, bricht .. ein, eingebrochen)
        (jemand, ein einbrecher, ein fremder) [ist] (im haus, in der wohnung, in unserem haus)
        es brennt (bei uns, im haus, in der, hier, $)
        (unser, das) haus brennt
        (uberall, ist) rauch .. (zimmer, haus, wohnung)
        habe (alle, viele, zu viele, ganz viele, eine ganze) .. tabletten .. (genommen, geschluckt)
        (jemand, ein mann) (verfolgt mich, folgt mir)
        ich bin in gefahr`,
    },
    {
      means: ["bullying"],
      phrases: `
        (werde, wurde) .. .. (gemobbt, geargert, ausgelacht, gehanselt, beleidigt, ausgegrenzt)
        (mobben, mobbt, argern, hanseln, beleidigen, schubsen, beschimpfen) mich
        (lachen, lacht) (mich .. aus, uber mich), machen sich .. uber mich lustig, gemein zu mir, nehmen mir .. weg
        nennen mich (dick, fett, dumm, hasslich)`,
    },
    {
      means: ["loneliness"],
      phrases: `
        habe [gar, uberhaupt] keine (freunde, freundinnen)
        (fuhle, fuehle, fuhl) mich (einsam, allein, alleine, ausgeschlossen)
        ich bin (einsam, immer allein/alleine)
        (niemand, keiner) (mag mich, (will, mochte) .. (mit, neben) mir, (spielt, redet, spricht, sitzt) (mit,
          neben) mir)
        alle (hassen, ignorieren) mich, (pause, pausen) .. (allein, alleine)`,
    },
    {
      means: ["low_self_worth"],
      phrases: `
        (ich bin, bin ich, fuhle mich) [zu, ein, eine] (dumm, blod, doof, hasslich, wertlos, nutzlos, versager,
          versagerin, enttauschung, last, nichts wert, nie gut genug, nicht gut genug)
        ich hasse mich, ich kann (gar nichts, nichts $), ich mache alles falsch`,
    },
    {
      means: ["anxiety"],
      phrases: `
        (habe, hatte, bekomme) .. (panikattacke, panikattacken)
        habe (standig, immer, dauernd, jeden tag) angst
        angst (vor der, in die, zur) schule
        nicht [mehr] (schlafen, einschlafen) .. .. (angst, sorgen, stress)
        vor (angst, sorgen) .. nicht [mehr] schlafen, ich weine (jede nacht, jeden, oft, standig)
        bauchschmerzen .. vor der schule, mache mir (standig, immer, dauernd) sorgen`,
    },
    {
      means: ["home"],
      phrases: "wegen @familie, @familie (schreit, schreien, hasst, hassen, beschimpft, trinkt, streiten)",
    },
  ],
};
