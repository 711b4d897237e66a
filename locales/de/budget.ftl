budget-command = Die Kosten der Modelle ansehen oder ein Limit setzen
budget-usage = [Monat|Stunde|Sitzung] [DOLLAR]
budget-dollars = { $amount } $
budget-under = unter { $amount }
budget-heading = Das Budget deiner Familie
budget-changed = Erledigt. So sieht dein Budget jetzt aus.
budget-figures =
    Dieser Monat: { $month } von { $monthCap }, Neustart am { $renews }.
    Letzte Stunde: { $hour } von { $hourCap }.
    Pro Sitzung: bis zu { $sessionCap }.
budget-rule = Bei 80 % eines Limits wechsle ich zum günstigsten Modell. Am Limit gebe ich nichts mehr aus und helfe weiter bei Rechnungen und Gleichungen.
budget-no-model = Es ist kein Modell eingerichtet, also wird nichts ausgegeben.
budget-how-to-set = Um ein Limit zu ändern, schick /budget 30 für den Monat, /budget Stunde 10 oder /budget Sitzung 2.
budget-by-skill = Dieser Monat, nach Funktion
budget-in-dollars = Modelle werden in US-Dollar abgerechnet. Bitte gib das Limit in Dollar an.
budget-one-amount = Ich brauche einen Betrag in Dollar, etwa 12 oder 12,50. { budget-how-to-set }
budget-at-most-month = Das Monatslimit darf höchstens { $most } sein.
budget-at-most-hour = Das Stundenlimit darf höchstens { $most } sein.
budget-at-most-session = Das Sitzungslimit darf höchstens { $most } sein.
heard-budget-month = monat, monatlich
heard-budget-hour = stunde, stündlich
heard-budget-session = sitzung
heard-budget-filler = pro, je, auf, limit

## Notices

budget-cap-month = Monatsbudget
budget-cap-hour = Stundenbudget
budget-cap-session = Sitzungsbudget
budget-still-helping = Bei Rechnungen und Gleichungen helfe ich weiter, und Warnungen kommen weiterhin an.
budget-doctor = Wer Hintling betreibt, kann das prüfen mit: hintling doctor
budget-cap_near = Deine Familie hat 80 % vom { $cap } ({ $limit }) verbraucht, darum nutze ich das günstigste Modell. Ansehen oder ändern: /budget.
budget-cap_reached = Deine Familie hat das { $cap } ({ $limit }) erreicht, darum nutze ich keine bezahlten Modelle mehr. { budget-still-helping } Erhöhe es mit /budget.
budget-period-day = den Tag
budget-period-month = den Monat
budget-skill-spent = Die Funktion { $skill } hat ihr Budget für { $period } ({ $limit }) verbraucht und nutzt das günstigste Modell. Deine Limits gelten weiter: siehe /budget.
budget-provider-anthropic = Anthropic
budget-provider-openai = Dein Modellserver
budget-provider-transcription = Dein Transkriptionsserver
budget-trouble-key = { $provider } nimmt den Schlüssel nicht an.
budget-trouble-spend_limit = { $provider } meldet, dass das Konto sein eigenes Ausgabenlimit erreicht hat.
budget-trouble-model = { $provider } kennt das Modell nicht, das ich nutzen soll.
budget-account = { $trouble } { budget-still-helping } { budget-doctor }
budget-faults = Das Modell, das meine Antworten prüft, liefert Unbrauchbares. Darum halte ich Ungeprüftes zurück und helfe einfacher als sonst. Niemand hat etwas falsch gemacht. { budget-doctor }
