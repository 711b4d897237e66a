# Questions that are read by their cues, with their lessons. Each task must read back as the same question.

algebra-task-find-letter = { $line }, berechne { $name } für { $values }
algebra-ask-put-in = Setze { $values } in { $line } ein. Welche Gleichung erhältst du?
algebra-hint-put-in = Schreibe die Gleichung ab, mit jedem Wert statt seines Buchstabens.
algebra-rule-put-in = Setze ein, was du kennst, und löse nach dem übrigen Buchstaben auf.
algebra-idea-put-in = { algebra-idea-equation }
algebra-task-solve-first = Wenn { $line }, was ist { $expression }?
algebra-rule-solve-first = Bestimme erst den Buchstaben und setze ihn dann in das Gesuchte ein.
algebra-idea-solve-first = { algebra-idea-equation }
algebra-finish-setting-up = Bestimme damit, wonach gefragt ist. Was erhältst du?
slip-stopped-at-the-letter = beim Wert des Buchstabens aufgehört
algebra-slip-stopped-at-the-letter = Das ist der Wert des Buchstabens. Lies noch einmal, wonach gefragt ist.

# Positions in a sequence.

algebra-task-is-term = Ist { $number } ein Glied der Folge { $sequence }?
algebra-task-which-term = An welcher Stelle steht { $number } in der Folge { $sequence }?
algebra-task-first-more = Bestimme das erste Glied über { $number } in der Folge { $sequence }
algebra-task-first-less = Bestimme das erste Glied unter { $number } in der Folge { $sequence }
algebra-ask-position = Angenommen, das allgemeine Glied ist { $number }. Welche Gleichung sagt das?
algebra-hint-position = Schreibe die Regel nach links und { $number } nach rechts.
algebra-rule-position = Setze das allgemeine Glied mit der Zahl gleich und löse nach n auf. Die Position muss ganzzahlig sein.
algebra-idea-position = Der Buchstabe n zählt die Plätze in der Folge.
algebra-finish-is-term = Kann das eine Position sein? Ist { $number } also ein Glied?
algebra-finish-first-more = Nimm die erste ganze Position jenseits von { $number }. Welches Glied steht dort?
algebra-finish-first-less = { algebra-finish-first-more }
algebra-rule-trying = Probiere Positionen in der Regel, bis du die Zahl erreichst oder überholst.
algebra-idea-trying = Ist ein Glied viel zu klein, spring ein paar Positionen weiter.
algebra-finish-trying = Probiere ein paar Positionen in der Regel. Was findest du?

# Whole numbers in an inequality.

algebra-task-biggest-integer = Bestimme die größte ganze Zahl mit { $inequality }
algebra-task-smallest-integer = Bestimme die kleinste ganze Zahl mit { $inequality }
algebra-finish-biggest-integer = Was ist die größte ganze Zahl, die passt?
algebra-finish-smallest-integer = Was ist die kleinste ganze Zahl, die passt?

# Points and lines.

algebra-task-on-line = Liegt der Punkt { $point } auf dem Graphen von { $line }?
algebra-task-in-region = Ist { $point } eine Lösung von { $line }?
algebra-rule-on-line = Setze x und y des Punkts ein und prüfe, ob es stimmt.
algebra-idea-on-line = Bei einem Punkt steht x vorn und y hinten.
algebra-finish-on-line = Passt { $point } also zu { $line }?
algebra-ask-side = Was ist { $part } für { $values }?
algebra-hint-side = Setze jede Zahl für ihren Buchstaben ein. Eine Zahl vor einem Buchstaben bedeutet mal.
algebra-task-letter-on-line = Der Punkt { $point } liegt auf { $line }. Bestimme { $name }
algebra-task-are-parallel = Sind die Geraden { $first } und { $second } parallel?
algebra-task-are-perpendicular = Sind die Geraden { $first } und { $second } senkrecht?
algebra-task-how-related = Sind die Geraden { $first } und { $second } parallel, senkrecht oder weder noch?
algebra-rule-related = Parallelen haben dieselbe Steigung. Für eine Senkrechte nimmst du den Kehrwert und änderst das Vorzeichen.
algebra-idea-related = Skizziere beide Geraden und vergleiche, wie steil sie sind.
algebra-ask-own-gradient = Welche Steigung hat { $line }?
algebra-hint-own-gradient = { algebra-rule-read-line }
algebra-finish-are-parallel = Vergleiche die Steigungen. Sind die Geraden parallel?
algebra-finish-are-perpendicular = Multipliziere die Steigungen. Stehen die Geraden senkrecht?
algebra-finish-how-related = Vergleiche die Steigungen und multipliziere sie. Was heißt das für die Geraden?
choice-parallel = parallel
heard-choice-parallel = parallel
choice-perpendicular = senkrecht
heard-choice-perpendicular = senkrecht
choice-neither = weder noch
heard-choice-neither = weder
algebra-task-gradient-parallel = Bestimme die Steigung einer parallelen Geraden zu { $line }
algebra-task-gradient-perpendicular = Bestimme die Steigung einer senkrechten Geraden zu { $line }
algebra-line-of-gradient = einer Geraden mit Steigung { $gradient }
algebra-finish-parallel = Wie steil ist die gegebene Gerade? Welche Steigung hat dann eine Parallele?
algebra-finish-perpendicular = Welche Steigung hat eine Senkrechte dazu?
algebra-task-both-parts = Bestimme Steigung und Achsenabschnitt von { $line }
algebra-rule-both-parts = In y = mx + c ist m die Steigung, und bei c schneidet die Gerade die y-Achse.
algebra-idea-both-parts = Jede Zahl behält ihr Vorzeichen.
algebra-finish-both-parts = Vergleiche mit y = mx + c. Was ist die Steigung, und was der Achsenabschnitt?
algebra-task-table = Erstelle die Tabelle von { $line } für x = { $inputs }
algebra-rule-table = Setze jedes x ein, um sein y zu finden.
algebra-idea-table = Setze negative Zahlen vor dem Multiplizieren in Klammern.
algebra-finish-table = Mach so weiter. Wie lauten alle y-Werte der Reihe nach?

# Parabolas.

symmetry-line-question = Bestimme die Symmetrieachse der Parabel y = { $curve }
symmetry-line-rule = Die Achse liegt mitten zwischen den Nullstellen, bei x = −b/(2a).
turning-smallest = Bestimme den kleinsten Wert von { $curve }
turning-biggest = Bestimme den größten Wert von { $curve }
root-count-question = Wie viele Lösungen hat { $curve } = 0?
root-count-rule = Das Vorzeichen der Diskriminante b² − 4ac verrät die Anzahl der Lösungen.
root-count-value = Lies a, b und c mit Vorzeichen ab. Was ist b² − 4ac?
root-count-finish = Wie viele Zahlen haben dieses Quadrat? Wie viele Lösungen gibt es also?
crossing-x-axis = Wo schneidet y = { $curve } die x-Achse?
crossing-y-axis = Wo schneidet y = { $curve } die y-Achse?
crossing-opening = Auf der x-Achse verschwindet y, also löse { $curve } = 0.
crossing-rule = { algebra-rule-intercept }
crossing-x = Was ist x an jedem Punkt der y-Achse?
crossing-finish = Setze das ein. Was ist y?

# Equivalent expressions.

algebra-task-equivalent = Sind { $first } und { $second } gleichwertig?
algebra-ask-tidy = Multipliziere { $part } aus und fasse zusammen. Was erhältst du?
algebra-hint-tidy = { algebra-hint-balance-brackets }
algebra-rule-equivalent = Vereinfache beide und vergleiche sie Glied für Glied.
algebra-idea-equivalent = Setze in beide dieselbe Zahl ein.
algebra-finish-equivalent = Vergleiche sie. Sind sie gleich?

# Forming equations from a story.

topic-forming-equations = Gleichungen aufstellen
heard-topic-forming-equations = gleichungen aufstellen
story-practice-consecutive = Die Summe von { $a } aufeinanderfolgenden Zahlen ist { $b }. Was ist die größte?
algebra-rule-forming = Schreibe die Aufgabe als Gleichung, löse sie und prüfe, wonach gefragt war.
algebra-idea-forming = Rate zuerst. Was du zum Prüfen rechnest, machst du dann mit dem Buchstaben.
algebra-ask-number-puzzle = Nenne die Zahl { $name }. Welche Gleichung sagt dasselbe wie der Text?
algebra-hint-number-puzzle = Beginne mit { $name } und tu Schritt für Schritt, was der Text sagt.
algebra-ask-consecutive = Nenne die kleinste Zahl { $name } und schreibe die anderen mit { $name }. Welche Gleichung gibt ihre Summe?
algebra-hint-consecutive = Was addierst du zu { $name }, um zur nächsten Zahl zu kommen? Schreibe jede so und addiere sie.
algebra-ask-angle-total = Wie groß müssen diese Winkel zusammen sein?
algebra-hint-angle-total = Überlege, wie viel von einer vollen Drehung sie nebeneinander ergeben.
algebra-ask-angle-sum = Welche Gleichung sagt, dass die Winkel zusammen so groß sind?
algebra-hint-angle-sum = { algebra-hint-whole-total }
algebra-ask-equal-angles = Was weißt du über solche Winkel? Schreibe es als Gleichung.
algebra-hint-equal-angles = Diese Winkel sind gleich groß, also setze sie gleich.
algebra-ask-around = Addiere alle Seiten. Welche Gleichung gibt den Umfang?
algebra-hint-around = Skizziere die Figur und beschrifte jede Seite, auch die gleich langen.
algebra-ask-area = Welche Gleichung gibt die Fläche?
algebra-hint-area = Setze die Seiten in die Flächenformel ein, Summen in Klammern.
algebra-ask-compared = Nenne die Zahl für „{ $what }“ { $name } und schreibe den Rest mit { $name }. Welche Gleichung gibt die Summe?
algebra-hint-compared = Schreibe jede Menge mit { $name }. Addiere sie und setze das mit der Summe gleich.
algebra-ask-compared-sides = Nenne „{ $what }“ { $name } und schreibe die andere Seite mit { $name }. Welche Gleichung gibt den Umfang?
algebra-hint-compared-sides = { algebra-hint-around }
algebra-ask-two-numbers = Nenne die kleinere Zahl { $name } und schreibe die andere mit { $name }. Welche Gleichung gibt ihre Summe?
algebra-hint-two-numbers = Die größere Zahl ist { $name } plus die Differenz.
algebra-ask-mean = Welche Gleichung gibt den Mittelwert?
algebra-hint-mean = Addiere alle und teile durch ihre Anzahl.
algebra-ask-fee = Nenne die gesuchte Zahl { $name }. Welche Gleichung gibt die Gesamtkosten?
algebra-hint-fee = Welcher Betrag fällt immer wieder an? Nimm ihn mal { $name } und addiere den festen Betrag.
algebra-ask-two-plans = Nenne die gesuchte Zahl { $name }. Welche Gleichung sagt, dass die Kosten gleich sind?
algebra-hint-two-plans = { algebra-hint-fee }
algebra-ask-bill = { $first } sei der Preis für „{ $one }“ und { $second } der für „{ $other }“. Welche Gleichung gibt die erste Summe?
algebra-hint-bill = Nimm jeden Buchstaben mal die gekaufte Anzahl und addiere.
algebra-ask-next-bill = Und welche Gleichung gibt die andere Summe?
algebra-hint-next-bill = { algebra-hint-bill }
algebra-rule-in-letters = Rechne wie mit Zahlen, behalte den Buchstaben und vereinfache dann.
algebra-idea-in-letters = Stell dir statt des Buchstabens eine leichte Zahl vor. Was würdest du damit tun?
algebra-finish-around-expression = Addiere alle Seiten und fasse zusammen. Was erhältst du?
algebra-finish-area-expression = Setze die Seiten in die Flächenformel ein. Was erhältst du?
algebra-finish-own-expression = Beginne beim Buchstaben und tu, was der Text sagt. Was erhältst du?
algebra-finish-cost-expression = Wie kommst du von Preis und Anzahl auf die Kosten? Schreibe das mit den Buchstaben.
algebra-ask-whole-total = Welche Gleichung gibt die Summe?
algebra-hint-whole-total = Schreibe alle mit Plus dazwischen, dann ein Gleichheitszeichen und die Summe.
algebra-finish-positive-root = Löse das. Hier passt nur ein positiver Wert. Was ist also { $name }?

# More about lines, terms and words.

algebra-task-intercept-through = Bestimme den Achsenabschnitt der Geraden durch { $first } und { $second }
algebra-task-common-factor = Bestimme den ggT von { $terms }
algebra-ask-numbers-in-common = Beginne mit den Zahlen. Was ist der ggT von { $numbers }?
algebra-hint-numbers-in-common = Was ist die größte Zahl, die alle teilt?
algebra-rule-terms-in-common = Suche das Gemeinsame der Zahlen, dann die kleinste Potenz jedes gemeinsamen Buchstabens.
algebra-idea-terms-in-common = Schreibe jeden Term als Produkt und kreise ein, was in allen steckt.
algebra-finish-terms-in-common = Nimm die Buchstaben dazu, die jeder Term hat. Was erhältst du?
in-symbols-equation = Schreibe eine Gleichung für: { $words }
in-symbols-inequality = Schreibe eine Ungleichung für: { $words }
algebra-task-positive-root = Bestimme die positive Lösung von { $line }
algebra-finish-positive = Löse das. Welche Lösung ist positiv?

# Pictures.

diagram-axes = Achsen ohne Skala.
diagram-straight-line = Eine Gerade ist eingezeichnet.
diagram-parabola = Eine Parabel ist eingezeichnet.
diagram-point = Der Punkt { $point } ist markiert.
diagram-inequality = Ein Zahlenstrahl mit einem Balken von { $from } bis { $to }. Ein volles Ende zählt mit, ein hohles nicht.
story-practice-rectangle-in-x = Ein Rechteck hat die Seiten x und x + { $a }. Sein Umfang ist { $b }. Bestimme x.

# Where the usual question would hit on the answer.

algebra-your-line = deiner letzten Zeile
algebra-spare-balance = Bring jetzt { $name } allein auf eine Seite. Was erhältst du?
algebra-spare-elimination = Addiere oder subtrahiere die Gleichungen, sodass ein Buchstabe wegfällt, und löse den Rest. Was erhältst du?
algebra-spare-replacing = { algebra-rule-replacing } { maths-finish }
algebra-finish-second-letter = Löse das. Was ist { $name }?
algebra-slip-wrong-pair = Prüfe Produkt und Summe deiner Zahlen, mit Vorzeichen. Stimmt beides?

# Differentiating.

algebra-task-differentiate = Bestimme die Ableitung von { $expression }
algebra-ask-derivative = Geh Glied für Glied vor. Was wird aus { $part }?
algebra-hint-derivative = { algebra-rule-differentiate }
algebra-rule-differentiate = Nimm jedes Glied mal seinen Exponenten und senke den Exponenten um eine Stufe. Eine bloße Zahl fällt weg.
algebra-idea-differentiate = Die Ableitung sagt, wie steil der Graph ist. Eine bloße Zahl ist flach.
algebra-finish-differentiate = Setze die Glieder zusammen. Wie lautet die Ableitung?
slip-kept-the-constant = beim Ableiten die Konstante behalten
algebra-slip-kept-the-constant = Was passiert beim Ableiten mit einer bloßen Zahl?

# Following the child's route.

heard-way-quadratic-formula = mitternachtsformel, lösungsformel, pq formel
heard-way-factorising = faktorisieren
algebra-spare-by-factors = Bei welchen Werten verschwindet ein Faktor?
algebra-finish-in-pairs = Klammere jetzt paarweise aus. Was erhältst du?
algebra-ask-gaps = Wie groß sind die Abstände zwischen den Gliedern?
algebra-hint-gaps = { algebra-hint-gap }
algebra-ask-rest = Zieh von jedem Glied { $part } ab. Welche Zahlen bleiben?
algebra-hint-rest = { algebra-hint-left-over }
algebra-ask-rule-of-rest = Welche Regel hat das, was ohne { $part } übrig bleibt?
algebra-hint-rule-of-rest = { algebra-rule-linear-sequence }

# Choosing a point, and the parts of an expression.

algebra-task-which-point = Welcher Punkt von { $points } liegt auf { $line }?
algebra-finish-which-point = Setze x und y jedes Punkts ein. Welcher passt?
constant-term-question = Bestimme das konstante Glied von { $expression }
constant-term-rule = Das konstante Glied hat keinen Buchstaben. Sein Vorzeichen gehört dazu.
term-count-question = Wie viele Glieder hat { $expression }?
term-count-rule = Glieder sind die Stücke zwischen den Plus- und Minuszeichen.
algebra-ask-consecutive-product = Nenne die kleinere Zahl { $name } und schreibe die andere mit { $name }. Welche Gleichung gibt ihr Produkt?
algebra-hint-consecutive-product = Was addierst du zu { $name } für die nächste Zahl? Setze das in Klammern und multipliziere.

# From two terms, and from a midpoint.

algebra-ask-jumps = Wie viele Sprünge sind es vom Glied { $from } zum Glied { $to }?
algebra-hint-jumps = Zieh die Positionen voneinander ab.
algebra-ask-each-jump = Diese Sprünge führen von { $from } zu { $to }. Wie viel kommt jedes Mal dazu?
algebra-hint-each-jump = Verteile die ganze Änderung gleichmäßig auf die Sprünge.
other-end-question = Der Mittelpunkt ist { $middle }. Ein Ende ist { $end }. Bestimme den Endpunkt
other-end-rule = Schau, wie weit es vom Ende zum Mittelpunkt ist, und geh noch einmal so weit.
other-end-x = Geh von { $end } nach { $middle } und noch einmal so weit. Bei welchem x landest du?
other-end-y = Und bei welchem y?
algebra-ask-b-squared = Was ist b²?
algebra-hint-b-squared = Nimm { $b } mal sich selbst.
algebra-ask-four-ac = Was ist 4ac, mit Vorzeichen?
algebra-hint-four-ac = Hier ist a gleich { $a } und c gleich { $c }.
algebra-ask-same-gradient = Wie verhalten sich die Steigungen paralleler Geraden?
algebra-ask-naming = Wie schreibst du jede Menge mit dem Buchstaben?
algebra-hint-naming = { algebra-idea-in-letters }
slip-missed-some-sides = beim Umfang Seiten vergessen
algebra-slip-missed-some-sides = Wie viele Seiten hat die Figur? Hast du alle addiert?
heard-algebra-clearing = über kreuz multiplizieren
angles-the-each = jeden Winkel
turning-from-square = Bei welchem x verschwindet die Klammer, und was ist dann y? Wie lautet also die Antwort?
other-end-finish = Setze beides zusammen. Welcher Punkt ist das andere Ende?

# Why the rules work.

algebra-rule-put-in-why = Ein Buchstabe hält nur den Platz für eine Zahl frei. Mit ihr bleibt die Gleichung wahr.
algebra-rule-on-line-why = Ein Graph besteht genau aus den Punkten, deren x und y seine Gleichung erfüllen.
algebra-rule-position-why = Der Buchstabe n zählt Plätze, und zwischen einem Glied und dem nächsten gibt es keinen.
algebra-rule-related-why = Gleich steile Geraden treffen sich nie. Eine Drehung um einen rechten Winkel tauscht Breite und Höhe, bergauf und bergab.
algebra-rule-forming-why = Mit einem Buchstaben schreibst du auf, was du über eine Zahl weißt, bevor du sie kennst.
