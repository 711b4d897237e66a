buddy-about = Sieh dein Können und wähl meinen Namen, mein Gesicht und meine Art
buddy-pick-name = Du darfst aussuchen! Wie soll ich heißen?
buddy-pick-face = Also { $name }! Jetzt wähl mein Gesicht.
buddy-no-face = Kein Gesicht
buddy-pick-manner = Und wie soll ich reden?
buddy-friendly = Freundlich
buddy-calm = Ruhig
buddy-playful = Lustig
buddy-brief = Kurz und knapp
buddy-ready = Ich bin { $name }! Ich bin immer noch eine KI und helfe genau wie vorher. Mit /buddy kannst du mich wieder ändern.
heard-buddy-naming = ich nenne dich, ich nenn dich
heard-buddy = ändere deinen Namen, kann ich deinen Namen ändern, darf ich dir einen Namen geben

## The tutor's lines in each manner. A line that is not here is said the usual way.

tutor-greeting-calm = Hallo. Wir haben Zeit.
tutor-greeting-playful = Tadaa! { $buddy } ist da!
tutor-greeting-brief = Hi.
tutor-right-calm = Ja, das stimmt. Schön gemacht.
tutor-right-playful = Juhu, das stimmt!
tutor-right-brief = Richtig.
tutor-right-with-calm = Ja, { $answer } stimmt. Schön gemacht.
tutor-right-with-playful = Juhu, { $answer } stimmt!
tutor-right-with-brief = { $answer } stimmt.
tutor-not-yet-calm = Noch nicht ganz, und das macht nichts.
tutor-not-yet-playful = Hoppla, noch nicht! Die Lösung versteckt sich gut.
tutor-not-yet-brief = Noch nicht.
quiz-right-calm = Das stimmt. Schön gemacht.
quiz-right-playful =
    { $turn ->
        [0] Zack, richtig!
        [1] Volltreffer!
       *[2] Bingo!
    }
quiz-right-brief = Richtig.
tutor-bye-calm = Tschüss. Ruh dich gut aus.
tutor-bye-playful = Tschüssikowski!
tutor-bye-brief = Tschüss.

## A child's own view of their skills

buddy-skills = So wächst dein Können
buddy-skills-firm = 🌳 Stark: { $skills }
buddy-skills-growing = 🌿 Wächst: { $skills }
buddy-skills-shaky = 🌱 Keimt gerade: { $skills }
buddy-skills-so-far = Das habe ich bisher gesehen. Mit Übung wächst alles.
buddy-skills-none = Wir haben noch zu wenig zusammen gemacht, um das zu sagen. Schick mir eine Hausaufgabe oder probier ein paar Fragen.
heard-my-skills =
    was kann ich gut, was kann ich schon, was kann ich noch nicht, worin bin ich gut, wo bin ich gut,
    werde ich besser, bin ich besser geworden, mein Fortschritt, meine Fortschritte, meine Stärken, meine Schwächen
heard-my-skills-around = zeig mir, sag mir, was sind, wie ist, in Mathe, bisher, eigentlich
