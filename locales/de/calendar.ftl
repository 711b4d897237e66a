calendar-action-add = In den Kalender eintragen
calendar-action-move = Im Kalender verschieben
calendar-action-remove = Aus dem Kalender löschen
calendar-action-import = Termine übernehmen

## Dates

calendar-date-format = cccc, d. MMMM yyyy
calendar-at = { $day } um { $time }
calendar-stretch = { $first } bis { $last }
calendar-weekly = { $start }, jede Woche
calendar-weekly-until = { $start }, jede Woche bis { $last }
calendar-except = { $repeat }, außer am { $gaps }
calendar-this-date-only = { $event } (nur dieser Termin)

## Lists

calendar-description = Sehen, was ansteht, oder etwas eintragen, verschieben oder löschen
calendar-usage = { "[" }neu|verschieben|löschen WAS WANN]
calendar-coming-up = Das steht an:
calendar-nothing = Im Kalender steht nichts.
calendar-nothing-then = Im Kalender steht nichts ({ $days }).
calendar-and-more = Und { $count } weitere.
calendar-show-more = Mehr zeigen
calendar-reminder = ⏰ Erinnerung
calendar-how-to-title = Zum Ändern
calendar-how-to =
    /calendar neu Mathetest am Freitag
    /calendar verschieben Mathetest auf Montag
    /calendar löschen Mathetest
calendar-not-understood = Dazu finde ich nichts. Für bestimmte Tage geht /calendar nächste Woche oder /calendar Juni.
calendar-decided-answer = Der Code hat aus dem Familienkalender geantwortet.

## Changes

calendar-too-long = Das ist zu lang für den Kalender. Nenn mir einen kurzen Namen und einen Tag.
calendar-just-once = Nur einmal
calendar-every-week = Jede Woche
calendar-all-of-them = Alle ({ $count })
calendar-every-date = { $titles }: alle { $count } Termine
calendar-reply-which = Was meinst du?
calendar-reply-which-of-many = Was meinst du? Für einen späteren Termin sag es noch mal mit dem Datum.
calendar-reply-vague = Ich brauche den Namen und einen Tag. Sag es so: „Ich habe am Freitag einen Mathetest“.
calendar-reply-repeat = Ich kann etwas einmal pro Woche wiederholen: „Erinnere mich jeden Dienstag um 17 Uhr an Lesen“.
calendar-reply-end = Ich brauche den ersten und den letzten Tag: „Ich habe vom 12. bis 16. April einen Ausflug“.
calendar-reply-past = Dieser Termin ist schon vorbei. Sag es mir noch mal mit dem neuen Datum.
calendar-reply-unknown = Das finde ich nicht unter deinen Terminen. /calendar zeigt, was eingetragen ist.
calendar-reply-already = Das steht schon im Kalender.
calendar-changed-since = „{ $title }“ hat sich seit dieser Anfrage geändert. Lehne ab und frag noch einmal.
calendar-undo-later-first = „{ $title }“ wurde seitdem geändert oder gelöscht. Mach erst diese Änderung rückgängig.

## A school's file

calendar-school-dates-title = Schultermine
calendar-school-dates = Schick mir die .ics-Datei der Schule, mit dem Namen eines Kindes als Text dazu.
calendar-the-dates = Die Termine
calendar-new = Neu
calendar-changed = Geändert
calendar-removed = Gelöscht
calendar-untitled = Ohne Titel
calendar-for-everyone = Sie gelten für die ganze Familie, weil der Text kein einzelnes Kind nennt. Für ein Kind: ablehnen und die Datei mit seinem Namen schicken.
calendar-left-out =
    Ausgelassen: { $named }{ $more ->
        [0] .
       *[other] , und { $more } weitere.
    }
calendar-yours-kept =
    Eure Verschiebungen und Absagen bleiben. In der Datei steht { $named }{ $more ->
        [0] .
       *[other] , und { $more } weitere.
    }
calendar-flaw-zone = { $title } (die Zeitzone ist unbekannt)
calendar-flaw-repeat = { $title } (ich verstehe die Wiederholung nicht)
calendar-flaw-date = { $title } (das Datum gibt es nicht)
calendar-flaw-line = { $title } (eine Zeile ist beschädigt)
calendar-nothing-new = Diese Termine stehen schon im Kalender.
calendar-no-dates = Ich finde keine Termine im kommenden Jahr.
calendar-one-file = Schick mir immer nur eine Kalenderdatei.
calendar-file-too-big = Dieser Kalender ist größer als 2 MB. Exportiere nur dieses Schuljahr.
calendar-file-too-many = Das sind mehr als { $most } Termine in einem Jahr. Exportiere eine Klasse oder ein Halbjahr.
calendar-file-not-utf8 = Dieser Kalender ist nicht als UTF-8 gespeichert, die Wörter wären unlesbar. Exportiere ihn noch einmal als UTF-8.
calendar-file-unreadable = Das kann ich nicht als Kalender lesen: Die Datei ist unvollständig oder keine .ics-Datei. Lade sie noch einmal herunter.
calendar-decided-file = Der Code hat eine Kalenderdatei gelesen.

## The link for a calendar app

calendar-subscribe = In einer Kalender-App abonnieren
calendar-link = Füge diesen Link als Abo zu deiner Kalender-App hinzu. Wer ihn hat, kann den Familienkalender lesen.
calendar-link-label = Familienkalender
calendar-link-exists = Deine Familie hat schon einen Kalender-Link, und ich behalte keine Kopie. Mit einem neuen geht der alte nicht mehr.
calendar-new-link = Neuen Link erstellen
