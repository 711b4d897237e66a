progress-none = { $name } hat in den letzten { $days } Tagen nicht mit mir gearbeitet.
progress-minutes =
    { $minutes ->
        [one] { $minutes } Minute
       *[other] { $minutes } Minuten
    }
progress-time = { $name } hat in den letzten { $days } Tagen etwa { $minutes } mit mir verbracht
progress-no-problems = { $time }, ohne feste Aufgaben.
progress-solved =
    { $time } und { $solved } von { $problems } { $problems ->
        [one] Aufgabe
       *[other] Aufgaben
    } gelöst ({ $unaided } ohne Hilfe).
progress-topic = { $topic }: { $solved } von { $problems } gelöst
progress-topic-hard = { $topic }, { $hard } mit Mühe
progress-stuck = Hing fest bei: { $problems }
progress-slips = Ein wiederholter Fehler: { $problems }

## The Sunday digest

digest-heading = Dein Wochenrückblick vom { $from } bis { $to }. Mehr steht unter /dashboard.
digest-lines =
    Zeit mit mir: { $time }. Gelöst: { $solved }
    Läuft gut: { $well }
    Hing fest bei: { $stuck }
    Für den Küchentisch: { $idea }
    Demnächst: { $coming }
digest-time = etwa { $minutes } Min.
digest-solved = { $solved } von { $problems }, { $unaided } ohne Hilfe
digest-none = keine
digest-nothing = nichts
digest-no-problems = keine Aufgabe versucht
digest-no-dates = nichts im Kalender
digest-and-more = { $items } und { $count } weitere
digest-too-soon = noch zu früh zu sagen
