## The frame

page-skip = Aller à la page
page-sections = Rubriques
page-pages = Pages
page-waiting = en attente
page-sign-out = Se déconnecter
page-go-back = Revenir
page-cannot = Cette page ne peut pas faire cela.
page-more = Suite
page-previous = Retour
page-everyone = Tout le monde
page-child = Enfant
page-today = Aujourd'hui
page-yesterday = Hier
page-done = Fait
page-part-of = { $part } sur { $whole }
page-no-children = Pas encore d'enfant
page-no-children-advice = Envoyez-moi `/addchild Sam 9` dans le chat, avec le prénom et l'âge de votre enfant.
page-section-homework = Devoirs
page-section-needs-you = À traiter
page-section-chats = Discussions
page-section-family = Famille
page-section-settings = Réglages

## The way in

page-how-to-enter = Envoyez-moi /dashboard dans votre propre chat et je vous donnerai un lien.
page-dead_link = Ce lien n'est plus valable. Chacun sert une fois, pendant { $minutes } minutes.
page-too_many_guesses = Trop d'essais. Attendez un quart d'heure.
page-out-of-date = Ce formulaire a expiré
page-out-of-date-advice = Rien n'a changé. Rouvrez la page et réessayez.
page-open = Ouvrir la page des parents
page-welcome = Bienvenue
page-welcome-advice = Voyez où en sont les devoirs et ce qui vous attend. Si vos enfants utilisent cet appareil, déconnectez-vous à la fin.
page-for-parents = Cette page est pour les parents
page-signed-out = Déconnexion effectuée
page-command = Ouvrir la page des parents
page-link = Voici votre page des parents. Le lien sert une fois, pendant { $minutes } minutes. Gardez-le pour vous.
page-link-only-here = Il ne s'ouvre que sur l'ordinateur où tourne Hintling. Pour un téléphone sur votre réseau, réglez HOST=0.0.0.0 et redémarrez.

## This week

page-week = Cette semaine
page-week-byline = { $age } ans · { $days } derniers jours
page-week-none = Pas de devoirs avec moi cette semaine. Si { $name } n'a pas encore d'appareil, envoyez-moi `/pair { $name }`.
page-week-unaided = résolus sans aide
page-week-time = temps environ
page-week-cost = coût
page-week-minutes = { $minutes } min
page-week-hours = { $hours } h { $minutes }
page-week-chart = Minutes par jour
page-week-chart-spoken = Temps quotidien de { $name } : { $days }.
page-week-topics = Sujets
page-week-solved = { $solved } sur { $problems } résolus
page-week-also = Aussi : { $topics }
page-week-stuck = A bloqué sur
page-week-urgent =
    Vous avez { $count } { $count ->
        [one] alerte urgente
       *[other] alertes urgentes
    }.
page-week-look = Voir maintenant

## Problems

page-problems = Exercices en cours
page-problems-about = Je garde pour moi la réponse de chacun. Débloquer me permet de l'expliquer. Fermer le marque comme terminé, et je ne le surveille plus. Votre enfant en est informé.
page-problems-none = Aucun exercice en cours
page-problems-none-advice = Un exercice reste ici jusqu'à ce qu'il soit résolu ou expliqué, ou pendant deux semaines.
page-problems-help = Aide jusqu'ici : { $rung }
page-problems-no-help = Pas encore d'aide
page-problems-tries =
    { $count } { $count ->
        [one] vrai essai
       *[other] vrais essais
    }
page-problems-unlock = Débloquer
page-problems-is-unlocked = Débloqué
page-problems-unlocked = Débloqué. Je peux l'expliquer maintenant.
page-problems-close = Fermer
page-problems-closed = Fermé. Vous pouvez l'annuler plus bas.
page-problems-closed-lately = Fermés depuis hier

## Spending

page-spending = Dépenses
page-spending-none = Rien n'est dépensé
page-spending-none-advice = Aucun modèle n'est configuré : mon tuteur intégré fait le travail, gratuitement. `hintling setup` en ajoute un.
page-spending-caps = Par rapport à vos plafonds
page-spending-last-hour = Dernière heure
page-spending-about = Le mois repart le { $day }. Une séance peut coûter jusqu'à { $cap }. { budget-rule }
page-spending-change = Changer les plafonds
page-spending-where = À quoi cela a servi
page-spending-nothing-yet = Rien n'a été dépensé ce mois-ci.

## Needs you

page-needs-you = En attente
page-needs-you-none = Rien ne vous attend
page-needs-you-none-advice = Les alertes, les demandes et les choses à suivre vous attendront ici.
page-mend-place = Choisir votre pays
page-mend-devices = Voir les comptes
page-mend-people = Voir les personnes
page-alert = { $name } a écrit quelque chose qui parle peut-être de ceci : { $about }.
page-alert-danger = Si quelqu'un est en danger, appelez les secours.
page-alert-see = J'ai vu
page-alert-seen = Marquée comme vue.
page-alert-seen-by = Vue par { $name }.
page-alert-an-adult = un adulte
page-alert-not-found = Je ne trouve pas cette alerte dans votre famille.
page-alert-urgent = Urgent
page-alert-low = Inquiétude
page-try-out = Essai d'un parent
page-whole-family = Toute la famille
page-todos = À suivre
page-ticked = C'est coché.
page-approved = Accepté.
page-declined = Refusé.
page-undone = Annulé.
page-decided = Traité
page-decided-none = Rien pour l'instant
page-decided-none-advice = Ce que vous acceptez reste ici, avec un bouton pour l'annuler.

## Transcripts

page-chats = Échanges
page-chats-show = Afficher
page-chats-all = Tout
page-chats-refused = Refusé
page-chats-blocked = Bloqué
page-chats-disliked = Pas aimé
page-chats-liked = Aimé
page-chats-none = Rien à lire
page-chats-none-all = Chaque question apparaîtra ici, avec ma réponse et sa raison.
page-chats-none-refused = Je n'ai rien eu à refuser.
page-chats-none-blocked = Aucun brouillon n'a été bloqué.
page-chats-none-disliked = Aucune réponse n'a reçu de pouce baissé.
page-chats-none-found = Aucun résultat. Essayez moins de mots ou une date plus récente.
page-chats-search = Chercher
page-chats-day = Aller à une date
page-chats-find = Voir
page-chats-bad-day = Je n'ai pas compris cette date. Écrivez-la comme 2026-03-31.
page-chats-around = Voir dans la discussion
page-chats-newest = Les derniers
page-chats-newer = Plus récents
page-chats-older = Plus anciens
page-turn-asked = { $name } a demandé
page-turn-replied = Hintling a répondu
page-turn-no-words = Sans texte : une photo ou un fichier
page-turn-note = Note
page-turn-decided = Décision du code
page-turn-drafts =
    { $count } { $count ->
        [one] brouillon jamais montré
       *[other] brouillons jamais montrés
    }
page-turn-unchecked = Retenu, faute de vérification
page-turn-thinking = Réflexion
page-fact-wants = Compris comme
page-fact-subject = Matière
page-fact-pressure = A réclamé la réponse
page-fact-worry = Inquiétude
page-fact-labelled = Classé par
page-fact-sure = Certitude du refus
page-fact-level = Niveau d'aide
page-fact-rung = Aide permise
page-fact-verdict = Sa réponse
page-fact-tries = Vrais essais
page-fact-skill = Fonction
page-fact-writer = Écrit par
page-fact-tools = Outils
page-fact-tool-refused = { $tool } (refusé : { $why })
page-fact-thinking = Réflexion montrée

## The labels that a turn keeps. One with no message here is shown as it is stored.

page-label-yes = oui
page-label-no = non
page-label-none = aucune
page-label-low = légère
page-label-urgent = urgente
page-label-code = le code
page-label-code-and-model = le code et le modèle
page-label-model = le modèle
page-label-built-in-tutor = le tuteur intégré
page-label-fixed-reply = réponse fixe
page-label-right = juste
page-label-wrong = fausse
page-label-help = de l'aide
page-label-hint = un indice
page-label-answer = une réponse, ou sa demande
page-label-example = un exemple

## Refusals

page-refusals = Refus
page-refusals-period = Période
page-refusals-days = { $days } jours
page-refusals-year = Un an
page-refusals-none = Aucun refus
page-refusals-none-advice = Quand je refuse un message hors devoirs ou inadapté, il est compté ici.
page-refusals-count =
    { $count } { $count ->
        [one] message refusé
       *[other] messages refusés
    }
page-refusals-read = Les lire
page-refusals-change = Changer les seuils

## Downloads

page-download = Télécharger
page-download-csv = Le relevé, dans un tableur
page-download-csv-about = Chaque échange : ce qui a été dit, la décision du code, les brouillons bloqués, le modèle et son coût. Les relevés des enfants sont gardés 18 mois, ceux des parents 13.
page-download-who = Qui
page-download-when = Quand
page-download-all-time = Depuis le début
page-this-month = Ce mois-ci
page-last-month = Le mois dernier
page-this-year = Cette année
page-download-button = Télécharger le CSV
page-download-archive = Tout sur un enfant
page-download-archive-about = Un zip de fichiers texte : discussions, brouillons, exercices, tâches, dates et portfolio. Il s'ouvre sans Hintling.

## Family life

page-calendar = Calendrier
page-calendar-coming = À venir
page-calendar-none = Rien à venir
page-calendar-none-advice = Donnez-moi une date dans le chat, comme « ajoute dictée vendredi », ou envoyez-moi le fichier de calendrier de l'école.
page-chores = Tâches
page-chores-to-do = À faire
page-chores-for = pour { $reward }
page-chores-none = Aucune tâche
page-chores-none-advice = Chacun peut en proposer une dans le chat avec `/chore`. Elle apparaît ici une fois acceptée.
page-chores-how = Pour en cocher une, envoyez `/chores` dans le chat.
page-portfolio = Portfolio
page-portfolio-none = Aucun travail gardé
page-portfolio-none-advice = Quand un enfant est fier d'un travail, il peut me demander de le mettre ici. Vous l'acceptez d'abord.

## Settings

page-people = Personnes
page-children = Enfants
page-child-settings = Réglages d'un enfant
page-child-age = { $age } ans
page-not-joined = Invitation en attente
page-child-quiet = repos { $from }–{ $to }
page-child-quiet-now = C'est l'heure du repos pour { $name }.
page-child-subjects-about = Pour une matière qui demande plus d'aide, ou moins.
page-change = Modifier
page-role-parent = Parent
page-role-adult = Adulte de confiance : alertes seulement
page-you = Vous
page-invite = Pour inviter quelqu'un, envoyez `/addchild`, `/addparent` ou `/addadult` dans le chat.
page-remove = Retirer
page-removal = Retirer quelqu'un
page-keep = Ne pas retirer
page-devices = Appareils
page-unreachable = Injoignable
page-this-page = Cette page
page-unpair = Dissocier
page-unpair-about = Dissocier ne supprime aucune discussion.
page-general = Général
page-limits = Limites
page-save = Enregistrer
page-not-saved = Non enregistré. { $label } : { $reason }
page-for-example = Par exemple : { $example }.
page-turn-pressed = A appuyé sur un bouton : { $button }
page-label-more = une demande d'aide
page-label-nothing = un blocage
page-label-reply = une réponse à ma question
page-label-working = un calcul détaillé
page-label-idea = une idée
page-label-unsure = incertain
page-label-about = une question sur l'exercice
page-label-take-up = la reprise d'un exercice
page-label-tasks = un nouveau travail
page-label-material = un document de travail
page-label-park = remettre à plus tard
page-label-misread = j'avais mal lu
page-label-practise = s'entraîner
page-label-skip = passer
page-label-drift = hors sujet
page-label-stop = arrêter
page-label-general = une question générale
page-label-chat = bavardage
page-label-old-button = un ancien bouton
page-label-wrong-form = juste, sous une autre forme
page-label-part = une partie seulement
page-label-partly = en partie juste
page-label-guess-list = une liste d'essais au hasard
page-label-choice = un choix
page-label-pick = un exercice
page-label-meant = le sens voulu
page-label-ask = demander aux parents
page-label-asktime = plus de temps
page-label-choredone = tâche faite
page-label-chip = avis
