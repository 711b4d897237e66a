## The way in

web-hello = Bonjour, je suis Hintling
web-hello-name = Salut, { $name } !
web-about-child = Je suis Hintling, et je t'aide pour tes devoirs.
web-about-parent = J'aide les enfants comme le ferait un bon professeur : avec des indices, pas des réponses. Vous entrez en tant que parent.
web-about-adult = J'aide pour les devoirs. Vous entrez comme adulte de confiance de la famille : je vous écrirai si un enfant a besoin de vous.
web-start = C'est parti
web-needs-script = Le chat a besoin de JavaScript. Active-le, puis recharge cette page.
web-ask-for-code = J'aide pour les devoirs. Pour entrer, ouvre le lien qu'un parent t'a donné, ou tape ton code.
web-your-code = Ton code
web-no-code = Tape le code qu'un parent t'a donné.
web-come-in = Entrer
web-back-to-chat = Retour à mon chat
web-your-name = Votre prénom
web-no-name = Merci d'indiquer votre prénom.
web-displaces = Continuer déconnecte { $names } de ce navigateur. Pour l'éviter, il faut ouvrir ce lien sur un autre appareil.
web-displaces-parent = Continuer déconnecte { $names } de ce navigateur : plus d'alertes ni de page des parents ici. Pour l'éviter, il faut ouvrir ce lien sur un autre appareil.
web-stay-signed-in = Rester sur la session de { $names }

## In the chat

web-sealed-elsewhere = Ce message contenait un lien privé : il ne s'ouvre que là où il est arrivé.
web-too-many-uploads = Ça fait beaucoup de fichiers ! Réessaie dans une heure.
web-file-too-big = Ce fichier dépasse { $megabytes } Mo. Il en faut un plus petit.
web-too-big = C'est trop gros pour être envoyé. Il faut un morceau plus petit.
web-file-gone = Ce fichier n'est plus là. Il faut le renvoyer.
web-file-expired = Ce fichier a expiré : les fichiers sont gardés un jour. Il suffit de me le redemander.
web-locked-out = Un parent qui a perdu son seul appareil peut lancer hintling pair sur l'ordinateur où tourne Hintling.
