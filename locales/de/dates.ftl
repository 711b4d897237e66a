date-day-month = d. MMMM
date-day-month-year = d. MMMM yyyy
date-weekday-day-month = cccc, d. MMMM
date-clock = 24

heard-date-respellings = {""}
heard-date-tonight = heute abend
heard-date-each-weekday = <day>s, jeden <day>
heard-date-weekly = jede woche
heard-date-other-repeat = jeden tag, jeden monat, jeden zweiten, täglich
heard-date-morning = morgens, früh
heard-date-later-in-day = abend, abends, nachmittag, nachmittags
heard-date-next-week = nächste woche
heard-date-past = letzte, letzten
heard-date-vague = {""}
heard-date-vague-at-end = {""}

heard-date-short-days = {""}
heard-date-near-days = {""}
heard-date-this-before = {""}
heard-date-next-before = nächsten
heard-date-next-after = {""}
heard-date-night-after = {""}
heard-date-week-on-before = {""}

heard-date-the = {""}
heard-date-of = {""}
heard-date-at = {""}
heard-date-nth = {""}
heard-date-from = {""}
heard-date-to = auf
heard-date-after-to = zum, den
heard-date-until = bis
heard-date-moved-to = {""}
heard-date-before-numbers = am, zum, den, auf
heard-date-leading = am, um, von, vom, diesen

heard-date-lasting = für
heard-date-counting = eine, zwei, drei, vier, fünf, sechs, sieben, acht, neun, zehn
heard-date-nights = nacht, nächte

heard-clock-quarter-past-before = viertel nach
heard-clock-quarter-to-before = viertel vor
heard-clock-half-to-before = halb
heard-clock-quarter-past-after = {""}
heard-clock-half-past-after = {""}
heard-clock-quarter-to-after = {""}
heard-clock-minutes-past = nach
heard-clock-minutes-to = vor
heard-clock-before-minutes = uhr
heard-clock-on-the-hour = uhr
heard-clock-morning = {""}
heard-clock-afternoon = {""}
heard-clock-noon = {""}
