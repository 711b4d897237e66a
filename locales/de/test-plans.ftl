test-offer = Am { $day } steht an: { $title }. Möchtest du einen Lernplan? Das sind ein paar Minuten an ein paar Tagen.
test-make-plan = Plan machen
test-ask-topics = { $title }: Was kommt dran? Schreib die Themen oder tipp eins an.
test-type-topics = { $title }: Was kommt dran? Schreib die Themen.
test-left-out = Zu { $topics } kann ich keine Fragen stellen. Nimm dafür dein Heft.
test-too-many = In einen Plan passen { $most } Themen, darum fehlt: { $topics }.
test-plan = Dein Plan für { $title } am { $day }. Themen: { $topics }.
test-line-check = { $day }: kurz schauen, was du schon kannst
test-line-practice = { $day }: fünf Minuten üben
test-line-mock = { $day }: ein Probetest
test-start-check = Kurz prüfen
test-start-practice = Üben
test-start-mock = Probetest starten
test-add-topic = Thema ergänzen
test-drop = Kein Plan, danke
test-dropped = In Ordnung, kein Plan. Wenn du magst, gibt es /practice.
test-gone = Für diesen Test habe ich keinen Plan mehr. Wenn du magst, gibt es /practice.
test-remind = Fünf Minuten für { $title } am { $day }? Wann immer du so weit bist.
test-remind-mock = Morgen ist es so weit: { $title }. Hier ist ein Probetest, wenn du magst, und dann schlaf gut.
test-mock-result =
    { $name } hat einen Probetest für { $title } gemacht.
    { $result }
    { $readiness }
test-ready = Gut vorbereitet
test-nearly = Fast so weit
test-not-yet = Noch nicht so weit
test-unknown = Noch zu früh zu sagen
test-none = Im Kalender steht für { $name } in den nächsten { $days } Tagen kein Test.
heard-school-test = klassenarbeit, klausur, prüfung, schulaufgabe, diktat, mathearbeit, mathetest, vokabeltest, lernkontrolle
heard-test-science = physik, chemie
heard-test-other-subject = bio, biologie, geschichte, erdkunde
heard-test-ready = bereit, vorbereitet
heard-other-test = blut, arzt, sehtest, fahrschule, zahnarzt
heard-test-and = und
heard-test-lead = es geht um, uber, die, den, meine, meinen, fur, hilf mir, ich will, zu
heard-test-prepare = lernen, uben, vorbereiten
heard-test-no-topic = weiss nicht, keine ahnung, hallo, danke, nichts, alles, hilfe
