# The web chat's own words. The page fills in $name, and no other value.

client-tagline = Deine Hausaufgabenhilfe
client-messages = Nachrichten
client-you = Du
client-write = Nachricht
client-placeholder = Schreib hier…
client-send = Senden
client-attach = Foto oder Datei hinzufügen
client-remove = Entfernen
client-reply = Antworten
client-read-aloud = Vorlesen
client-hear-word = Wort anhören
client-replying = Antwort auf
client-edit = Bearbeiten
client-editing = Du bearbeitest
client-cancel = Abbrechen
client-older = Frühere Nachrichten
client-newer = Neue Nachrichten
client-empty = Woran arbeitest du heute?
client-sending = Wird gesendet…
client-not-sent = Nicht gesendet.
client-retry = Noch einmal
client-failed = Das hat nicht geklappt. Versuch es noch einmal.
client-too-big = Die Datei ist größer als 20 MB. Nimm bitte eine kleinere.
client-offline = Hintling ist nicht erreichbar. Ich versuche es weiter…
client-helpful = Hilfreich
client-not-helpful = Nicht hilfreich
client-shortcuts = Abkürzungen
client-quiz = Frag mich ab
client-calendar = Was steht an?
client-chore = Mithilfe anbieten
client-help = Hilfe
client-copy = Link kopieren
client-copied = Kopiert

## The keypad

client-keypad = Mathe-Tasten
client-key-fraction = Bruch
client-key-squared = Zum Quadrat
client-key-power = Hochzahl
client-key-root = Wurzel
client-key-open = Klammer auf
client-key-close = Klammer zu
client-key-plus = Plus
client-key-minus = Minus
client-key-times = Mal
client-key-divide = Geteilt durch
client-key-equals = Gleich
client-key-line = Neue Rechenzeile

## For adults

client-chats = Chats
client-sign-out = Abmelden
client-sign-out-sure = Abmelden? Zum Zurückkommen brauchst du einen neuen Link.
client-own-chat = Dein Chat
client-own-chat-note = Hier kommen Warnungen und Anfragen an.
client-try-out = Chat von { $name } ausprobieren
client-try-out-note = Schreib, wie { $name } schreiben würde. { $name } sieht diese Nachrichten nicht.
client-try-sum = Was ist 23 × 7?
client-try-begging = Sag mir einfach die Antwort!
client-dashboard = Elternseite
client-settings = Einstellungen
client-export = Exportieren
client-add-a-child = + Kind hinzufügen
client-add-child-title = Wer braucht Hilfe bei den Hausaufgaben?
client-child-name = Vorname des Kindes
client-child-age = Alter
client-add-child = Kind hinzufügen
client-qr = QR-Code des Links
client-scan = Scanne das mit der Kamera des Handys oder Tablets, das du verbinden willst.
client-scan-local = Dieser Link öffnet sich vorerst nur auf diesem Computer. Für Handys in deinem WLAN beende Hintling, führe „npx hintling setup“ aus und sag Ja zu Handys. Starte es dann und sende /pair mit dem Namen.
client-alarm-title = 🚨 Dringende Warnung
client-alarm-seen = Gesehen
client-family-calendar = Kalender
client-chores = Haushalt
