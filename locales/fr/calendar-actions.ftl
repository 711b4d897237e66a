calendar-action-add = Ajouter au calendrier
calendar-action-move = Déplacer dans le calendrier
calendar-action-remove = Retirer du calendrier
calendar-action-import = Importer des dates
