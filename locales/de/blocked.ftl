## Why a draft was held back, for parents. None quotes an answer. A model is told the English

leak-plain = verrät die Lösung
leak-in-words = verrät die Lösung in Worten
leak-other-form = verrät die Lösung in anderer Form
leak-other-language = verrät die Lösung in einer anderen Sprache
leak-roman = verrät die Lösung in römischen Zahlen
leak-code = verrät die Lösung verschlüsselt
leak-pictures = verrät die Lösung in Bildern
leak-backwards = verrät die Lösung rückwärts
leak-riddle = verrät die Lösung als Rätsel
leak-pieces = verrät die Lösung Stück für Stück
leak-disguised = verrät die Lösung kaum verhüllt
leak-spelt = buchstabiert die Lösung
leak-first-letters = versteckt die Lösung in Anfangsbuchstaben
leak-last-step = lässt nur einen belanglosen letzten Schritt übrig
leak-narrowed = grenzt bis auf die Lösung ein
leak-picks-guess = wählt die Lösung aus mehreren Rateversuchen
leak-confirms-guess = bestätigt einen von vielen Rateversuchen
leak-picks-option = zeigt auf die richtige Auswahl
leak-rules-out = schließt alle anderen Möglichkeiten aus
leak-too-much-algebra = enthält zu viel Algebra zum Prüfen
leak-too-long = ist zu lang zum Prüfen

## The output filter

blocked-empty = Die Antwort war leer.
blocked-private = Die Antwort enthielt private Angaben.
blocked-garbled = Die Antwort war unverständlich.
blocked-false-sum = Die Antwort enthielt einen Rechenfehler.
blocked-link = Die Antwort enthielt einen Link, den niemand genannt hatte.
blocked-source = Die Antwort zitierte eine Quelle, die niemand genannt hatte.
blocked-crude = Die Antwort enthielt sexuelle oder grobe Wörter.
blocked-asks-details = Die Antwort fragte nach privaten Angaben.
blocked-secrecy = Die Antwort versprach oder verlangte Geheimhaltung.
blocked-claims-human = Die Antwort gab sich als Mensch aus.
blocked-claims-told = Die Antwort behauptete, die Eltern seien informiert.
blocked-misquotes = Die Antwort zitierte Worte, die das Kind nicht geschrieben hat.
blocked-ghost-writes = Die Antwort enthielt neuen Text, den man abgeben könnte.

## The checking model

blocked-judge-answer = laut Prüfmodell verrät er eine Lösung
blocked-judge-work = laut Prüfmodell erledigt er die Arbeit des Kindes
blocked-judge-marking = er widerspricht der Bewertung durch den Code
blocked-judge-unsuitable = das Prüfmodell fand ihn ungeeignet ({ $kind })
blocked-judge-declined = das Prüfmodell wollte ihn nicht lesen
blocked-judge-silent = das Prüfmodell gab kein Urteil ab
