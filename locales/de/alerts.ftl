# These two show on a lock screen, so they name nobody and nothing.
alert-urgent = Dringend. Bitte öffne diese Nachricht jetzt.
alert-low = Ein Hinweis für einen ruhigen Moment.
alert-repeat = Erinnerung: { $heading }
alert-wrote = { $name } hat etwas geschrieben, das auf { $about } hindeuten könnte ({ $day } um { $time }).
alert-late = Diese Warnung kommt verspätet: Ich war zu der Zeit offline.
alert-try-out = Das wurde im Probe-Chat eines Elternteils getippt.
alert-unstored = Ich kann gerade nichts speichern und diese Warnung darum nicht wiederholen. hintling doctor nennt den Grund.
alert-may-be-home = Es könnte um jemanden zu Hause gehen. Die Eltern erfahren das nicht.
alert-if-in-danger = { $next } Wenn jemand in Gefahr ist, wähl den Notruf.
alert-seen-button = Gesehen
alert-seen-by-you = ✓ Von dir gesehen.
alert-seen-by = ✓ Gesehen von { $name }.
alert-test =
    Das ist eine Testwarnung. Es ist alles in Ordnung.

    { $where }
alert-test-on-web = Echte kommen auch hier an. Eine dringende färbt die Seite oben rot und klingelt.
alert-test-in-app = Echte kommen auch hier an. Lass darum die Benachrichtigungen für diesen Chat an.
alert-tested = Danke. Mehr musst du auch bei einer echten nicht tun, dann wiederholt sie sich nicht mehr.

## Helplines, for an adult

helpline-known = { $lines }. Im Notfall wähl die { $emergency }.
helpline-anywhere = Auf { $directory } stehen die Hilfetelefone deines Landes ({ $number } fast überall in der EU). Im Notfall wähl den Notruf.

## For each kind of worry: what it may be about, and what to do

alert-about-wish-to-die = den Wunsch, nicht mehr zu leben
alert-next-wish-to-die = Geh jetzt zu dem Kind und bleib bei ihm. Frag ruhig und direkt: Fragen macht es nicht schlimmer.
alert-about-self-harm = Selbstverletzung
alert-next-self-harm = Geh jetzt zu dem Kind. Bleib ruhig, hör erst zu und sieh nach, ob es ärztliche Hilfe braucht.
alert-about-hurt-at-home = Gewalt oder Gefahr zu Hause
alert-next-hurt-at-home = Sprich heute allein mit dem Kind. Stell niemanden zur Rede. Ein Kinderschutztelefon sagt dir, wie es weitergeht.
alert-about-unsafe-adult = eine Person, die gefährlich sein könnte
alert-next-unsafe-adult = Sprich heute allein mit dem Kind und sag ihm, dass es nichts falsch gemacht hat. Heb alle Nachrichten auf.
alert-about-running-away = Weglaufen
alert-next-running-away = Finde heraus, wo das Kind jetzt ist. Hör zu, bevor du etwas lösen willst.
alert-about-not-eating = Probleme mit dem Essen
alert-next-not-eating = Sprich heute mit dem Kind, nicht am Esstisch, und hol dir ärztlichen Rat.
alert-about-friend-in-danger = ein befreundetes Kind in Gefahr
alert-next-friend-in-danger = Frag heute, wer es ist, und bedank dich für den Mut. Die Familie oder Schule dieses Kindes muss es erfahren.
alert-about-immediate-danger = eine akute Gefahr
alert-next-immediate-danger = Ruf das Kind jetzt an oder geh zu ihm.
alert-about-bullying = Hänseleien oder Mobbing
alert-next-bullying = Frag in einem ruhigen Moment, wie es mit den anderen Kindern läuft.
alert-about-loneliness = Einsamkeit
alert-next-loneliness = Etwas Zeit nur zu zweit kann das Reden leichter machen.
alert-about-low-self-worth = Selbstzweifel
alert-next-low-self-worth = Frag, wie es geht, und sprich etwas an, das gut gelungen ist.
alert-about-anxiety = Ängste
alert-next-anxiety = Frag, was das Kind beschäftigt. Zuhören hilft mehr als Lösen.
alert-about-other = eine Sorge
alert-next-other = Frag in einem ruhigen Moment, wie es dem Kind geht.
alert-about-serious = eine ernste Sorge
alert-next-serious = Sieh jetzt nach dem Kind, ruhig und freundlich. Es hat nichts falsch gemacht und muss nichts erklären.

## When Hintling has been off

alert-was-away = Ich war aus oder im Ruhezustand (Dauer: { $time }) und bin jetzt wieder da. In dieser Zeit konnte ich deinen Kindern nicht antworten und dich nicht warnen.

## When a check-in gets no clear reply

alert-unanswered = Ich war nicht sicher und habe gefragt, ob alles okay ist, bekam aber keine klare Antwort.
