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
