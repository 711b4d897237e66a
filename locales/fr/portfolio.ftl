portfolio-add = Ajouter au portfolio, pour toute la famille
portfolio-work = Le travail
portfolio-send-it = Envoie /portfolio et un titre, puis ton travail à la ligne. Je ne garde que du texte, pas de photos.
portfolio-heading = Dans le portfolio :
portfolio-empty = Il n'y a encore rien dans le portfolio.
portfolio-command = Voir le portfolio ou y ajouter un travail
portfolio-usage = [TITRE: TRAVAIL]
heard-portfolio-add = - (ajoute|mets) (ça|ceci) (à|dans) mon portfolio
