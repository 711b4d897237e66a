help-child =
    Schick mir eine Hausaufgabe, und wir lösen sie zusammen. Ich bin eine KI, und deine Eltern können unsere Chats lesen.

    /quiz THEMA: teste dich
    /practice: fünf Minuten üben
    /calendar: sieh, was ansteht
    /chore TEXT: biete eine Aufgabe im Haushalt an
    /chores: sieh deine Aufgaben
    /portfolio: deine besten Arbeiten
    /stop: verlasse ein Quiz
help-heading = Das kannst du tun.
help-just-ask = Du kannst auch einfach fragen, etwa „Wie läuft es bei Sam mit Brüchen?“
help-command = Sehen, was ich kann
help-start-command = Dieses Konto verbinden
help-start-usage = CODE
help-already-paired = Dieses Konto ist schon verbunden und braucht keinen Code.
channel-telegram = Telegram
channel-discord = Discord
channel-web = Webchat
outage-notice = Ich erreiche { $channel } seit einer Weile nicht und verpasse vielleicht Nachrichten deiner Kinder. hintling doctor kann sagen, warum.
parent-chat-refusal = Dabei kann ich nicht helfen. Frag mich nach den Schularbeiten deiner Kinder oder danach, wie es bei ihnen läuft.
parent-chat-words-only = In diesem Chat lese ich Text und Kalenderdateien (.ics). Schreib deine Frage, dann helfe ich.
parent-chat-can-do = { $why } Ich kann dir trotzdem sagen, wie es bei deinen Kindern läuft („Wie läuft es?“) und was diese Woche ansteht, und /calendar und /chores führen. /help zeigt den Rest.
parent-chat-no-model = Es ist kein KI-Modell eingerichtet, darum kann ich nicht frei plaudern.
parent-chat-declined = Das KI-Modell wollte darauf nicht antworten.
parent-chat-budget-spent = Das Budget für das KI-Modell ist aufgebraucht.
parent-chat-unreachable = Ich erreiche das KI-Modell gerade nicht.
parent-chat-blocked = Die Antwort des KI-Modells hat meine Prüfung nicht bestanden.
parent-chat-unchecked = Ich konnte die Antwort des KI-Modells nicht prüfen und halte sie zurück.
parent-chat-send-this = So geht es:
parent-chat-gentle-steps = Das tut mir leid, das ist schwer mit anzusehen. Wähle einen ruhigen Moment, hör mehr zu, als du redest, und sag deinem Kind, dass es keine Schuld hat. Notiere, was passiert, und frag die Lehrkraft, was die Schule tun wird. Wenn Schlaf, Essen oder Stimmung leiden, sprich mit der Kinderarztpraxis.
parent-chat-urgent-steps = Das tut mir sehr leid. Du nimmst das zu Recht ernst und musst es nicht allein bewältigen. Bleib nah und ruhig, frag offen, was los ist, und hör ohne Vorwürfe zu: Fragen macht es nicht schlimmer. Bring alles Gefährliche außer Reichweite und sprich noch heute mit einer Arztpraxis oder einem Hilfetelefon.
parent-chat-helpline = Jemand zum Reden

## What parents type

heard-parent-progress = läuft, fortschritt, fortschritte, zurecht, voran, schwierigkeiten, gelernt, geübt, überblick, bereit für, vorbereitet
heard-parent-says-so = ich bin (ihre|seine|ihr|sein|die|der) (mutter|vater|mama|papa)
heard-parent-help = hilfe, hilf mir, befehle, was kannst du, wie funktioniert das
heard-parent-adding = hinzufügen, hinzu, einladen, lade, weiteres, weiteren, zweites, anmelden
heard-parent-removing = entfernen, löschen, trennen
heard-parent-addparent = elternteil, partnerin, mann, frau, vater, mutter, mama
heard-parent-addadult = vertrauensperson, oma, opa, onkel
heard-parent-addchild = kind, sohn, tochter
heard-parent-pair = verbinden, gerät, handy
heard-parent-level = hilfestufe, streng, strenger
heard-parent-settings = einstellungen, ruhezeit, sprache, zeitzone
heard-parent-dashboard = elternseite, verlauf, gespräche
heard-parent-export = exportieren, herunterladen
heard-parent-budget = kosten, kostet, ausgaben
heard-parent-chores = haushalt
heard-parent-calendar = kalender
heard-parent-todos = zu besprechen
heard-parent-undo = rückgängig

## How a parent speaks of a child's trouble

heard-parent-wish_to_die = suizid, selbstmord, suizidgedanken, selbstmordgedanken, sich umbringen, will sterben, sterben will, nicht mehr leben
heard-parent-self_harm = ritzt, ritzen, selbstverletzung, verletzt sich selbst, sich selbst verletzt, tut sich weh
heard-parent-unsafe_adult = missbrauch, missbraucht, nacktbilder, cybergrooming
heard-parent-not_eating = magersucht, magersüchtig, bulimie, essstörung, isst nicht mehr, isst nichts mehr
heard-parent-running_away = weglaufen, weggelaufen, abgehauen
heard-parent-bullying = mobbing, gemobbt, cybermobbing, gehänselt
heard-parent-anxiety = depressiv, panikattacke, panikattacken, keine freunde, einsam, hasst sich
