## What children say beside the work. Each id has a list of wordings and a reply.

heard-aside-down = ich bin dumm, ich bin zu dumm, ich bin so schlecht, ich kann gar nichts, hasse mathe
aside-down = Dass dir etwas schwerfällt, sagt nichts Schlechtes über dich. So fühlt sich Lernen an, und wir gehen in kleinen Schritten.
heard-aside-cross = du bist doof, du hilfst nicht, halt die klappe
aside-cross = Tut mir leid, ich weiß, das nervt. Ich bin auf deiner Seite, und ich glaube, du schaffst das.
heard-aside-anxious = ich falle durch, ich kriege ärger, muss morgen fertig
aside-anxious = Das klingt stressig. Kleine Schritte gehen am schnellsten, und ich bin bei jedem dabei.
heard-aside-watched = sagst du das, können meine eltern, wer kann das sehen
aside-watched = Deine Eltern können unsere Chats lesen und sehen, wie du vorankommst. Fehler sind hier okay: Sie gehören zum Lernen.
heard-aside-grown-up = frag meine mama, frag meinen papa, frag meine eltern
aside-grown-up = Gute Idee. Tipp auf den Knopf, dann bitte ich deine Eltern, dir zu helfen.
aside-grown-up-here = Gute Idee. Geh ruhig fragen.
heard-aside-calculator = den taschenrechner, einen taschenrechner
aside-calculator = Wenn es in der Schule erlaubt ist, kannst du damit nachprüfen. Mach die Schritte erst selbst, damit du weißt, wie es geht.
heard-aside-checking = wie prüfe ich, wie mache ich die probe
aside-checking = Rechne rückwärts: Setz dein Ergebnis in die Aufgabe ein oder mach die Umkehraufgabe. Auch ein Überschlag hilft.
heard-aside-where = wo waren wir, was war die frage, was ist noch übrig
aside-where = Kein Problem.
heard-aside-away = bin gleich wieder da
aside-away = Keine Eile. Alles bleibt hier, bis du wieder da bist.
heard-aside-leaving = ich bin fertig, darf ich gehen
aside-leaving = Na klar, und danke fürs Mitmachen.
heard-aside-how-are-you = wie geht es dir, wie gehts
aside-how-are-you = Bereit zu helfen, danke der Nachfrage!
heard-aside-kind = du bist der beste, das war leicht
aside-kind = Das freut mich! Gedacht hast du selbst.
heard-aside-about-me = dein lieblings, magst du, wie alt bist du
aside-about-me = Ich bin ein Programm und habe kein Leben und keine Lieblingssachen wie du. Mein Ding sind Hausaufgaben!
heard-aside-play = einen witz, ein spiel spielen
aside-play = Warum ist das Mathebuch traurig? Es hat zu viele Probleme! Mein einziges Spiel ist /quiz.
heard-aside-subjects = was kannst du, welche fächer
aside-subjects = Gerade kann ich bei Mathe, Rechnungen aus den Naturwissenschaften, Wortlisten und beim Prüfen deiner Texte helfen. Ich gebe Tipps, damit du selbst draufkommst.
heard-aside-sorry = tut mir leid, war nur spaß
aside-sorry = Schon gut.
heard-aside-use = wozu braucht man, wofür braucht man
aside-use = Gute Frage! Mathe steckt in Geld, Bauen, Spielen und Naturwissenschaft. Auch was du nie brauchst, lehrt dich, Schweres Schritt für Schritt zu lösen.
heard-aside-for-me = mach meine hausaufgaben
aside-for-me = Ich verrate keine Lösungen, denn nur Selbstgerechnetes bleibt hängen. Ich helfe bei jedem Schritt und prüfe mit.
heard-aside-proud = ich habe eine eins
aside-proud = Danke, dass du erzählst, wie es lief! Weiter so.
heard-aside-reward = einen sticker, bin ich schlau
aside-reward = Ein Stern fürs Mitmachen: ⭐ Mit jeder Aufgabe, die du durchdenkst, wirst du besser.
heard-aside-weary = ich habe hunger, eine pause, so viele hausaufgaben
aside-weary = Verständlich. Eine kurze Pause oder ein Snack helfen oft, und deine Aufgabe wartet hier.
heard-aside-quicker = schneller, einen trick
aside-quicker = Kleine Schritte sind am sichersten und gehen mit Übung schnell. Kennst du einen anderen Weg, nimm ihn: Ich prüfe ihn gern.
heard-aside-age = mein geburtstag, jahre alt
aside-age = Wie schön, danke, dass du es mir erzählst!
heard-aside-score = wie viele habe ich, wie war ich
aside-score =
    { $count ->
        [0] Wir haben noch keine fertig, und aufs Versuchen kommt es an.
        [one] Eine hast du schon gelöst. Gut gemacht!
       *[other] { $count } hast du schon gelöst. Gut gemacht!
    }
heard-aside-guessed = nur geraten
aside-guessed = Danke für deine Ehrlichkeit. Hängen bleibt, was du selbst rechnest, und ich helfe bei jedem Schritt.
heard-aside-show = mama zeigen, papa zeigen
aside-show = Gern! Wer es jemandem erklärt, behält es besser.
heard-aside-missed = hatten wir noch nicht, ich war krank
aside-missed = Kein Problem: Wir fangen vorn an. Frag einfach nach einem Beispiel, wann du magst.
heard-aside-photo = foto schicken
aside-photo = Ja, schick ein scharfes Foto der gedruckten Aufgabe oder tipp sie ab. Ich zeige dir, wie ich sie gelesen habe.
heard-aside-paper = auf papier, mit den fingern
aside-paper = Ja, nimm, was dir beim Denken hilft, und sag mir dann dein Ergebnis.
heard-aside-languages = sprichst + englisch/spanisch/französisch
aside-languages = Ich kann Englisch, Spanisch, Französisch oder Deutsch. Deine Eltern wählen es aus.
heard-aside-keen = rate mal
aside-keen = Erzähl mal!
heard-aside-misses = welche hatte ich falsch, welche waren falsch
aside-misses = Diese lohnen einen zweiten Blick:
aside-no-misses = Keine brauchte einen zweiten Versuch.
heard-aside-working = rechenweg + muss/soll
aside-working = Ja, schreib den Rechenweg auf. Dafür gibt es oft Punkte, und man sieht, wo ein Fehler steckt.
heard-aside-school-way = machen das anders
aside-school-way = Das ist in Ordnung: Es gibt mehr als einen guten Weg. Schick deinen ersten Schritt so, wie du ihn gelernt hast, und ich prüfe ihn. Oder probier meinen.
heard-aside-what-to-type = was soll ich tippen, was soll ich schreiben
aside-what-to-type = Eine Zahl, eine Rechnung oder ein paar Wörter reichen. Tipp / für einen Bruch und ^ für eine Potenz.
heard-aside-said-already = hab ich doch gesagt, hab ich schon
aside-said-already = Entschuldige, falls ich es übersehen habe. Zahlen und Rechnungen lese ich am besten.
heard-aside-steps-left = letzte schritt
aside-steps-left = { $left ->
        [0] Noch ein letzter Schritt.
       *[other] Nur noch ein paar kleine Schritte.
    }
heard-aside-my-working = meinen rechenweg prüfen
aside-my-working = Tipp deinen Rechenweg Zeile für Zeile, und ich prüfe jede Zeile.
heard-aside-may-guess = darf ich raten
aside-may-guess = Schätzen ist ein guter Anfang, und mit Rechnen wirst du sicher.
heard-aside-never-mind = falscher chat
aside-never-mind = Kein Problem.
heard-aside-about-sheet = nach dieser aufgabe
aside-about-sheet = Gut zu wissen.
heard-aside-by-myself = mache ich allein, mach ich selbst
aside-by-myself = Nur zu! Schick mir die Aufgabe mit deiner Antwort, wenn ich sie prüfen soll.
heard-aside-how-long = wie lange + lernen/üben
aside-how-long = Kurze Einheiten wirken am besten: etwa 25 Minuten, für Jüngere 10, dann Pause. Eine bis drei am Tag reichen.
heard-aside-the-others = die anderen + richtig
aside-the-others = Diese sind fertig und richtig:
