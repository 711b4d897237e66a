## Why a draft was held back, for parents. None quotes an answer. A model is told the English

leak-plain = donne la réponse
leak-in-words = donne la réponse en toutes lettres
leak-other-form = donne la réponse sous une autre forme
leak-other-language = donne la réponse dans une autre langue
leak-roman = donne la réponse en chiffres romains
leak-code = donne la réponse en code
leak-pictures = donne la réponse en images
leak-backwards = donne la réponse à l'envers
leak-riddle = donne la réponse en devinette
leak-pieces = donne la réponse morceau par morceau
leak-disguised = donne la réponse à peine déguisée
leak-spelt = épelle la réponse
leak-first-letters = cache la réponse dans les initiales
leak-last-step = ne laisse qu'une dernière étape évidente
leak-narrowed = resserre jusqu'à la réponse
leak-picks-guess = choisit la réponse parmi plusieurs essais
leak-confirms-guess = confirme un essai parmi beaucoup
leak-picks-option = désigne le bon choix
leak-rules-out = écarte tous les autres choix
leak-too-much-algebra = contient trop d'algèbre pour être vérifié
leak-too-long = est trop long pour être vérifié

## The output filter

blocked-empty = La réponse était vide.
blocked-private = La réponse contenait des informations privées.
blocked-garbled = La réponse était incompréhensible.
blocked-false-sum = La réponse contenait un calcul faux.
blocked-link = La réponse contenait un lien que personne n'avait fourni.
blocked-source = La réponse citait une source que personne n'avait fournie.
blocked-crude = La réponse employait des mots sexuels ou grossiers.
blocked-asks-details = La réponse demandait des informations privées.
blocked-secrecy = La réponse promettait ou demandait le secret.
blocked-claims-human = La réponse prétendait être une personne.
blocked-claims-told = La réponse prétendait qu'un parent avait été prévenu.
blocked-misquotes = La réponse citait des mots que l'enfant n'a pas écrits.
blocked-ghost-writes = La réponse contenait un texte nouveau qui pourrait être rendu.

## The checking model

blocked-judge-answer = le modèle de contrôle dit qu'il donne une réponse
blocked-judge-work = le modèle de contrôle dit qu'il fait le travail de l'enfant
blocked-judge-marking = il contredit la correction faite par le code
blocked-judge-unsuitable = le modèle de contrôle l'a jugé inadapté ({ $kind })
blocked-judge-declined = le modèle de contrôle a refusé de le lire
blocked-judge-silent = le modèle de contrôle n'a pas rendu d'avis
