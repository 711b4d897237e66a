## Labels

tutor-label-problem = Ton exercice
tutor-label-heard = J'ai entendu
tutor-label-hint = Indice
tutor-label-show-me = Montre-moi
tutor-label-ask-parent = Demander aux parents
tutor-label-another = Encore
tutor-label-try-one = À moi d'essayer
tutor-label-example = Exercice semblable
tutor-label-one-worked = Exemple
tutor-label-working = Pas à pas
tutor-label-right = Juste
tutor-label-look-again = À revoir
tutor-label-unmarked = Je n'ai pas pu corriger
tutor-label-read-right = Oui, c'est ça
tutor-label-misread = Non, je le tape
tutor-meant-answer = Ma réponse
tutor-meant-step = C'est une étape
tutor-meant-working = Mon calcul
tutor-meant-new = Autre question

## Verdicts. Only a task's final answer is ever called right.

tutor-right = Oui, c'est juste ! Bravo.
tutor-right-with = Oui, { $answer }, c'est juste ! Bravo.
tutor-right-also = Oui, c'est juste ! Bravo. On peut aussi l'écrire { $answer }.
tutor-not-yet = Ce n'est pas encore la réponse.
tutor-right-sum-slip = C'est la bonne opération, mais le résultat n'est pas encore juste.
tutor-only-a-piece = C'est un morceau du chemin, mais pas encore toute la réponse.
tutor-not-quite = Pas tout à fait.
tutor-tried-already = Pas encore : tu as déjà essayé ça.
tutor-partly = Tu en as une partie, et il manque encore quelque chose.
tutor-step-named =
    { $turn ->
        [0] Bien, cette étape fonctionne : { $part }.
        [1] Exactement : { $part }.
       *[2] Bien : { $part }.
    }
tutor-step-holds =
    { $turn ->
        [0] Bien, cette étape fonctionne.
        [1] Bien, tu es sur la bonne voie.
       *[2] Bien, continue.
    }
tutor-well-said =
    { $turn ->
        [0] Bien vu.
       *[1] Bien, c'est l'idée.
    }
tutor-on-the-way = Bien, c'est un morceau utile : { $part }.
tutor-needed = Bien, ce { $part } te servira, mais ce n'est pas encore toute la réponse.
tutor-lines-hold = Bien, toutes ces étapes fonctionnent.
tutor-holds-up-to =
    { $count ->
        [one] « { $part } » est bon.
       *[other] C'est bon jusqu'à « { $part } ».
    }
tutor-line-wrong = Regarde encore la ligne { $number } : « { $line } ».
tutor-part-wrong = Regarde encore « { $part } ».
tutor-line-place-wrong = Regarde encore l'étape { $number } de ton calcul.
tutor-some-line-wrong = Reprends ton calcul depuis le début.
tutor-true-sum = Ce calcul est vrai.
tutor-noted = D'accord.
tutor-wrong-form = Presque : la valeur est la même, mais l'énoncé la veut écrite autrement. Tu peux terminer ?
tutor-same-value = C'est aussi la même valeur.
tutor-rounded = C'est proche, mais c'est arrondi. Peux-tu donner la valeur exacte ?
tutor-lost-brackets = Tel que c'est écrit, seule la dernière partie est divisée. Comment montrer que tout le haut l'est ?
tutor-lost-range = Tu as trouvé la limite. Est-ce cette seule valeur, ou tout un intervalle ? Regarde le signe de l'énoncé.
tutor-other-unit = Ton nombre est bon, alors regarde encore l'unité. Que mesure-t-on ?
tutor-part = Bien, c'en est une partie. Que demande encore la question ?
tutor-part-too = Bien, ça en fait partie aussi. Y a-t-il autre chose ?
tutor-guess-list = Ça fait plusieurs essais à la fois, alors je ne choisis pas. Fais le calcul, puis envoie ta meilleure réponse.
tutor-too-fast = Ralentissons : je ne corrige plus d'essais pour l'instant. Fais le calcul, puis envoie-moi tes étapes.
tutor-cannot-mark = Je ne suis pas sûr de cette réponse. Dis-moi comment tu as fait, ou envoie juste la réponse.
tutor-which-number = { $written }, c'est { $asWhole } ou { $asDecimal } ? Renvoie-le écrit comme ça.
tutor-answer-or-step = C'est ta réponse, ou une étape ?
tutor-working-or-new = C'est un calcul pour cet exercice, ou une autre question ?

## Ways on. None holds a number, so none can be an answer.

tutor-what-next = Que ferais-tu ensuite ?
tutor-how-many-steps = Combien de bonds faut-il pour y arriver ?
tutor-put-together = Comment l'utiliser avec ce que tu as déjà trouvé ?
tutor-where-start = Par où commencerais-tu ?
tutor-what-get = Que trouves-tu ?
tutor-your-go = À ton avis, c'est quoi ?
tutor-try-again = Tu veux réessayer ?
tutor-line-again = Peux-tu refaire cette partie ?
tutor-good-plan = Bonne idée.
tutor-whole-answer = Alors, quelle est ta réponse complète maintenant ?
tutor-that-mends-it = Oui, c'est ce qu'il faut changer.
tutor-as-a-sum = Je ne vois pas bien où cela se place. Envoie-le sous forme de calcul et je le vérifierai, ou essaie ceci.
tutor-not-sure-meant = Je ne suis pas sûr de comprendre, alors voici un peu d'aide.
tutor-test-with-numbers = Avec des mots seuls, je ne peux pas savoir : essayons avec les nombres.
tutor-try-or-mine = Essaie ta méthode, et je vérifierai les nombres. Sinon, voici celle que je connais.
tutor-fits-rule = Voici la règle, pour vérifier ton idée.
tutor-may-help = Je ne suis pas sûr d'avoir compris ta question, mais ceci peut t'aider.
tutor-thats-the-idea = Oui, c'est l'idée.
tutor-good-so-far = Oui, jusqu'ici tu es sur la bonne voie.
tutor-not-so-far = Pas encore, mais on va y arriver.
tutor-so-far = Pour l'instant, tu as { $found }.
tutor-with-that = Réessaie en y pensant.
tutor-break-down = Pas de souci, on peut découper ce calcul.
tutor-another-way = Ici, je ferais autre chose.
tutor-yes-plan = Oui, bonne idée.
tutor-comes-to = Ça fait combien ?
tutor-that-way = D'accord, faisons comme ça.
tutor-go-again = Réessaie en y pensant. Que trouves-tu maintenant ?
tutor-hold-it-against = Ton dernier essai va-t-il dans ce sens ? Réessaie.
tutor-i-see = Merci, je vois mieux ce que tu as fait.
tutor-this-part = C'est cette partie.
tutor-sure = Oui, j'en suis sûr : j'ai fait le calcul exact.
tutor-not-done = Il reste encore un peu à faire.
tutor-exchange = Quand le chiffre du haut est trop petit, on ne peut pas inverser. Échange une unité de la colonne suivante contre dix dans celle-ci.
tutor-put-it-in = Mets { $given } dans { $equation } : un côté donne { $left } et l'autre { $right }, donc ils ne sont pas égaux.
tutor-any-number = Un résultat peut être négatif, une fraction ou un nombre décimal : fais confiance à tes étapes.
tutor-fairly-sure = Je pense, mais je peux me tromper sur ce genre de question, alors regarde aussi ton livre.
tutor-after-right = Oui, c'est la même réponse.
tutor-after-wrong = Ce n'est pas pareil, et la bonne réponse est celle que tu as trouvée. Si c'est pour une autre question, écris-la en entier.
tutor-checked = Oui, ça colle. Vérifier comme ça est une très bonne habitude.
tutor-puzzled = Je ne suis pas sûr de comprendre. Je peux t'aider sur une question, vérifier ton travail ou te faire un /quiz.
tutor-other-way = Il y a souvent plusieurs bonnes méthodes. Si le résultat est toujours le même, prends la plus facile pour toi.
tutor-realising = Bien vu. C'est en remarquant ces choses qu'on les retient.
tutor-main-idea = Je ne suis pas sûr d'avoir compris. Si c'est une nouvelle question, tape-la en entier. Voici l'idée de la précédente. { $idea }
tutor-simplest = Le plus simple est de l'écrire { $answer }.
tutor-after-other-form = Ça vaut pareil, mais la question le veut écrit comme tu l'as fait à la fin.
tutor-keep-it = J'écrirais { $answer }. Si ton prof préfère une autre écriture, suis-la.
tutor-cannot-say = Je ne sais pas répondre à ça, désolé. Si c'est un autre exercice, écris-le en entier.
tutor-no-more-reasons = Je ne sais pas mieux l'expliquer. C'est une bonne question pour ton professeur.
tutor-news = Merci de me le dire !
tutor-unread = Je vois des maths, mais pas ce qu'il faut en faire. Peux-tu taper toute la question, telle qu'elle est écrite ?
tutor-cut-short = Je ne vois pas bien ce qu'il te faut. C'est une nouvelle question ? Écris-la en entier, avec ses nombres, et on la fait ensemble.
tutor-guessed = Je crois que tu parles du problème ci-dessous. Sinon, écris le tien.
tutor-step-known = Tu as déjà cette partie, mais ce n'est pas encore toute la réponse.
tutor-send-first = Commençons par la première question. Que dit-elle ?
tutor-still-no-telling = Bien essayé ! Je ne le dirai toujours pas, mais je t'aide à chaque étape.
tutor-try-it = Essaie, et je vérifie. Ça donne quoi ?
tutor-work-it-out = Fais ce calcul, et envoie-le-moi avec son résultat.
tutor-no-telling = Je garde la réponse, parce que je pense que tu peux y arriver.
tutor-smaller = Avançons plus doucement.
tutor-hard-before = Ceux-ci ont été difficiles, alors allons-y doucement.
tutor-firm = Tu réussis bien ces exercices. Essaie d'abord sans aide : que trouves-tu ?
tutor-slip-again = Cette erreur est déjà arrivée ({ $slip }), alors garde-la à l'œil.
tutor-see-example = Regarde cet exercice semblable, déjà résolu. Peux-tu faire le tien de la même façon ?
tutor-no-example = Je ne peux pas te montrer d'exemple sans tout dévoiler.
tutor-no-picture = Je n'ai pas de dessin pour ça, mais tu peux en faire un sur papier.
tutor-explaining = Regardons ça ensemble.
tutor-explaining-again = Voyons-le d'abord avec d'autres nombres, puis avec les tiens.
tutor-after-explaining = Demande-moi si une étape n'est pas claire, ou essaie un autre exercice.
tutor-answer-is = La réponse est { $answer }.
tutor-approach-asks = Relis lentement. Que te demande-t-on exactement ?
tutor-approach-facts = Que te dit l'énoncé ? Essaie de noter les informations.
tutor-approach-draw = Peux-tu le dessiner, ou le dire avec tes mots ?
tutor-approach-numbers = Regarde maintenant ses nombres. Que représente chacun ?
tutor-approach-smaller = Essaie la même question avec des nombres plus petits et plus faciles. Que ferais-tu avec eux ?
tutor-noted-no-key = D'accord, garde cela en tête.
tutor-sums-true-go-on = Ce calcul est juste. La question a d'autres nombres. Que fais-tu ensuite ?
tutor-test-own-answer = Je ne peux pas dire si c'est la réponse, mais tu peux la tester. Remets-la dans l'énoncé : est-ce que tout colle ? Envoie-moi tes calculs, je les vérifie.
tutor-approach-sum = Essaie de dessiner ce qui se passe. Quel calcul ferais-tu d'abord ? Envoie-le avec son résultat et je le vérifie.
tutor-small-pieces = Allons-y petit à petit. Qu'as-tu déjà essayé ?
tutor-once-more = Comme tout à l'heure :
tutor-we-are-on = On en est à « { $problem } ».
tutor-last-time = La dernière fois, on en était à { $problem }.
tutor-back-to = Revenons à ton autre exercice. Que trouves-tu ?
tutor-which-next = Lequel ensuite ?
tutor-all-done = C'est tout ce que tu m'as envoyé, et c'est fini.
tutor-offer-another = Tu veux continuer sans aide ?
tutor-try-this = Essaie celui-ci sans aide :
tutor-no-practice = Je ne peux pas en créer d'autre pour l'instant. Envoie ta prochaine question, ou essaie /quiz.
tutor-already-done = Cet exercice est terminé. Si c'est pour un autre, écris aussi la question et je vérifie.
tutor-parent-closed = Tes parents ont rangé cet exercice, alors on peut le laisser.
tutor-old-button = Cette question est terminée, alors le bouton ne sert plus. Que veux-tu faire maintenant ?
tutor-parked = D'accord, on le laisse pour l'instant. Que veux-tu faire à la place ?

## What the buddy cannot help with

tutor-cannot-check = Je ne peux pas vérifier la réponse à ce genre de question pour l'instant, mais je peux vérifier tes calculs.
tutor-sums-true-no-key = Tes calculs sont vrais. Répondent-ils à la question ? Si oui, montre-les aux adultes.
tutor-cannot-check-answer = Je ne peux pas savoir si c'est la réponse, alors montre-la aux adultes. Qu'est-ce qu'on fait ensuite ?
tutor-no-more-ideas = Je n'ai pas d'autre aide pour celui-là : il faut demander aux adultes. On fait une autre question en attendant ?
tutor-cannot-help-task = Je ne peux pas t'aider pour cette question en ce moment, désolé. Regarde ton livre, ou demande à tes parents. Qu'as-tu d'autre ?
tutor-cannot-help = Je ne peux pas t'aider pour ça en ce moment, désolé. Regarde ton livre, ou demande à tes parents. Je sais faire les maths et les calculs de sciences : recopie l'énoncé.
tutor-cannot-help-again = Là aussi, il faut un adulte. Je demande à un parent, ou tu as une autre question ?
tutor-cannot-solve = Désolé, je ne sais pas résoudre ce genre de maths pour l'instant. Si ton livre le dit autrement, écris-le comme ça. Ou je peux demander à un parent.
tutor-cannot-solve-again = Ça aussi me dépasse, désolé. Je demande à un parent, ou tu as une autre question ?

## Sheets and material

tutor-choose = Voilà ce que j'ai. Par lequel on commence ? Si j'ai mal lu, envoie le numéro et recopie l'exercice.
tutor-doubtful = Je ne suis pas sûr d'avoir bien lu ceux marqués ❓, alors vérifie-les.
tutor-and-more = …et { $count } de plus
tutor-confirm-reading = Voilà comment j'ai lu ta page. C'est bien ça ?
tutor-type-it = Désolé. Recopie la question telle quelle, avec son numéro et ta réponse si tu l'as.
tutor-all-right = Oui, tout est juste ! Bravo.
tutor-marked = J'ai corrigé.
tutor-start-with = Commençons par { $problem }
tutor-material-what = J'ai tout lu. Quelle est la question, ou que dois-tu en faire ?
tutor-material-kept = C'est noté, je le garde avec ta question.
tutor-material-too-long = Ça ferait plus de { $most } mots, et je ne peux pas en garder plus, alors j'ai laissé cette partie de côté. Peux-tu envoyer seulement ce qu'il te faut ?

## Talk about no task

tutor-greeting = Salut !
tutor-working-on = Sur quoi travailles-tu ?
tutor-thanks = Avec plaisir !
tutor-ok = D'accord !
tutor-no = Pas de souci.
tutor-fed-up = Je comprends, c'est parfois pénible. On peut avancer à petits pas, ou tu peux faire une pause.
tutor-comes-from = { $number } vient de cette petite question : « { $ask } » { $hint }
tutor-why-add = On additionne parce que les quantités se réunissent en un total.
tutor-why-subtract = On soustrait pour trouver ce qui reste, ou l'écart entre des quantités.
tutor-why-multiply = On multiplie parce que la même quantité revient plusieurs fois.
tutor-why-divide = On divise parce qu'une quantité est partagée en parts égales.
tutor-here-you =
    { $operation ->
        [add] Ici, on additionne.
        [subtract] Ici, on soustrait.
        [multiply] Ici, on multiplie.
       *[divide] Ici, on divise.
    }
tutor-from-place = Le { $number } est un morceau de { $whole }, qui vaut { $parts }.
tutor-from-sum = Le { $number } vient de « { $sum } ».
tutor-from-question = Le { $number } est dans l'énoncé.
tutor-easy-choice = J'ai choisi { $number } parce que c'est facile ici. D'autres morceaux mènent au même résultat.
tutor-carry-on = Continue à partir de là, ou appuie sur Indice si ça ne mène nulle part. Ça donne quoi ?
tutor-other = Je n'ai pas bien compris.
tutor-in-full = Si c'est une question, écris-la en entier, avec ses nombres.
tutor-number = C'est pour quelle question ? Touche d'abord son numéro, puis envoie ta réponse.
tutor-wait = Prends ton temps. Dis-moi quand tu veux reprendre.
tutor-bye = À bientôt ! Reviens quand tu veux.
tutor-who = Je suis { $buddy }, de l'intelligence artificielle, pas quelqu'un de réel. J'aide pour les devoirs, et tes parents peuvent lire nos messages.
tutor-ready-for-more = Envoie-moi ta prochaine question quand tu veux.
tutor-here = Autre chose pour aujourd'hui ?
tutor-send-question = Faisons-le ensemble. Quelle est la question ? Écris-la telle quelle, ou envoie une photo.
tutor-got-one = Tu as une question là-dessus ?
tutor-term-shown = Voici un exemple. Tu veux essayer, ou tu as ta propre question ?
tutor-another-shown = En voici un autre. Le mieux pour comprendre est d'essayer, et je t'aide à chaque étape. On y va ?
tutor-like-a-go = Tu veux essayer ?
tutor-topic-shown = Voilà comment faire, sur un exemple à moi. Tu veux essayer ? Ou envoie-moi un exercice de tes devoirs.
tutor-send-one = On apprend en faisant. Recopie ton exercice tel quel, ou essaie le mien.
tutor-plan-how = Pour les dates, essaie /calendar. Pour proposer de l'aide à la maison, essaie /chore.
tutor-revising-young =
    Un peu et souvent, c'est le mieux :
    • Quelques minutes chaque jour, pas tout la veille.
    • Cache ton cahier, dis ce que tu sais, puis vérifie.
    • Reprends demain ce qui est difficile.
    • Explique-le à quelqu'un à la maison.
    Ton contrôle porte sur quoi ? Envoie /quiz et je te pose des questions.
tutor-revising =
    Voici un plan de révision qui marche :
    • Liste les thèmes, et commence par les plus durs.
    • Répartis de courtes séances sur les jours qui restent, avec des pauses.
    • Teste-toi livre fermé. C'est mieux que relire.
    • Reviens sur chaque thème quelques jours après, et mélange-les.
    • Finis par d'anciens sujets, et dors bien la veille.
    Quel thème t'inquiète le plus ?
tutor-revising-other = Commence par là. Je ne peux pas t'enseigner ce sujet pour l'instant, mais essaie ceci : écris tout ce dont tu te souviens, cherche les trous dans ton cours, et fais de chacun une question pour demain.

## Asking a parent to come and help

tutor-hand-asked = J'ai demandé à tes parents de t'aider. Qu'est-ce qu'on fait en attendant ?
tutor-hand-wanted = { $name } aimerait un coup de main pour un devoir avec lequel je ne peux pas l'aider.

## Quizzes

quiz-about = S'entraîner avec un petit quiz
quiz-usage = [SUJET]
quiz-stop-about = Quitter un quiz, ou dire au revoir
quiz-skip = Passer
quiz-again = Encore une série
quiz-carry-on = Reprendre mon quiz
quiz-review = Revoir mes erreurs
quiz-mixed = maths variées
quiz-why = Pourquoi
quiz-question = Question { $number } sur { $total }
quiz-menu = On s'entraîne à quoi ? Choisis.
quiz-menu-or-any = On s'entraîne à quoi ? Choisis, ou donne un sujet, comme /quiz volcans.
quiz-writing = Hintling prépare ton quiz…
quiz-begin = C'est l'heure du quiz ! Lance-toi, et envoie /stop quand tu veux.
quiz-resume = On en était là dans ton quiz.
quiz-no-model = Je ne peux pas écrire ce quiz pour l'instant. Je peux faire des maths, ou une liste de mots.
quiz-cannot-write = Je n'ai pas réussi à faire un bon quiz là-dessus. Essaie un autre sujet, ou choisis ici.
quiz-name-topic = Pour un quiz, il me faut juste un sujet, en quelques mots. Si c'est un devoir, envoie-le sans /quiz.
quiz-too-close = Ce quiz ressemblerait trop à tes devoirs. Finis-les d'abord, ou choisis-en un autre avec /quiz.
quiz-nothing-due = Rien à revoir aujourd'hui. Choisis du nouveau !
quiz-list-gone = Je ne trouve pas cette liste de mots. Tu peux choisir autre chose.
quiz-right =
    { $turn ->
        [0] C'est juste !
        [1] Oui, bravo !
       *[2] Tu as trouvé !
    }
quiz-pick-one = Je ne peux pas corriger ça. Touche la réponse la plus proche.
quiz-answer-was = La réponse est : { $answer }
quiz-another-day = On la reverra un autre jour.
quiz-set-aside = Celle-ci ressemble trop à tes devoirs, alors on la laisse.
quiz-helping = Voici un coup de pouce. Qu'en penses-tu maintenant ?
quiz-rule-out = Tu peux écarter « { $choice } ».
quiz-refocus = Gardons ça pour plus tard et revenons au quiz ! Pour autre chose, envoie d'abord /stop.
quiz-homework-first = Les devoirs d'abord ? Envoie-moi la question, le quiz attendra.
quiz-score = Tu as { $right } sur { $total }.
quiz-all-right = Tu les as toutes trouvées. Bravo !
quiz-most-right = Beau travail !
quiz-some-right = Merci d'avoir essayé. Ça vient en s'entraînant !
quiz-stopped = Quiz arrêté. Reviens quand tu veux.
quiz-drift-todo = { $name } a parlé d'autre chose pendant un quiz. Cela vaut peut-être la peine de lui demander comment ça s'est passé, ou à quoi il ou elle pensait.
quiz-fill-gaps = Quel est ce mot de ta liste ? Écris-le en entier.
quiz-missing-letters = Les lettres qui manquent, par ordre alphabétique : { $letters }.
quiz-what-means = Dans ta liste, qu'est-ce qui va avec « { $word } » ?
language-for-model = French
tutor-to-find = Bien, tout est juste jusqu'ici. Il en reste { $count } à trouver.
tutor-what-else = Que faut-il encore dans la liste ?
