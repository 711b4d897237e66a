progress-none = { $name } n'a pas travaillé avec moi ces { $days } derniers jours.
progress-minutes =
    { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
progress-time = { $name } a passé environ { $minutes } avec moi ces { $days } derniers jours
progress-no-problems = { $time }, sans exercice précis.
progress-solved = { $time }. Exercices résolus : { $solved } sur { $problems } ({ $unaided } sans aide).
progress-topic = { $topic } : { $solved } sur { $problems } résolus
progress-topic-hard = { $topic }, { $hard } avec peine
progress-stuck = A bloqué sur : { $problems }
progress-slips = Une erreur répétée : { $problems }

## The Sunday digest

digest-heading = Votre bilan du dimanche, du { $from } au { $to }. La suite est dans /dashboard.
digest-lines =
    Temps avec moi : { $time }. Résolus : { $solved }
    En bonne voie : { $well }
    A bloqué sur : { $stuck }
    À essayer à table : { $idea }
    À venir : { $coming }
digest-time = environ { $minutes } min
digest-solved = { $solved } sur { $problems }, { $unaided } sans aide
digest-none = aucun
digest-nothing = rien
digest-no-problems = aucun exercice tenté
digest-no-dates = rien au calendrier
digest-and-more = { $items } et { $count } de plus
digest-too-soon = trop tôt pour le dire
