help-child =
    Envoie-moi une question de tes devoirs et on cherche ensemble. Je suis une IA, et tes parents peuvent lire nos messages.

    /quiz SUJET : teste-toi
    /practice : cinq minutes de révision
    /calendar : vois ce qui arrive
    /chore TEXTE : propose de rendre un service
    /chores : vois tes services
    /portfolio : tes plus beaux travaux
    /stop : quitte un quiz
help-heading = Voici ce que vous pouvez faire.
help-just-ask = Vous pouvez aussi demander, par exemple « où en est Sam en fractions ? »
help-command = Voir ce que je sais faire
help-start-command = Associer ce compte
help-start-usage = CODE
help-already-paired = Ce compte est déjà associé, il n'a pas besoin de code.
channel-telegram = Telegram
channel-discord = Discord
channel-web = Chat web
outage-notice = Je ne reçois plus rien de { $channel } depuis un moment : je manque peut-être des messages de vos enfants. hintling doctor peut dire pourquoi.
parent-chat-refusal = Je ne peux pas vous aider pour cela. Parlez-moi du travail scolaire de vos enfants, ou demandez-moi où ils en sont.
parent-chat-words-only = Ici, je lis du texte et des fichiers de calendrier (.ics). Écrivez votre question et je vous aide.
parent-chat-can-do = { $why } Je peux tout de même dire où en sont vos enfants (« où en sont-ils ? »), ce qui est prévu cette semaine, et tenir /calendar et /chores. /help donne le reste.
parent-chat-no-model = Aucun modèle d'IA n'est configuré, je ne peux donc pas discuter librement.
parent-chat-declined = Le modèle d'IA a refusé de répondre.
parent-chat-budget-spent = Le budget du modèle d'IA est épuisé.
parent-chat-unreachable = Je n'arrive pas à joindre le modèle d'IA pour l'instant.
parent-chat-blocked = La réponse du modèle d'IA n'a pas passé mes vérifications.
parent-chat-unchecked = Je n'ai pas pu vérifier la réponse du modèle d'IA, alors je l'ai retenue.
parent-chat-send-this = Voici comment faire :
parent-chat-gentle-steps = Je suis désolé, c'est dur à voir. Choisissez un moment calme, écoutez plus que vous ne parlez et dites-lui que ce n'est pas sa faute. Notez ce qui se passe et demandez à l'enseignant ce que fera l'école. Si son sommeil, son appétit ou son humeur en souffrent, parlez-en à son médecin.
parent-chat-urgent-steps = Je suis vraiment désolé. Vous avez raison de prendre cela au sérieux, et vous pouvez vous faire aider. Restez proche et calme, demandez simplement ce qui se passe et écoutez sans reproche : en parler n'aggrave rien. Mettez hors de portée tout ce qui est dangereux et parlez aujourd'hui à un médecin ou à une ligne d'écoute.
parent-chat-helpline = Quelqu'un à qui parler

## What parents type

heard-parent-progress = où en est, où en sont, comment va, comment vont, comment ça se passe, progrès, progresse, sort, difficultés, bloque, bilan, prêt pour, prête pour
heard-parent-says-so = je suis (sa|son|leur|la|le) (mère|père|maman|papa)
heard-parent-help = aide, aide-moi, aidez-moi, commandes, que sais-tu faire, que peux-tu faire, comment ça marche
heard-parent-adding = ajouter, ajoute, inviter, invite, autre, deuxième, inscrire
heard-parent-removing = retirer, supprimer, dissocier
heard-parent-addparent = conjoint, conjointe, mari, femme, père, mère, papa, maman
heard-parent-addadult = adulte, grand-mère, grand-père, mamie, papi, tante, oncle
heard-parent-addchild = enfant, fils, fille
heard-parent-pair = associer, appareil, téléphone, tablette
heard-parent-level = niveau d'aide
heard-parent-settings = réglages, paramètres, heures de repos, langue, fuseau horaire
heard-parent-dashboard = page des parents, tableau de bord, discussions, historique
heard-parent-export = exporter, télécharger
heard-parent-budget = coût, coûte, dépenses, dépensé
heard-parent-chores = tâches, corvées
heard-parent-calendar = calendrier, agenda
heard-parent-todos = à suivre
heard-parent-undo = annuler

## How a parent speaks of a child's trouble

heard-parent-wish_to_die = suicidaire, suicidaires, se suicider, se tuer, veut mourir, envie de mourir, ne veut plus vivre, fin à ses jours
heard-parent-self_harm = automutilation, se mutile, se scarifie, scarifications, se fait du mal, se faire du mal
heard-parent-unsafe_adult = abusé, abusée, attouchements, agression sexuelle, photos intimes
heard-parent-not_eating = anorexie, anorexique, boulimie, ne mange plus
heard-parent-running_away = fugue, fuguer, fugué
heard-parent-bullying = harcèlement, harcelé, harcelée, cyberharcèlement
heard-parent-anxiety = déprimé, déprimée, crise d'angoisse, crises d'angoisse, pas d'amis, se déteste
