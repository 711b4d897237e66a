# Topics.

topic-moles = Stoffmenge
heard-topic-moles = stoffmenge, chemie
topic-balancing = Reaktionsgleichungen
heard-topic-balancing = reaktionsgleichungen

# Words that people type.

heard-beyond-formula-mass = prozent, atome
heard-chemical-formula = formel, symbol, elementsymbol
heard-balance = gleiche aus, ausgleichen, gleiche

# Questions and lessons.

formula-idea-moles = Ein Mol eines Stoffes wiegt seine molare Masse in Gramm.
moles-find-formula-mass = Berechne die molare Masse von { $formula } ({ $masses })
moles-find-moles = Berechne die Stoffmenge in { $amount } { $formula } ({ $masses })
moles-find-mass = Berechne die Masse von { $amount } { $formula } ({ $masses })
moles-mass-of-element = Wie viel ergeben alle { $element }-Atome zusammen?
moles-add-them = Addiere jetzt alle Elemente. Was kommt heraus?
moles-first-formula-mass = Zuerst: Wie groß ist die molare Masse von { $formula }?
moles-now-use-it = So viele Gramm ergeben ein Mol. Was kommt also heraus?
moles-brackets = Eine kleine Zahl hinter der Klammer gilt für alles darin.
moles-rule-formula-mass = Addiere die Masse aller Atome in der Formel.
moles-rule = Die Stoffmenge ist die Masse geteilt durch die molare Masse.
slip-ignored-subscripts = hat jedes Element nur einmal gezählt
moles-hint-ignored-subscripts = Die kleine Zahl sagt, wie viele Atome des Elements davor es gibt.
balancing-question = Gleiche aus: { $reaction }
balancing-count-left = Wie viele { $element }-Atome stehen bisher links?
balancing-count-right = Und wie viele { $element }-Atome stehen rechts?
balancing-finish = Setz Zahlen davor, bis jedes Element stimmt. Wie lautet die ganze Gleichung?
balancing-only-in-front = Ändere nur die Zahlen davor. Mit einer anderen kleinen Zahl wäre es ein anderer Stoff.
balancing-tally = Führe für jedes Element auf jeder Seite eine Strichliste und zähl nach jeder Änderung neu.
balancing-lone-last = Heb dir ein Element, das allein steht, bis zum Schluss auf.
balancing-rule = Atome entstehen und verschwinden nicht. Auf jeder Seite müssen gleich viele stehen.
balancing-each-side = { $element }: { $count } auf jeder Seite.
