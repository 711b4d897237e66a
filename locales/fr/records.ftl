records-command = Recevoir le relevé de chaque échange dans un tableur
records-usage = [ENFANT] [PÉRIODE]
records-unclear = Je n'ai pas compris quel enfant ou quelle période. Envoyez /export seul pour tout avoir.
records-children = Enfants : { $names }.
records-periods = Périodes : aujourd'hui, semaine dernière, ce mois, 30 jours, mars, 2026-03-01 au 2026-03-15.
records-your-family = votre famille
records-file =
    Le relevé de { $scope } : { $rows } { $rows ->
        [one] ligne
       *[other] lignes
    }.
records-part = Partie { $part } sur { $parts }.
records-range = du { $from } au { $to }
records-two-dates = { $text } peut être { $dates }. Écrivez le nom du mois.
records-backwards = Cette période finit avant de commencer. Mettez d'abord la date la plus ancienne.
heard-period-all = tout, tous
heard-period-filler = le, les, du, pour, ci
heard-period-today = aujourd'hui, aujourd’hui
heard-period-yesterday = hier
heard-period-this = ce, cette
heard-period-last = dernier, dernière, derniers, dernières
heard-period-since = depuis
heard-period-to = à, au
heard-period-day = jour, jours
heard-period-week = semaine, semaines
heard-period-month = mois, mois-ci
heard-period-year = an, ans, année

## The archive

archive-sent = Tout ce que je garde sur { $name }, en fichiers lisibles sur tout ordinateur.
archive-too-big = C'est trop gros pour ce chat. Envoyez /dashboard et téléchargez-le dans Discussions.
archive-title = { $name } : { $part }. Heures de { $zone }.
archive-chats = discussions
archive-problems = exercices
archive-chores = tâches
archive-calendar = calendrier
archive-portfolio = portfolio
archive-requests = demandes
archive-alerts = alertes
archive-todos = choses à suivre
archive-lists = listes de mots
archive-tries = essais
archive-try-right = Juste
archive-try-wrong = Pas juste
archive-try-helped = Aide reçue
archive-try-gave_up = Laissé sans réponse
archive-try-question = Question
archive-try-slip = Erreur
archive-empty = Rien n'a été gardé.
archive-material = Document
archive-problem-open = Pas terminé
archive-problem-solved = Résolu
archive-problem-explained = Expliqué
archive-problem-parent = Fermé par un parent
archive-done = Faite le { $when }
