## The way in

web-hello = Hallo, ich bin Hintling
web-hello-name = Hallo, { $name }!
web-about-child = Ich bin Hintling und helfe dir bei den Hausaufgaben.
web-about-parent = Ich helfe Kindern wie eine gute Nachhilfe: mit Tipps statt Lösungen. Du kommst als Elternteil dazu.
web-about-adult = Ich helfe bei Hausaufgaben. Du kommst als Vertrauensperson der Familie dazu: Ich schreibe dir, wenn ein Kind dich braucht.
web-start = Los geht's
web-needs-script = Der Chat braucht JavaScript. Schalte es ein und lade die Seite neu.
web-ask-for-code = Ich helfe bei Hausaufgaben. Öffne den Link, den dir ein Elternteil gegeben hat, oder tipp deinen Code ein.
web-your-code = Dein Code
web-no-code = Bitte tipp den Code ein, den dir ein Elternteil gegeben hat.
web-come-in = Herein
web-back-to-chat = Zurück zu meinem Chat
web-your-name = Dein Vorname
web-no-name = Bitte sag mir deinen Vornamen.
web-displaces = Wenn du weitermachst, wird { $names } in diesem Browser abgemeldet. Öffne den Link sonst auf einem anderen Gerät.
web-displaces-parent = Wenn du weitermachst, wird { $names } in diesem Browser abgemeldet: keine Warnungen und keine Elternseite mehr. Öffne den Link sonst auf einem anderen Gerät.
web-stay-signed-in = Als { $names } angemeldet bleiben

## In the chat

web-sealed-elsewhere = Diese Nachricht enthielt einen privaten Link und öffnet sich nur dort, wo sie zuerst ankam.
web-too-many-uploads = Das sind viele Dateien! Versuch es in einer Stunde noch einmal.
web-file-too-big = Diese Datei ist größer als { $megabytes } MB. Bitte schick eine kleinere.
web-too-big = Das ist zu groß zum Senden. Bitte schick ein kleineres Stück.
web-file-gone = Diese Datei ist nicht mehr da. Bitte schick sie noch mal.
web-file-expired = Diese Datei ist abgelaufen: Dateien bleiben einen Tag. Frag mich einfach noch mal danach.
web-locked-out = Eltern, die ihr einziges Gerät verloren haben, können auf dem Computer mit Hintling hintling pair ausführen.
