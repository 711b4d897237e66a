# Was jedes Wort in einer Textaufgabe tut. Der englische Katalog erklärt jede Liste.

heard-story-endings = eten, ern, ten, ete, en, er, et, te, st, e, n, t, s
heard-story-doubling-endings = ed
heard-story-currency = €
heard-story-plurals = e, n, er, s, el
heard-story-counted-noun = last, joined
heard-story-forms =
    essen isst gegessen aß, geben gibt gegeben gab, verlieren verloren verlor, kaufen gekauft, lesen liest gelesen las,
    finden gefunden fand, nehmen nimmt genommen, trinken getrunken, gewinnen gewonnen, backen gebacken,
    sammeln sammelt gesammelt, pflücken gepflückt, sparen gespart, schenken geschenkt, enthalten enthält, erhalten erhält,
    zerbrechen zerbrochen zerbricht, ausgeben ausgegeben, packen gepackt, teilen geteilt, aufteilen aufgeteilt, füllen gefüllt,
    fahren gefahren, laufen gelaufen, eier ei eiern, tag tagen tages, years jahr jahre jahren, monate monat monaten,
    meter metern, liter litern, kilometer kilometern, bus busse bussen, schüler schülerinnen, kosten kostet kostete gekostet,
    karton kartons
heard-story-rewordings =
    täglich > jeden tag, wöchentlich > jede woche, viermal > 4 mal, fünfmal > 5 mal, sechsmal > 6 mal, zehnmal > 10 mal,
    wie viel prozent > welcher prozentsatz, mit je > von, zu je > von, fehlen > fehlen noch, fehlt > fehlt noch,
    fahren weg > verlassen, fliegen weg > verlassen, gehen weg > verlassen, laufen weg > verlassen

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
heard-story-what = was, berechne, welcher, welchen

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
heard-story-filler = schon, bereits, auch, nur, sich, davon, alle, schein, alt, lang, da
heard-story-stop = hallo, hilfe, bitte, danke, hilf mir, ich verstehe das nicht, kannst du mir helfen
heard-story-doubt =
    durchschnitt, durchschnittlich, verhältnis, wahrscheinlichkeit, fläche, umfang, volumen, geschwindigkeit, außer,
    einschließlich, ohne, rabatt, zinsen, gratis, kostenlos, selbst, gleichen, dieselbe, oder, weder, monatlich, ungefähr,
    etwa, vor, wochenende, genauso, einmal, summe, menge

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
heard-story-inflections = t, en
heard-story-spellings = minuten, stunden, euro
heard-story-recipe = rezept, zutaten
heard-story-in-proportion = proportional
heard-story-workers = arbeiter, pumpen, maler, maschinen, personen, bagger, kühe, pferde, gärtner, lkw, helfer
heard-story-lasts = brauchen, benötigen
heard-story-stores = futter, reichen, vorrat
heard-story-best-buy = günstiger, preiswerter, bessere angebot
heard-story-special-offer = gratis, rabatt
heard-story-rise = steigen, gestiegen, erhöht, erhöhung, wächst, teurer, mehrwertsteuer
heard-story-fall = gesenkt, sinkt, gesunken, reduziert, rabatt, billiger, fällt
heard-story-of-changes = zinsen, rabatt, einschließlich
heard-story-interest = zinsen, zinseszins
heard-story-simple = einfache
heard-story-compound = zinseszins
heard-story-depreciates = wertverlust
heard-story-rate = prozentsatz, zinssatz
heard-story-original = ursprünglich, vorher, ursprüngliche
heard-story-new = jetzt, neue, zahlen, bezahlen, kosten, preis, wert
heard-story-after-change = jetzt, nach, einschließlich
heard-story-gap = mehr, weniger
heard-story-saving = sparen
heard-story-fraction = bruchteil
heard-story-percentage = prozentsatz
heard-story-profit = gewinn
heard-story-trips = fahrten
heard-story-who = welcher
heard-story-value = wert
heard-story-containers = tüten, kisten, teller
heard-story-tickets = karte, eintritt
heard-story-age = alt
heard-story-adding = gießen, füllen
heard-story-tax = steuer
heard-story-earnings = verdient, gehalt, lohn
heard-story-trade = gewinn, verlust
heard-story-selling = verkaufen, verkaufspreis
heard-story-own-pace = laufen, schlafen, fahren
heard-story-interest-on = zinseszins auf

heard-story-chat = hilfe, hallo, hausaufgabe, danke

story-practice-gain = Mia hat { $a } Sticker. Sie bekommt { $b } dazu. Wie viele Sticker hat sie jetzt?
story-practice-loss = Ein Bauer hat { $a } Eier. Er verkauft { $b }. Wie viele Eier hat er noch?
story-practice-groups = Es gibt { $a } Schachteln. Jede Schachtel enthält { $b } Stifte. Wie viele Stifte sind es insgesamt?
story-practice-sharing = Leo verteilt { $a } Trauben gerecht an { $b } Kinder. Wie viele Trauben bekommt jedes Kind?
story-practice-two-step = Ana kauft { $a } Packungen. Jede Packung enthält { $b } Karten. Sie verliert { $c } Karten. Wie viele Karten hat sie noch?
story-operation = Stell dir vor, was mit { $a } und { $b } passiert. Musst du addieren, abziehen, malnehmen oder teilen?
story-next-operation = Nimm jetzt { $a } und { $b }. Musst du addieren, abziehen, malnehmen oder teilen?
story-do-it = Was ist also { $sum }?
story-hint-add = Die Mengen kommen zusammen und ergeben eine größere. Welche Rechnung macht das?
story-hint-subtract = Du kennst das Ganze und einen Teil. Du suchst den anderen Teil. Welche Rechnung findet ihn?
story-hint-multiply = Dieselbe Menge kommt immer wieder. Welche Rechnung zählt das schnell?
story-hint-divide = Etwas wird in gleiche Gruppen aufgeteilt. Welche Rechenart macht das?
story-picture = Zeichne die Geschichte oder leg sie mit Plättchen. Sag mir dann, welche Rechnung es ist.
story-bar = Zeichne den Streifen für das Ganze und markiere die Teile, die du kennst.
story-rule = Überleg, was mit den Mengen passiert: Sie kommen zusammen, gehen weg, werden verglichen, wiederholt oder verteilt.
story-ask-add = Fang mit { $a } und { $b } an. Wie viel ist das zusammen?
story-ask-subtract = Stell dir { $a } vor. Was bleibt ohne { $b } übrig?
story-ask-multiply = Es sind { $a }-mal { $b }. Wie viel ist das insgesamt?
story-ask-divide = { $a } wird durch { $b } aufgeteilt. Was kommt heraus?
story-ask-boxes = Zeichne die kleinste Menge als Kästchen und die anderen mit gleich großen Kästchen. Wie viele Kästchen sind es zusammen?
story-hint-boxes = „Mal so viele“ sagt dir, wie viele Kästchen die größere Menge hat. Zähl das Kästchen der kleinen mit.
story-ask-up = Wie oft brauchst du { $b }, damit es für { $a } reicht?
story-ask-down = Wie oft passt { $b } ganz in { $a }?
story-ask-share = Wie viel ist { $a } von { $b }?
story-ask-times = Eine Menge ist { $b }-mal so groß wie die andere. Du kennst { $a }. Wie groß ist die gesuchte Menge?
story-ask-convert = Die Einheiten müssen zusammenpassen. Wie viel ist { $a } in { $unit }?
story-ask-undo = Rechne rückwärts. Nach „{ $done }“ waren es { $a }. Wie viel war es vorher?
story-hint-share = Teile das Ganze zuerst in gleiche Teile. Nimm dann so viele Teile, wie du brauchst.
story-hint-difference = Leg die Mengen nebeneinander. Du suchst den Abstand. Welche Rechnung findet ihn?
story-hint-shortfall = Du weißt, wie viel da ist und wie viel es werden soll. Welche Rechnung findet, was fehlt?
story-hint-compare = Lies den Vergleich noch einmal und schau, welche Menge größer ist. Welche Rechnung führt zu der, die nicht genannt ist?
story-hint-undo = Du weißt, wie es endet. Geh die Geschichte also rückwärts durch. Welche Rechnung macht es rückgängig?
story-hint-convert = Von einer kleinen Einheit braucht man mehr, von einer großen weniger. Welche Rechnung brauchst du?
story-convert-operation = Du musst die Einheit umrechnen. Rechnest du mal oder geteilt durch { $b }?
story-ask-parts = Du brauchst { $a }. In wie viele gleiche Teile teilst du { $b }?
story-hint-parts = Zeichne einen Balken für das Ganze. Wie viele solche Stücke füllen ihn?
story-finish-part = Teile jetzt { $b } in diese Teile. Wie viel ist in jedem?
story-finish-share = Finde damit jetzt { $a }. Was kommt heraus?
story-rule-undo = Fang am Ende an und mach jeden Schritt mit seinem Gegenteil rückgängig.
story-finish-up = Rechne das jetzt. Wenn etwas übrig bleibt, braucht es auch Platz. Wie lautet deine Antwort?
story-finish-down = Rechne das jetzt. Nur Ganze zählen. Wie lautet deine Antwort?
story-finish-remainder = Rechne das jetzt. Was bleibt übrig?
story-slip-up = Vergleiche mit der Geschichte: Auch der Rest braucht Platz, und es zählen nur ganze.
story-slip-down = Vergleiche mit der Geschichte: Es zählen nur ganze, und der Rest reicht nicht für noch eins.
story-slip-remainder = Gefragt ist nach dem, was nicht in die gleichen Gruppen passt.
story-with-over = { $sum } ergibt { $whole }, und { $over } bleibt übrig.
story-keep-up = Für den Rest braucht man noch eins mehr.
story-keep-down = Der Rest reicht nicht für noch eins.
story-keep-remainder = Gefragt ist nach dem Rest.
slip-left-over = hat den Rest falsch gedeutet
story-practice-tickets = { $a } Karten kosten £{ $b }. Wie viel kosten { $c } Karten?
story-practice-workers = { $a } Arbeiter brauchen { $b } Tage für die Mauer. Wie lange brauchen { $c } Arbeiter?
proportion-hint-direct = Beide Mengen wachsen zusammen: Zum Doppelten der ersten gehört das Doppelte der anderen.
proportion-hint-inverse = Je mehr es sind, desto schneller ist es vorbei. Je weniger, desto länger dauert es.
story-implied-each = Wie viele bekommt jeder?
story-implied-left = Wie viele bleiben übrig?
story-implied-now = Wie viele sind es jetzt?
story-implied-total = Wie viele sind es insgesamt?
best-buy-rule = Um Angebote zu vergleichen, rechne aus, was die gleiche Menge jeweils kostet.
best-buy-offer = { $size } für { $price }
best-buy-each = Nimm das Angebot { $size } für { $price }. Was kostet dort { $one }?
best-buy-finish = Vergleiche jetzt diese Preise. Welches Angebot ist günstiger?
heard-offer-first = erste, ersten, erstes
heard-offer-second = zweite, zweiten, zweites
heard-offer-last = letzte, letzten
heard-offer-small = kleine, kleinere
heard-offer-large = grosse, große, größere
change-ask-gap = Finde zuerst die Änderung. Um wie viel ging es hinauf oder hinunter?
change-hint-gap = Zieh den kleineren Betrag vom größeren ab.
change-finish-percentage = Vergleiche das jetzt mit dem Anfangswert { $original }. Wie viel Prozent davon ist die Änderung?
change-rule-percentage = Teile die Änderung durch den Anfangswert und schreib das in Prozent.
change-ask-part = Finde zuerst die Änderung. Wie viel sind { $percent } von { $original }?
change-hint-part = Rechne zuerst ein Zehntel oder ein Hundertstel aus und mach von dort weiter.
change-finish-multiplier = Wende das jetzt auf { $original } an. Was ist der neue Wert?
change-rule-new = Rechne den Anteil vom Anfangswert aus. Zähle ihn bei einer Erhöhung dazu, zieh ihn bei einer Senkung ab.
change-ask-kept = { $now } ist der Wert nach der Änderung. Wie viel Prozent vom Anfangswert sind das?
change-hint-kept-rise = Geh vom Ganzen in Prozent aus und zähle die { $percent } dazu.
change-hint-kept-fall = Geh vom Ganzen in Prozent aus und zieh die { $percent } ab.
change-ask-one = { $kept } sind also { $now }. Wie viel ist 1%?
change-hint-one = Teile es in { $kept } gleiche Teile.
change-finish-original = Rechne jetzt auf das Ganze hoch. Was war der Anfangswert?
change-finish-undo = Der Anfangswert wurde mit { $multiplier } multipliziert, und es kam { $now } heraus. Mach das rückgängig. Was war er?
change-rule-original = Die Prozente beziehen sich auf den Anfangswert. Rechne also zurück: Finde den Anteil, der jetzt da ist, und teile dadurch.
interest-ask-year = Fang mit einem einzigen Jahr an. Wie viel sind { $percent } von { $original }?
interest-ask-all = Es ist jedes Jahr gleich. Wie viele Zinsen sind das in { $years } Jahren?
interest-finish-total = Wie viel ist also am Ende da?
interest-finish-interest = Wie viel davon sind Zinsen?
interest-rule-simple = Einfache Zinsen werden vom Anfangsbetrag berechnet, sind also jedes Jahr gleich.
interest-rule-compound = Die Änderung wird jedes Jahr von dem berechnet, was dann da ist. Multipliziere also für jedes Jahr mit demselben Faktor.
interest-ask-rise = Es wächst jedes Jahr um { $percent }. Womit multiplizierst du für ein einziges Jahr?
interest-ask-fall = Es verliert jedes Jahr { $percent }. Womit multiplizierst du für ein einziges Jahr?
interest-ask-compound = Mach jetzt bis zum Ende der { $years } Jahre weiter. Was wird aus { $original }?
story-hint-portion = Das Ganze ist alles, was da ist, zusammengezählt.
story-ask-whole = Finde zuerst das Ganze. Von wie vielen ist es?
story-rule-portion = Schreib den Teil über das Ganze. Für Prozent machst du daraus Hundertstel.
story-rule-steps = Geh Schritt für Schritt vor. Jedes Ergebnis brauchst du für den nächsten Schritt.
story-finish-fraction = Schreib jetzt den gefragten Teil über das Ganze. Welcher Bruch ist das?
story-finish-percent = Schreib jetzt den gefragten Teil über das Ganze. Wie viel Prozent sind das?
story-finish-add = Fang also bei { $a } an und zähle { $b } dazu. Was kommt heraus?
story-finish-subtract = Fang also bei { $a } an und nimm { $b } weg. Was kommt heraus?
story-finish-multiply = Nimm also { $a } und multipliziere mit { $b }. Was kommt heraus?
story-finish-divide = Nimm also { $a } und teile durch { $b }. Was kommt heraus?
change-ask-way = Musst du das zu { $original } addieren oder davon abziehen?
change-slip-original = Die { $percent } beziehen sich auf den Anfangswert, nicht auf { $now }. Du musst also rückwärts rechnen.
interest-ask-after = Wie viel ist am Ende von Jahr { $year } da?
change-rule-original-why = Die Prozente wurden vom Anfangswert genommen. Derselbe Prozentsatz vom neuen Wert ist anders groß. Dazuzählen oder Abziehen führt also nicht zum Anfang zurück.
change-rule-percentage-why = Eine Änderung misst man am Ausgangspunkt. Der Anfangswert ist also das Ganze, durch das du teilst.
change-rule-new-why = Die Prozente sagen, wie groß die Änderung ist. Der neue Wert ist der alte mit dieser Änderung.
interest-rule-compound-why = Der Faktor behält das Ganze und macht die Änderung in einem Schritt. Jedes Jahr baut auf dem letzten auf, also kommt er immer wieder: Das ist eine Potenz.
interest-rule-simple-why = Einfache Zinsen werden nicht mitverzinst, also bringt jedes Jahr gleich viel.
best-buy-rule-why = Eine größere Packung kostet mehr, enthält aber auch mehr. Fair vergleichen kann man Preise nur für die gleiche Menge.
story-rule-add = Die Mengen kommen zusammen, also wird addiert.
story-rule-subtract = Du suchst den Rest oder den Abstand zwischen zwei Mengen, also wird subtrahiert.
story-rule-multiply = Dieselbe Menge kommt immer wieder, also wird multipliziert.
story-rule-divide = Eine Menge wird in gleiche Gruppen geteilt, also wird dividiert.
story-other-sum = Diese Rechnung passt nicht zu dem, was in der Geschichte passiert.
story-ask-more = Finde zuerst die Menge, die nicht genannt ist. Sie ist um { $b } größer als { $a }. Wie groß ist sie?
story-ask-less = Finde zuerst die Menge, die nicht genannt ist. Sie ist um { $b } kleiner als { $a }. Wie groß ist sie?
