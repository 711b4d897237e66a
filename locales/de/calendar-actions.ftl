calendar-action-add = In den Kalender eintragen
calendar-action-move = Im Kalender verschieben
calendar-action-remove = Aus dem Kalender löschen
calendar-action-import = Termine übernehmen
