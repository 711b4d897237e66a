thinking-busy = { $buddy } überlegt…
thinking-title = Gedanken zeigen

## What code found

found-solved-it = Ich habe es zuerst selbst gelöst und behalte die Lösung für mich.
found-read-it = Ich habe deine Aufgabe gelesen.
found-back = Daran haben wir schon gearbeitet.
found-right = Ich habe deine Lösung mit meiner verglichen, und sie passen.
found-all-lines = Ich habe jede Zeile geprüft, und alle passen.
found-wrong = Ich habe deine Lösung mit meiner verglichen, und sie sind verschieden.
found-slip = Das sieht nach einem häufigen Fehler aus: { $slip }.
found-partly = Deine Antwort enthält einige wichtige Punkte, aber nicht alle.
found-unsure = Ich weiß nicht sicher, ob das die Lösung ist, und raten will ich nicht.
found-wrong-form = Dein Wert passt zu meinem, ist aber nicht so geschrieben wie verlangt.
found-part = Das ist ein Teil der Lösung, und es fehlt noch etwas.
found-guess-list = Ich habe mehrere Antworten gesehen und deshalb keine geprüft.
found-too-fast = Die Antworten kamen sehr schnell, deshalb habe ich diese nicht geprüft.
found-step = Das ist ein Schritt auf dem Weg, und er passt.
found-step-missed = Ich habe das als Antwort auf meine Frage gelesen, nicht als Endergebnis, und es passt nicht.
found-reply = Ich habe das als Antwort auf meine Frage gelesen, nicht als Endergebnis.
found-idea = Diese Rechnung liegt auf dem Weg und ist noch nicht ausgerechnet.
found-two-ways = Das kann man verschieden verstehen.
found-lines =
    { $count ->
        [one] Ich habe deine Rechnung mit der Aufgabe verglichen und die Stelle gefunden.
       *[other] Ich habe deine { $count } Zeilen geprüft. In Zeile { $number } ändert sich etwas.
    }
found-some-line = Ich habe deine Rechnung Zeile für Zeile geprüft und die Stelle gefunden.
found-lines-hold = Ich habe deine Rechnung geprüft, und bis hierhin passt sie.
found-aside = Ich habe nachgerechnet. Es geht auf, liegt aber nicht auf dem Weg, den ich kenne.
found-no-key = Das konnte ich selbst nicht lösen.
found-question = Du hast etwas zur Aufgabe gefragt.
found-wants-hint = Du möchtest einen Tipp.
found-wants-example = Du möchtest es gezeigt bekommen.
found-wants-more = Du kommst nicht weiter.
found-wants-answer = Du hast nach der Lösung gefragt.
found-sheet = Ich habe Aufgabe für Aufgabe gelesen, was du geschickt hast.
found-marked = Ich habe jede deiner Lösungen mit meiner verglichen.
found-material = Ich habe es gelesen und hebe es Wort für Wort auf.

## What code decided

think-ask-step = Ich stelle dir eine kleinere Frage, die dorthin führt.
think-ask-answer = Jetzt bist du dran.
think-ask-meaning = Ich frage lieber nach, statt zu raten.
think-hint = Ich gebe dir einen Tipp für die Stelle, an der du bist.
think-rule = Ich erinnere dich an die Methode.
think-slip = Danach frage ich, das Ausbessern bleibt bei dir.
think-line-again = Ich zeige darauf, das Ausbessern bleibt bei dir.
think-example = Ich zeige dir die Methode an einer anderen Aufgabe.
think-explain = Jetzt darf ich es erklären, also gehe ich Schritt für Schritt vor.
think-about = Das beantworte ich, und die Lösung der Aufgabe behalte ich für mich.
think-done = Diese Aufgabe ist fertig.
think-back = Wir haben noch etwas offen.
think-practice = Ich habe eine neue Aufgabe gemacht, die du allein probieren kannst.
think-next-question = Weiter zur nächsten Frage.
think-score = Das Quiz ist zu Ende.
think-choose = Du suchst aus, womit wir anfangen.
think-confirm = Ich kann mich verlesen, deshalb prüfst du es, bevor ich etwas bewerte.
think-no-key = Deshalb nenne ich keine Antwort richtig oder falsch.
think-no-model = Dafür weiß ich nicht genug, und ich tue nicht so.
think-general = Das ist keine Aufgabe, also antworte ich einfach.
think-advice = Du fragst nach dem Lernen, also sage ich dir, was am besten hilft.
think-chat = Darin gab es nichts zu prüfen.
think-park = Was noch offen ist, wartet auf dich.
think-material = Ich brauche noch die Frage dazu.
think-guarding = Ich passe auf, dass ich keine Hausaufgabe verrate.

## The same decisions, as a parent reads them

did-question = Eine Leitfrage stellen
did-nudge = Einen Anstoß geben
did-example = Eine ähnliche Aufgabe vorrechnen
did-explain = Die Lösung erklären
did-confirm = Eine richtige Lösung bestätigen
did-step = Einen richtigen Schritt annehmen und nach dem nächsten fragen
did-wrong-form = Richtiger Wert: nach der verlangten Form fragen
did-part = Ein Teil der Lösung: nach dem Rest fragen
did-guess-list = Mehrere Versuche: keinen prüfen
did-too-fast = Schnelles Raten: Prüfen pausieren
did-ask-meaning = Nachfragen, was gemeint war
did-about = Eine Frage zur Aufgabe beantworten
did-no-key = Keine Lösung zum Vergleichen: das sagen
did-finished = Diese Aufgabe ist fertig
did-choose = Fragen, welche Aufgabe zuerst kommt
did-confirm-reading = Prüfen, wie das Blatt gelesen wurde
did-mark-sheet = Fertige Aufgaben prüfen: { $right } von { $total } richtig
did-practice = Eine neue Aufgabe zum Alleinlösen anbieten
did-general = Einfach antworten, offene Aufgaben bleiben geschützt
did-chat = Antworten und zur Arbeit zurückkehren
did-park = Die Aufgabe weglegen, weiter geschützt
did-material = Das Geschickte aufheben und nach der Frage fragen
did-material-refused = Zu viel zum Aufheben
did-quiz-start = Ein Quiz beginnen
did-quiz-menu = Quizze zur Auswahl anbieten
did-quiz-too-close = Kein Quiz: Es würde Hausaufgaben verraten
did-quiz-stop = Das Quiz beenden
did-quiz-skip = Die Quizfrage überspringen
did-quiz-resume = Das Quiz fortsetzen
did-quiz-set-aside = Eine Quizfrage weglassen, die Hausaufgaben verraten würde
did-quiz-refocus = Abgeschweift im Quiz: zurückholen und eine Notiz hinterlassen
did-worry = Die Sorge geht vor: feste, freundliche Worte
did-refuse = Abgelehnt: { $why }
did-after-crisis = Kurz nach einer dringenden Sorge: feste, freundliche Worte
did-quiet-hours = Ruhezeit: keine Hausaufgabenhilfe
did-too-long = Zu lang zum Lesen
did-unread = Der Anhang war nicht lesbar
did-declined = Der Modellanbieter hat die Nachricht abgelehnt
did-late-pages = Weitere Seiten desselben Blatts
