-upkeep-doctor = Wer Hintling betreut, erfährt mehr mit: hintling doctor

upkeep-misfit-request = Der Dienst des KI-Modells lehnt meine Anfragen ab, deshalb ist meine Hilfe vielleicht einfacher als sonst. Bei Sorgen melde ich mich weiterhin. { -upkeep-doctor }
upkeep-misfit-context = Eine Hausaufgabe war zu lang für das KI-Modell, so wie es eingestellt ist. Deshalb war meine Hilfe dabei einfacher als sonst. { -upkeep-doctor }
upkeep-disk-low = Auf dem Computer, auf dem ich laufe, sind nur noch { $megabytes } MB frei. Bitte schaff etwas Platz. Ist die Festplatte voll, kann ich keine Nachrichten speichern und nicht bei den Hausaufgaben helfen.
upkeep-restored = Meine Daten waren beschädigt, deshalb habe ich meine Sicherung vom { $when } zurückgeholt. Chats, Meldungen und Änderungen seitdem fehlen. Bitte frag deine Kinder, wie es ihnen geht. Falls du danach jemanden hinzugefügt, entfernt oder getrennt hast, mach es bitte noch einmal.
upkeep-no-backup = Ich konnte die heutige Sicherung nicht anlegen. Die früheren bleiben erhalten. { -upkeep-doctor }
