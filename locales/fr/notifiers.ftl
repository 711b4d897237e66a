channel-ntfy = ntfy
channel-email = E-mail

## Pings. The first paragraph is the title. They name nobody, and say nothing of the worry.

ping-urgent =
    Alerte urgente de Hintling

    Un enfant a peut-être besoin de vous maintenant. { $next }
ping-low =
    Un mot de Hintling

    Un enfant a peut-être un souci. Cela peut attendre un moment calme. { $next }
ping-test =
    Alerte de test de Hintling

    Tout va bien. Les vraies alertes arriveront ici aussi : laissez-les passer même en mode silencieux.
ping-next-parent = Ouvrez Hintling pour en savoir plus, ou allez voir vos enfants.
ping-next-adult = Vous êtes l'adulte de confiance de sa famille. Si possible, parlez à l'enfant en tête à tête avant d'en parler à quiconque.
ping-page-prompt = Appuyez sur le bouton pour lire l'alerte et arrêter ses rappels.
ping-page-dead-link = Ce lien ne fonctionne plus. S'il accompagnait une alerte, prenez quand même des nouvelles de l'enfant.

## Setting them up

notify-command = Recevoir les alertes sur votre téléphone ou par e-mail
notify-usage = { "[" }PRÉNOM] ntfy|E-MAIL|test|stop
heard-notify-ntfy = téléphone, portable
heard-notify-test = essai, tester
heard-notify-off = arrêter, désactiver
heard-notify-filler = par, pour, mon, courriel
notify-about = Les alertes peuvent aussi faire sonner votre téléphone avec l'appli gratuite ntfy, ou arriver par e-mail. Elles ne contiennent ni nom ni propos.
notify-overview =
    { notify-about }

    { $now }

    Pour l'e-mail, envoyez /notify et votre adresse. Pour un adulte de confiance sans messagerie, mettez d'abord son nom : /notify Mamie mamie@example.org
notify-none = Rien n'est encore configuré.
notify-some = Déjà configuré : { $list }.
notify-button-ntfy = Configurer ntfy sur mon téléphone
notify-button-test = Envoyer une alerte de test
notify-button-off = Les désactiver
notify-ntfy-added =
    Installez l'appli ntfy et abonnez-vous à ce sujet sur { $server } :
    { $topic }

    Gardez-le secret, comme un mot de passe. J'y envoie une alerte de test, et /notify test en envoie une autre.
notify-ntfy-link = Ouvrir le sujet
notify-email-added = J'envoie une alerte de test à { $address }. Si elle n'arrive pas d'ici quelques minutes, regardez dans les indésirables.
notify-for-other = Ceci est pour { $name }. Vérifiez ensemble que le test arrive.
notify-link-is-local = Pour l'instant, le lien « J'ai vu » d'une alerte ne s'ouvre que sur l'ordinateur de Hintling. Pour l'ouvrir sur un téléphone, mettez dans PUBLIC_URL une adresse qu'il peut joindre.
notify-test-sent = J'envoie une alerte de test.
notify-removed = C'est fait. Plus aucune alerte ne partira par ntfy ou par e-mail.
notify-refused-ntfy = Le serveur ntfy a refusé l'alerte de test : les vraies n'y arriveront pas. Vérifiez NTFY_URL et NTFY_TOKEN.
notify-refused-email = Le serveur de messagerie a refusé l'alerte de test : les vraies n'y arriveront pas. Vérifiez l'adresse et le mot de passe dans SMTP_URL.
notify-email-off = Je n'ai pas de serveur de messagerie. Réglez SMTP_URL et redémarrez Hintling, ou utilisez /notify ntfy, qui ne demande rien.
notify-bad-address = Cela ne ressemble pas à une adresse e-mail. En voici une : nom@example.org
notify-address-taken = Cette adresse reçoit déjà les alertes de quelqu'un d'autre. Chaque adulte doit avoir la sienne.
notify-too-many-tests = Cela fait beaucoup de tests. Réessayez dans une heure.
notify-unknown-adult = Je ne connais pas d'adulte nommé « { $name } ». Pour ajouter un adulte de confiance, envoyez d'abord /addadult et son nom.
notify-their-own = Il faut que { $name } m'envoie /notify pour changer cela.
ping-stopped = Un parent a changé la destination des alertes de Hintling : il n'en arrivera plus ici.
welcome-also-notified = Vos alertes partent aussi par { $by } ({ $name }). Si d'autres y ont accès, envoyez /notify stop.
notify-warning-refused = Les alertes de { $name } par { $channel } ont été refusées. Reconfigurez-les avec /notify.

## On the parent page

notify-page = Alertes
notify-page-topic = Dans l'appli ntfy, abonnez-vous à `{ $topic }` sur { $server }. Gardez-le secret, comme un mot de passe.
notify-page-use-ntfy = Configurer ntfy
notify-page-use-email = Envoyer les alertes à cette adresse
