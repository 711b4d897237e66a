## The frame

page-skip = Zum Inhalt springen
page-sections = Bereiche
page-pages = Seiten
page-waiting = offen
page-sign-out = Abmelden
page-go-back = Zurück
page-cannot = Das kann diese Seite nicht.
page-more = Mehr
page-previous = Zurück
page-everyone = Alle
page-child = Kind
page-today = Heute
page-yesterday = Gestern
page-done = Erledigt
page-part-of = { $part } von { $whole }
page-no-children = Noch keine Kinder
page-no-children-advice = Schick mir im Chat `/addchild Sam 9`, mit Name und Alter deines Kindes.
page-section-homework = Lernen
page-section-needs-you = Für dich
page-section-chats = Chats
page-section-family = Familie
page-section-settings = Einstellungen

## The way in

page-how-to-enter = Schick mir /dashboard in deinem eigenen Chat, dann bekommst du einen Link.
page-dead_link = Dieser Link gilt nicht mehr. Jeder funktioniert einmal, { $minutes } Minuten lang.
page-too_many_guesses = Das waren zu viele Versuche. Bitte warte eine Viertelstunde.
page-out-of-date = Dieses Formular ist veraltet
page-out-of-date-advice = Nichts wurde geändert. Bitte öffne die Seite neu und versuch es noch einmal.
page-open = Elternseite öffnen
page-welcome = Willkommen
page-welcome-advice = Sieh, wie die Hausaufgaben laufen und was auf dich wartet. Wenn deine Kinder dieses Gerät nutzen, melde dich danach ab.
page-for-parents = Diese Seite ist für Eltern
page-signed-out = Du bist abgemeldet
page-command = Die Elternseite öffnen
page-link = Hier ist deine Elternseite. Der Link funktioniert einmal, { $minutes } Minuten lang. Bitte behalte ihn für dich.
page-link-only-here = Er öffnet sich nur auf dem Computer, auf dem Hintling läuft. Für ein Handy im Heimnetz setze HOST=0.0.0.0 und starte neu.

## This week

page-week = Diese Woche
page-week-byline = { $age } Jahre · letzte { $days } Tage
page-week-none = Diese Woche keine Hausaufgaben mit mir. Wenn { $name } noch kein Gerät hat, schick mir `/pair { $name }`.
page-week-unaided = allein gelöst
page-week-time = Zeit, etwa
page-week-cost = Kosten
page-week-minutes = { $minutes } Min.
page-week-hours = { $hours } Std. { $minutes }
page-week-chart = Minuten pro Tag
page-week-chart-spoken = Tägliche Zeit von { $name }: { $days }.
page-week-topics = Themen
page-week-solved = { $solved } von { $problems } gelöst
page-week-also = Außerdem: { $topics }
page-week-stuck = Hing fest bei
page-week-urgent =
    Du hast { $count } dringende { $count ->
        [one] Warnung
       *[other] Warnungen
    }.
page-week-look = Jetzt ansehen

## Problems

page-problems = Offene Aufgaben
page-problems-about = Die Lösung zu jeder davon halte ich zurück. Nach Freigeben darf ich sie erklären. Schließen heißt, sie ist erledigt, und ich hüte sie nicht mehr. Dein Kind erfährt beides.
page-problems-none = Keine offenen Aufgaben
page-problems-none-advice = Eine Aufgabe bleibt hier, bis sie gelöst oder erklärt ist, höchstens zwei Wochen.
page-problems-help = Hilfe bisher: { $rung }
page-problems-no-help = Noch keine Hilfe
page-problems-tries =
    { $count } { $count ->
        [one] echter Versuch
       *[other] echte Versuche
    }
page-problems-unlock = Freigeben
page-problems-is-unlocked = Freigegeben
page-problems-unlocked = Freigegeben. Ich darf sie jetzt erklären.
page-problems-close = Schließen
page-problems-closed = Geschlossen. Unten kannst du das rückgängig machen.
page-problems-closed-lately = Seit gestern geschlossen

## Spending

page-spending = Ausgaben
page-spending-none = Es wird nichts ausgegeben
page-spending-none-advice = Es ist kein Modell eingerichtet, also arbeitet mein eingebauter Tutor, kostenlos. `hintling setup` fügt eins hinzu.
page-spending-caps = Im Vergleich zu deinen Limits
page-spending-last-hour = Letzte Stunde
page-spending-about = Der Monat beginnt am { $day } neu. Eine Sitzung darf bis zu { $cap } kosten. { budget-rule }
page-spending-change = Limits ändern
page-spending-where = Wofür es ausgegeben wurde
page-spending-nothing-yet = Diesen Monat wurde nichts ausgegeben.

## Needs you

page-needs-you = Offen
page-needs-you-none = Nichts wartet auf dich
page-needs-you-none-advice = Hier warten Warnungen, Anfragen und Dinge zum Besprechen.
page-mend-place = Land wählen
page-mend-devices = Konten ansehen
page-mend-people = Personen ansehen
page-alert = { $name } hat etwas geschrieben, bei dem es hierum gehen könnte: { $about }.
page-alert-danger = Wenn jemand in Gefahr ist, wähle den Notruf.
page-alert-see = Ich habe es gesehen
page-alert-seen = Als gesehen markiert.
page-alert-seen-by = Gesehen von { $name }.
page-alert-an-adult = einem Erwachsenen
page-alert-not-found = Diese Warnung finde ich in deiner Familie nicht.
page-alert-urgent = Dringend
page-alert-low = Sorge
page-try-out = Test der Eltern
page-whole-family = Die ganze Familie
page-todos = Zu besprechen
page-ticked = Abgehakt.
page-approved = Genehmigt.
page-declined = Abgelehnt.
page-undone = Rückgängig gemacht.
page-decided = Erledigt
page-decided-none = Noch nichts da
page-decided-none-advice = Was du genehmigst, bleibt hier, mit einem Knopf zum Rückgängigmachen.

## Transcripts

page-chats = Verlauf
page-chats-show = Zeigen
page-chats-all = Alles
page-chats-refused = Abgelehnt
page-chats-blocked = Blockiert
page-chats-disliked = Daumen runter
page-chats-liked = Daumen hoch
page-chats-none = Nichts zu lesen
page-chats-none-all = Hier erscheint jede Frage mit meiner Antwort und dem Grund dafür.
page-chats-none-refused = Ich musste nichts ablehnen.
page-chats-none-blocked = Kein Entwurf wurde blockiert.
page-chats-none-disliked = Keine Antwort hat einen Daumen nach unten.
page-chats-none-found = Nichts gefunden. Versuch weniger Wörter oder einen späteren Tag.
page-chats-search = Suchen
page-chats-day = Zu einem Tag
page-chats-find = Finden
page-chats-bad-day = Dieses Datum verstehe ich nicht. Schreib es wie 2026-03-31.
page-chats-around = Im Verlauf ansehen
page-chats-newest = Neueste
page-chats-newer = Neuere
page-chats-older = Ältere
page-turn-asked = { $name } fragte
page-turn-replied = Hintling antwortete
page-turn-no-words = Ohne Worte: ein Foto oder eine Datei
page-turn-note = Notiz
page-turn-decided = Der Code entschied
page-turn-drafts =
    { $count } { $count ->
        [one] nie gezeigter Entwurf
       *[other] nie gezeigte Entwürfe
    }
page-turn-unchecked = Zurückgehalten, weil nicht prüfbar
page-turn-thinking = Überlegung
page-fact-wants = Verstanden als
page-fact-subject = Fach
page-fact-pressure = Drängte auf die Lösung
page-fact-worry = Sorge
page-fact-labelled = Eingeordnet von
page-fact-sure = Sicherheit der Ablehnung
page-fact-level = Hilfestufe
page-fact-rung = Erlaubte Hilfe
page-fact-verdict = Antwort
page-fact-tries = Echte Versuche
page-fact-skill = Funktion
page-fact-writer = Geschrieben von
page-fact-tools = Werkzeuge
page-fact-tool-refused = { $tool } (abgelehnt: { $why })
page-fact-thinking = Gezeigte Überlegung

## The labels that a turn keeps. One with no message here is shown as it is stored.

page-label-yes = ja
page-label-no = nein
page-label-none = keine
page-label-low = gering
page-label-urgent = dringend
page-label-code = Code
page-label-code-and-model = Code und Modell
page-label-model = Modell
page-label-built-in-tutor = eingebauter Tutor
page-label-fixed-reply = feste Antwort
page-label-right = richtig
page-label-wrong = falsch
page-label-help = Hilfe
page-label-hint = einen Tipp
page-label-answer = eine Antwort oder der Wunsch danach
page-label-example = ein Beispiel

## Refusals

page-refusals = Ablehnungen
page-refusals-period = Zeitraum
page-refusals-days = { $days } Tage
page-refusals-year = Ein Jahr
page-refusals-none = Nichts abgelehnt
page-refusals-none-advice = Wenn ich eine Nachricht ablehne, die keine Hausaufgabe oder ungeeignet ist, wird sie hier gezählt.
page-refusals-count =
    { $count } { $count ->
        [one] Nachricht
       *[other] Nachrichten
    } abgelehnt
page-refusals-read = Nachlesen
page-refusals-change = Schwellen ändern

## Downloads

page-download = Herunterladen
page-download-csv = Das Protokoll als Tabelle
page-download-csv-about = Jeder Austausch: was gesagt wurde, was der Code entschied, blockierte Entwürfe, Modell und Kosten. Daten der Kinder bleiben 18 Monate gespeichert, die der Eltern 13.
page-download-who = Wer
page-download-when = Wann
page-download-all-time = Gesamte Zeit
page-this-month = Dieser Monat
page-last-month = Letzter Monat
page-this-year = Dieses Jahr
page-download-button = CSV herunterladen
page-download-archive = Alles zu einem Kind
page-download-archive-about = Eine Zip-Datei mit Textdateien: Chats, Entwürfe, Aufgaben, Haushalt, Termine und Portfolio. Sie öffnet sich ohne Hintling.

## Family life

page-calendar = Kalender
page-calendar-coming = Demnächst
page-calendar-none = Nichts steht an
page-calendar-none-advice = Nenn mir im Chat einen Termin oder schick mir die Kalenderdatei der Schule.
page-chores = Haushalt
page-chores-to-do = Zu erledigen
page-chores-for = für { $reward }
page-chores-none = Keine Aufgaben
page-chores-none-advice = Alle können im Chat mit `/chore` eine vorschlagen. Sie erscheint hier, sobald du sie genehmigst.
page-chores-how = Zum Abhaken schick `/chores` im Chat.
page-portfolio = Portfolio
page-portfolio-none = Noch keine Arbeiten
page-portfolio-none-advice = Wenn ein Kind auf etwas stolz ist, kann es mich bitten, es hier abzulegen. Du genehmigst es vorher.

## Settings

page-people = Personen
page-children = Kinder
page-child-settings = Einstellungen eines Kindes
page-child-age = { $age } Jahre
page-not-joined = Noch nicht dabei
page-child-quiet = Ruhe { $from }–{ $to }
page-child-quiet-now = Für { $name } ist gerade Ruhezeit.
page-child-subjects-about = Für ein Fach, das mehr oder weniger Hilfe braucht.
page-change = Ändern
page-role-parent = Elternteil
page-role-adult = Vertrauensperson: nur Warnungen
page-you = Du
page-invite = Zum Einladen schick im Chat `/addchild`, `/addparent` oder `/addadult`.
page-remove = Entfernen
page-removal = Jemanden entfernen
page-keep = Behalten
page-devices = Geräte
page-unreachable = Nicht erreichbar
page-this-page = Diese Seite
page-unpair = Trennen
page-unpair-about = Beim Trennen werden keine Chats gelöscht.
page-general = Allgemein
page-limits = Grenzen
page-save = Speichern
page-not-saved = Nicht gespeichert. { $label }: { $reason }
page-for-example = Zum Beispiel: { $example }.
page-turn-pressed = Knopf gedrückt: { $button }
page-label-more = Wunsch nach mehr Hilfe
page-label-nothing = Feststecken
page-label-reply = eine Antwort auf meine Frage
page-label-working = ein Rechenweg
page-label-idea = eine Idee
page-label-unsure = unsicher
page-label-about = eine Frage zur Aufgabe
page-label-take-up = eine Aufgabe aufnehmen
page-label-tasks = neue Aufgaben
page-label-material = Material zur Aufgabe
page-label-park = auf später verschieben
page-label-misread = ich hatte mich verlesen
page-label-practise = Üben
page-label-skip = Überspringen
page-label-drift = nicht zum Thema
page-label-stop = Aufhören
page-label-general = eine allgemeine Frage
page-label-chat = Plaudern
page-label-old-button = ein alter Knopf
page-label-wrong-form = richtig, in falscher Form
page-label-part = nur ein Teil
page-label-partly = teilweise richtig
page-label-guess-list = eine Liste geratener Antworten
page-label-choice = eine Auswahl
page-label-pick = eine Aufgabe
page-label-meant = was gemeint war
page-label-ask = die Eltern fragen
page-label-asktime = mehr Zeit
page-label-choredone = Aufgabe erledigt
page-label-chip = Rückmeldung
