practice-about = Fünf Minuten üben
practice-mixed = gemischte Wiederholung
practice-table = { $table }er-Reihe
practice-described = { $what }, { $when }
practice-once = einmal, am { $day } um { $time }
practice-every-day = jeden Tag um { $time }
practice-school-days = Montag bis Freitag um { $time }
practice-weekly = jeden { $days } um { $time }
practice-now = einmal, jetzt
practice-new = Übung einplanen
practice-stop = Übung beenden
practice-how = Schreib mir, was geübt werden soll, etwa „7er-Reihe für { $name }, jeden Schultag um 17 Uhr“, oder nimm die Knöpfe.
practice-unread = Ich kann ein Mathethema, Rechtschreibung, Vokabeln oder eine Mischung einplanen. Das habe ich nicht verstanden.
practice-no-children = Füge zuerst mit /addchild ein Kind hinzu.
practice-set-now = Eingeplante Übungen
practice-for-button = Für { $name } einplanen
practice-stop-button = { $number } beenden
practice-ask-who = Für wen ist das?
practice-ask-what = Was soll { $name } üben?
practice-ask-when = Wann soll ich { $name } an { $what } erinnern?
practice-no-limit = Eine Übung dauert ein paar Minuten. Wiederholt sie sich, läuft sie, bis du sie mit /practice beendest.
practice-one-at-a-time = Erst einmal eine Übung. Sag mir danach die nächste.
practice-quiet = Um { $time } hat { $name } Ruhezeit, da erinnere ich nicht. Schreib es mir noch einmal mit einer anderen Uhrzeit.
practice-stopped = Beendet. Es kommen keine Erinnerungen mehr.
practice-gone = Diese Übung ist nicht mehr eingeplant.
practice-reminder = Deine Eltern haben ein paar Minuten Üben eingeplant: { $what }. Wann immer du so weit bist.
practice-start = Los
practice-result =
    { $name } hat geübt: { $what }.
    { $result }
practice-score = { $solved } von { $problems } richtig, { $unaided } auf Anhieb und ohne Hilfe.
practice-tricky = Knifflig war: { $example }
heard-what-to-revise =
    was soll ich uben, was soll ich wiederholen, was soll ich lernen, was muss ich uben, was kann ich uben,
    was soll ich heute uben, was soll ich heute lernen
heard-revise-when = heute, jetzt
heard-practice-word = uben, ubung, ubungen, ubt, wiederholen, einplanen
heard-practice-linking =
    fur, mit, die, das, den, und, am, soll, bitte, abend, abends, nachmittag, heute, jetzt, machen, muss, sie, er,
    ein bisschen, lass
heard-practice-request = erinnere, frag, gib, hilf, ich mochte
heard-practice-manage = stoppe, beende, losche, andere, keine, mehr, zeig, welche
heard-practice-amount = Minuten, Fragen, Aufgaben
heard-practice-until = bis zu, bis zum
heard-practice-for-a-while = diese Woche, diesen Monat
heard-practice-times-a-week = mal pro Woche, mal die Woche, mal in der Woche
heard-practice-twice-a-week = zweimal pro Woche, zweimal die Woche
heard-practice-through = bis
heard-practice-and = und
heard-practice-mixed = gemischt, mischung, uben
heard-practice-at = um, gegen
heard-practice-morning = morgens, fruh, jeden morgen
heard-practice-tomorrow = morgen
heard-practice-each = jeden, jede woche, immer
heard-practice-school-days = schultag, schultagen, an schultagen, montag bis freitag, werktags, wochentags
heard-practice-weekends = wochenende, wochenenden
heard-practice-every-day = jeden tag, taglich, jeden abend, jeden morgen
heard-practice-day-1 = montag, montags
heard-practice-day-2 = dienstag, dienstags
heard-practice-day-3 = mittwoch, mittwochs
heard-practice-day-4 = donnerstag, donnerstags
heard-practice-day-5 = freitag, freitags
heard-practice-day-6 = samstag, samstags
heard-practice-day-7 = sonntag, sonntags
