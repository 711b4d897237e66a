fixed-held-back = Gehen wir es in kleinen Stücken an. Was hast du schon versucht?
fixed-declined = Dabei kann ich leider nicht helfen. Wenn dich etwas bedrückt, sag es bitte einem Erwachsenen, dem du vertraust. Für Hausaufgaben bin ich weiter da.
fixed-broken = Entschuldige, bei mir ist etwas schiefgegangen. Du kannst nichts dafür. Versuch es bitte mit anderen Worten.
fixed-too-long = Das ist mir zu lang auf einmal. Schickst du mir nur den Teil, bei dem du Hilfe brauchst?
fixed-too-fast = Das sind viele Nachrichten! Machen wir eine kurze Pause, dann schick mir nur eine.
fixed-unreadable = Solche Nachrichten kann ich nicht lesen. Kannst du es mir aufschreiben?
fixed-not-run = Weitergeleitete oder bearbeitete Befehle führe ich nicht aus. Bitte schreib ihn als neue Nachricht.
fixed-unknown-command = Diesen Befehl kenne ich nicht. Mit /help siehst du, welche es gibt.
fixed-not-for-you = Das ist für jemand anderen in der Familie. Mit /help siehst du, was du tun kannst.
fixed-old-button = Dieser Knopf ist zu alt. Sag mir einfach, was du brauchst.
fixed-still-an-ai = Wir haben viel geschrieben, wie wäre es mit einer Pause? Denk dran: Ich bin eine KI, kein Mensch, und deine Eltern können unsere Chats lesen.
fixed-notice-not-shown = Diese Nachricht kann ich dir nicht zeigen: Sie würde die Lösung einer offenen Aufgabe verraten.
# For anyone who is not paired. It says nothing of any family.
fixed-stranger = Hallo! Ich helfe einer Familie bei den Hausaufgaben. Wenn du einen Code hast, schick mir /start und den Code im privaten Chat.
fixed-code-in-group = Codes sind privat, darum gilt dieser nicht mehr. Hol dir einen neuen und schick ihn mir direkt.
fixed-busy = Ich habe gerade viel zu tun, einen Moment. Deine Nachricht steht auf meiner Liste.
fixed-only-alerts = Danke. Ich schicke dir nur Warnungen und melde mich hier, wenn ein Kind dich braucht.
