# Was jedes Wort in einer Textaufgabe tut. Der englische Katalog erklärt jede Liste.

heard-story-endings = eten, ern, ten, ete, en, er, et, te, st, e, n, t, s
heard-story-doubling-endings = ed
heard-story-currency = €
heard-story-plurals = e, n, er, s, el
heard-story-counted-noun = last
heard-story-forms =
    essen isst gegessen aß, geben gibt gegeben gab, verlieren verloren verlor, kaufen gekauft, lesen liest gelesen las, finden gefunden fand,
    nehmen nimmt genommen, trinken getrunken, gewinnen gewonnen, backen gebacken, sammeln sammelt gesammelt, pflücken gepflückt, sparen gespart,
    schenken geschenkt, enthalten enthält, erhalten erhält, zerbrechen zerbrochen zerbricht, ausgeben ausgegeben, packen gepackt, teilen geteilt,
    aufteilen aufgeteilt, füllen gefüllt, fahren gefahren, laufen gelaufen, eier ei eiern, tag tagen tages, years jahr jahre jahren, monate monat monaten,
    meter metern, liter litern, kilometer kilometern, bus busse bussen, schüler schülerinnen
heard-story-rewordings =
    täglich > jeden tag, wöchentlich > jede woche, viermal > 4 mal, fünfmal > 5 mal, sechsmal > 6 mal, zehnmal > 10 mal

heard-story-is = ist, sind, war, waren, sitzen, stehen, liegen, wiegen, dauern, schwimmen
heard-story-has = hat, haben, habe, hast, hatte, besitzen, enthalten, passen, fassen
heard-story-does = lesen, laufen, fahren, gehen, spielen, wandern, schreiben, malen, pflanzen, arbeiten, schneiden, fliegen, wählen, üben, tragen, schießen
heard-story-gains =
    bekommen, erhalten, kriegen, finden, gewinnen, sammeln, pflücken, backen, kommen, steigen, sparen, verdienen,
    machen, bringen, ernten, ausleihen
heard-story-loses = verlieren, essen, verbrauchen, benutzen, trinken, zerbrechen, platzen, verschenken, nehmen, verlassen, fressen, kaputt
heard-story-gives = geben, schenken, leihen
heard-story-remains = bleiben
heard-story-needs = brauchen, benötigen, fehlen, nötig, gebraucht, muss, müssen
heard-story-shares = verteilen, teilen, aufteilen
heard-story-packs = packen, verpacken, legen, füllen, stellen, bilden, sortieren
heard-story-buys = kaufen, bestellen
heard-story-sells = verkaufen
heard-story-spends = ausgeben
heard-story-pays = zahlen, bezahlen
heard-story-costs = kosten, preis
heard-story-taking = ausleihen
heard-story-also-nouns = pflanze, spiel, fahrt, sitz, fliege, teil, bild, arbeit, stelle, zahl, spieler, arbeiter, bäcker

heard-story-how-many = wie viele, wieviele, wie vielen
heard-story-how-much = wie viel, wieviel
heard-story-how-big = wie alt, wie lang, wie lange, wie weit, wie schwer, wie hoch, wie groß
heard-story-what = was, berechne

heard-story-a = ein, eine, einen, einem, einer, eines
heard-story-the = der, die, das, den, dem, des, sein, seine, seiner, seinem, seinen, ihre, ihrer, ihrem, ihren, mein, meine, diese
heard-story-each = jede, jeder, jedes, jedem, jeden, je, jeweils, pro, pro stück, das stück
heard-story-he = er, sie
heard-story-him = ihm, ihr, ihn, ihnen
heard-story-possessives = ihr
heard-story-they = wir, beide, man, haben sie, sind sie, bezahlen sie, zahlen sie, sie beide, sie dann beide
heard-story-me = ich, mir, du
heard-story-there = es, es gibt, gibt es
heard-story-and = und, aber
heard-story-then = danach, wenn, später, nachdem, und dann
heard-story-of = von, vom
heard-story-with = mit
heard-story-at = zu, à
heard-story-for = für
heard-story-from = seit
heard-story-to = zum, zur, nach
heard-story-in = in, im, ins, auf, am, bei, beim, durch
heard-story-among = an, unter, zwischen
heard-story-than = als, wie

heard-story-total = insgesamt, zusammen, im ganzen
heard-story-now = jetzt, nun, am ende, zum schluss
heard-story-left = übrig, noch
heard-story-start = am anfang, anfangs, vorher, zu beginn
heard-story-change = wechselgeld, rückgeld, zurück
heard-story-not = nicht, keine
heard-story-full = volle, voll, ganze, vollständig
heard-story-can = kann, können
heard-story-wish = möchte, will
heard-story-away = weg, aus, ab
heard-story-equally = gleichmäßig, gerecht, gleich große, gleiche, gleich lange, gleich viele
heard-story-more = mehr, weitere, dazu, hinzu
heard-story-greater = älter, größer, länger, schwerer, höher, teurer
heard-story-fewer = weniger, jünger, kleiner, kürzer, leichter, billiger
heard-story-times = mal, so viele, so viel, so alt, so lang, so weit, so schwer
heard-story-difference = unterschied
heard-story-some = einige, ein paar, mehrere
heard-story-rest = rest, rests, die restlichen, die übrigen, die anderen
heard-story-half = die hälfte, hälfte, halb
heard-story-twice = doppelt, zweimal, verdopple, verdoppele, verdoppelt
heard-story-thrice = dreimal, verdreifache, verdreifacht
heard-story-percent = prozent
heard-story-money = geld, taschengeld
heard-story-when = heute, gestern, montag, dienstag, mittwoch, donnerstag, freitag, samstag, sonntag
heard-story-title = herr, frau
heard-story-quality = rot, rote, roten, blau, blaue, blauen, grün, grüne, grünen, gelb, gelbe, weiße, schwarze, große, großen, kleine, kleinen, neue, ersten, zweiten
heard-story-helper = werden, wird, wurden, sollen, dann
heard-story-past = hatte, hatten
heard-story-filler = schon, bereits, auch, nur, sich, davon, alle, schein, alt, lang
heard-story-stop = hallo, hilfe, bitte, danke, hilf mir, ich verstehe das nicht, kannst du mir helfen
heard-story-doubt =
    durchschnitt, durchschnittlich, verhältnis, wahrscheinlichkeit, fläche, umfang, volumen, geschwindigkeit, außer,
    einschließlich, ohne, gewinn, rabatt, zinsen, gratis, kostenlos, selbst, gleichen, dieselbe, oder, weder, monatlich,
    bruchteil, ungefähr, etwa, vor, wochenende, genauso, einmal, summe, menge

heard-story-collectives = tiere, früchte, dinge, fahrzeuge, blumen, bäume, sachen
heard-story-sizes = meilen, schritte, runden
heard-story-kinds =
    personen kinder jungen mädchen erwachsene schüler lehrer freunde freundinnen fahrgäste plätze sitzplätze leute gäste,
    kinder jungen mädchen schüler freunde, schüler jungen mädchen kinder, plätze personen kinder schüler lehrer erwachsene, fahrgäste personen leute
heard-story-opposites = jungen mädchen, männer frauen
heard-story-knowledge =
    2 beine hühner enten vögel gänse, 4 beine hunde katzen kühe schafe schweine pferde hasen kaninchen tische stühle, 6 beine ameisen käfer,
    8 beine spinnen, 2 räder fahrräder motorräder, 3 räder dreiräder, 4 räder autos, 2 * paar
heard-story-numbered = klasse, raum

heard-story-to-think = denke mir eine zahl, denke an eine zahl, denkt sich eine zahl
heard-story-to-add = addieren, plus
heard-story-to-subtract = subtrahieren, ziehen, minus
heard-story-to-multiply = multiplizieren, mal
heard-story-to-divide = dividieren, teilen
heard-story-to-halve = halbieren
heard-story-to-result = ergebnis, ergibt, erhalte, zahl

heard-story-chat = hilfe, hallo, hausaufgabe, danke

story-practice-gain = Mia hat { $a } Sticker. Sie bekommt { $b } dazu. Wie viele Sticker hat sie jetzt?
story-practice-loss = Ein Bauer hat { $a } Eier. Er verkauft { $b }. Wie viele Eier hat er noch?
story-practice-groups = Es gibt { $a } Schachteln. Jede Schachtel enthält { $b } Stifte. Wie viele Stifte sind es insgesamt?
story-practice-sharing = Leo verteilt { $a } Trauben gerecht an { $b } Kinder. Wie viele Trauben bekommt jedes Kind?
story-practice-two-step = Ana kauft { $a } Packungen. Jede Packung enthält { $b } Karten. Sie verliert { $c } Karten. Wie viele Karten hat sie noch?
story-operation = Stell dir vor, was mit { $a } und { $b } passiert. Musst du addieren, abziehen, malnehmen oder teilen?
story-next-operation = Nimm jetzt { $a } und { $b }. Musst du addieren, abziehen, malnehmen oder teilen?
story-do-it = Was ist also { $sum }?
story-hint-add = Kommen die Mengen zusammen, oder geht etwas weg?
story-hint-subtract = Denk an das Ganze und an den Teil, den du kennst. Ist der andere Teil größer oder kleiner als das Ganze?
story-hint-multiply = Dieselbe Menge kommt immer wieder. Wie zählst du das schnell?
story-hint-divide = Etwas wird in gleiche Gruppen aufgeteilt. Welche Rechenart macht das?
story-picture = Male die Geschichte oder spiele sie nach. Was passiert mit der Menge?
story-what-is-asked = Lies den letzten Satz noch mal. Was sollst du herausfinden?
story-bar = Zeichne den Streifen für das Ganze und markiere die Teile, die du kennst.
story-rule = Überleg, was mit den Mengen passiert: Sie kommen zusammen, gehen weg, werden verglichen, wiederholt oder verteilt.
story-ask-add = Fang mit { $a } und { $b } an. Wie viel ist das zusammen?
story-ask-subtract = Stell dir { $a } vor. Was bleibt ohne { $b } übrig?
story-ask-multiply = Es sind { $a }-mal { $b }. Wie viel ist das insgesamt?
story-ask-divide = { $a } wird durch { $b } aufgeteilt. Was kommt heraus?
story-ask-up = Wie oft brauchst du { $b }, damit es für { $a } reicht?
story-ask-down = Wie oft passt { $b } ganz in { $a }?
story-ask-share = Wie viel ist { $a } von { $b }?
story-ask-compare = Hier wird verglichen. Welche Menge, die nicht dasteht, bekommst du aus { $a } und { $b }?
story-ask-times = Eine Menge ist { $b }-mal so groß wie die andere. Du kennst { $a }. Wie groß ist die gesuchte Menge?
story-ask-convert = Die Einheiten müssen zusammenpassen. Wie viel ist { $a } in { $unit }?
story-ask-undo = Rechne rückwärts. Nach „{ $done }“ waren es { $a }. Wie viel war es vorher?
story-hint-share = Teile das Ganze zuerst in gleiche Teile. Nimm dann so viele Teile, wie du brauchst.
story-hint-difference = Leg die Mengen nebeneinander. Du suchst den Abstand. Welche Rechnung findet ihn?
story-hint-shortfall = Du weißt, wie viel da ist und wie viel es werden soll. Welche Rechnung findet, was fehlt?
story-hint-compare = Lies den Vergleich noch einmal. Ist die gesuchte Menge die größere oder die kleinere?
story-hint-undo = Du kennst das Ende. Spiel die Geschichte rückwärts. War die Menge vorher größer oder kleiner?
story-hint-convert = Schau auf die Einheiten. Ist die neue größer oder kleiner? Brauchst du mehr davon oder weniger?
story-convert-operation = Du musst die Einheit umrechnen. Rechnest du mal oder geteilt durch { $b }?
story-ask-parts = Du brauchst { $a }. In wie viele gleiche Teile teilst du { $b }?
story-hint-parts = Zeichne einen Balken für das Ganze. Wie viele solche Stücke füllen ihn?
story-finish-part = Teile jetzt { $b } in diese Teile. Wie viel ist in jedem?
story-finish-share = Finde damit jetzt { $a }. Was kommt heraus?
story-rule-undo = Fang am Ende an und mach jeden Schritt mit seinem Gegenteil rückgängig.
story-finish-up = Rechne das jetzt. Auch der Rest braucht Platz. Wie lautet deine Antwort?
story-finish-down = Rechne das jetzt. Nur Ganze zählen. Wie lautet deine Antwort?
story-finish-remainder = Rechne das jetzt. Was bleibt übrig?
story-slip-up = Prüfe das an der Geschichte. Ist Platz für alles, mit einer ganzen Zahl?
story-slip-down = Prüfe das an der Geschichte. Reicht es für so viele Ganze?
story-slip-remainder = Gefragt ist nach dem, was nicht in die gleichen Gruppen passt.
story-with-over = { $sum } ergibt { $whole }, und { $over } bleibt übrig.
story-keep-up = Für den Rest braucht man noch eins mehr.
story-keep-down = Der Rest reicht nicht für noch eins.
story-keep-remainder = Gefragt ist nach dem Rest.
slip-left-over = hat den Rest falsch gedeutet
story-practice-tickets = { $a } Karten kosten £{ $b }. Wie viel kosten { $c } Karten?
story-practice-workers = { $a } Arbeiter brauchen { $b } Tage für die Mauer. Wie lange brauchen { $c } Arbeiter?
