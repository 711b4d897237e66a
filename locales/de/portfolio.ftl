portfolio-add = Ins Portfolio aufnehmen, für die ganze Familie
portfolio-work = Die Arbeit
portfolio-send-it = Schick /portfolio und einen Titel, dann deine Arbeit in der nächsten Zeile. Ich speichere nur Text, keine Fotos.
portfolio-heading = Im Portfolio:
portfolio-empty = Im Portfolio ist noch nichts.
portfolio-command = Das Portfolio ansehen oder eine Arbeit hinzufügen
portfolio-usage = [TITEL: ARBEIT]
heard-portfolio-add = - (tu|leg|pack) das in mein portfolio
