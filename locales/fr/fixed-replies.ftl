fixed-held-back = Allons-y petit à petit. Qu'as-tu déjà essayé ?
fixed-declined = Je ne peux pas t'aider pour ça, désolé. Si quelque chose te tracasse, parles-en à un adulte de confiance. Je reste là pour les devoirs.
fixed-broken = Désolé, j'ai eu un problème. Ce n'est pas ta faute. Réessaie avec d'autres mots.
fixed-too-long = C'est trop long à lire d'un coup. Peux-tu m'envoyer seulement la partie qui te pose problème ?
fixed-too-fast = Ça fait beaucoup de messages ! Faisons une petite pause, puis envoie-m'en un seul.
fixed-unreadable = Je ne sais pas lire ce genre de message. Peux-tu me l'écrire ?
fixed-not-run = Je n'exécute pas les commandes transférées ou modifiées. Écris-la dans un nouveau message.
fixed-unknown-command = Je ne connais pas cette commande. Envoie /help pour voir la liste.
fixed-not-for-you = Ça, c'est pour quelqu'un d'autre dans la famille. Envoie /help pour voir ce que tu peux faire.
fixed-old-button = Ce bouton est trop ancien. Dis-moi ce qu'il te faut.
fixed-still-an-ai = On a beaucoup discuté, et si tu faisais une pause ? N'oublie pas : je suis une IA, pas une personne, et tes parents peuvent lire nos messages.
fixed-notice-not-shown = Je ne peux pas te montrer ce message : il donnerait la réponse d'un exercice en cours.
# For anyone who is not paired. It says nothing of any family.
fixed-stranger = Bonjour ! J'aide une famille pour les devoirs. Si on t'a donné un code, envoie /start et le code en message privé.
fixed-code-in-group = Les codes sont privés : celui-là ne marche plus. Demandes-en un nouveau et envoie-le-moi en privé.
fixed-busy = Je suis occupé, un instant. Ton message est sur ma liste.
fixed-only-alerts = Merci. Je ne vous envoie que des alertes, et je vous écrirai ici si un enfant a besoin de vous.
