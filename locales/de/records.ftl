records-command = Das Protokoll aller Nachrichten als Tabelle bekommen
records-usage = [KIND] [ZEITRAUM]
records-unclear = Ich weiß nicht, welches Kind oder welchen Zeitraum du meinst. Schick nur /export, um alles zu bekommen.
records-children = Kinder: { $names }.
records-periods = Zeiträume: heute, letzte Woche, diesen Monat, 30 Tage, März, 2026-03-01 bis 2026-03-15.
records-your-family = deine Familie
records-file =
    Das Protokoll für { $scope }: { $rows } { $rows ->
        [one] Zeile
       *[other] Zeilen
    }.
records-part = Teil { $part } von { $parts }.
records-range = { $from } bis { $to }
records-two-dates = { $text } kann { $dates } sein. Bitte schreib den Monatsnamen aus.
records-backwards = Dieser Zeitraum endet, bevor er beginnt. Nenne zuerst das frühere Datum.
heard-period-all = alles, alle
heard-period-filler = der, die, für, vom, von, im, am
heard-period-today = heute
heard-period-yesterday = gestern
heard-period-this = diese, diesen, dieser, dieses
heard-period-last = letzte, letzten, letzter, letztes
heard-period-since = seit
heard-period-to = bis
heard-period-day = tag, tage
heard-period-week = woche, wochen
heard-period-month = monat, monate
heard-period-year = jahr, jahre

## The archive

archive-sent = Alles, was ich über { $name } gespeichert habe, als Dateien, die jeder Computer öffnet.
archive-too-big = Das ist zu groß für diesen Chat. Schick /dashboard und lade es unter Chats herunter.
archive-title = { $name }: { $part }. Uhrzeiten in { $zone }.
archive-chats = Chats
archive-problems = Aufgaben
archive-chores = Haushaltsaufgaben
archive-calendar = Kalender
archive-portfolio = Portfolio
archive-requests = Anfragen
archive-alerts = Warnungen
archive-todos = Dinge zum Besprechen
archive-lists = Wortlisten
archive-tries = Versuche
archive-try-right = Richtig
archive-try-wrong = Nicht richtig
archive-try-helped = Mit Hilfe
archive-try-gave_up = Ohne Antwort geblieben
archive-try-question = Frage
archive-try-slip = Fehler
archive-empty = Hier wurde nichts gespeichert.
archive-material = Material
archive-problem-open = Nicht beendet
archive-problem-solved = Gelöst
archive-problem-explained = Erklärt
archive-problem-parent = Von den Eltern geschlossen
archive-done = Erledigt am { $when }
