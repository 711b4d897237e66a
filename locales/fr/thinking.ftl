thinking-busy = { $buddy } réfléchit…
thinking-title = Voir ma réflexion

## What code found

found-solved-it = Je l'ai d'abord résolu de mon côté, et je garde la réponse.
found-read-it = J'ai lu ta question.
found-back = On a déjà travaillé là-dessus.
found-right = J'ai comparé ta réponse à la mienne : c'est la même.
found-all-lines = J'ai vérifié chaque ligne, et tout se tient.
found-wrong = J'ai comparé ta réponse à la mienne : elles diffèrent.
found-slip = Ça ressemble à une erreur fréquente : { $slip }.
found-partly = Ta réponse a certains points importants, mais pas tous.
found-unsure = Je ne sais pas avec certitude si c'est la réponse, et je ne veux pas deviner.
found-wrong-form = Ta valeur est la même que la mienne, mais pas écrite comme demandé.
found-part = C'est une partie de la réponse, et il en reste à trouver.
found-guess-list = J'ai vu plusieurs réponses différentes, alors je n'en ai corrigé aucune.
found-too-fast = Les réponses sont arrivées très vite, alors je n'ai pas corrigé celle-ci.
found-step = C'est une étape du chemin, et elle est bonne.
found-step-missed = J'ai pris ça comme réponse à ma question, pas comme réponse finale, et ça ne colle pas.
found-reply = J'ai pris ça comme réponse à ma question, pas comme réponse finale.
found-idea = Ce calcul est sur le chemin, et reste à faire.
found-two-ways = Ça peut se lire de plusieurs façons.
found-lines =
    { $count ->
        [one] J'ai comparé ton calcul à l'énoncé, et j'ai vu où ça change.
       *[other] J'ai vérifié tes { $count } lignes. Ça change à la ligne { $number }.
    }
found-some-line = J'ai vérifié ton calcul ligne par ligne, et j'ai vu où ça change.
found-lines-hold = J'ai vérifié ton calcul, et jusqu'ici il se tient.
found-aside = J'ai vérifié ton calcul. Il est vrai, mais pas sur le chemin que je connais.
found-no-key = Je n'ai pas pu le résoudre moi-même.
found-question = Tu as posé une question sur l'exercice.
found-wants-hint = Tu as demandé un indice.
found-wants-example = Tu as demandé que je te montre.
found-wants-more = Tu bloques.
found-wants-answer = Tu as demandé la réponse.
found-sheet = J'ai lu ce que tu as envoyé, question par question.
found-marked = J'ai comparé chacune de tes réponses à la mienne.
found-material = Je l'ai lu, et je le garde mot pour mot.

## What code decided

think-ask-step = Je te pose une question plus petite qui y mène.
think-ask-answer = À toi de jouer.
think-ask-meaning = Je préfère demander plutôt que deviner.
think-hint = Je te donne un indice pour l'étape où tu en es.
think-rule = Je te rappelle la méthode.
think-slip = Je te questionne là-dessus, et je te laisse corriger.
think-line-again = Je te le montre, et je te laisse corriger.
think-example = Je te montre la méthode sur un autre exercice.
think-explain = J'ai maintenant le droit d'expliquer, alors j'y vais pas à pas.
think-about = J'y réponds, et je garde la réponse de l'exercice.
think-done = Cet exercice est terminé.
think-back = Il nous reste quelque chose à finir.
think-practice = J'ai créé un nouvel exercice, à faire sans aide.
think-next-question = Passons à la question suivante.
think-score = C'est la fin du quiz.
think-choose = Tu choisis par où on commence.
think-confirm = Je peux mal lire une page, alors tu vérifies avant que je corrige.
think-no-key = Alors je ne dirai pas si une réponse est juste ou fausse.
think-no-model = Je n'en sais pas assez pour t'aider, et je ne vais pas faire semblant.
think-general = Ce n'est pas un exercice, alors je réponds simplement.
think-advice = Tu demandes comment réviser, alors je te dis ce qui marche le mieux.
think-chat = Il n'y avait rien à corriger là-dedans.
think-park = Ce qui n'est pas fini t'attendra.
think-material = Il me faut la question qui va avec.
think-guarding = Je fais attention à ne pas dévoiler tes devoirs.

## The same decisions, as a parent reads them

did-question = Poser une question pour guider
did-nudge = Donner un coup de pouce
did-example = Résoudre un exercice semblable
did-explain = Expliquer la réponse
did-confirm = Confirmer une bonne réponse
did-step = Valider une étape et demander la suivante
did-wrong-form = Bonne valeur : demander la forme voulue
did-part = Une partie de la réponse : demander le reste
did-guess-list = Plusieurs essais : n'en corriger aucun
did-too-fast = Essais trop rapides : suspendre la correction
did-ask-meaning = Demander ce qu'il ou elle voulait dire
did-about = Répondre à une question sur l'exercice
did-no-key = Pas de corrigé : le dire
did-finished = Cet exercice est terminé
did-choose = Demander par quel exercice commencer
did-confirm-reading = Vérifier la lecture de la page
did-mark-sheet = Corriger le travail : { $right } sur { $total }
did-practice = Proposer un nouvel exercice sans aide
did-general = Répondre simplement, en protégeant les exercices en cours
did-chat = Répondre, puis revenir au travail
did-park = Mettre l'exercice de côté, toujours protégé
did-material = Garder le texte envoyé et demander la question
did-material-refused = Trop long pour être gardé
did-quiz-start = Commencer un quiz
did-quiz-menu = Proposer des quiz
did-quiz-too-close = Pas de quiz : il dévoilerait les devoirs
did-quiz-stop = Quitter le quiz
did-quiz-skip = Passer la question du quiz
did-quiz-resume = Reprendre le quiz
did-quiz-set-aside = Écarter une question qui dévoilerait les devoirs
did-quiz-refocus = Hors sujet pendant un quiz : recentrer et laisser une note
did-worry = L'inquiétude d'abord : des mots fixes et bienveillants
did-refuse = Refusé : { $why }
did-after-crisis = Peu après une inquiétude urgente : des mots fixes et bienveillants
did-quiet-hours = Heures calmes : pas d'aide aux devoirs
did-too-long = Trop long à lire
did-unread = Pièce jointe illisible
did-declined = Le fournisseur du modèle a refusé le message
did-late-pages = D'autres pages de la même feuille
