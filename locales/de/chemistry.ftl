# Topics.

topic-moles = Stoffmenge
heard-topic-moles = stoffmenge, chemie
topic-balancing = Reaktionsgleichungen
topic-atoms = Atome und Halbwertszeit
heard-topic-balancing = reaktionsgleichungen
heard-topic-atoms = atome und halbwertszeit

# Words that people type.

heard-chemical-formula = formel, symbol, elementsymbol
heard-balance = gleiche aus, ausgleichen, gleiche

# Questions and lessons.

formula-idea-moles = Ein Mol eines Stoffes wiegt seine molare Masse in Gramm.
slip-ignored-subscripts = hat jedes Element nur einmal gezählt
slip-ignored-the-ratio = hat die Zahlen der Gleichung übergangen
balancing-question = Gleiche aus: { $reaction }
balancing-count-left = Wie viele { $element }-Atome stehen bisher links?
balancing-count-right = Und wie viele { $element }-Atome stehen rechts?
balancing-finish = Zähl jetzt jedes Element neu und setz Zahlen davor, bis alles passt. Wie lautet die ganze Gleichung?
balancing-only-in-front = Ändere nur die Zahlen davor. Mit einer anderen kleinen Zahl wäre es ein anderer Stoff.
balancing-tally = Führe für jedes Element auf jeder Seite eine Strichliste und zähl nach jeder Änderung neu.
balancing-lone-last = Heb dir ein Element, das allein steht, bis zum Schluss auf.
balancing-rule = Atome entstehen und verschwinden nicht. Auf jeder Seite müssen gleich viele stehen.
balancing-each-side = { $element }: { $count } auf jeder Seite.
balancing-small-numbers = Eine kleine Zahl sagt, wie viele Atome es vom Element direkt davor gibt.
heard-chemistry-percent = massenanteil, prozent
heard-chemistry-atoms = atome
heard-chemistry-reacts = reagiert
heard-chemistry-hint = stoffmenge, konzentration
heard-chemistry-doubt = moleküle, protonen, neutronen, elektronen
heard-elements = H Wasserstoff, He Helium, Li Lithium, Be Beryllium, B Bor, C Kohlenstoff, N Stickstoff, O Sauerstoff, F Fluor, Ne Neon, Na Natrium, Mg Magnesium, Al Aluminium, Si Silicium, P Phosphor, S Schwefel, Cl Chlor, Ar Argon, K Kalium, Ca Calcium, Ti Titan, Fe Eisen, Co Cobalt, Ni Nickel, Cu Kupfer, Zn Zink, Br Brom, Ag Silber, Sn Zinn, I Iod, Ba Barium, Au Gold, Pb Blei, U Uran
heard-substances = H2O Wasser, CO2 Kohlenstoffdioxid, CO2 Kohlendioxid, NH3 Ammoniak, CH4 Methan, HCl Salzsäure, H2SO4 Schwefelsäure, HNO3 Salpetersäure
heard-anions = Cl chlorid, OH hydroxid, NO3 nitrat, O oxid, SO4 sulfat, CO3 carbonat
heard-atoms-protons = protonen, protonenzahl, zahl der protonen
heard-atoms-neutrons = neutronen, zahl der neutronen
heard-atoms-electrons = elektronen, zahl der elektronen
heard-atoms-atomic-number = ordnungszahl
heard-atoms-mass-number = massenzahl
heard-atoms-doubt = schale, ionen
heard-atoms-half-life = halbwertszeit
heard-atoms-lost = zerfallen
heard-atoms-average = relative atommasse
atoms-protons = Zahl der Protonen
atoms-neutrons = Zahl der Neutronen
atoms-electrons = Zahl der Elektronen
atoms-atomic-number = Ordnungszahl
atoms-mass-number = Massenzahl
atom-question = In einem Atom: { $givens }. Berechne die { $what }
atom-rule = Die Ordnungszahl zählt die Protonen, und ein Atom hat ebenso viele Elektronen. Die Massenzahl zählt Protonen und Neutronen zusammen.
atom-count-question = Wie viele Atome sind in { $formula }?
atom-count-of-element = Wie viele Atome von { $element } sind in { $formula }?
atom-count-rule = Eine kleine Zahl zählt das Atom oder die ganze Klammer davor. Ohne Zahl ist es ein einzelnes Atom.
atom-hint = Massenzahl = Protonen + Neutronen. Setz ein, was du weißt, und schau, was fehlt.
element-question = Bestimme die { $what } für ein Atom { $element }
element-rule = Such es im Periodensystem. Die kleinere Zahl ist die Ordnungszahl. Sie zählt die Protonen und auch die Elektronen.
decay-question = Eine Probe beginnt bei { $start } und hat eine Halbwertszeit von { $halfLife }. Wie viel ist nach { $time } übrig?
decay-rule = Mit jeder Halbwertszeit halbiert sich, was übrig ist.
decay-fits = Wie viele Halbwertszeiten passen in { $time }?
decay-finish = Halbiere { $start } so oft. Was bleibt übrig?
decay-time-question = Eine Probe hat eine Halbwertszeit von { $halfLife }. Wie lange dauert es von { $start } bis { $end }?
decay-time-rule = { decay-rule }
decay-time-halvings = { half-life-halvings }
half-life-question = Eine Probe fällt in { $time } von { $start } auf { $end }. Berechne die Halbwertszeit
half-life-rule = { decay-rule }
half-life-halvings = Wie oft musst du { $start } halbieren, um auf { $end } zu kommen?
weighing-question = Berechne die molare Masse von { $formula } ({ $masses })
weighing-rule = Addiere die Masse aller Atome der Formel. Eine kleine Zahl zählt das Atom oder die Klammer direkt davor.
weighing-element = Jedes { $element }-Atom hat die Masse { $mass }. Wie viel ergeben alle in { $formula } zusammen?
weighing-finish = Addiere jetzt alle Elemente. Was kommt heraus?
to-moles-question = Berechne die Stoffmenge in { $amount } von { $formula } ({ $masses })
to-moles-rule = Die Formel lautet: Stoffmenge = Masse in Gramm ÷ molare Masse.
to-moles-each = Zuerst: Wie groß ist die molare Masse von { $formula }?
to-moles-finish = So viele Gramm sind ein Mol. Wie viel Mol sind also { $amount }?
to-grams-question = Berechne die Masse von { $amount } von { $formula } ({ $masses })
to-grams-rule = Die Formel lautet: Masse in Gramm = Stoffmenge × molare Masse.
to-grams-each = { to-moles-each }
to-grams-finish = So viele Gramm sind ein Mol. Welche Masse haben also { $amount }?
to-moles-rule-why = { formula-idea-moles }
to-grams-rule-why = { formula-idea-moles }
by-mass-question = Berechne den Massenanteil von { $element } in { $formula } ({ $masses })
by-mass-rule = Teile die Masse der Atome dieses Elements durch die molare Masse, und gib es in Prozent an.
by-mass-whole = { to-moles-each }
by-mass-part = Wie viel davon stammt von { $element }?
by-mass-finish = Wie viel Prozent vom Ganzen ist das?
reacting-question = { $reaction }. Berechne die { $what } von { $to } bei { $amount } von { $from } ({ $masses })
reacting-rule = Rechne in Mol. Die großen Zahlen der Gleichung geben das Verhältnis an.
reacting-each = Wie groß ist die molare Masse von { $formula }?
reacting-given = Wie viel Mol sind { $amount } { $from }?
reacting-made = Schau auf die großen Zahlen der Gleichung. Wie viel Mol { $to } gehören zu deinen Mol { $from }?
reacting-finish = Nimm jetzt deine Stoffmenge. Was bekommst du für { $to }?
particles-question = Ein Atom hat die Ordnungszahl { $protons } und die Massenzahl { $mass }. Gesucht: { $first }, { $second } und { $third }
particles-hint = { atom-hint }
isotopes-question = Isotope: { $list }. Berechne die relative Atommasse
isotopes-rule = Sie ist die mittlere Masse der Atome. Multipliziere jede Masse mit ihrem Prozentsatz, addiere und teile durch hundert.
isotopes-part = Von hundert Atomen haben { $count } die Masse { $mass }. Wie viel ergeben sie?
isotopes-total = Welche Masse haben alle hundert zusammen?
isotopes-finish = Wie groß ist also die mittlere Masse eines Atoms?
balancing-in-front = Welche Zahl vor { $formula } gleicht die { $element }-Atome aus?
balancing-towards = Die { $element }-Atome brauchen eine Anzahl, die beide Seiten erreichen können. Welche Zahl setzt du vor { $formula }?
balancing-multiplies = Eine Zahl davor vervielfacht jedes Atom in { $formula }. Probier kleine Zahlen und zähl jedes Mal die { $element }-Atome.
slip-changed-a-formula = hat zum Ausgleichen eine Formel verändert
atom-protons = Zuerst: Wie viele Protonen hat es?
atom-finish = Die Massenzahl zählt Protonen und Neutronen zusammen. Wie groß ist also die { $what }?
