## What a child is told about a request

action-news-waiting = Ich habe deine Eltern gefragt. Ich sage dir, was sie antworten.
action-news-still-waiting = Ich habe deine Eltern schon gefragt. Ich melde mich, sobald sie antworten.
action-news-approved = Es ist ein Ja!
action-news-arranged = Neues von deinen Eltern:
action-news-declined = Diesmal ist es ein Nein. Du kannst mit ihnen darüber reden.
action-news-lapsed = Niemand hat rechtzeitig geantwortet. Du kannst noch mal fragen.
action-news-undone = Deine Eltern haben das rückgängig gemacht:
action-question-closed = Diese Frage ist schon erledigt. Frag mich noch mal, wenn du magst.
action-too-many = Deine Eltern haben schon viele Anfragen von dir. Warten wir erst auf ihre Antworten.
action-not-now = Das würde an deine Eltern gehen, darum habe ich es nicht geschickt. Frag mich in einer halben Stunde noch mal.

## A request, as a parent sees it

action-a-parent = einem Elternteil
action-someone = Ein Elternteil
action-asks = { $asker } fragt
action-asked = { $asker } hat gefragt
action-for-child = { $request }, für { $name }
action-for-family = { $request }, für die ganze Familie
action-in-try-out = { $request } (beim Ausprobieren)
action-standing-waiting = Ohne Zustimmung eines Elternteils passiert nichts.
action-standing-approved = Genehmigt von { $parent }.
action-standing-declined = Abgelehnt von { $parent }.
action-standing-lapsed = Das ist abgelaufen, bevor jemand entschieden hat. Nichts wurde geändert.
action-standing-undone = Rückgängig gemacht von { $parent }.
action-approve = Genehmigen
action-approved = ✓ Genehmigt
action-decline = Ablehnen
action-undo = Rückgängig
action-already-settled = Das war schon entschieden. { $standing }
action-already-asked = Das wurde schon gefragt. { $standing }
action-check-preview = Prüfe die Vorschau, die ich dir geschickt habe, und tippe dann auf Genehmigen.
action-parents-only = Das können nur Eltern entscheiden.
action-not-found = Diese Anfrage finde ich in deiner Familie nicht.
action-cannot-undo = Das kann ich nicht rückgängig machen. { $obstacle }
action-cannot-undo-last = Die letzte Genehmigung kann ich nicht rückgängig machen. { $obstacle }
action-previous-above = Die Genehmigung davor steht oben, mit eigenem Knopf.
action-nothing-to-undo = Es gibt nichts rückgängig zu machen.
action-undo-command = Die letzte Genehmigung rückgängig machen
action-decided-by-code = Der Code hat das als Anfrage gelesen, der die Eltern zustimmen müssen.

## Unlocking and closing a problem

action-unlock = Diese eine Aufgabe mit Lösung erklären
action-unlock-show = Zeig es mir
action-unlock-not-open = Diese Aufgabe ist nicht mehr offen. Schick mir die, an der du gerade sitzt.
action-unlock-already = Es gibt schon ein Ja. Bitte mich, sie zu erklären!
action-unlock-seen = Die Erklärung wurde schon angesehen.
action-problem-finished = Diese Aufgabe ist inzwischen erledigt.
action-close = Diese Aufgabe als erledigt weglegen
action-close-too-old = Diese Aufgabe ist über zwei Wochen alt und wäre von selbst geschlossen worden.

## Words around a request

heard-request-openers = hallo, bitte
heard-request-closers = bitte, danke
heard-for-child = für
