# The words that join a child's working. src/subjects/maths/working/reading/vocabulary.ts gives each list its part.

heard-working-plus = addiere, addieren, addiert
heard-working-minus = subtrahiere, subtrahiert
heard-working-times = multipliziere, multipliziert
heard-working-divide = teile, geteilt, dividiert durch
heard-working-over = über
heard-working-equals = ist, sind, gleich, ist gleich, macht, ergibt, gibt, das ist, das sind, das macht, bleiben, ist dasselbe wie
heard-working-about = ungefähr, etwa, rund, circa, ca
heard-working-got = ich habe, ich bekomme, kommt, erhalte
heard-working-answer = antwort, ergebnis, lösung
heard-working-so = also, insgesamt, zusammen, alles zusammen
heard-working-and = und
heard-working-or = oder
heard-working-to = zu, mit, bis
heard-working-from = vom
heard-working-by = mit
heard-working-into = in, passt in
heard-working-in = in
heard-working-it = das, davon
heard-working-filler = die, den, noch
heard-working-double = das doppelte, verdoppelt
heard-working-half = hälfte, die hälfte, halbiert
heard-working-remainder = rest
heard-working-left = übrig
heard-working-helping = hat, haben, viele, viel, er, sie, bekommt
heard-working-new = neu, neue, neuer, neuen, neues
heard-working-bigger = größer, größere, größte
heard-working-smaller = kleiner, kleinere, kleinste
heard-working-aim = für
heard-working-not = nicht, kein, keine
heard-working-once = einmal
heard-working-restating = dasselbe wie, gleiche wie
heard-working-sides = auf beiden seiten, beide seiten
heard-working-method = erkläre, deinen, rechenweg, ohne taschenrechner, im kopf, schriftlich, bitte, halbschriftlich
heard-working-pause = dann, danach, jetzt, weil, aber
heard-working-then = dann, danach
heard-working-multiplier = wachstumsfaktor
heard-working-rule-added-bottoms = nenner addieren, nenner plus nenner
heard-working-rule-subtracted-bottoms = nenner subtrahieren, nenner minus nenner
heard-working-rule-flipped-the-wrong-one = ersten bruch umdrehen, kehrwert vom ersten
heard-working-rule-left-to-right = links nach rechts, zuerst plus, zuerst addieren
heard-working-rule-perimeter-for-area = alle seiten, seiten addieren
heard-working-common-factor = gemeinsame faktor, ggt
heard-working-common-denominator = hauptnenner, gemeinsame nenner, kgv
heard-working-more = dazu
heard-working-one = ein, eine
heard-working-twist = runde, ziffer, wahr, falsch, fehler, sagt, vergleiche, kehrwert, fehlt, wie viele
heard-working-carry = übertrag, merke, gemerkt
heard-working-hedge = zehner, hunderter, zehntel, tausend, millionen, nicht, mehr
heard-working-suppose = wenn, probiere, probiert
heard-working-correction = nein, warte, ups, ich meine, moment, falsch, nochmal, quatsch, doch nicht, sorry
heard-working-asking = wie, wieviel, warum, löse
heard-working-label = schritt, zeile, gleichung
heard-working-instruction = berechne, rechne, für
heard-working-rewrite = vereinfache, kürze, faktorisiere, ausmultiplizieren, multipliziere aus, ausklammern, klammere, klammern, fasse, zusammenfassen, in der form
heard-working-form = in der form
heard-working-crossed = durchgestrichen
heard-working-negative = minus
heard-working-check = probe, kontrolle
heard-working-accuracy = nachkommastelle, nachkommastellen, stellen
heard-working-estimate = schätze, überschlage, überschlag

# Each slip's name, for a parent, and a hint that aims at it without mending it.

slip-left-to-right = hat von links nach rechts gerechnet, ohne Punkt vor Strich
working-hint-left-to-right = Man rechnet nicht immer von links nach rechts. Welche Rechenart kommt zuerst?

slip-wrong-order = hat in der falschen Reihenfolge gerechnet
working-hint-wrong-order = Schau auf deine Reihenfolge. Welcher Teil muss zuerst gerechnet werden?

slip-ignored-brackets = hat die Klammern übersehen
working-hint-ignored-brackets = Was sollst du wegen der Klammern zuerst rechnen?

slip-negative-signs = hat die Vorzeichen verwechselt
working-hint-negative-signs = Schau dir jedes Minus an. Was bewirkt es hier? Ein Zahlenstrahl kann helfen.

slip-smaller-from-larger = hat in jeder Spalte die kleinere Ziffer von der größeren abgezogen
working-hint-smaller-from-larger = In einer Spalte ist die obere Ziffer zu klein. Was kannst du tun, statt die Ziffern zu tauschen?

slip-decimals-as-whole-numbers = hat die Nachkommastellen wie eine ganze Zahl behandelt
working-hint-decimals-as-whole-numbers = Wie viel ist jede Ziffer nach dem Komma wert? Rechne Spalte für Spalte, von rechts.

slip-points-not-lined-up = hat die Kommas nicht untereinander geschrieben
working-hint-points-not-lined-up = Schreib die Zahlen untereinander. Steht Komma unter Komma?

slip-forgot-to-carry = hat den Übertrag vergessen
working-hint-forgot-to-carry = Eine Spalte ergibt mehr als eine Ziffer. Wohin kommt der Übertrag?

slip-forgot-the-exchange = hat entbündelt, aber die nächste Spalte nicht geändert
working-hint-forgot-the-exchange = Du hast von der nächsten Spalte geborgt. Was ändert sich dort?

slip-missing-place-zero = hat mit den Zehnern wie mit Einern multipliziert
working-hint-missing-place-zero = Schau auf die Zehnerziffer, mit der du malnimmst. Wie viel ist sie wirklich wert?

slip-missed-part-products = hat ein Teilprodukt ausgelassen
working-hint-missed-part-products = Jeder Teil der einen Zahl muss mit jedem Teil der anderen malgenommen werden. Zeichne ein Malkreuz: Ist jedes Feld gefüllt?

slip-multiplied-one-part = hat die Zahl zerlegt, aber nur einen Teil multipliziert
working-hint-multiplied-one-part = Du hast die Zahl zerlegt. Hast du jeden Teil malgenommen?

slip-adjusted-the-wrong-way = hat gerundet und dann falsch herum ausgeglichen
working-hint-adjusted-the-wrong-way = Du hast eine glattere Zahl genommen. Hast du dadurch zu viel oder zu wenig?

slip-remainder-as-decimal = hat den Rest hinter das Komma geschrieben
working-hint-remainder-as-decimal = Der Rest sind keine Zehntel. Was muss noch mit ihm passieren?

slip-missing-zero-in-quotient = hat beim Teilen eine Stelle ausgelassen
working-hint-missing-zero-in-quotient = An einer Stelle passt der Teiler gar nicht hinein. Was schreibst du dann ins Ergebnis?

slip-power-as-times = hat mit der Hochzahl multipliziert
working-hint-power-as-times = Was sagt dir die Hochzahl? Schreib es einmal ausführlich hin.

slip-root-as-half = hat halbiert, statt die Wurzel zu ziehen
working-hint-root-as-half = Die Wurzel macht das Quadrieren rückgängig. Passt es, wenn du deine Zahl mit sich selbst malnimmst?

slip-percent-as-amount = hat den Prozentsatz wie eine gewöhnliche Zahl benutzt
working-hint-percent-as-amount = Ein Prozentsatz ist ein Anteil vom Ganzen. Was bedeutet „Prozent“?

slip-wrong-way-round = hat falsch herum geteilt
working-hint-wrong-way-round = Welche Zahl wird geteilt, und durch welche?

slip-wrong-operation = hat eine andere Rechenart benutzt
working-hint-wrong-operation = Schau noch einmal auf das Rechenzeichen. Was sollst du tun?

slip-place-value = hatte die richtigen Ziffern an der falschen Stelle
working-hint-place-value = Mach einen Überschlag. Hat deine Zahl ungefähr die richtige Größe?

slip-times-table = hat sich im Einmaleins vertan
working-hint-times-table = Prüf diese Einmaleins-Aufgabe. Kannst du von einer ausgehen, die du sicher weißt?

slip-added-bottoms = hat die Nenner addiert
working-hint-added-bottoms = Der Nenner sagt, wie groß die Stücke sind. Ändert sich das beim Addieren?

slip-subtracted-bottoms = hat die Nenner subtrahiert
working-hint-subtracted-bottoms = Der Nenner sagt, wie groß die Stücke sind. Ändert sich das beim Wegnehmen?

slip-smaller-fraction-from-larger = hat den kleineren Bruch vom größeren abgezogen, egal in welcher Reihenfolge
working-hint-smaller-fraction-from-larger = Der Bruchteil reicht zum Abziehen nicht. Woher bekommst du mehr Stücke?

slip-changed-bottom-only = hat den Nenner geändert, aber nicht den Zähler
working-hint-changed-bottom-only = Du hast den Nenner geändert. Was muss mit dem Zähler passieren, damit der Wert gleich bleibt?

slip-changed-top-only = hat Zähler und Nenner nicht gleich verändert
working-hint-changed-top-only = Hast du oben und unten dasselbe gemacht?

slip-added-to-top-and-bottom = hat zum Erweitern oben und unten addiert
working-hint-added-to-top-and-bottom = Addieren in Zähler und Nenner ändert den Wert. Womit bleibt er gleich?

slip-forgot-to-flip = hat multipliziert, ohne den Kehrwert zu nehmen
working-hint-forgot-to-flip = Wenn aus Geteilt ein Mal wird, ändert sich noch etwas. Was?

slip-flipped-the-wrong-one = hat den falschen Bruch umgedreht
working-hint-flipped-the-wrong-one = Durch welchen Bruch teilst du? Hast du genau diesen umgedreht?

slip-flipped-to-multiply = hat beim Multiplizieren einen Bruch umgedreht
working-hint-flipped-to-multiply = Was macht hier der Zähler, und was der Nenner?

slip-multiplied-top-and-bottom = hat Zähler und Nenner mit der ganzen Zahl multipliziert
working-hint-multiplied-top-and-bottom = Wenn du mehr Stücke hast, ändert sich dann ihre Größe?

slip-kept-the-bottom = hat den Nenner wie beim Addieren beibehalten
working-hint-kept-the-bottom = Der Nenner bleibt beim Addieren und Subtrahieren gleich. Was passiert hier mit den Nennern?

slip-wholes-and-parts-apart = hat Ganze und Brüche getrennt multipliziert
working-hint-wholes-and-parts-apart = Gemischte Zahlen lassen sich schlecht stückweise malnehmen. Worin kannst du sie zuerst umwandeln?

slip-one-share-only = hat nur einen Teil berechnet
working-hint-one-share-only = Du hast einen einzelnen Teil berechnet. Wie viele verlangt der Zähler?

slip-mixed-number = hat eine gemischte Zahl falsch umgewandelt
working-hint-mixed-number = Wie viele dieser Stücke ergeben jeweils ein Ganzes?

slip-fraction-as-digits = hat die Ziffern des Bruchs als Dezimalzahl abgeschrieben
working-hint-fraction-as-digits = Der Bruchstrich ist kein Komma. Für welche Rechenart steht er?

slip-bracket-sign = hat beim Auflösen der Klammer ein Vorzeichen verwechselt
working-hint-bracket-sign = Schau auf das Zeichen vor der Klammer und das darin. Was ergeben sie zusammen?

slip-first-term-only = hat nur ein Glied der Klammer multipliziert
working-hint-first-term-only = Was vor der Klammer steht, wird mit allem darin malgenommen. Hast du jedes Glied multipliziert?

slip-added-to-bracket = hat die Zahl vor der Klammer addiert
working-hint-added-to-bracket = Zwischen Zahl und Klammer versteckt sich ein Rechenzeichen. Welches?

slip-squared-each-term = hat jedes Glied einzeln quadriert
working-hint-squared-each-term = Quadrieren heißt: die ganze Klammer mal sich selbst. Was kommt heraus, wenn du es so aufschreibst?

slip-missed-middle-terms = hat nur die ersten und die letzten Glieder multipliziert
working-hint-missed-middle-terms = Jedes Glied der einen Klammer wird mit jedem der anderen malgenommen. Welche Paare fehlen?

slip-joined-unlike-terms = hat ungleichartige Glieder zusammengefasst
working-hint-joined-unlike-terms = Nur gleichartige Glieder lassen sich zusammenfassen. Sind diese von derselben Art?

slip-added-the-powers = hat beim Zusammenfassen die Hochzahl geändert
working-hint-added-the-powers = Beim Zusammenfassen zählst du nur. Ändert sich dabei der Buchstabenteil?

slip-added-instead-of-multiplied = hat addiert, statt die Terme zu multiplizieren
working-hint-added-instead-of-multiplied = Diese Terme werden multipliziert. Was passiert mit den Zahlen, was mit den Buchstaben?

slip-index-laws = hat die Potenzgesetze verwechselt
working-hint-index-laws = Schreib die Potenzen aus und zähl nach. Was passiert mit den Hochzahlen?

slip-changed-the-base = hat auch die Basis verändert
working-hint-changed-the-base = Schreib die Potenzen aus. Ändert sich die Basis?

slip-power-of-part-only = hat nur einen Teil der Klammer potenziert
working-hint-power-of-part-only = Die Hochzahl gilt für die ganze Klammer. Was passiert mit der Zahl vorne?

slip-zero-or-negative-index = hat eine Hochzahl null oder eine negative Hochzahl falsch gedeutet
working-hint-zero-or-negative-index = Schreib die Potenzen absteigend auf. Was passiert bei jedem Schritt?

slip-divided-one-term = hat nur ein Glied des Zählers geteilt
working-hint-divided-one-term = Der ganze Zähler wird geteilt. Hast du jedes Glied geteilt?

slip-hidden-times-sign = hat das unsichtbare Malzeichen übersehen
working-hint-hidden-times-sign = Zwischen Zahl und Buchstabe versteckt sich ein Rechenzeichen. Welches?

slip-signs-in-brackets = hat die Vorzeichen vertauscht
slip-wrong-pair = ein Zahlenpaar mit falschem Produkt oder falscher Summe gewählt
working-hint-signs-in-brackets = Multiplizier aus und vergleiche. Hat das mittlere Glied das richtige Vorzeichen?

slip-term-sign = hat das Vorzeichen eines Glieds geändert
working-hint-term-sign = Jedes Glied behält sein Vorzeichen. Vergleiche mit der Zeile davor.

slip-signs-of-roots = hat die Lösungen mit falschem Vorzeichen abgelesen
working-hint-signs-of-roots = Setz deinen Wert in seine Klammer ein. Verschwindet sie?

slip-kept-the-sign = hat ein Glied ohne Vorzeichenwechsel auf die andere Seite gebracht
working-hint-kept-the-sign = Ein Glied wirst du mit der Umkehrung los, auf beiden Seiten. Was ist hier die Umkehrung?

slip-one-side-only = hat nur eine Seite der Gleichung verändert
working-hint-one-side-only = Eine Gleichung ist eine Waage. Hast du auf beiden Seiten dasselbe gemacht?

slip-took-away-the-coefficient = hat die Zahl vor dem Buchstaben abgezogen
working-hint-took-away-the-coefficient = Die Zahl vor dem Buchstaben wird malgenommen. Was macht das rückgängig?

slip-wrong-inverse = hat die Rechnung wiederholt, statt sie umzukehren
working-hint-wrong-inverse = Was wird mit dem Buchstaben gemacht? Welche Rechenart macht das rückgängig?

slip-not-every-term = hat nur manche Glieder multipliziert oder geteilt
working-hint-not-every-term = Beim Malnehmen oder Teilen einer Gleichung ist jedes Glied dran. Fehlt eines?

slip-lost-a-minus = hat ein Minus verloren oder hinzugefügt
working-hint-lost-a-minus = Verfolge die Vorzeichen von der Zeile davor. Fehlt ein Minus, oder ist eines zu viel?

slip-inequality-direction = hat das Ungleichheitszeichen falsch gesetzt
working-hint-inequality-direction = Probier eine Zahl, die zu dieser Zeile passt. Passt sie zur Zeile davor? Schau auf das Ungleichheitszeichen.

slip-remainder = hat sich beim Teilen mit Rest vertan
working-hint-remainder = Nimm wieder mal und addiere den Rest. Kommt die Startzahl heraus? Passt noch eine Gruppe hinein?

slip-unit-size = hat sich beim Umrechnen der Einheit vertan
working-hint-unit-size = Wie viele der kleinen Einheit ergeben die große? Muss deine Zahl größer oder kleiner werden?

slip-adjusted-by-too-little = hat gerundet und dann zu wenig ausgeglichen
working-hint-adjusted-by-too-little = Du hast eine glattere Zahl genommen. Wie viele Gruppen sind das zu viel, und wie groß ist jede?

slip-ratio-parts = hat nicht alle Teile des Verhältnisses gleich verändert
working-hint-ratio-parts = Hast du jeden Teil mit derselben Zahl malgenommen oder geteilt?

slip-turned-subtraction-round = hat eine Subtraktion umgedreht
working-hint-turned-subtraction-round = Beim Abziehen zählt die Reihenfolge. Vor welchem Term steht das Minus?

slip-squared-one-term = hat nur einen Term der Klammer quadriert
working-hint-squared-one-term = Die ganze Klammer wird quadriert. Was kommt heraus, wenn du Klammer mal Klammer schreibst?

slip-dropped-the-remainders = hat Zähler und Nenner geteilt und die Reste weggelassen
working-hint-dropped-the-remainders = Das geht nicht glatt auf. Wie machst du daraus eine Multiplikation?

slip-whole-as-top = hat Ganze wie Bruchteile gezählt
working-hint-whole-as-top = Ein Ganzes ist größer als ein Teil. Wie viele Teile hat jedes Ganze?

working-hint-longer-is-bigger = Mehr Ziffern machen eine Zahl nicht größer. Was siehst du, wenn du zuerst die Zehntel vergleichst?

slip-other-operation = hat eine Rechnung gewählt, die nicht zur Frage passt
working-hint-other-operation = Richtig gerechnet, aber passt die Rechnung zur Frage? Soll deine Zahl größer oder kleiner werden?

slip-misplaced-in-proportion = hat die Zahlen einer Verhältnisgleichung vertauscht
working-hint-misplaced-in-proportion = Sag, wofür jede Zahl steht. Passen die Zähler zusammen, und die Nenner auch?
slip-common-denominator = hat einen Nenner gewählt, der nicht zu beiden Brüchen passt
working-hint-common-denominator = Passen beide Nenner ohne Rest in diese Zahl?
slip-common-factor = hat einen Faktor gewählt, der nicht gemeinsam ist
working-hint-common-factor = Passt diese Zahl ohne Rest in beide?
slip-multiplier = hat den falschen Faktor für einen Prozentsatz gewählt
working-hint-multiplier = Wie viel Prozent des Betrags suchst du? Wie schreibst du das als Dezimalzahl?
slip-stopped-short = hat einen Zwischenschritt als Antwort genannt
working-hint-stopped-short = Diese Zahl ist ein Zwischenschritt. Was hast du ausgerechnet, und wonach wird gefragt?
slip-share-out-of-step = hat sich bei einem Anteil vertan
working-hint-share-out-of-step = Wie viele dieser Anteile ergeben das Ganze? Kannst du ihn aus einem bekannten Anteil ableiten?
slip-divided-one-part = hat nur einen Teil der Zahl geteilt
working-hint-divided-one-part = Du hast die Zahl zerlegt. Hast du jeden Teil geteilt?
slip-share-of-the-wrong-amount = hat den Anteil vom gegebenen Wert genommen, der nicht das Ganze ist
working-hint-share-of-the-wrong-amount = Der gegebene Wert ist nicht das Ganze. Welcher Anteil vom Ganzen ist er?
slip-same-change-each-time = hat jedes Mal die erste Änderung benutzt, statt mit dem neuen Wert zu rechnen
working-hint-same-change-each-time = Der Betrag ändert sich jedes Mal. Von welchem Betrag musst du die nächsten Prozent nehmen?
slip-divided-by-one-part = hat durch eine Zahl des Verhältnisses geteilt, nicht durch alle Teile
working-hint-divided-by-one-part = Die Menge wird auf alle Teile verteilt. Wie viele Teile sind es zusammen?

working-hint-added-under-root = { algebra-slip-added-under-root }
