## The coach's questions, three to a stage

writing-ask-brief =
    { $turn ->
        [0] Wer wird es lesen, und was soll darin vorkommen?
        [1] Was verlangt die Aufgabe, in deinen eigenen Worten?
       *[2] Weißt du, wie lang es sein soll oder was hinein muss?
    }
writing-ask-ideas =
    { $turn ->
        [0]
            { $form ->
                [story] Um wen geht es, und was wünscht sich diese Figur am meisten?
               *[other] Was soll man beim Lesen vor allem erfahren, denken oder fühlen?
            }
        [1]
            { $form ->
                [story] Was geht dabei schief?
               *[other] Welcher Grund oder welches Beispiel zeigt das am besten?
            }
       *[2]
            { $form ->
                [story] Wo spielt es, und was sieht und hört man dort?
               *[other] Hast du eine zweite Idee, die anders ist als die erste?
            }
    }
writing-ask-plan =
    { $turn ->
        [0]
            { $form ->
                [story] Zeit für einen Plan. Was passiert am Anfang, in der Mitte und am Ende? Stichworte reichen.
               *[other] Zeit für einen Plan. Worum geht es in jedem Teil? Stichworte reichen.
            }
        [1] Welcher Teil ist am wichtigsten und braucht den meisten Platz?
       *[2] Wie soll es enden?
    }
writing-ask-draft =
    { $turn ->
        [0] Schick mir deinen Text, wenn du so weit bist, ganz oder in Teilen. Er muss nicht perfekt sein.
        [1] Sag deinen ersten Satz laut und schreib ihn dann auf. Wie lautet er?
       *[2] Wenn der Anfang nicht klappt, beginne mit dem Teil, den du am besten kennst. Welcher ist das?
    }
writing-ask-more =
    { $turn ->
        [0] Was kommt als Nächstes? Schick den nächsten Teil, wenn er fertig ist.
        [1] Welche deiner Ideen hast du noch nicht verwendet?
       *[2] Wo passt noch ein Detail oder ein Beispiel hin?
    }
writing-ask-revise =
    { $turn ->
        [0] Lies es laut vor. Welchen Satz möchtest du am liebsten verbessern?
        [1] Schau noch einmal auf die Aufgabe. Verlangt sie etwas, das noch fehlt?
       *[2]
            { $form ->
                [story] Wo könntest du durch eine Handlung zeigen, wie sich jemand fühlt?
               *[other] Hat jeder Punkt einen Grund oder ein Beispiel?
            }
    }

## Before the question

writing-begin = Wir machen das zusammen. Die Worte kommen von dir.
writing-noted = Merk dir das.
writing-got-brief = Alles klar, das hebe ich bei deiner Aufgabe auf.
writing-got-plan = Jetzt hast du einen Plan.
writing-got-draft = Ich habe deinen Entwurf gespeichert.
writing-same-draft = Das ist derselbe Entwurf, den ich schon habe.
writing-your-words = Ich schreibe es nicht für dich, aber ich helfe dir, eigene Worte zu finden.

## Drafts

writing-words =
    { $count ->
        [one] Du hast 1 Wort.
       *[other] Du hast { $count } Wörter.
    }
writing-length-asked =
    { $kind ->
        [between] Verlangt sind { $low } bis { $high }.
        [least] Verlangt sind mindestens { $low }.
        [most] Verlangt sind höchstens { $high }.
       *[about] Verlangt sind etwa { $high }.
    }
writing-length-fits = Das passt.
writing-length-short = Noch zu schreiben: { $count }.
writing-length-under = Weniger als verlangt: { $count }.
writing-length-over = Zu viel: { $count }.
writing-changes = Sätze seit dem letzten Mal: { $reworked } geändert, { $added } neu, { $cut } gestrichen.
writing-quoted = „{ $words }“
writing-flaw-spelling = Prüfe die Schreibweise: { $words }
writing-flaw-capital = Prüfe die Großschreibung: { $words }
writing-flaw-punctuation = Prüfe die Satzzeichen: { $words }
writing-flaw-repeat = Steht hier etwas doppelt? { $words }
writing-flaw-grammar = Ist das hier das richtige Wort? { $words }
writing-habit-long-sentence = Der Satz, der mit „{ $words }“ beginnt, ist sehr lang. Wo könnte ein Punkt hin?
writing-habit-same-opening = Drei Sätze nacheinander beginnen mit „{ $words }“. Könnte einer anders anfangen?
writing-habit-long-paragraph = Der Absatz, der mit „{ $words }“ beginnt, ist sehr lang. Wo fängt ein neuer Gedanke an?
writing-more-flaws = Es gibt noch mehr Stellen. Verbessere erst diese und schick mir den Text dann noch einmal.
writing-proofread-found = Hier sind ein paar Stellen zum Nachschauen. Verbessere, was dir falsch vorkommt, und schick es noch einmal.
writing-proofread-clean = Meine Prüfung hat nichts gefunden. Sie kann etwas übersehen, also lies es auch einmal laut.
writing-proofread-unable = Ich konnte die Schreibweise nicht prüfen: Das kann ich nur auf Englisch. Lies den Text rückwärts, Wort für Wort.
writing-finished =
    { $drafts ->
        [one] Fertig! Gut, dass du drangeblieben bist.
       *[other] Fertig! Du bist { $drafts } Entwürfe lang drangeblieben.
    }
writing-finished-unseen = Gut, dass du fertig bist! Wenn ich es lesen soll, schick es mit „prüfe meinen Text“ in der ersten Zeile.
writing-offer-portfolio = Soll es in dein Portfolio, damit deine Familie es sehen kann?
writing-label-draft = Entwurf { $number }
writing-label-look-again = Schau noch einmal
writing-label-next = Nächster Schritt
writing-label-proofread = Schreibweise
writing-label-finish = Ich bin fertig
writing-label-portfolio = In mein Portfolio
topic-writing = Schreiben

## Reading and notes

reading-look-in-paragraph = Lies Absatz { $number } noch einmal langsam. Welche Wörter helfen dir bei der Frage?
reading-look-in-part =
    { $part ->
        [start] Lies den Anfang des Textes noch einmal langsam. Welche Wörter helfen dir bei der Frage?
        [end] Lies das Ende des Textes noch einmal langsam. Welche Wörter helfen dir bei der Frage?
       *[middle] Lies die Mitte des Textes noch einmal langsam. Welche Wörter helfen dir bei der Frage?
    }
reading-cannot-mark = Solche Fragen kann ich gerade nicht bewerten, aber ich helfe dir beim Suchen.
reading-one-word = Gesucht ist nur ein Wort. Welches nimmst du?
sheet-next-mistake = Diese solltest du dir auch noch einmal ansehen. Was meinst du jetzt?
notes-send-them = Schick mir zuerst deine Notizen, getippt, als Foto oder als Datei. Sag dann „frag mich zu meinen Notizen ab“.
notes-too-thin = Aus diesen Notizen konnte ich keine guten Fragen machen. Schick mehr davon, oder wähle hier etwas aus.

## Show thinking

think-writing-brief = Zuerst klären wir, was die Aufgabe verlangt.
think-writing-ideas = Ideen kommen vor den Sätzen, und es sollen deine sein.
think-writing-plan = Mit geordneten Ideen schreibt es sich leichter.
think-writing-draft = Jetzt schreibst du. Verbessern können wir danach.
think-writing-revise = Ich zeige auf ein oder zwei Stellen, und du änderst sie.

## For parents

did-writing-brief = Schreiben: die Aufgabe verstehen
did-writing-ideas = Schreiben: Ideen sammeln
did-writing-plan = Schreiben: einen Plan machen
did-writing-draft = Schreiben: am Entwurf arbeiten
did-writing-revise = Schreiben: den Entwurf verbessern
did-writing-proofread = Schreiben: auf Schreibweise und Grammatik hinweisen
did-writing-finished-unseen = Text fertig, ohne gezeigten Entwurf
did-writing-finished = Text fertig: { $borrowed } von { $words } Wörtern ({ $percent } %) standen zuerst in den Antworten des Tutors
writing-archive-draft = Letzter Entwurf

## What children and their briefs say. Every language's lists are heard together

heard-writing-form =
    Aufsatz, Erörterung, eine Geschichte, meine Geschichte, Gedicht, einen Brief, Bericht, Absatz, Rede,
    Beschreibung, meinen Text, Entwurf
heard-writing-story = Geschichte, Märchen, Erzählung
heard-writing-set = schreibe, schreib, schreiben, verfasse, hilf mir bei
heard-writing-new = schreibe einen, schreibe eine, noch einen, noch eine, auch
heard-writing-check =
    prüfe meinen, prüfe meine, lies meinen, lies meine, korrigiere, hier ist mein, hier ist meine
heard-writing-remark =
    hier ist, mein Plan, Entwurf, Fassung, geändert, wie findest du, ist das gut, ist das besser, die Aufgabe
heard-writing-closing = wie findest du, ist das gut, ist das besser
heard-writing-instead = statt, anstatt, anstelle
heard-writing-joiner = ach, äh, ähm
heard-writing-plan = Gliederung
heard-writing-brief = die Aufgabe, es muss, wir sollen, wir müssen, Kriterien
heard-writing-afresh = von vorn, neu angefangen, neue Fassung, Endfassung
heard-writing-final = Endfassung
heard-writing-done = fertig, ich bin fertig
heard-writing-finished = ich glaube ich bin fertig, ich gebe es ab
heard-writing-move-on = nächster Schritt, anfangen zu schreiben
heard-writing-proofread = Rechtschreibung prüfen, prüfe die Rechtschreibung, Rechtschreibfehler
heard-writing-do-it-for-me = schreib es für mich, mach es für mich, schreib du, kannst du es schreiben
heard-writing-words = Wörter, Wörtern, Worte
heard-writing-to = bis, und
heard-writing-at-least = mindestens
heard-writing-at-most = höchstens, maximal
heard-mark-these = meine Antworten, korrigiere, stimmt das, ist das richtig
heard-notes = meine Notizen, meinen Notizen, die Notizen, Notizen, meinen Hefteintrag
heard-notes-mine = meine, meinen, diese
heard-notes-name = Notizen
heard-one-word = finde ein Wort, finde das Wort, welches Wort
heard-word-or-more = oder Ausdruck, oder Wortgruppe

## What a tutor model says

heard-writing-you-wrote = du schreibst, hast geschrieben, dein Satz
heard-writing-addressing = du, dein, deine, deinen, deinem, deiner, dir, dich
heard-writing-telling = versuch, lies, schau, schreib, wähle, prüfe
