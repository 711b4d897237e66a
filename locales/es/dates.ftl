date-day-month = d 'de' MMMM
date-day-month-year = d 'de' MMMM 'de' yyyy
date-weekday-day-month = cccc d 'de' MMMM
date-clock = 24

heard-date-respellings = pasado mañana > en 2 días
heard-date-tonight = esta noche, esta tarde
heard-date-each-weekday = <day>s, los <day>s, todos los <day>s, cada <day>, los <day>, todos los <day>
heard-date-weekly = cada semana
heard-date-other-repeat = cada día, cada mes, cada dos, todos los días
heard-date-morning = por la mañana, de la mañana
heard-date-later-in-day = por la tarde, de la tarde, por la noche, de la noche
heard-date-next-week = la semana que viene, de la semana que viene, la próxima semana, de la próxima semana
heard-date-past = pasado
heard-date-vague = {""}
heard-date-vague-at-end = {""}

heard-date-short-days = {""}
heard-date-near-days = {""}
heard-date-this-before = {""}
heard-date-next-before = próximo
heard-date-next-after = que viene
heard-date-night-after = {""}
heard-date-week-on-before = {""}

heard-date-the = el
heard-date-of = de
heard-date-at = {""}
heard-date-nth = {""}
heard-date-from = del
heard-date-to = al
heard-date-after-to = {""}
heard-date-until = hasta
heard-date-moved-to = {""}
heard-date-before-numbers = el, al
heard-date-leading = el, del, desde, este, a, las

heard-date-lasting = durante
heard-date-counting = una, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez
heard-date-nights = noche, noches

heard-clock-quarter-past-before = {""}
heard-clock-quarter-to-before = {""}
heard-clock-half-to-before = {""}
heard-clock-quarter-past-after = y cuarto
heard-clock-half-past-after = y media
heard-clock-quarter-to-after = menos cuarto
heard-clock-minutes-past = {""}
heard-clock-minutes-to = {""}
heard-clock-before-minutes = {""}
heard-clock-on-the-hour = {""}
heard-clock-morning = {""}
heard-clock-afternoon = {""}
heard-clock-noon = {""}
