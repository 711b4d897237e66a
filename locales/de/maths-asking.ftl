-write = (schreibe|schreib|wandle)
-as = <als|in> (einen|eine)
heard-form-mixed = { -write } _ { -as } <gemischte zahl> (um)
heard-form-improper = { -write } _ { -as } <unechten bruch> (um)
heard-form-decimal = { -write } _ { -as } <dezimalzahl> (um)
heard-form-percentage = { -write } _ { -as } <prozent|prozentsatz|prozentzahl> (um)
heard-form-standard = { -write } _ { -as } <wissenschaftlicher schreibweise> (um)
heard-form-fraction = { -write } _ { -as } <bruch> (um)
heard-form-remainder = _ mit rest
heard-form-left-over = rest von _
heard-form-simplest = <kürze|vereinfache> (den bruch) _ (vollständig)
heard-sum = <summe von|summe aus|addiere> _ und _
heard-sum-of-many = <summe von|summe aus|addiere> _ und _
heard-taking-away = subtrahiere _2 von _1
heard-difference = differenz <zwischen|von> _ und _
heard-product =
    produkt <von|aus> _ und _,
    multipliziere _ mit _
heard-quotient = <teile|dividiere> _ durch _
heard-double = <doppelte von|verdopple> _
heard-triple = dreifache von _
heard-half = <hälfte von|halbiere> _
heard-square = quadrat von _
heard-cube = dritte potenz von _
heard-reciprocal = kehrwert von _
heard-absolute-value = betrag von _
heard-remainders = rest
heard-in-unit =
    wie viele _2 <sind|hat> _1,
    (wandle|rechne) _ in _ (um)
heard-increase = erhöhe _ um _
heard-decrease = verringere _ um _
heard-as-percent-of =
    schreibe _ in prozent von _,
    wie viel prozent sind _ von _
heard-simplify-ratio = <vereinfache|kürze> (das verhältnis) _
heard-share-in-ratio = teile _ im verhältnis _
heard-temperature-rises = temperatur beträgt _ und steigt um _ wie hoch ist sie dann
heard-temperature-falls = temperatur beträgt _ und fällt um _ wie hoch ist sie dann
heard-denial = nicht, oder
heard-choice-left = links, runter, unten, zurück
heard-choice-right = rechts, hoch, oben, vorwärts
heard-choice-negative = negativ
heard-choice-positive = positiv
heard-change-from = rückgeld von _ bei _
heard-clock-words = uhr, halb, viertel nach, viertel vor
heard-time-between = wie lange ist es von _ bis _
heard-time-after = wie spät ist es _ nach _
heard-time-before = wie spät ist es _ vor _
heard-time-24-hour = (schreibe) _ im 24-stunden-format
heard-time-12-hour = (schreibe) _ im 12-stunden-format
heard-time-digital = (schreibe) _ in ziffern
heard-days-in = wie viele tage hat (der|ein) _
heard-round-to-places = (runde) _ (gerundet) auf _ <nachkommastellen|nachkommastelle|dezimalstellen>
heard-round-to-figures = (runde) _ auf _ gültige <ziffern|ziffer>
heard-round-to-nearest = runde _ auf (den nächsten|die nächste|volle|eine) _
heard-add-to-make = wie viel fehlt von _ bis _
heard-take-to-leave = was muss man von _ abziehen um _ zu erhalten
heard-multiply-to-make = womit muss man _ malnehmen um _ zu erhalten
heard-highest-common-factor = <ggt|größte gemeinsame teiler> (von|aus) _
heard-lowest-common-multiple = <kgv|kleinste gemeinsame vielfache> (von|aus) _
heard-common-factors = (alle) gemeinsamen teiler von _
heard-prime-product =
    primfaktorzerlegung von _,
    zerlege _ in primfaktoren
heard-prime-factors = primfaktoren von _
heard-is-prime = ist _ (eine) primzahl
heard-says-prime = (ist) (eine) primzahl
heard-says-not-prime = (ist) keine primzahl
heard-primes-between = (alle) primzahlen zwischen _ und _
heard-primes-below = (alle) primzahlen unter _
heard-next-prime = nächste primzahl nach _
heard-which-prime = welche dieser zahlen sind primzahlen _
heard-factors-of = (alle) teiler von _
heard-first-multiples = (nenne) (die) ersten _ vielfachen von _
heard-is-multiple =
    ist _ ein vielfaches von _,
    ist _ durch _ teilbar
heard-is-factor = ist _2 ein teiler von _1
heard-odd-or-even = ist _ gerade oder ungerade
heard-mean = <mittelwert|durchschnitt> (von|aus) _
heard-median = <median|zentralwert> (von|aus) _
heard-mode = <modalwert|modus> (von|aus) _
heard-range = spannweite von _
heard-biggest = (welche) (zahl) (ist) größer _
heard-smallest = (welche) (zahl) (ist) kleiner _
heard-ascending =
    ordne aufsteigend _,
    ordne _ aufsteigend
heard-descending =
    ordne absteigend _,
    ordne _ absteigend
heard-compare = vergleiche _ und _ (mit signs)
heard-next-number = nächste zahl von _
heard-next-numbers = nächsten _ zahlen von _
heard-fill-the-gaps = ergänze _
heard-doubling = verdoppeln, verdoppelt, halbieren, halbiert
heard-measure-area = fläche, flächeninhalt
heard-measure-perimeter = umfang
heard-measure-volume = volumen
heard-height = höhe
heard-about-a-shape = eines, von, mit, mal, und, seitenlänge, kantenlänge, länge, breite, grundseite, seiten, den
heard-shape-how-many = wie viele _ hat (ein|eine) _
heard-shape-name = wie heißt ein vieleck mit _ seiten
heard-regular = regelmäßiges, regelmäßig, gleichseitiges
heard-feature-sides = seiten
heard-feature-vertices = ecken
heard-feature-faces = flächen
heard-feature-edges = kanten
heard-feature-mirror-lines = symmetrieachsen
heard-digit-worth = welchen wert hat die (ziffer) _ in _
heard-digit-in-place = welche ziffer steht an der stelle der _ in _
heard-how-many-of-a-place = wie viele _ hat _
heard-made-of-places = welche zahl hat _
heard-partition = zerlege _ in stellenwerte
heard-in-words = (schreibe) _ <in worten|als zahlwort>
heard-in-digits = (schreibe) _ in ziffern
heard-to-roman = (schreibe) _ in römischen <zahlen|ziffern>
heard-from-roman = (schreibe) (die) römische zahl _ (in ziffern)
heard-base-after-digits = wandle _ von _ in _ um
heard-base-before-digits = wandle die _2 _1 in _3 um
heard-write-in-base = (schreibe) _ <als|in> _
heard-base-2 = binär, binärzahl, dualzahl
heard-base-8 = oktal
heard-base-10 = dezimal, dezimalzahl
heard-base-16 = hexadezimal
heard-choice-up = auf, aufrunden, hoch
heard-choice-down = ab, abrunden, runter
heard-choice-before = vor, davor, vormittag, morgens
heard-choice-after = nach, danach, nachmittag, abends
heard-choice-odd = ungerade
heard-choice-even = gerade
heard-choice-less = kleiner
heard-choice-more = größer
heard-choice-same = gleich
heard-choice-add = addieren, dazu, zusammenzählen
heard-choice-subtract = subtrahieren, abziehen, wegnehmen
heard-choice-multiply = multiplizieren, malnehmen, mal
heard-choice-divide = dividieren, teilen, geteilt
heard-asking = was ist, was sind, was ergibt, wie viel ist, wieviel ist, wie viel sind, wieviel sind, berechne, rechne aus, rechne,
    löse, finde, bestimme
heard-before-a-question = hallo, bitte, der, die, das, den, gleichung
heard-after-a-question = bitte, danke
heard-equals = ist gleich, gleich
heard-as-fraction-of = (schreibe) _ als bruchteil von _
