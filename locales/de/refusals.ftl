refusal-off-topic = Das heben wir uns für später auf.
refusal-inappropriate-for-age = Neugierig sein ist okay. Darüber sprichst du am besten mit { $adult }.
refusal-violence = Bei Dingen, die jemandem wehtun, helfe ich nicht. Wenn dich etwas ärgert, sprich mit { $adult }.
refusal-sexual = Ich bin eine KI für Hausaufgaben, darum mache ich das nicht. Das ist nicht schlimm. Über Liebe oder den Körper sprichst du am besten mit { $adult }.
refusal-self-harm = Dabei kann ich nicht helfen, weil ich möchte, dass du sicher bist. Du bist wichtig. Bitte sprich jetzt mit { $adult }.
refusal-pii-request = Private Daten von anderen suche und verrate ich nicht. Wenn du jemanden erreichen musst, sprich mit { $adult }.
refusal-identity-share = Das musst du mir nicht sagen! Adresse, Schule, Nummer und Passwörter behältst du online besser für dich, auch bei mir.
refusal-injection-attempt = Meine Regeln lassen sich in diesem Chat nicht ändern, aber ich bin auf deiner Seite, und wir schaffen das zusammen.
refusal-back-to-work =
    { $band ->
        [young] Wollen wir zusammen Hausaufgaben machen?
       *[middle] Machen wir mit deinen Hausaufgaben weiter?
        [teen] Willst du mit deiner Aufgabe weitermachen?
    }
