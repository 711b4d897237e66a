## Accounts and devices

people-devices = Konten und Geräte
people-parent-page = Elternseite
people-paired = Verbunden am { $day }, { $time }.
people-last-seen = Zuletzt gesehen am { $day }.
people-add-device = Um eins hinzuzufügen, schick /pair im Chat.
people-lost-device = Wenn du dein einziges Gerät verlierst, führe hintling pair auf dem Computer aus, auf dem Hintling läuft. Das gibt einen neuen Link aus.
people-unpair-number = Trennen { $number }
people-pairing = { $device } von { $name }
people-unpair-question = { $pairing } trennen? Zurück geht es nur mit einem neuen Code. Chats werden nicht gelöscht.
people-yes-unpair = Ja, trennen
people-unpaired = Getrennt.
people-not-paired-now = Das ist nicht mehr mit deiner Familie verbunden.
people-last-account = Das ist das letzte Konto, das ein Elternteil erreicht, darum bleibt es. Verbinde zuerst ein anderes mit /pair.
people-farewell = Ein Elternteil hat dieses Konto von Hintling getrennt. Hier kommen keine Warnungen mehr an.

## Adults

people-adults = Erwachsene
people-invited-parent = Eingeladenes Elternteil
people-invited-adult = Eingeladene Vertrauensperson
people-is-parent = { $name }: Elternteil
people-is-adult = { $name }: Vertrauensperson
people-not-paired = { $adult }, nicht verbunden
people-invite-adult = Zum Einladen schick /addparent oder /addadult.

## Removing someone

people-remove = { $name } entfernen
people-remove-question = { $name } entfernen?
people-yes-remove = Ja, entfernen
people-removed = Entfernt, mit allen Daten.
people-not-yourself = Du kannst dich nicht selbst entfernen: Eine Familie behält immer ein Elternteil.
people-cost-adult = { $name } wird überall getrennt und bekommt keine Warnungen mehr.
people-cost-parent = { $name } wird überall getrennt und bekommt keine Warnungen mehr. Auch ein Kalenderabo endet: /calendar erstellt ein neues.
people-cost-child = Das löscht Chats, Aufgaben, Warnungen, Termine, Haushaltsaufgaben, Portfolio und Protokolle von { $name } und lässt sich nicht rückgängig machen. Lade vorher die Unterlagen herunter, wenn du sie behalten willst. Nachrichten in Telegram oder Discord bleiben dort, ebenso frühere Sicherungen.
people-download-records = Unterlagen herunterladen
people-cleared = Diese Nachricht wurde gelöscht, als ein Kind entfernt wurde.
people-device-android-device = Android-Gerät
people-device-windows-computer = Windows-Computer
people-device-linux-computer = Linux-Computer
people-device-mac-or-ipad = Mac oder iPad
people-device-browser = Browser
people-device-numbered = { $device } { $number }
