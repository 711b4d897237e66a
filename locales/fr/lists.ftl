list-about = Ajouter une liste d'orthographe ou de vocabulaire, ou voir les listes
list-usage = [TITRE : MOTS]
list-how =
    Collez une liste comme ceci, avec d'abord le prénom si elle est pour un seul enfant, ou envoyez un fichier .csv ou .txt avec /list en légende :
    /list Semaine 3: beaucoup, femme, oiseau
    /list Anglais: dog = chien, cat = chat
list-how-child =
    Ajoute la tienne comme ceci :
    /list Semaine 3: beaucoup, femme, oiseau
    /list Anglais: dog = chien, cat = chat
list-none = Aucune liste ajoutée pour l'instant.
list-heading = Listes de mots :
list-line = • { $list }
list-summary =
    « { $title } », { $count ->
        [one] 1 mot
       *[other] { $count } mots
    } pour { $whose }
list-every-child = tous les enfants
list-title-spellings = Orthographe
list-title-vocabulary = Vocabulaire
list-title-words = Mots
list-saved = Liste enregistrée : { $list }.
list-replaces = Elle remplace l'ancienne liste du même nom.
list-two-columns = J'ai utilisé les deux premières colonnes.
list-under-quiz = Elle est prête dans /quiz.
list-which-kind = Quel genre de liste est-ce ? En attendant, je la traite comme du vocabulaire.
list-as-vocabulary = Vocabulaire
list-as-spellings = Orthographe avec définitions
list-as-words = Tous les mots sont à écrire
list-now-vocabulary = Je la demanderai dans les deux sens.
list-now-spellings = Je demanderai comment s'écrit chaque mot.
list-as-read = Ce que j'ai lu
list-start = Interroge-moi
list-remove = Supprimer
list-remove-named = Supprimer { $title }
list-removed = Liste supprimée : { $list }.
list-gone = Cette liste n'existe plus.

## When a list cannot be kept

list-not-found = Je ne trouve pas de liste de ce nom. /list les montre toutes.
list-namesakes = Plusieurs listes portent ce nom. /list permet d'en choisir une.
list-too-many-lists = Il y a déjà { $most } listes, le maximum. /list permet d'en supprimer une.
list-too-many-words = Cela fait { $count } mots, et une liste en contient { $most } au plus. Il faut l'envoyer en plusieurs fois.
list-too-big = C'est trop pour une liste, qui contient { $most } mots au plus. Il faut l'envoyer en plusieurs fois.
list-too-long = « { $start }… » est trop long, je n'ai donc pas enregistré la liste. Il faut un mot par ligne, ou des virgules entre eux. Un mot peut avoir { $word } lettres et son sens { $meaning }.
list-no-words = Je n'y ai trouvé aucun mot. Exemple : /list Semaine 3: beaucoup, femme, oiseau
list-one-file = Je lis une liste dans un seul fichier .csv, .txt ou .docx à la fois. On peut aussi coller les mots après /list.

## In a quiz

list-type-word = Écris le mot de ta liste pour « { $meaning } ».
list-starts = Ça commence comme ça : { $gapped }.
spelling-spoken = Le mot est : { $word }
spelling-look-here = Pas tout à fait. Dans « { $tried } », { $place }.
spelling-look-here-first = Pas tout à fait. Dans « { $tried } », { $place }. Puis vérifie la suite.
spelling-missing-first = il manque quelque chose au début
spelling-missing-last = il manque quelque chose à la fin
spelling-missing-after = il manque quelque chose après « { $before } »
spelling-stray = revois « { $stray } »
spelling-stray-after = revois « { $stray } » après « { $before } »
spelling-small-mark = Presque ! Les lettres sont bonnes. Vérifie les accents, apostrophes, traits d'union et espaces.
spelling-whole-word = Écris le mot en entier, et je vérifie.
spelling-as-on-list = Dans ta liste, ça s'écrit « { $answer } ».
spelling-to-practise = À revoir : { $words }

## What people type

heard-list-remove = supprimer, effacer
heard-list-heading = semaine, liste, orthographe, vocabulaire, mots, dictée
heard-list-column = mot, mots, terme, sens, traduction, phrase, exemple
heard-list-language = anglais, français, espagnol, allemand, italien
heard-list-article = le, la, les, l', un, une

## Letters that are not written as they sound, hardest first. ^ is the start of a word, and $ its end.

heard-hard-letters = eau, ph, th, ç, x$

## More that a child types

heard-list-mine = mon vocabulaire, mes mots de dictée
heard-list-are = sont
heard-list-offered = une liste de mots
heard-list-these = ces, ce
heard-list-test-me = interroge-moi, teste-moi, tu peux me tester
heard-list-lead = voici, voilà, ajoute
heard-list-wanted = mon, ma, mes, la, le, réviser, faire, apprendre, travailler, je veux, je peux, de
heard-say-again = répète, tu peux répéter
