## What a child is told about a request

action-news-waiting = J'ai demandé à tes parents. Je te dirai ce qu'ils répondent.
action-news-still-waiting = J'ai déjà demandé à tes parents. Je te préviens dès qu'ils répondent.
action-news-approved = C'est oui !
action-news-arranged = Des nouvelles de tes parents :
action-news-declined = C'est non cette fois. Tu peux leur en parler.
action-news-lapsed = Personne n'a répondu à temps. Tu peux redemander.
action-news-undone = Tes parents ont annulé ceci :
action-question-closed = Cette question est close. Il suffit de me redemander si besoin.
action-too-many = Tes parents ont déjà beaucoup de demandes de ta part. Attendons d'abord leurs réponses.
action-not-now = Ça irait à tes parents, alors je ne l'ai pas envoyé. Si tu y tiens, redemande-moi dans une demi-heure.

## A request, as a parent sees it

action-a-parent = un parent
action-someone = Un parent
action-asks = { $asker } demande
action-asked = { $asker } a demandé
action-for-child = { $request }, pour { $name }
action-for-family = { $request }, pour toute la famille
action-in-try-out = { $request } (pendant un essai)
action-standing-waiting = Rien ne se passe sans l'accord d'un parent.
action-standing-approved = Accepté par { $parent }.
action-standing-declined = Refusé par { $parent }.
action-standing-lapsed = La demande a expiré sans décision : rien n'a changé.
action-standing-undone = Annulé par { $parent }.
action-approve = Accepter
action-approved = ✓ Accepté
action-decline = Refuser
action-undo = Annuler
action-already-settled = C'était déjà réglé. { $standing }
action-already-asked = Cela a déjà été demandé. { $standing }
action-check-preview = Vérifiez l'aperçu que je vous ai envoyé, puis appuyez sur Accepter.
action-parents-only = Seul un parent peut en décider.
action-not-found = Je ne trouve pas cette demande dans votre famille.
action-cannot-undo = Je ne peux pas annuler cela. { $obstacle }
action-cannot-undo-last = Je ne peux pas annuler le dernier accord. { $obstacle }
action-previous-above = L'accord précédent est juste au-dessus, avec son bouton Annuler.
action-nothing-to-undo = Il n'y a rien à annuler.
action-undo-command = Annuler le dernier accord
action-decided-by-code = Le code y a lu une demande qui attend l'accord d'un parent.

## Unlocking and closing a problem

action-unlock = Expliquer cet exercice, avec sa réponse
action-unlock-show = Montre-moi
action-unlock-not-open = Cet exercice n'est plus en cours. Envoie-moi celui que tu fais.
action-unlock-already = C'est déjà oui. Demande-moi de te l'expliquer !
action-unlock-seen = L'explication a déjà été vue.
action-problem-finished = Cet exercice a été terminé depuis.
action-close = Ranger cet exercice comme terminé
action-close-too-old = Cet exercice a plus de deux semaines : il se serait fermé tout seul.

## Words around a request

heard-request-openers = salut, bonjour
heard-request-closers = s'il te plaît, s'il te plait, s'il vous plaît, s'il vous plait, stp, svp, merci
heard-for-child = pour
