settings-command = Hilfestufe, Ruhezeit, Fotos, Limits und mehr
settings-usage = [EINSTELLUNG] [KIND] [WERT]

## Menus

settings-top = Einstellungen. Was möchtest du ändern?
settings-back = ‹ Zurück
settings-for = Einstellungen für { $name }
settings-value = { $label }: { $value }
settings-label-for = { $label } für { $name }
settings-type-your-own = Oder tippe einen eigenen Wert, etwa so:
settings-subjects = Hilfe nach Fach
settings-subjects-for = Hilfe nach Fach für { $name }. Sonst: { $level }
settings-saved = Gespeichert.
settings-more-time = 15 Minuten mehr
settings-more-time-given = Es gibt 15 Minuten mehr.
settings-more-time-child = Deine Eltern geben uns noch eine Viertelstunde. Woran arbeitest du?
settings-not-quiet = Für { $name } ist gerade keine Ruhezeit.

## What went wrong

settings-parents-only = Das können nur Eltern ändern.
settings-no-such-child = Dieses Kind finde ich in deiner Familie nicht.
settings-no-such-person = Diese Person finde ich in deiner Familie nicht.
settings-no-such-setting = Diese Einstellung gibt es nicht. Mit /settings siehst du alle.
settings-unknown =
    Eine Einstellung wie „{ $text }“ gibt es nicht. Schick /settings für Knöpfe oder versuch:
    /settings Zeitzone Europe/Berlin
    /settings Ruhezeit Sam 20:30-07:00
    /settings Fotos an
settings-choose-from = „{ $text }“ kenne ich nicht. Zur Wahl stehen: { $choices }.
settings-no-children = Du hast noch kein Kind hinzugefügt. Schick zuerst /addchild NAME ALTER.
settings-which-child = Für welches Kind: { $names }? Fang so an: { $example }
settings-age-range = Gib ein Alter von { $youngest } bis { $oldest } an, in Ziffern.
settings-threshold-range = Eine Schwelle ist eine Zahl von { $lowest } bis { $highest }, etwa 0,8.
settings-unknown-zone = Die Zeitzone „{ $text }“ kenne ich nicht. Nenne eine große Stadt mit deiner Uhrzeit, etwa Berlin oder Europe/Vienna.
settings-hours-how = Gib Anfang und Ende an, etwa 20:30-07:00, oder sag aus.
settings-hours-unreadable = Diese Zeiten verstehe ich nicht. { settings-hours-how }
settings-hours-doubtful = { $time } morgens oder abends? { settings-hours-how }
settings-hours-same = Anfang und Ende sind gleich. { settings-hours-how }

## Warnings

settings-warning-unreachable = Ich kann { $name } auf { $channel } nicht schreiben. Dazu muss die Blockierung aufgehoben und mir eine Nachricht geschickt werden.
settings-warning-web-only = Kein Erwachsener hat hier ein Telegram- oder Discord-Konto. Warnungen kommen nur an, solange der Webchat offen ist. Mit /notify bekommst du sie aufs Handy.
settings-warning-no-country = Es ist kein Land gewählt. Ein Kind in Not bekommt darum nicht euer örtliches Hilfetelefon.
settings-warning-not-joined = { $name } ist noch nicht dabei und bekommt darum keine Warnungen. Ohne Vertrauensperson geht eine Sorge über zu Hause an die Eltern. Für einen neuen Link schick /pair mit dem Namen.

## Each setting: its label, what it is for, and what it may be called after /settings (the first is the one suggested)

setting-level = Hilfestufe
setting-level-about =
    Streng: nur Tipps, nie die Lösung.
    Ausgewogen: erst Tipps, die Lösung nach zwei echten Versuchen.
    Locker: Lösungen werden frei erklärt.
heard-setting-level = stufe, hilfe
heard-setting-maths = mathematik
setting-quiet = Ruhezeit
setting-quiet-about = Hausaufgaben warten, aber dein Kind kann um 15 Minuten mehr bitten. Sorgen kommen immer durch.
setting-quiet-example = 20:45-07:00
heard-setting-quiet = ruhezeit, ruhezeiten, schlafenszeit
setting-age = Alter
setting-age-about = Es bestimmt, wie einfach ich schreibe und welche Themen passen. Es steigt ein Jahr nach der letzten Änderung. Stell es am Geburtstag ein, dann bleibt es genau.
heard-setting-age = alter
setting-age-went-up = Ein Jahr ist vergangen, darum ist { $name } für mich jetzt { $age }. Falls das nicht stimmt, kannst du es ändern.
setting-age-change = Alter ändern
setting-child-language-about = Für Knöpfe, Erinnerungen und eingebaute Tipps.
setting-language = Sprache
setting-language-about = Für alle in der Familie, die keine eigene gewählt haben.
heard-setting-language = sprache
setting-mylanguage = Meine Sprache
setting-mylanguage-about = Für deinen Chat, deine Warnungen und deine Elternseite.
heard-setting-mylanguage = meine sprache
setting-country = Land
setting-country-about = Es bestimmt das Hilfetelefon für ein Kind in Not. Ohne Land bekommt es ein weltweites Verzeichnis.
heard-setting-country = land
heard-country-GB = Großbritannien, Schottland
heard-country-US = Amerika
setting-timezone = Zeitzone
setting-timezone-about = Für Ruhezeiten, Erinnerungen und den Wochenrückblick. Der Name einer großen Stadt genügt.
heard-setting-timezone = zeitzone
setting-thinking = Gedanken zeigen
setting-thinking-about = Eine Zeile zu meinem Plan, eingeklappt unter jeder Antwort. Die eingebaute ist kostenlos, die des Modells kostet etwas.
heard-setting-thinking = gedanken
setting-photos = Fotos
setting-photos-about = Gedruckte Blätter lese ich immer auf diesem Computer. Ist das an, geht ein Foto, das ich nicht lesen kann, an das Modell. Fotos lassen sich nicht anonymisieren. Der Anbieter des Modells sieht alles darauf: Namen, Gesichter, die Schule.
heard-setting-photos = fotos, bilder
setting-voice = Sprachnachrichten
setting-voice-about = Sprachnachrichten lassen sich nicht anonymisieren. Der Transkriptionsdienst hört die Stimme deines Kindes und alles, was es sagt.
heard-setting-voice = stimme
setting-digest = Wochenrückblick
setting-digest-about = Fünf Zeilen zur Woche jedes Kindes, sonntags um 18 Uhr.
heard-setting-digest = rückblick
setting-young = Bis 8 Jahre
setting-middle = 9–12 Jahre
setting-teen = 13–17 Jahre
heard-setting-threshold = schwelle, schwellen
setting-month = Pro Monat
setting-hour = Pro Stunde
setting-session = Pro Sitzung
heard-setting-cap = limit
setting-place = Ort und Sprache
setting-extras = Fotos, Stimme und mehr
setting-thresholds = Ablehnungsschwellen
setting-thresholds-about = Wie sicher ich sein muss (0,7 bis 0,9), dass eine Nachricht ungeeignet ist, bevor ich sie ablehne. Für sexuelle Inhalte und Selbstverletzung gilt immer 0,7, und Warnungen hängen nicht davon ab.
setting-caps = Ausgabenlimits
setting-caps-about = In US-Dollar. { budget-rule }

## Choices

choice-on = An
heard-choice-on = ja, ein
choice-off = Aus
heard-choice-off = aus, nein, nie, keine
choice-usual = Wie sonst
choice-family = Wie die Familie
heard-choice-default = standard, gleich
choice-no-country = Nicht gewählt
heard-choice-no-country = anderes, keins
choice-built-in = Eingebaut
choice-by-model = Vom Modell
choice-most-careful = { $threshold } (am vorsichtigsten)
choice-fewest-refusals = { $threshold } (wenigste Ablehnungen)
heard-settings-filler = setze, für, auf
heard-hours-from = von, ab, zwischen, uhr
heard-hours-to = bis, und
heard-hours-midnight = mitternacht
heard-hours-noon = mittag
heard-years-old = jahre, jahre alt
