channel-ntfy = ntfy
channel-email = E-Mail

## Pings. The first paragraph is the title. They name nobody, and say nothing of the worry.

ping-urgent =
    Dringende Warnung von Hintling

    Ein Kind braucht dich vielleicht sofort. { $next }
ping-low =
    Ein Hinweis von Hintling

    Ein Kind hat vielleicht etwas auf dem Herzen. Das kann bis zu einem ruhigen Moment warten. { $next }
ping-test =
    Testwarnung von Hintling

    Es ist alles in Ordnung. Echte Warnungen kommen auch hier an. Lass sie darum auch durch, wenn dein Handy stumm ist.
ping-next-parent = Öffne Hintling für mehr, oder sieh nach deinen Kindern.
ping-next-adult = Du bist die Vertrauensperson der Familie. Sprich wenn möglich zuerst allein mit dem Kind, bevor du mit anderen sprichst.
ping-page-prompt = Drück den Knopf, um die Warnung zu lesen. Dann wiederholt sie sich nicht mehr.
ping-page-dead-link = Dieser Link gilt nicht mehr. Wenn er mit einer Warnung kam, sieh bitte trotzdem nach dem Kind.

## Setting them up

notify-command = Warnungen aufs Handy oder per E-Mail bekommen
notify-usage = { "[" }NAME] ntfy|E-MAIL|test|aus
heard-notify-ntfy = handy, telefon
heard-notify-test = testen
heard-notify-off = aus, entfernen
heard-notify-filler = per, für, mich, mein
notify-about = Warnungen können auch über die kostenlose App ntfy auf deinem Handy klingeln oder per E-Mail kommen. Sie enthalten keine Namen und keine Worte des Kindes.
notify-overview =
    { notify-about }

    { $now }

    Für E-Mail schick /notify und deine Adresse. Für eine Vertrauensperson ohne Chat-App setz ihren Namen davor: /notify Oma oma@example.org
notify-none = Noch ist nichts eingerichtet.
notify-some = Eingerichtet: { $list }.
notify-button-ntfy = ntfy auf meinem Handy einrichten
notify-button-test = Testwarnung senden
notify-button-off = Ausschalten
notify-ntfy-added =
    Installier die App ntfy und abonniere dieses Thema auf { $server }:
    { $topic }

    Halt es geheim wie ein Passwort. Ich schicke gerade eine Testwarnung, und /notify test schickt noch eine.
notify-ntfy-link = Thema öffnen
notify-email-added = Ich schicke eine Testwarnung an { $address }. Wenn sie in ein paar Minuten nicht da ist, sieh im Spam-Ordner nach.
notify-for-other = Das ist für { $name }. Frag bitte nach, ob der Test ankommt.
notify-link-is-local = Der Link „Gesehen“ einer Warnung öffnet sich vorerst nur auf dem Computer, auf dem Hintling läuft. Fürs Handy setz PUBLIC_URL auf eine Adresse, die es erreicht.
notify-test-sent = Ich schicke jetzt eine Testwarnung.
notify-removed = Erledigt. Per ntfy oder E-Mail gehen keine Warnungen mehr raus.
notify-refused-ntfy = Der ntfy-Server hat die Testwarnung abgelehnt, echte kommen dort also nicht an. Prüf NTFY_URL und NTFY_TOKEN.
notify-refused-email = Der Mailserver hat die Testwarnung abgelehnt, echte kommen dort also nicht an. Prüf die Adresse und das Passwort in SMTP_URL.
notify-email-off = Ich habe keinen Mailserver. Setz SMTP_URL und starte Hintling neu, oder nimm /notify ntfy, das nichts braucht.
notify-bad-address = Das sieht nicht wie eine E-Mail-Adresse aus. So sieht eine aus: name@example.org
notify-address-taken = Diese Adresse bekommt schon die Warnungen einer anderen Person. Jede braucht ihre eigene.
notify-too-many-tests = Das sind viele Tests. Versuch es in einer Stunde noch einmal.
notify-unknown-adult = Einen Erwachsenen namens „{ $name }“ kenne ich nicht. Für eine Vertrauensperson schick zuerst /addadult und ihren Namen.
notify-their-own = Das kann nur { $name } ändern, mit /notify an mich.
ping-stopped = Ein Elternteil hat geändert, wohin Hintlings Warnungen gehen. Hier kommen keine mehr an.
welcome-also-notified = Deine Warnungen gehen auch an { $by } ({ $name }). Wenn das nicht dir allein gehört, schick /notify aus.
notify-warning-refused = Warnungen für { $name } per { $channel } wurden abgelehnt. Richte sie mit /notify neu ein.

## On the parent page

notify-page = Warnungen
notify-page-topic = Abonniere in der App ntfy `{ $topic }` auf { $server }. Halt es geheim wie ein Passwort.
notify-page-use-ntfy = ntfy einrichten
notify-page-use-email = Warnungen an diese Adresse senden
