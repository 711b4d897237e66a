list-about = Lernwörter oder Vokabeln fürs Quiz hinzufügen oder Listen ansehen
list-usage = [TITEL: WÖRTER]
list-how =
    Füge eine Liste so ein, mit dem Namen vorn, wenn sie nur für ein Kind ist, oder schick eine .csv- oder .txt-Datei mit /list als Text:
    /list Woche 3: Fahrrad, nämlich, Vogel
    /list Englisch: dog = Hund, cat = Katze
list-how-child =
    So fügst du eine eigene hinzu:
    /list Woche 3: Fahrrad, nämlich, Vogel
    /list Englisch: dog = Hund, cat = Katze
list-none = Du hast noch keine Wortliste hinzugefügt.
list-heading = Wortlisten:
list-line = • { $list }
list-summary =
    „{ $title }“, { $count ->
        [one] 1 Wort
       *[other] { $count } Wörter
    } für { $whose }
list-every-child = alle Kinder
list-title-spellings = Lernwörter
list-title-vocabulary = Vokabeln
list-title-words = Wörter
list-saved = Gespeichert: { $list }.
list-replaces = Sie ersetzt die alte Liste mit diesem Namen.
list-two-columns = Ich habe die ersten beiden Spalten genommen.
list-under-quiz = Sie steht unter /quiz bereit.
list-which-kind = Was für eine Liste ist das? Bis dahin frage ich sie als Vokabeln ab.
list-as-vocabulary = Vokabeln
list-as-spellings = Lernwörter mit Bedeutung
list-as-words = Alles sind Lernwörter
list-now-vocabulary = Ich frage sie in beide Richtungen ab.
list-now-spellings = Ich frage, wie man jedes Wort schreibt.
list-as-read = So habe ich sie gelesen
list-start = Frag mich ab
list-remove = Entfernen
list-remove-named = { $title } entfernen
list-removed = Entfernt: { $list }.
list-gone = Diese Liste ist schon weg.

## When a list cannot be kept

list-not-found = Ich finde keine Liste mit diesem Namen. /list zeigt alle.
list-namesakes = Mehrere Listen heißen so. Schick /list und wähl eine aus.
list-too-many-lists = Du hast { $most } Listen, mehr kann ich nicht speichern. Schick /list und entferne eine.
list-too-many-words = Das sind { $count } Wörter, in eine Liste passen { $most }. Bitte schick sie in Teilen.
list-too-big = Das ist zu viel: In eine Liste passen { $most } Wörter. Bitte schick sie in Teilen.
list-too-long = „{ $start }…“ ist zu lang, darum habe ich die Liste nicht gespeichert. Setz jedes Wort in eine eigene Zeile oder Kommas dazwischen. Ein Wort darf { $word } Buchstaben haben, seine Bedeutung { $meaning }.
list-no-words = Ich habe keine Wörter gefunden. Versuch /list Woche 3: Fahrrad, nämlich, Vogel
list-one-file = Ich kann eine Liste aus je einer .csv-, .txt- oder .docx-Datei lesen. Oder füge die Wörter nach /list ein.

## In a quiz

list-type-word = Schreib das Wort von deiner Liste für „{ $meaning }“.
list-starts = Es fängt so an: { $gapped }.
spelling-spoken = Das Wort heißt: { $word }
spelling-look-here = Nicht ganz. Bei „{ $tried }“ { $place }.
spelling-look-here-first = Nicht ganz. Bei „{ $tried }“ { $place }. Prüf dann den Rest.
spelling-missing-first = fehlt etwas am Anfang
spelling-missing-last = fehlt etwas am Ende
spelling-missing-after = fehlt etwas nach „{ $before }“
spelling-stray = stimmt „{ $stray }“ noch nicht
spelling-stray-after = stimmt „{ $stray }“ nach „{ $before }“ noch nicht
spelling-small-mark = Fast! Prüf noch Umlaute, Akzente, Bindestriche und Leerzeichen.
spelling-whole-word = Schreib das ganze Wort, dann prüfe ich es.
spelling-as-on-list = Auf deiner Liste steht „{ $answer }“.
spelling-to-practise = Zum Üben: { $words }

## What people type

heard-list-remove = entfernen, löschen
heard-list-heading = Woche, Lernwörter, Vokabeln, Wörter, Lektion
heard-list-column = Wort, Wörter, Begriff, Vokabel, Bedeutung, Übersetzung, Satz, Beispiel
heard-list-language = Englisch, Französisch, Spanisch, Deutsch, Italienisch, Latein
heard-list-article = der, die, das, ein, eine

## Letters that are not written as they sound, hardest first. ^ is the start of a word, and $ its end.

heard-hard-letters = ah, eh, oh, uh, tz, dt, ß, ^v

## More that a child types

heard-list-mine = meine Lernwörter, meine Vokabeln
heard-list-are = sind
heard-list-offered = eine Wortliste
heard-list-these = diese, diesen, ab
heard-list-test-me = frag mich ab, frag mich bitte ab, kannst du mich abfragen
heard-list-lead = hier sind, das sind, sind
heard-list-wanted = meine, die, üben, lernen, machen, ich will, ich möchte, kann ich
heard-say-again = sag es nochmal, wiederhol das
