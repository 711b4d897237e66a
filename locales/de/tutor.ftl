## Labels

tutor-label-problem = Deine Aufgabe
tutor-label-heard = Ich habe gehört
tutor-label-hint = Tipp
tutor-label-show-me = Zeig's mir
tutor-label-ask-parent = Eltern fragen
tutor-label-another = Weiter üben
tutor-label-try-one = Selbst probieren
tutor-label-example = Ähnliche Aufgabe
tutor-label-one-worked = Beispiel
tutor-label-working = Schritt für Schritt
tutor-label-right = Richtig
tutor-label-look-again = Noch mal ansehen
tutor-label-unmarked = Konnte ich nicht prüfen
tutor-label-read-right = Ja, genau
tutor-label-misread = Nein, ich tippe es
tutor-meant-answer = Meine Lösung
tutor-meant-step = Zwischenschritt
tutor-meant-working = Mein Rechenweg
tutor-meant-new = Neue Aufgabe

## Verdicts. Only a task's final answer is ever called right.

tutor-right = Ja, das stimmt! Gut gemacht.
tutor-right-with = Ja, { $answer } stimmt! Gut gemacht.
tutor-right-also = Ja, das stimmt! Gut gemacht. Man kann es auch als { $answer } schreiben.
tutor-not-yet = Das ist noch nicht die Lösung.
tutor-right-sum-slip = Die Rechenart passt, aber das Ergebnis stimmt noch nicht.
tutor-only-a-piece = Das ist ein Stück auf dem Weg, aber noch nicht die ganze Lösung.
tutor-not-quite = Noch nicht ganz.
tutor-tried-already = Noch nicht: Das hast du schon probiert.
tutor-partly = Ein Teil passt, und es fehlt noch etwas.
tutor-step-named =
    { $turn ->
        [0] Gut, der Schritt passt: { $part }.
        [1] Genau: { $part }.
       *[2] Gut: { $part }.
    }
tutor-step-holds =
    { $turn ->
        [0] Gut, der Schritt passt.
        [1] Gut, du bist auf dem richtigen Weg.
       *[2] Gut, weiter so.
    }
tutor-well-said =
    { $turn ->
        [0] Gut überlegt.
       *[1] Gut, das ist die Idee.
    }
tutor-on-the-way = Gut, das ist ein nützliches Stück: { $part }.
tutor-needed = Gut, die { $part } brauchst du, aber das ist noch nicht die ganze Lösung.
tutor-lines-hold = Gut, die Schritte passen alle.
tutor-holds-up-to =
    { $count ->
        [one] „{ $part }“ passt.
       *[other] Bis „{ $part }“ passt alles.
    }
tutor-line-wrong = Schau noch mal auf Zeile { $number }: „{ $line }“.
tutor-part-wrong = Schau noch mal auf „{ $part }“.
tutor-line-place-wrong = Schau noch mal auf Schritt { $number } deiner Rechnung.
tutor-some-line-wrong = Prüf deine Rechnung von oben an.
tutor-true-sum = Die Rechnung geht auf.
tutor-noted = Okay.
tutor-wrong-form = Fast: Der Wert ist gleich, aber die Aufgabe will ihn anders geschrieben haben. Schaffst du den Rest?
tutor-same-value = Das ist auch derselbe Wert.
tutor-rounded = Das ist nah dran, aber gerundet. Kannst du es genau angeben?
tutor-lost-brackets = So getippt wird nur der letzte Teil geteilt. Wie zeigst du, dass alles oben geteilt wird?
tutor-lost-range = Du hast die Grenze gefunden. Ist es nur dieser Wert oder ein ganzer Bereich? Schau auf das Zeichen in der Aufgabe.
tutor-other-unit = Deine Zahl passt, also schau dir die Einheit noch mal an. Was wird gemessen?
tutor-part = Gut, das gehört dazu. Was will die Aufgabe noch?
tutor-part-too = Gut, das gehört auch dazu. Gibt es noch mehr?
tutor-guess-list = Das sind mehrere Versuche zugleich, da suche ich nichts aus. Rechne es durch und schick mir nur deine beste Antwort.
tutor-too-fast = Langsam: Gerade prüfe ich keine Versuche mehr. Rechne es durch und schick mir deinen Rechenweg.
tutor-cannot-mark = Bei dieser Antwort bin ich nicht sicher. Wie bist du darauf gekommen? Oder schick nur die Lösung.
tutor-which-number = Meinst du mit { $written } die Zahl { $asWhole } oder { $asDecimal }? Schick es noch mal so geschrieben.
tutor-answer-or-step = Ist das deine Lösung oder ein Zwischenschritt?
tutor-working-or-new = Gehört das zu dieser Aufgabe, oder ist es eine neue?

## Ways on. None holds a number, so none can be an answer.

tutor-what-next = Was würdest du als Nächstes tun?
tutor-how-many-steps = Wie viele Schritte brauchst du bis dorthin?
tutor-put-together = Wie passt das zu dem, was du schon hast?
tutor-where-start = Womit würdest du anfangen?
tutor-what-get = Was kommt heraus?
tutor-your-go = Was meinst du?
tutor-try-again = Versuchst du es noch mal?
tutor-line-again = Kannst du diese Stelle noch mal versuchen?
tutor-good-plan = Guter Plan.
tutor-whole-answer = Wie lautet jetzt deine ganze Antwort?
tutor-that-mends-it = Ja, genau das musst du ändern.
tutor-as-a-sum = Ich bin nicht sicher, wie das dazugehört. Schick es als Rechnung, dann prüfe ich es, oder versuch das hier.
tutor-not-sure-meant = Ich weiß nicht genau, was du meinst, deshalb hier eine kleine Hilfe.
tutor-test-with-numbers = Mit Worten allein kann ich das nicht sagen, also probieren wir es mit den Zahlen.
tutor-try-or-mine = Probier deinen Weg, und ich prüfe die Zahlen. Oder nimm den Weg, den ich kenne.
tutor-fits-rule = Hier ist die Regel, damit du deine Idee prüfen kannst.
tutor-may-help = Ich bin nicht sicher, ob ich deine Frage verstanden habe, aber das hilft vielleicht.
tutor-thats-the-idea = Ja, genau das ist die Idee.
tutor-good-so-far = Ja, bis hierher passt es.
tutor-not-so-far = Noch nicht, aber das kriegen wir hin.
tutor-so-far = Bisher hast du { $found }.
tutor-with-that = Versuch es damit noch mal.
tutor-break-down = Kein Problem, wir können die Rechnung zerlegen.
tutor-another-way = Hier würde ich etwas anderes machen.
tutor-yes-plan = Ja, guter Plan.
tutor-comes-to = Was kommt dabei heraus?
tutor-that-way = Gut, machen wir es so.
tutor-go-again = Versuch es damit noch mal. Was kommt jetzt heraus?
tutor-hold-it-against = Passt dein letzter Versuch dazu? Probier es noch mal.
tutor-i-see = Danke, jetzt sehe ich, was du gemacht hast.
tutor-this-part = Es ist dieser Teil.
tutor-sure = Ja, ganz sicher: Ich habe es genau ausgerechnet.
tutor-not-done = Ein bisschen ist noch zu tun.
tutor-exchange = Wenn die obere Ziffer zu klein ist, darfst du sie nicht umdrehen. Tausch eins aus der nächsten Spalte gegen zehn in dieser.
tutor-put-it-in = Setz { $given } in { $equation } ein: Die eine Seite ergibt { $left }, die andere { $right }. Das passt nicht.
tutor-any-number = Ein Ergebnis darf negativ, ein Bruch oder eine Kommazahl sein. Vertrau deinen Schritten.
tutor-fairly-sure = Ich glaube schon, aber bei solchen Fragen kann ich mich irren. Schau also auch ins Buch.
tutor-after-right = Ja, das ist dasselbe Ergebnis.
tutor-after-wrong = Das ist nicht dasselbe, und dein Ergebnis ist das richtige. Gehört es zu einer neuen Aufgabe, schreib sie ganz auf.
tutor-checked = Ja, das passt. So nachzuprüfen ist eine gute Gewohnheit.
tutor-puzzled = Ich weiß nicht genau, was du meinst. Ich kann bei einer Aufgabe helfen, deine Rechnung prüfen oder ein /quiz machen.
tutor-other-way = Oft gibt es mehrere gute Wege. Kommt immer dasselbe heraus, nimm den, der dir am leichtesten fällt.
tutor-realising = Gut überlegt. Wer so etwas bemerkt, behält es auch.
tutor-main-idea = Ich weiß nicht, ob ich dich verstanden habe. Wenn es eine neue Frage ist, tipp sie ganz ein. Hier ist die Idee der letzten. { $idea }
tutor-simplest = Am einfachsten schreibt man es so: { $answer }.
tutor-after-other-form = Das ist gleich viel wert, aber die Aufgabe will es so, wie du es am Ende geschrieben hast.
tutor-keep-it = Ich würde { $answer } schreiben. Wenn deine Lehrkraft es anders möchte, mach es so.
tutor-cannot-say = Das kann ich leider nicht beantworten. Wenn es eine neue Aufgabe ist, tipp sie ganz ab.
tutor-no-more-reasons = Besser kann ich es nicht erklären. Das ist eine gute Frage für deine Lehrkraft.
tutor-news = Danke fürs Erzählen!
tutor-unread = Ich sehe Mathe, aber nicht, was zu tun ist. Kannst du die ganze Aufgabe genau so abtippen, wie sie dasteht?
tutor-cut-short = Ich bin nicht sicher, was du brauchst. Ist das eine neue Aufgabe? Schreib sie ganz auf, mit ihren Zahlen, dann machen wir sie zusammen.
tutor-guessed = Ich glaube, du meinst die Aufgabe unten. Wenn nicht, schreib deine auf.
tutor-step-known = Den Teil hast du schon, aber das ist noch nicht die ganze Lösung.
tutor-send-first = Fangen wir mit der ersten Aufgabe an. Was steht da?
tutor-still-no-telling = Netter Versuch! Ich verrate es trotzdem nicht, aber ich helfe bei jedem Schritt.
tutor-try-it = Probier es, und ich prüfe es. Was kommt heraus?
tutor-work-it-out = Rechne das aus und schick mir die Rechnung mit Ergebnis.
tutor-no-telling = Die Lösung behalte ich für mich, denn ich glaube, du schaffst das.
tutor-smaller = Machen wir kleinere Schritte.
tutor-hard-before = Die waren bisher knifflig, also gehen wir es ruhig an.
tutor-firm = Solche Aufgaben klappen bei dir gut. Probier es erst allein: Was kommt heraus?
tutor-slip-again = Dieser Fehler kam schon mal vor ({ $slip }), also achte darauf.
tutor-see-example = Schau dir diese ähnliche Aufgabe an. Kannst du deine genauso lösen?
tutor-no-example = Beispiele würden hier zu viel verraten.
tutor-no-picture = Dafür habe ich kein Bild, aber du kannst es auf Papier skizzieren.
tutor-explaining = Gehen wir es zusammen durch.
tutor-explaining-again = Sehen wir es erst mit anderen Zahlen an, dann mit deinen.
tutor-after-explaining = Frag mich, wenn ein Schritt unklar ist, oder üb weiter.
tutor-answer-is = Die Lösung ist { $answer }.
tutor-approach-asks = Lies die Aufgabe noch mal langsam. Was genau wird gefragt?
tutor-approach-facts = Was verrät dir die Aufgabe? Schreib die Angaben auf.
tutor-approach-draw = Kannst du es zeichnen oder mit eigenen Worten sagen?
tutor-approach-numbers = Schau dir jetzt die Zahlen an. Wofür steht jede?
tutor-approach-smaller = Probier dieselbe Aufgabe mit kleineren, leichteren Zahlen. Was würdest du mit ihnen tun?
tutor-noted-no-key = Okay, behalte das im Kopf.
tutor-sums-true-go-on = Diese Rechnung stimmt. In der Aufgabe stehen noch mehr Zahlen. Was machst du als Nächstes?
tutor-test-own-answer = Ob das die Lösung ist, kann ich nicht sagen, aber du kannst die Probe machen. Setz sie in die Aufgabe ein: Passt alles? Schick mir deine Rechnungen, die prüfe ich.
tutor-approach-sum = Zeichne mal, was passiert. Was würdest du zuerst rechnen? Schick es mit Ergebnis, dann prüfe ich es.
tutor-small-pieces = Gehen wir es langsam an. Was hast du schon versucht?
tutor-once-more = Genau wie eben:
tutor-we-are-on = Wir sind bei „{ $problem }“.
tutor-last-time = Zuletzt waren wir bei { $problem }.
tutor-back-to = Zurück zu deiner anderen Aufgabe. Was kommt heraus?
tutor-which-next = Welche kommt jetzt?
tutor-all-done = Das war alles, was du mir geschickt hast. Fertig!
tutor-offer-another = Magst du ganz allein weiterüben?
tutor-try-this = Versuch diese ganz allein:
tutor-no-practice = So etwas kann ich gerade nicht noch mal stellen. Schick mir deine nächste Frage oder probier /quiz.
tutor-already-done = Die Aufgabe ist fertig. Wenn das zu einer neuen gehört, tipp die Aufgabe dazu, dann prüfe ich es.
tutor-parent-closed = Deine Eltern haben diese Aufgabe abgeschlossen, wir können sie also lassen.
tutor-old-button = Diese Frage ist vorbei, der Knopf tut also nichts mehr. Was möchtest du jetzt machen?
tutor-parked = Gut, das lassen wir erst mal. Was möchtest du stattdessen machen?

## What the buddy cannot help with

tutor-cannot-check = Die Lösung solcher Aufgaben kann ich gerade nicht prüfen, aber deine Rechnungen schon.
tutor-sums-true-no-key = Deine Rechnung geht auf. Beantwortet sie die Frage? Dann zeig sie mal den Erwachsenen.
tutor-cannot-check-answer = Ob das die Lösung ist, weiß ich nicht. Zeig sie bitte den Erwachsenen. Was machen wir als Nächstes?
tutor-no-more-ideas = Mehr Hilfe habe ich dafür nicht, da müssen Erwachsene ran. Machen wir solange etwas anderes?
tutor-cannot-help-task = Bei dieser Frage kann ich gerade leider nicht helfen. Schau ins Buch oder frag deine Eltern. Was hast du sonst noch?
tutor-cannot-help = Dabei kann ich gerade leider nicht helfen. Schau ins Buch oder frag deine Eltern. Mathe und Rechnungen aus Physik oder Chemie kann ich: Tipp die Aufgabe einfach ab.
tutor-cannot-help-again = Auch dafür braucht es Erwachsene. Soll ich deine Eltern fragen, oder hast du eine andere Aufgabe?
tutor-cannot-solve = Tut mir leid, diese Art Mathe kann ich gerade nicht lösen. Steht die Aufgabe in deinem Buch anders, schreib sie so ab. Oder ich frage deine Eltern.
tutor-cannot-solve-again = Auch das kann ich leider nicht. Soll ich deine Eltern fragen, oder hast du eine andere Aufgabe?

## Sheets and material

tutor-choose = Das habe ich gelesen. Womit fangen wir an? Wenn etwas nicht stimmt, schick die Nummer und tipp die Aufgabe ab.
tutor-doubtful = Bei denen mit ❓ bin ich nicht sicher, ob ich sie richtig gelesen habe. Prüf sie bitte.
tutor-and-more = …und { $count } weitere
tutor-confirm-reading = So habe ich dein Blatt gelesen. Stimmt das so?
tutor-type-it = Entschuldige. Tipp die Aufgabe ab, mit ihrer Nummer und deiner Lösung, falls du sie hast.
tutor-all-right = Ja, alles stimmt! Gut gemacht.
tutor-marked = Ich habe sie durchgesehen.
tutor-start-with = Fangen wir hier an: { $problem }
tutor-material-what = Ich habe alles. Wie lautet die Frage, oder was sollst du damit machen?
tutor-material-kept = Alles klar, das hebe ich bei deiner Aufgabe auf.
tutor-material-too-long = Das wären mehr als { $most } Wörter, und mehr kann ich mir nicht merken. Diesen Teil habe ich weggelassen. Schickst du nur das, was du brauchst?

## Talk about no task

tutor-greeting = Hallo!
tutor-working-on = Woran arbeitest du?
tutor-thanks = Gern!
tutor-ok = Gut!
tutor-no = In Ordnung.
tutor-fed-up = Verstehe, das kann anstrengend sein. Wir können kleine Schritte machen, oder du machst eine Pause.
tutor-comes-from = { $number } kommt von dieser kleineren Frage: „{ $ask }“ { $hint }
tutor-why-add = Man addiert, weil die Mengen zusammen ein Ganzes ergeben.
tutor-why-subtract = Man zieht ab, um den Rest oder den Unterschied zu finden.
tutor-why-multiply = Man multipliziert, weil dieselbe Menge mehrmals vorkommt.
tutor-why-divide = Man teilt, weil eine Menge in gleiche Teile zerlegt wird.
tutor-here-you =
    { $operation ->
        [add] Hier addierst du.
        [subtract] Hier ziehst du ab.
        [multiply] Hier multiplizierst du.
       *[divide] Hier teilst du.
    }
tutor-from-place = Die { $number } ist ein Teil von { $whole }, also von { $parts }.
tutor-from-sum = Die { $number } kommt von „{ $sum }“.
tutor-from-question = Die { $number } steht in der Aufgabe.
tutor-easy-choice = Ich habe { $number } gewählt, weil sich damit leicht rechnen lässt. Andere Stücke führen zum selben Ergebnis.
tutor-carry-on = Mach von dort aus weiter, oder drück auf Tipp, wenn es nicht weiterführt. Was kommt heraus?
tutor-other = Das habe ich nicht ganz verstanden.
tutor-in-full = Wenn es eine Aufgabe ist, tipp sie ganz ab, mit allen Zahlen.
tutor-number = Zu welcher Aufgabe gehört das? Tipp zuerst auf ihre Nummer und schick dann deine Lösung.
tutor-wait = Lass dir Zeit. Sag Bescheid, wenn du so weit bist.
tutor-bye = Bis bald! Komm wieder, wann du magst.
tutor-who = Ich bin { $buddy }: KI, kein Mensch. Ich helfe bei den Hausaufgaben, und deine Eltern können unsere Chats lesen.
tutor-ready-for-more = Schick mir deine nächste Frage, wann du magst.
tutor-here = Gibt es heute noch etwas?
tutor-send-question = Machen wir es zusammen. Wie lautet die Aufgabe? Tipp sie genau ab oder schick ein Foto.
tutor-got-one = Hast du eine Aufgabe dazu?
tutor-term-shown = Hier ist ein Beispiel. Willst du es probieren, oder hast du eine eigene Aufgabe?
tutor-another-shown = Hier ist noch eins. Am besten versteht man es beim Probieren, und ich helfe bei jedem Schritt. Wollen wir?
tutor-like-a-go = Willst du es probieren?
tutor-topic-shown = So geht das, an einem Beispiel von mir. Willst du es probieren? Oder schick mir etwas aus deinen Hausaufgaben.
tutor-send-one = Das lernt man am besten beim Rechnen. Tipp deine Aufgabe ab, oder probier meine.
tutor-plan-how = Für Termine probier /calendar. Wenn du zu Hause helfen willst, probier /chore.
tutor-revising-young =
    Wenig und oft hilft am meisten:
    • Üb jeden Tag ein paar Minuten, nicht alles am Abend davor.
    • Deck dein Heft zu, sag, was du weißt, und prüf es dann.
    • Nimm dir das Schwierige morgen noch mal vor.
    • Erklär es jemandem zu Hause.
    Worum geht es im Test? Schick /quiz, dann frage ich dich ab.
tutor-revising =
    So klappt das Lernen:
    • Schreib die Themen auf und fang mit den schwersten an.
    • Verteil kurze Einheiten auf die Tage, die du hast, mit Pausen.
    • Frag dich bei geschlossenem Buch ab. Das bringt mehr als Durchlesen.
    • Wiederhol jedes Thema ein paar Tage später, und misch sie.
    • Üb zum Schluss alte Aufgaben, und schlaf vorher gut.
    Welches Thema macht dir am meisten Sorgen?
tutor-revising-other = Dann fang damit an. Das Thema kann ich gerade nicht erklären, aber probier das: Schreib alles auf, was du noch weißt, such im Buch die Lücken und mach aus jeder eine Frage für morgen.

## Asking a parent to come and help

tutor-hand-asked = Ich habe deine Eltern gebeten, dir zu helfen. Was machen wir solange?
tutor-hand-wanted = { $name } hätte gern Hilfe bei einer Hausaufgabe, bei der ich nicht helfen kann.

## Quizzes

quiz-about = Mit einem kurzen Quiz üben
quiz-usage = [THEMA]
quiz-stop-about = Ein Quiz beenden oder Tschüss sagen
quiz-skip = Überspringen
quiz-again = Noch eine Runde
quiz-carry-on = Mein Quiz fortsetzen
quiz-review = Meine Fehler üben
quiz-mixed = Mathe gemischt
quiz-why = Warum
quiz-question = Frage { $number } von { $total }
quiz-menu = Was wollen wir üben? Such dir etwas aus.
quiz-menu-or-any = Was wollen wir üben? Such dir etwas aus oder nenn ein Thema, zum Beispiel /quiz Vulkane.
quiz-writing = Hintling schreibt dein Quiz…
quiz-begin = Quizzeit! Probier es, und schick /stop, wann du magst.
quiz-resume = Hier waren wir in deinem Quiz stehen geblieben.
quiz-no-model = Dazu kann ich gerade kein Quiz schreiben. Mathe geht, oder eine Wörterliste.
quiz-cannot-write = Dazu ist mir kein gutes Quiz gelungen. Probier ein anderes Thema oder such dir hier etwas aus.
quiz-name-topic = Für ein Quiz brauche ich nur ein Thema in wenigen Worten. Hausaufgaben schickst du mir ohne /quiz.
quiz-too-close = Das Quiz wäre zu nah an deinen Hausaufgaben. Mach sie erst fertig oder such dir mit /quiz ein anderes aus.
quiz-nothing-due = Heute gibt es nichts zu wiederholen. Such dir etwas Neues aus!
quiz-list-gone = Diese Wörterliste finde ich nicht. Du kannst dir etwas anderes aussuchen.
quiz-right =
    { $turn ->
        [0] Richtig!
        [1] Ja, gut gemacht!
       *[2] Genau!
    }
quiz-pick-one = Das kann ich nicht bewerten. Tipp auf die Antwort, die am besten passt.
quiz-answer-was = Die Antwort ist: { $answer }
quiz-another-day = Wir üben das an einem anderen Tag noch mal.
quiz-set-aside = Die ist zu nah an deinen Hausaufgaben, also lassen wir sie weg.
quiz-helping = Hier ist etwas Hilfe. Was meinst du jetzt?
quiz-rule-out = „{ $choice }“ kannst du ausschließen.
quiz-refocus = Heben wir das für später auf, zurück zum Quiz! Für etwas anderes schick zuerst /stop.
quiz-homework-first = Erst die Hausaufgaben? Schick mir die Aufgabe, das Quiz wartet.
quiz-score = Du hast { $right } von { $total } richtig.
quiz-all-right = Du hast jede geschafft. Super!
quiz-most-right = Gut gemacht!
quiz-some-right = Schön, dass du es probiert hast. Mit Übung wird es leichter!
quiz-stopped = Quiz beendet. Komm jederzeit wieder.
quiz-drift-todo = { $name } ist während eines Quiz abgeschweift. Vielleicht lohnt es sich zu fragen, wie es lief oder was los war.
quiz-fill-gaps = Welches Wort von deiner Liste ist das? Schreib das ganze Wort.
quiz-missing-letters = Die fehlenden Buchstaben, nach dem Abc: { $letters }.
quiz-what-means = Was gehört auf deiner Liste zu „{ $word }“?
language-for-model = German
tutor-to-find = Gut, bisher stimmt alles. { $count ->
    [one] Es fehlt noch { $count }.
    *[other] Es fehlen noch { $count }.
    }
tutor-what-else = Was gehört noch in die Liste?
