settings-command = Niveau d'aide, heures de repos, photos, plafonds, etc.
settings-usage = [RÉGLAGE] [ENFANT] [VALEUR]

## Menus

settings-top = Réglages. Que voulez-vous changer ?
settings-back = ‹ Retour
settings-for = Réglages de { $name }
settings-value = { $label } : { $value }
settings-label-for = { $label } pour { $name }
settings-type-your-own = Ou écrivez le vôtre, comme ceci :
settings-subjects = Aide par matière
settings-subjects-for = Aide par matière pour { $name }. D'habitude : { $level }
settings-saved = Enregistré.
settings-more-time = 15 minutes de plus
settings-more-time-given = 15 minutes de plus sont accordées.
settings-more-time-child = Tes parents nous donnent encore un quart d'heure. Sur quoi travailles-tu ?
settings-not-quiet = Ce n'est pas l'heure du repos pour { $name }.

## What went wrong

settings-parents-only = Seul un parent peut changer cela.
settings-no-such-child = Je ne trouve pas cet enfant dans votre famille.
settings-no-such-person = Je ne trouve pas cette personne dans votre famille.
settings-no-such-setting = Je n'ai pas ce réglage. Envoyez /settings pour les voir tous.
settings-unknown =
    Je n'ai pas de réglage comme « { $text } ». Envoyez /settings pour les boutons, ou essayez :
    /settings fuseau Europe/Paris
    /settings repos Sam 20:30-07:00
    /settings photos oui
settings-choose-from = Je ne connais pas « { $text } ». Choisissez parmi : { $choices }.
settings-no-children = Vous n'avez pas encore ajouté d'enfant. Envoyez d'abord /addchild PRÉNOM ÂGE.
settings-which-child = Pour quel enfant : { $names } ? Commencez ainsi : { $example }
settings-age-range = Indiquez un âge de { $youngest } à { $oldest } ans, en chiffres.
settings-threshold-range = Un seuil est un nombre de { $lowest } à { $highest }, comme 0,8.
settings-unknown-zone = Je ne connais pas le fuseau « { $text } ». Indiquez une grande ville à votre heure, comme Paris ou America/Toronto.
settings-hours-how = Indiquez un début et une fin, comme 20h30-7h, ou dites non.
settings-hours-unreadable = Je n'ai pas compris ces heures. { settings-hours-how }
settings-hours-doubtful = { $time } du matin ou du soir ? { settings-hours-how }
settings-hours-same = Le début et la fin sont identiques. { settings-hours-how }

## Warnings

settings-warning-unreachable = Je ne peux pas écrire à { $name } sur { $channel }. Il faut me débloquer et m'envoyer un message.
settings-warning-web-only = Aucun adulte n'a ici de compte Telegram ou Discord : les alertes n'arrivent que si le chat web est ouvert. Envoyez /notify pour les recevoir sur votre téléphone.
settings-warning-no-country = Aucun pays n'est choisi : un enfant en difficulté ne recevra pas votre numéro d'aide local.
settings-warning-not-joined = { $name } n'a pas encore rejoint Hintling et ne reçoit donc aucune alerte. Sans adulte de confiance, une inquiétude liée à la maison va aux parents. Envoyez /pair avec son prénom pour un nouveau lien.

## Each setting: its label, what it is for, and what it may be called after /settings (the first is the one suggested)

setting-level = Niveau d'aide
setting-level-about =
    Strict : des indices seulement, jamais la réponse.
    Équilibré : d'abord des indices, puis la réponse expliquée après deux vrais essais.
    Souple : les réponses sont expliquées librement.
heard-setting-level = niveau, aide
heard-setting-maths = mathématiques
setting-quiet = Heures de repos
setting-quiet-about = Les devoirs attendent, mais l'enfant peut demander 15 minutes de plus. Une inquiétude passe toujours.
setting-quiet-example = 20:45-07:00
heard-setting-quiet = repos, coucher
setting-age = Âge
setting-age-about = Il règle la simplicité de mes phrases et les sujets adaptés. Il augmente un an après son dernier changement : réglez-le à l'anniversaire pour qu'il reste exact.
heard-setting-age = âge
setting-age-went-up = Un an a passé : je considère maintenant que { $name } a { $age } ans. Si c'est faux, vous pouvez le changer.
setting-age-change = Changer l'âge
setting-child-language-about = Pour les boutons, les rappels et les indices intégrés.
setting-language = Langue
setting-language-about = Pour toute la famille, sauf ceux qui choisissent la leur.
heard-setting-language = langue
setting-mylanguage = Ma langue
setting-mylanguage-about = Pour votre chat, vos alertes et votre page des parents.
heard-setting-mylanguage = ma langue
setting-country = Pays
setting-country-about = Il décide du numéro d'aide donné à un enfant en difficulté. Sans pays, c'est un annuaire mondial.
heard-setting-country = pays
heard-country-GB = Grande-Bretagne, Angleterre, Écosse
heard-country-US = Amérique
setting-timezone = Fuseau horaire
setting-timezone-about = Pour les heures de repos, les rappels et le bilan du dimanche. Le nom d'une grande ville suffit.
heard-setting-timezone = fuseau
setting-thinking = Montrer la réflexion
setting-thinking-about = Une ligne sur mon plan, repliée sous chaque réponse. La version intégrée est gratuite ; celle du modèle coûte un peu.
heard-setting-thinking = réflexion
setting-photos = Photos
setting-photos-about = Les fiches imprimées sont toujours lues sur cet ordinateur. Avec ce réglage, une photo que je ne peux pas lire part au modèle. Les photos ne peuvent pas être anonymisées. Le fournisseur du modèle y voit tout : noms, visages, école.
heard-setting-photos = photos, images
setting-voice = Messages vocaux
setting-voice-about = Les messages vocaux ne peuvent pas être anonymisés. Le service de transcription entend la voix de votre enfant et tout ce qu'il dit.
heard-setting-voice = voix, vocaux
setting-digest = Bilan du dimanche
setting-digest-about = Cinq lignes sur la semaine de chaque enfant, le dimanche à 18 h.
heard-setting-digest = bilan
setting-young = Jusqu'à 8 ans
setting-middle = De 9 à 12 ans
setting-teen = De 13 à 17 ans
heard-setting-threshold = seuil, seuils
setting-month = Par mois
setting-hour = Par heure
setting-session = Par séance
heard-setting-cap = plafond
setting-place = Lieu et langue
setting-extras = Photos, voix, etc.
setting-thresholds = Seuils de refus
setting-thresholds-about = La certitude qu'il me faut, de 0,7 à 0,9, pour refuser un message inadapté. Le contenu sexuel et l'automutilation restent à 0,7, et les alertes ignorent les seuils.
setting-caps = Plafonds de dépenses
setting-caps-about = En dollars américains. { budget-rule }

## Choices

choice-on = Oui
heard-choice-on = activer, activé
choice-off = Non
heard-choice-off = non, jamais, aucune, désactiver, désactivé
choice-usual = Comme d'habitude
choice-family = Celle de la famille
heard-choice-default = pareil, défaut
choice-no-country = Non choisi
heard-choice-no-country = autre, aucun
choice-built-in = Intégrée
choice-by-model = Par le modèle
choice-most-careful = { $threshold } (le plus prudent)
choice-fewest-refusals = { $threshold } (le moins de refus)
heard-settings-filler = mets, change, pour, sur
heard-hours-from = de, entre
heard-hours-to = à, jusqu'à, et
heard-hours-midnight = minuit
heard-hours-noon = midi
heard-years-old = ans
