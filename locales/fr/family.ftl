## Welcomes

welcome-child =
    Salut { $name } ! Je suis Hintling et je t'aide pour tes devoirs. Je suis une IA, pas une personne. Je donne des indices pour que tu trouves toi-même.

    Tes parents peuvent lire nos messages, et je préviendrai un adulte si je m'inquiète pour toi.

    Sur quoi travailles-tu ?
welcome-parent = Bienvenue sur Hintling ! J'aide vos enfants à faire leurs devoirs sans donner les réponses, et je vous préviens si l'un d'eux semble avoir besoin de vous.
welcome-add-child = Pour commencer, ajoutez votre enfant avec son prénom et son âge, comme ceci : /addchild Sam 9
welcome-see-help = Envoyez /help pour voir ce que vous pouvez faire.
welcome-add-trusted-adult = Pensez aussi à ajouter un adulte de confiance qui vit ailleurs, pour que quelqu'un reçoive une alerte urgente si vous la manquez : /addadult Mamie
welcome-web-only = Les alertes de ce chat web ne vous parviennent que s'il est ouvert. Pour les recevoir sur votre téléphone, envoyez /notify.
welcome-which-country = Dans quel pays êtes-vous ? Cela choisit le numéro d'aide que je donne à un enfant en difficulté.
welcome-trusted-adult = Bienvenue sur Hintling, et merci d'être l'adulte de confiance de cette famille. Je ne vous écrirai que si un enfant peut avoir besoin de vous. Vous ne voyez pas leurs messages.

## Pairing

pairing-wrong-code = Ce code ne marche pas. Chaque code sert une fois et dure un jour : il faut en demander un nouveau à un parent.
pairing-too-many-guesses = Trop d'essais pour le moment. Il faut attendre une heure, puis demander un nouveau code à un parent.
pairing-already-paired = Ce compte est déjà associé. Pour le donner à quelqu'un d'autre, un parent peut le dissocier dans /settings.
pairing-new-device = Un nouvel appareil a rejoint ton chat : il est maintenant ouvert sur { $count }. Si l'un d'eux n'est pas à toi, quelqu'un d'autre lit peut-être. Un souci que tu me confies ne s'affiche que sur l'appareil où tu l'écris.

## Invitations

invite-card =
    { $opening }

    Dans une discussion privée avec moi, envoyez :
    /start { $code }

    Ou utilisez le lien du chat web. L'un ou l'autre, une seule fois, dans les 24 heures.
invite-card-web =
    { $opening }

    Ouvrez le lien ci-dessous sur l'appareil à associer. Il sert une seule fois, dans les 24 heures.

    Ou, dans le chat web de cet appareil, envoyez : /start { $code }
invite-link = Chat web
invite-name-and-age = PRÉNOM ÂGE
invite-optional-name = { "[" }PRÉNOM]
# The words that may stand beside a child's age.
heard-age-before = âge
heard-age-after = ans
invite-child-command = Ajouter un enfant
invite-child-unreadable = Donnez le prénom d'un seul enfant et son âge en chiffres, comme ceci : /addchild Sam 9
invite-child-out-of-range = Hintling s'adresse aux enfants de { $youngest } à { $oldest } ans, et { $age } n'en fait pas partie.
invite-child-known = { $name } ({ $age }) est déjà là. Ceci associe un autre de ses appareils.
invite-child-added = J'ai ajouté { $name } ({ $age }), avec une aide équilibrée. /level permet de changer cela. Associez maintenant son appareil.
invite-parent-command = Inviter un autre parent
invite-parent = Transmettez ceci à l'autre parent, et à personne d'autre.
invite-adult-command = Inviter un adulte de confiance, pour les alertes seulement
invite-adult = Transmettez ceci à un adulte de confiance qui vit ailleurs. Il recevra les alertes qui concernent la maison, et les urgentes que vous manquez. Il ne peut lire aucun message.
invite-already-joined = { $name } nous a déjà rejoints. Cette personne peut m'envoyer /pair, ou vous pouvez la retirer dans /settings et l'inviter à nouveau.
invite-pair-command = Associer un autre appareil ou une autre appli
invite-pair-other = Ceci associe un autre appareil pour { $name }.
invite-pair-self = Ceci associe un autre de vos appareils.
family-no-children = Vous n'avez pas encore ajouté d'enfant. Envoyez d'abord /addchild PRÉNOM ÂGE.
family-unknown-child = Je ne connais pas d'enfant nommé « { $name } ». Vos enfants : { $names }.

## How much help

level-command = Choisir l'aide que reçoit un enfant
level-usage = PRÉNOM strict|équilibré|souple [MATIÈRE]
level-example = Comme ceci : /level Sam strict, ou pour une matière : /level Sam souple sciences
level-unreadable = Donnez le prénom de l'enfant, puis strict, équilibré ou souple. { level-example }
level-unknown-subject = Je ne connais pas la matière « { $name } ». Choisissez parmi : { $subjects }.
level-is = { $name } est en mode { $level } ({ $meaning }).
level-is-but = { $name } est en mode { $level } ({ $meaning }), mais { $exceptions }.
level-for-subject = { $level } en { $subject }
level-word-strict = strict
level-word-balanced = équilibré
level-word-relaxed = souple
level-meaning-strict = des indices seulement, jamais la réponse
level-meaning-balanced = d'abord des indices, puis la réponse expliquée après deux vrais essais
level-meaning-relaxed = les réponses sont expliquées librement
heard-level-for = pour, en
# The first name in each list is the one that is shown.
heard-level-subject-maths = maths, mathématiques, algèbre, géométrie
heard-level-subject-science = sciences, svt, biologie, chimie, physique
heard-level-subject-english = lecture, rédaction, orthographe, littérature
heard-level-subject-history = histoire
heard-level-subject-geography = géographie
heard-level-subject-languages = langues, anglais, espagnol, allemand
heard-level-subject-other = autre

## Quiet hours

quiet-resting = C'est l'heure du repos, les devoirs attendront. Si quelque chose ne va pas, tu peux toujours me le dire.
quiet-ask = Demander 15 minutes de plus
quiet-asked = J'ai demandé. Je te préviens si c'est oui.
quiet-granted = C'est oui ! Nous avons un quart d'heure. Renvoie-moi ta question.
quiet-request = C'est l'heure du repos, et { $name } aimerait un peu plus de temps.
quiet-grant = 15 minutes de plus
quiet-request-too-old = Cette demande est trop ancienne.
quiet-given = { $parent } a accordé 15 minutes de plus à { $child }.
invite-age-kept = Je n'ai pas changé l'âge de { $name } en { $age } ans. Pour un autre enfant du même prénom, ajoutez une initiale.
invite-change-age = Changer l'âge en { $age } ans
