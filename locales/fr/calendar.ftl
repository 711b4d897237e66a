calendar-action-add = Ajouter au calendrier
calendar-action-move = Déplacer dans le calendrier
calendar-action-remove = Retirer du calendrier
calendar-action-import = Importer des dates

## Dates

calendar-date-format = cccc d MMMM yyyy
calendar-at = { $day } à { $time }
calendar-stretch = { $first } au { $last }
calendar-weekly = { $start }, chaque semaine
calendar-weekly-until = { $start }, chaque semaine jusqu'au { $last }
calendar-except = { $repeat }, sauf le { $gaps }
calendar-this-date-only = { $event } (cette date seulement)

## Lists

calendar-description = Voir ce qui arrive, ou ajouter, déplacer ou retirer quelque chose
calendar-usage = { "[" }ajouter|déplacer|retirer QUOI QUAND]
calendar-coming-up = À venir :
calendar-nothing = Il n'y a rien dans le calendrier.
calendar-nothing-then = Il n'y a rien dans le calendrier ({ $days }).
calendar-and-more = Et { $count } de plus.
calendar-show-more = Voir la suite
calendar-reminder = ⏰ Rappel
calendar-how-to-title = Pour le modifier
calendar-how-to =
    /calendar ajouter contrôle vendredi
    /calendar déplacer contrôle à lundi
    /calendar retirer contrôle
calendar-not-understood = Je ne trouve rien de ce nom. Pour voir des jours, essaie /calendar cette semaine ou /calendar juin.
calendar-decided-answer = Le code a répondu d'après le calendrier de la famille.

## Changes

calendar-too-long = C'est trop long pour le calendrier. Donne-moi un nom court et un jour.
calendar-just-once = Une seule fois
calendar-every-week = Chaque semaine
calendar-all-of-them = Toutes ({ $count })
calendar-every-date = { $titles } : les { $count } dates
calendar-reply-which = Tu veux dire lequel ?
calendar-reply-which-of-many = Tu veux dire lequel ? Pour un autre plus tard, redis-le avec sa date.
calendar-reply-vague = Il me faut son nom et un jour. Dis-le comme ça : « j'ai un contrôle de maths vendredi ».
calendar-reply-repeat = Je peux répéter une chose une fois par semaine : « rappelle-moi de lire chaque mardi à 17h ».
calendar-reply-end = Il me faut le premier et le dernier jour : « j'ai une sortie du 12 au 16 avril ».
calendar-reply-past = Cette date est déjà passée. Redis-le-moi avec la nouvelle date.
calendar-reply-unknown = Je ne le trouve pas parmi ce que tu peux changer. /calendar montre ce qu'il y a.
calendar-reply-already = C'est déjà dans le calendrier.
calendar-changed-since = « { $title } » a changé depuis cette demande. Refusez, puis redemandez.
calendar-undo-later-first = « { $title } » a été modifié ou retiré depuis. Annulez d'abord ce changement.

## A school's file

calendar-school-dates-title = Dates de l'école
calendar-school-dates = Envoyez-moi le fichier .ics de l'école, avec le prénom d'un enfant en légende.
calendar-the-dates = Les dates
calendar-new = Nouvelles
calendar-changed = Modifiées
calendar-removed = Retirées
calendar-untitled = Sans titre
calendar-for-everyone = Elles sont pour toute la famille, car la légende ne nomme pas un seul enfant. Pour un enfant, refusez et renvoyez le fichier avec son prénom.
calendar-left-out =
    Laissé de côté : { $named }{ $more ->
        [0] .
       *[other] , et { $more } de plus.
    }
calendar-yours-kept =
    Vos déplacements et annulations sont gardés. Le fichier indique { $named }{ $more ->
        [0] .
       *[other] , et { $more } de plus.
    }
calendar-flaw-zone = { $title } (son fuseau horaire est inconnu)
calendar-flaw-repeat = { $title } (je ne comprends pas sa répétition)
calendar-flaw-date = { $title } (sa date n'existe pas)
calendar-flaw-line = { $title } (une de ses lignes est abîmée)
calendar-nothing-new = Ces dates sont déjà dans le calendrier.
calendar-no-dates = Je ne trouve aucune date dans l'année à venir.
calendar-one-file = Envoyez-moi un seul calendrier à la fois.
calendar-file-too-big = Ce calendrier dépasse 2 Mo. Exportez seulement cette année scolaire.
calendar-file-too-many = Cela fait plus de { $most } dates en un an. Exportez une classe ou un trimestre.
calendar-file-not-utf8 = Ce calendrier n'est pas en UTF-8, ses mots seraient illisibles. Exportez-le de nouveau en UTF-8.
calendar-file-unreadable = Je ne peux pas lire ce calendrier : il est incomplet, ou ce n'est pas un fichier .ics. Téléchargez-le de nouveau.
calendar-decided-file = Le code a lu un fichier de calendrier.

## The link for a calendar app

calendar-subscribe = S'abonner dans une appli d'agenda
calendar-link = Ajoutez ce lien comme abonnement dans votre appli d'agenda. Toute personne qui l'a peut lire le calendrier de la famille.
calendar-link-label = Calendrier de la famille
calendar-link-exists = Votre famille a déjà un lien de calendrier, et je n'en garde pas de copie. Un nouveau lien désactive l'ancien.
calendar-new-link = Créer un nouveau lien
