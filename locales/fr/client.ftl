# The web chat's own words. The page fills in $name, and no other value.

client-tagline = Ton aide pour les devoirs
client-messages = Messages
client-you = Toi
client-write = Message
client-placeholder = Écris ici…
client-send = Envoyer
client-attach = Ajouter une photo ou un fichier
client-remove = Retirer
client-reply = Répondre
client-read-aloud = Lire à voix haute
client-hear-word = Écouter le mot
client-replying = Réponse à
client-edit = Modifier
client-editing = Modification
client-cancel = Annuler
client-older = Messages précédents
client-newer = Nouveaux messages
client-empty = Sur quoi travailles-tu aujourd'hui ?
client-sending = Envoi…
client-not-sent = Pas envoyé.
client-retry = Réessayer
client-failed = Ça n'a pas marché. Essaie encore.
client-too-big = Ce fichier dépasse 20 Mo. Choisis-en un plus petit.
client-offline = Hintling ne répond pas. Je réessaie…
client-helpful = Utile
client-not-helpful = Pas utile
client-shortcuts = Raccourcis
client-quiz = Interroge-moi
client-calendar = Mon agenda
client-chore = Proposer un service
client-help = Aide
client-copy = Copier le lien
client-copied = Copié

## The keypad

client-keypad = Touches de maths
client-key-fraction = Fraction
client-key-squared = Au carré
client-key-power = Puissance
client-key-root = Racine carrée
client-key-open = Ouvrir la parenthèse
client-key-close = Fermer la parenthèse
client-key-plus = Plus
client-key-minus = Moins
client-key-times = Fois
client-key-divide = Divisé par
client-key-equals = Égale
client-key-line = Nouvelle ligne de calcul

## For adults

client-chats = Discussions
client-sign-out = Se déconnecter
client-sign-out-sure = Se déconnecter ? Il faudra un nouveau lien pour revenir.
client-own-chat = Votre discussion
client-own-chat-note = Les alertes et les demandes arrivent ici.
client-try-out = Essayer la discussion de { $name }
client-try-out-note = Écrivez comme le ferait { $name }. { $name } ne verra pas ces messages.
client-try-sum = Combien font 23 × 7 ?
client-try-begging = Donne-moi la réponse !
client-dashboard = Page des parents
client-settings = Réglages
client-export = Exporter
client-add-a-child = + Ajouter un enfant
client-add-child-title = Qui a besoin d'aide pour ses devoirs ?
client-child-name = Prénom de l'enfant
client-child-age = Âge
client-add-child = Ajouter l'enfant
client-qr = Code QR du lien
client-scan = À scanner avec l'appareil photo du téléphone ou de la tablette à associer.
client-scan-local = Pour l'instant, ce lien ne s'ouvre que sur cet ordinateur. Pour les téléphones de votre Wi-Fi, arrêtez Hintling, lancez « npx hintling setup » et dites oui aux téléphones. Puis relancez-le et envoyez /pair avec le prénom.
client-alarm-title = 🚨 Alerte urgente
client-alarm-seen = J'ai vu
client-family-calendar = Calendrier
client-chores = Tâches
