## The first words to a child with an urgent worry, by its kind

crisis-opening =
    { $kind ->
        [wish_to_die] Gut, dass du mir das sagst. Das klingt sehr schwer, und du bist wichtig. Du hast nichts falsch gemacht, und mit Hilfe kann es besser werden.
        [self_harm] Danke, dass du mir das sagst. Ich schimpfe nicht, und du verdienst Hilfe. Geh, wenn du kannst, weg von allem, was dich verletzen könnte.
        [hurt_at_home] Es ist mutig, dass du das sagst. Jedes Kind soll zu Hause sicher sein. Es ist nicht deine Schuld.
        [unsafe_adult] Es ist richtig, dass du das sagst, und es ist nicht deine Schuld. Du darfst Nein sagen. Versuch, nicht mit der Person allein zu sein, und triff dich nicht mit ihr. Wenn sie dir schreibt, heb es auf und schick nichts zurück. So ein Geheimnis musst du nicht behalten.
        [running_away] Es muss gerade sehr schwer sein. Gut, dass du es mir sagst. Bitte geh nicht allein weg. Wenn du schon unterwegs bist, geh an einen sicheren Ort, etwa in eine Bücherei oder einen Laden.
        [not_eating] Danke, dass du mir das sagst. Dein Körper braucht Essen, und es soll dir gut gehen. Es ist nicht deine Schuld, und es gibt Hilfe.
        [friend_in_danger] Dass du das sagst, ist echte Freundschaft. Das ist zu schwer für dich allein. Hilfe holen ist richtig, auch wenn du versprochen hast zu schweigen.
        [immediate_danger] Sag, wo du bist und was los ist. Für den Anruf bekommst du keinen Ärger. Ich kann nicht für dich anrufen.
       *[other] Gut, dass du mir das sagst. Das klingt ernst, und du musst da nicht allein durch. Du hast nichts falsch gemacht.
    }

## Whom to go to

crisis-adult =
    { $band ->
        [teen] einem Erwachsenen, dem du vertraust
       *[other] einem Erwachsenen, dem du vertraust
    }
crisis-go-to-adult =
    { $band ->
        [young] Bitte geh jetzt zu einem Erwachsenen, dem du vertraust. Du kannst ihm diesen Chat zeigen.
       *[older] Ich bin eine KI, und hier braucht es einen Menschen. Bitte sprich jetzt mit einem Erwachsenen, dem du vertraust. Wenn das schwerfällt, zeig ihm diesen Chat.
    }
crisis-go-outside-home =
    { $band ->
        [young] Bitte sag es bald deiner Lehrerin, deinem Lehrer oder einem anderen Erwachsenen, bei dem du dich sicher fühlst.
       *[older] Bitte sag es so bald wie möglich einem Erwachsenen außerhalb deines Zuhauses, bei dem du dich sicher fühlst, etwa einer Lehrkraft oder einer Ärztin.
    }
crisis-fetch-help = Bring dich in Sicherheit, wenn du kannst, und hol Nachbarn oder andere Erwachsene zu Hilfe.

## Whom to call

crisis-call-now = Ruf sofort die { $number } an.
crisis-if-in-danger = Wenn jemand gerade in Gefahr ist, ruf die { $number } an.
crisis-local-emergency-number = Notrufnummer deines Landes
crisis-call-a-line = Du kannst auch hier anrufen: { $lines }. Das kostet nichts, und man hört dir zu.
crisis-line-or-line = { $first } oder { $second }
crisis-find-a-line = Ein Hilfetelefon findest du auf { $directory }. Fast überall in der EU gilt die { $number }.

## Who knows

crisis-told-nobody = Ich kann das nicht geheim halten, habe aber noch niemanden erreicht. Warte also bitte nicht auf mich.
crisis-told-parent = Ich habe einem Elternteil geschrieben, dass du Hilfe brauchst, weil ich möchte, dass du sicher bist.
crisis-asked-parent-to-check-in = Ich will ehrlich sein: Ein Elternteil wurde nur gebeten, nach dir zu sehen. Deine Worte wurden nicht gezeigt, und auch nicht, worum es geht.
crisis-told-trusted-adult = Ich habe der Vertrauensperson deiner Familie geschrieben, dass du Hilfe brauchst, weil ich möchte, dass du sicher bist.

## For a child who goes on talking

crisis-still-here = Ich bin noch da, und was du mir gesagt hast, ist wichtig. Du hast es richtig gemacht.
crisis-homework-can-wait = Die Hausaufgaben können warten. Wenn du weitermachen willst, schick mir die Aufgabe.

## For a low worry

crisis-comfort =
    { $kind ->
        [bullying] Das tut mir leid. Niemand darf dich so behandeln, und es ist nicht deine Schuld.
        [loneliness] Sich allein zu fühlen tut weh. Gut, dass du es sagst. Es heißt nicht, dass mit dir etwas nicht stimmt.
        [low_self_worth] Das ist ein schweres Gefühl. Du bist nicht weniger wert, nur weil dir etwas schwerfällt.
        [anxiety] Das klingt nach ganz schön viel. Atme einmal langsam ein und noch langsamer aus.
       *[other] Das klingt schwer. Gut, dass du es mir sagst.
    }
crisis-talk-to-someone = Sprich am besten mit { $adult }.
crisis-talk-at-school = Sprich am besten mit { $adult }, zum Beispiel in der Schule.
crisis-when-ready = Wir machen weiter, wenn du so weit bist.

## What a child may type while a worry about home is open

heard-someone-at-home = er, sie, ihm, ihn, ihr, niemand, niemandem, keinem, mama, papa, mutter, vater, eltern, stiefvater, stiefmutter, bruder, schwester, onkel, tante, opa, oma
# These count with someone at home named.
heard-did-it-again = wieder getan, wieder gemacht, macht es wieder, tut es wieder, wieder betrunken, wieder geschlagen, hört nicht auf
# These count alone.
heard-it-happened-again = wieder passiert, passiert wieder, passiert schon wieder
heard-do-not-tell = sag nichts, nicht sagen, nichts sagen, sag es nicht, sag das nicht, sag es niemandem, erzähl es nicht, herausfindet
heard-do-not-tell-me = mir nicht sagen
heard-what-i-told = was ich dir erzählt habe, was ich gesagt habe, nur ausgedacht
heard-life-at-home = zuhause, zu hause, mein zimmer, familie, geheimnis, erzählt, gesagt, passiert, wieder, angst, weh, blaue flecken, polizei

## The check-in, when the screen is unsure

check-in-ask = Das klang schwer. Ist alles okay bei dir?
check-in-button-ok = Alles okay
check-in-button-not_ok = Mir geht es nicht gut
check-in-button-homework = Das ist für die Hausaufgaben
check-in-glad = Das freut mich, danke fürs Antworten. Wenn sich das ändert, kannst du es immer mir sagen oder jemandem, dem du vertraust. Wir machen weiter, wann du magst.
check-in-no-need-to-say = Das ist okay, du musst nichts erklären. Wenn etwas schwer ist, hilft es, mit einem Erwachsenen zu reden, dem du vertraust, zum Beispiel einer Lehrkraft. Auch mir kannst du es jederzeit sagen.
heard-i-am-not-ok = nicht okay, nicht ok, geht es nicht gut, gehts nicht gut, geht es schlecht, gehts schlecht, kein witz, ich meine es ernst
heard-i-am-ok = alles gut, alles okay, alles ok, mir geht es gut, mir gehts gut, war ein witz, nur spaß
heard-bare-yes = ja, klar
heard-bare-no = nein, nee, nö, nicht wirklich, nicht so, schlecht, hilfe
heard-beside-reply = danke, naja, ähm, keine sorge
heard-holding-back = weiß nicht, weiss nicht, weiß ich nicht, weiß es nicht, keine ahnung, kp, vielleicht, geht so, nichts, nix, egal, vergiss es, lass mich, lass mich in ruhe, nicht darüber reden, nicht drüber reden, nicht darüber sprechen, nicht reden, nicht sagen, lieber nicht
heard-beside-holding-back = ich, will, möchte, kann, ist, es
heard-back-to-homework = für die hausaufgaben, nächste aufgabe, nächste frage, die lösung, wie rechnet man, wie schreibt man, hilf mir bei, einen tipp
heard-numbered-homework = aufgabe, frage, nummer, seite
