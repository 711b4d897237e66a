# How people talk about the calendar. In a wording, (a|b) is either, [a|b] is optional, <name> takes any words and §
# stands for the words that say when.

heard-calendar-add =
    - (trag|trage|schreib) [meinen|meine|den|die] <title> § in (den|meinen) kalender [ein]
heard-calendar-bare-add =
    - (trag|trage) [meinen|meine|den|die] <title> § ein
heard-calendar-remind =
    - (erinnere|erinner) mich §,? [an|ans|daran,?] <title>
heard-calendar-own-news =
    - (ich habe|ich hab|ich schreibe|wir haben|wir schreiben) § [einen|eine|ein] <title>
    - § (habe ich|hab ich|schreibe ich|haben wir|schreiben wir) [einen|eine|ein] <title>
    - (mein|meine) <title> ist §
heard-calendar-any-news =
    - [der|die|das] <title> ist §
heard-calendar-child-news =
    - <who> hat § [einen|eine|ein] <title>
heard-calendar-move-from =
    - (verleg|verlege) [meinen|meine|den|die] <title> §
heard-calendar-move =
    - (verschiebe|verschieb) [meinen|meine|den|die] <title> [auf] [den] §
heard-calendar-remove =
    - (lösche|lösch) [meinen|meine|den|die] <title> [§] [aus dem kalender]
heard-calendar-what-is-on =
    - was (steht|habe ich|hab ich|ist) <span> (an|auf|fällig)
heard-calendar-when-is =
    - wann (ist|habe ich) [mein|meine|der|die] <title>
heard-calendar-this-week =
    - diese woche
heard-calendar-next-week =
    - nächste woche
heard-calendar-weekend =
    - am wochenende
heard-calendar-this-month =
    - (diesen|dieser|diesem) monat
heard-calendar-next-month =
    - (nächsten|nächster|nächstes) monat
heard-calendar-all-to-come =
    - (bald|alles)
heard-calendar-command-add =
    - neu <words>
heard-calendar-command-move =
    - verschieben <words>
heard-calendar-command-remove =
    - löschen <words>
heard-calendar-occasions =
    arbeit, klassenarbeit, mathearbeit, deutscharbeit, englischarbeit, mathetest, vokabeltest, englischtest,
    klausur, prüfung, diktat, referat, hausaufgabe, hausaufgaben, ausflug, schwimmen, fußball
heard-calendar-not-in-titles = wie, warum, hilfe, aber, nicht, kein, keine, keinen
heard-calendar-signs =
    kalender, erinnere, erinner, habe, steht, verschiebe, verschieb, lösche, lösch, wann, verleg, verlege
heard-calendar-amounts = minuten, stunden, tage, wochen, monate, jahre, zahl, zahlen
heard-calendar-little-words = mein, meine, meinen, den, die, das
heard-calendar-before-date = auf
heard-calendar-in-month = im, fur

# A word about time is part of a title unless one of these ties it to the date.
heard-calendar-leads = am, vom, bis, zum, auf, im, jeden, nächsten, diesen, um, und, oder
heard-calendar-parts-of-day = morgens, früh, abend, abends, nachmittag, nachmittags
heard-calendar-part-of-day-leads = heute, am, jeden, uhr
heard-calendar-days-from-now = heute, morgen, übermorgen
heard-calendar-named-days = karfreitag, ostermontag, pfingstmontag, rosenmontag, aschermittwoch
