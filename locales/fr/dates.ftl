date-day-month = d MMMM
date-day-month-year = d MMMM yyyy
date-weekday-day-month = cccc d MMMM
date-clock = 24

heard-date-respellings = après-demain > dans 2 jours, après demain > dans 2 jours
heard-date-tonight = ce soir
heard-date-each-weekday = <day>s, tous les <day>s, chaque <day>
heard-date-weekly = chaque semaine
heard-date-other-repeat = chaque jour, chaque mois, tous les jours, tous les mois, tous les deux
heard-date-morning = matin, du matin
heard-date-later-in-day = soir, du soir, après-midi, de l'après-midi
heard-date-next-week = la semaine prochaine, de la semaine prochaine
heard-date-past = dernier
heard-date-vague = {""}
heard-date-vague-at-end = {""}

heard-date-short-days = {""}
heard-date-near-days = {""}
heard-date-this-before = {""}
heard-date-next-before = {""}
heard-date-next-after = prochain
heard-date-night-after = {""}
heard-date-week-on-before = {""}

heard-date-the = {""}
heard-date-of = {""}
heard-date-at = {""}
heard-date-nth = {""}
heard-date-from = {""}
heard-date-to = au
heard-date-after-to = {""}
heard-date-until = jusqu'au, jusqu'à
heard-date-moved-to = {""}
heard-date-before-numbers = le, au, pour
heard-date-leading = le, du, à, ce

heard-date-lasting = pendant
heard-date-counting = une, deux, trois, quatre, cinq, six, sept, huit, neuf, dix
heard-date-nights = nuit, nuits

heard-clock-quarter-past-before = {""}
heard-clock-quarter-to-before = {""}
heard-clock-half-to-before = {""}
heard-clock-quarter-past-after = et quart
heard-clock-half-past-after = et demie
heard-clock-quarter-to-after = moins le quart
heard-clock-minutes-past = {""}
heard-clock-minutes-to = {""}
heard-clock-before-minutes = {""}
heard-clock-on-the-hour = h
heard-clock-morning = {""}
heard-clock-afternoon = {""}
heard-clock-noon = {""}
