test-offer = Le { $day }, tu as : { $title }. Veux-tu un plan pour te préparer ? Quelques minutes, sur quelques jours.
test-make-plan = Faire un plan
test-ask-topics = { $title } : ce sera sur quoi ? Écris les sujets ou choisis-en un.
test-type-topics = { $title } : ce sera sur quoi ? Écris les sujets.
test-left-out = Je ne peux pas poser de questions sur { $topics }, alors révise ça avec ton cahier.
test-too-many = Un plan contient { $most } sujets, donc j'ai laissé de côté : { $topics }.
test-plan = Ton plan pour { $title }, le { $day }. Sujets : { $topics }.
test-line-check = { $day } : un point rapide sur ce que tu sais
test-line-practice = { $day } : cinq minutes d'entraînement
test-line-mock = { $day } : un contrôle blanc
test-start-check = Faire le point
test-start-practice = S'entraîner
test-start-mock = Faire le contrôle blanc
test-add-topic = Ajouter un sujet
test-drop = Pas de plan, merci
test-dropped = D'accord, pas de plan. /practice est là si tu veux.
test-gone = Je n'ai plus de plan pour ce contrôle. /practice est là si tu veux.
test-remind = Cinq minutes pour { $title }, le { $day } ? Quand tu veux.
test-remind-mock = C'est demain : { $title }. Voici un contrôle blanc si tu veux, puis une bonne nuit de sommeil.
test-mock-result =
    { $name } a fait un contrôle blanc pour { $title }.
    { $result }
    { $readiness }
test-ready = Tout semble acquis
test-nearly = Presque au point
test-not-yet = Pas encore au point
test-unknown = Trop tôt pour le dire
test-none = Le calendrier n'a aucun contrôle pour { $name } dans les { $days } prochains jours.
heard-school-test = contrôle, controle, évaluation, evaluation, interro, interrogation, dictée
heard-test-science = sciences, physique, chimie
heard-test-other-subject = biologie, svt, histoire, géographie
heard-test-ready = prêt, prête
heard-other-test = sang, vue, médical, technique, dentaire
heard-test-and = et
heard-test-lead = cest sur, sur, le, les, mon, pour, aide moi a, je veux
heard-test-prepare = reviser, preparer
heard-test-no-topic = sais pas, aucune idee, bonjour, salut, merci, rien, tout, aide
