too-heavy = C'est trop lourd pour moi. Peux-tu m'en envoyer un plus petit morceau ?
unread-voice-asked = Je ne peux pas écouter les messages vocaux sans l'accord de tes parents, alors j'ai demandé. En attendant, peux-tu l'écrire ?
unread-cannot-hear = Je ne peux pas écouter ce message vocal, désolé. Peux-tu me l'écrire ?
unread-unclear = Je n'ai pas réussi à lire. Peux-tu envoyer une photo nette de la page, ou écrire la question ?
unread-too-big = C'est trop d'un coup. Je peux lire { $pages } pages ou { $megabytes } Mo. Peux-tu envoyer seulement la page utile ?
unread-voice-too-long = Ce message vocal est trop long pour moi. Peux-tu faire plus court, ou l'écrire ?
unread-not-fetched = Ce fichier ne m'est pas arrivé. Peux-tu le renvoyer ?
unread-photos-asked = Je n'ai pas réussi à lire cette photo tout seul, alors j'ai demandé à tes parents si je peux me faire aider. En attendant, peux-tu écrire la question ?
unread-photo-unclear = Je n'ai pas réussi à lire. Je lis mieux le texte imprimé, à plat et bien éclairé. Peux-tu refaire une photo, ou écrire la question ?
unread-voice-off = Les messages vocaux sont désactivés dans ta famille. Peux-tu l'écrire ?
unread-locked = Ce PDF demande un mot de passe, je ne peux pas l'ouvrir. Peux-tu envoyer une photo de la page ?
unread-not-text = Je n'ai pas pu ouvrir ce fichier. Peux-tu coller le texte ici ?
unread-empty = Je n'ai trouvé aucun texte dans ce fichier. C'est bien le bon ?
unread-too-many-words = Il y a plus de { $words } mots, c'est trop d'un coup. Peux-tu envoyer seulement la partie utile ?
unread-other-kind = Je ne sais pas lire ce genre de message. Peux-tu me l'écrire ?
unread-declined = Je ne peux pas t'aider pour ça, désolé. Si quelque chose te tracasse, parles-en à un adulte de confiance.
unread-one-of = Fichier { $place } sur { $count } : { $why }
unread-of-file = Page { $place } : { $why }

## For parents

consent-photos = { $name } a envoyé une photo que je n'ai pas pu lire en entier sur cet ordinateur. Un modèle pourrait essayer, mais je ne peux masquer ni noms ni visages sur une photo : son fournisseur la verrait telle quelle, sans le lieu ni les données de l'appareil. Puis-je lui envoyer ce genre de photos ?
consent-voice = { $name } a envoyé un message vocal. Je ne peux rien y masquer : le serveur de transcription entendrait sa voix et tout ce qui est dit. Puis-je écouter les messages vocaux ?
consent-allow-photos = Autoriser les photos
consent-allow-voice = Autoriser les vocaux
consent-not-now = Pas maintenant
consent-photos-yes = { $name } a activé les photos. /settings permet de changer cela.
consent-photos-no = { $name } a refusé les photos. /settings permet de changer cela.
consent-voice-yes = { $name } a activé les messages vocaux. /settings permet de changer cela.
consent-voice-no = { $name } a refusé les messages vocaux. /settings permet de changer cela.
consent-too-old = Ce bouton est trop ancien.

## Words printed on worksheets

heard-page = page
heard-page-fields = nom, prénom, date, classe
heard-marks = point, points
heard-question-label = question, exercice
heard-answer-line = réponse
heard-instructions = simplifie, simplifier, développe, développer, factorise, factoriser, résous, résoudre, arrondis, arrondir, écris, écrire, convertis, convertir, trouve, range, compare
# What stands for the question in an instruction: "Round each of these numbers".
heard-each = chaque, ces
heard-each-thing = nombre, nombres, fraction, fractions, expression, expressions, équation, équations

# The @tesseract.js-data package that reads photos in this language.
tesseract-language = fra
