too-heavy = Das ist zu viel für mich. Schickst du mir einen kleineren Teil?
unread-voice-asked = Sprachnachrichten darf ich erst anhören, wenn deine Eltern Ja sagen. Ich habe gefragt. Kannst du es so lange aufschreiben?
unread-cannot-hear = Diese Sprachnachricht kann ich leider nicht anhören. Kannst du es mir aufschreiben?
unread-unclear = Das konnte ich nicht lesen. Schickst du ein scharfes Foto der Seite oder tippst die Frage ab?
unread-too-big = Das ist zu viel auf einmal. Ich schaffe { $pages } Seiten oder { $megabytes } MB. Schickst du nur die Seite, die du brauchst?
unread-voice-too-long = Diese Sprachnachricht ist mir zu lang. Kannst du es kürzer sagen oder aufschreiben?
unread-not-fetched = Die Datei ist nicht angekommen. Schickst du sie noch mal?
unread-photos-asked = Das Foto konnte ich allein nicht lesen. Ich habe deine Eltern gefragt, ob ich mir dabei helfen lassen darf. Kannst du die Frage so lange abtippen?
unread-photo-unclear = Das konnte ich nicht lesen. Gedrucktes lese ich am besten, flach und bei gutem Licht. Machst du ein neues Foto oder tippst die Frage ab?
unread-voice-off = Sprachnachrichten sind in deiner Familie ausgeschaltet. Kannst du es aufschreiben?
unread-locked = Das PDF hat ein Passwort, ich kann es nicht öffnen. Schickst du ein Foto der Seite?
unread-not-text = Die Datei konnte ich nicht öffnen. Fügst du den Text hier ein?
unread-empty = In der Datei habe ich keinen Text gefunden. Ist es die richtige?
unread-too-many-words = Das sind mehr als { $words } Wörter, mehr schaffe ich nicht auf einmal. Schickst du nur den Teil, den du brauchst?
unread-other-kind = Solche Nachrichten kann ich nicht lesen. Kannst du es mir aufschreiben?
unread-declined = Dabei kann ich leider nicht helfen. Wenn dich etwas bedrückt, sag es bitte einem Erwachsenen, dem du vertraust.
unread-one-of = Datei { $place } von { $count }: { $why }
unread-of-file = Seite { $place }: { $why }

## For parents

consent-photos = { $name } hat ein Foto geschickt, das ich auf diesem Computer nicht ganz lesen konnte. Ein Modell könnte es versuchen, aber auf Fotos kann ich keine Namen oder Gesichter verbergen: Sein Anbieter sähe es, wie es ist, nur ohne Ort und Kameradaten. Darf ich ihm solche Fotos schicken?
consent-voice = { $name } hat eine Sprachnachricht geschickt. Darin kann ich nichts verbergen: Der Transkriptionsserver würde die Stimme und alles Gesagte hören. Darf ich Sprachnachrichten anhören?
consent-allow-photos = Fotos erlauben
consent-allow-voice = Sprachnachrichten erlauben
consent-not-now = Nicht jetzt
consent-photos-yes = { $name } hat Fotos erlaubt. Mit /settings lässt sich das ändern.
consent-photos-no = { $name } hat Fotos abgelehnt. Mit /settings lässt sich das ändern.
consent-voice-yes = { $name } hat Sprachnachrichten erlaubt. Mit /settings lässt sich das ändern.
consent-voice-no = { $name } hat Sprachnachrichten abgelehnt. Mit /settings lässt sich das ändern.
consent-too-old = Dieser Knopf ist zu alt.

## Words printed on worksheets

heard-page = seite, s.
heard-page-fields = name, datum, klasse
heard-marks = punkt, punkte
heard-question-label = aufgabe, nr
heard-answer-line = antwort, ergebnis
heard-instructions = kürze, vereinfache, faktorisiere, löse, runde, schreibe, wandle, bestimme, ordne, schätze, vergleiche
# What stands for the question in an instruction: "Round each of these numbers".
heard-each = jede, jeden, diese, folgende
heard-each-thing = zahl, zahlen, bruch, brüche, term, terme, gleichung, gleichungen

# The @tesseract.js-data package that reads photos in this language.
tesseract-language = deu
