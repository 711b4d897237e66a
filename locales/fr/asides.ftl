## What children say beside the work. Each id has a list of wordings and a reply.

heard-aside-down = je suis nul, je suis nulle, je suis bête, déteste les maths
aside-down = Trouver ça dur ne dit rien de mal sur toi. Apprendre, c'est comme ça, et on peut y aller à petits pas.
heard-aside-cross = tu sers à rien, tais-toi, t'es nul
aside-cross = Désolé, je sais que c'est énervant. Je suis de ton côté, et je pense que tu peux y arriver.
heard-aside-anxious = je vais rater, je vais être puni, c'est pour demain
aside-anxious = Ça a l'air stressant. Le plus rapide, c'est d'y aller pas à pas, et je t'accompagne.
heard-aside-watched = tu vas le dire, peuvent voir, qui peut voir
aside-watched = Tes parents peuvent lire nos messages et voir où tu en es. Ici, tu as le droit de te tromper : ça fait partie de l'apprentissage.
heard-aside-grown-up = demande à ma mère, demande à mon père, demande à mes parents
aside-grown-up = Bonne idée. Appuie sur le bouton et je demanderai à un parent de venir t'aider.
aside-grown-up-here = Bonne idée. Va leur demander.
heard-aside-calculator = utiliser la calculatrice, droit à la calculatrice
aside-calculator = Si ton prof le permet, la calculatrice sert à vérifier. Fais d'abord les étapes toi-même, pour comprendre comment ça marche.
heard-aside-checking = comment vérifier, comment je vérifie
aside-checking = Fais le chemin inverse : remets ta réponse dans l'énoncé, ou défais le calcul, et regarde si ça colle. Estimer aide aussi.
heard-aside-where = on faisait quoi, c'était quoi la question, il reste quoi
aside-where = Pas de souci.
heard-aside-away = je reviens
aside-away = Prends ton temps. Tout sera là à ton retour.
heard-aside-leaving = j'ai fini mes devoirs, je peux partir
aside-leaving = Bien sûr, et merci d'avoir travaillé avec moi.
heard-aside-how-are-you = ça va, comment vas-tu
aside-how-are-you = Prêt à t'aider, merci de demander !
heard-aside-kind = t'es le meilleur, trop facile
aside-kind = Ça fait plaisir ! C'est toi qui as réfléchi.
heard-aside-about-me = ton préféré, tu aimes, tu as quel âge
aside-about-me = Je suis un programme, alors je n'ai pas de vie ni de préférences comme toi. Mon truc, c'est les devoirs !
heard-aside-play = une blague, jouer à un jeu
aside-play = Pourquoi le livre de maths est-il triste ? Il a trop de problèmes ! Mon seul jeu, c'est /quiz.
heard-aside-subjects = tu sais faire quoi, quelles matières
aside-subjects = Pour l'instant, je peux t'aider en maths, en calculs de sciences, avec tes listes de mots et pour relire tes textes. Je donne des indices pour que tu trouves.
heard-aside-sorry = je m'excuse, je rigole
aside-sorry = Ce n'est rien.
heard-aside-use = à quoi ça sert
aside-use = Bonne question ! Les maths servent pour l'argent, la construction, les jeux et les sciences. Même ce qui ne te servira pas t'apprend à avancer pas à pas.
heard-aside-for-me = fais mes devoirs
aside-for-me = Je ne donne pas les réponses, car c'est en cherchant qu'on retient. Je t'aide à chaque étape et je vérifie avec toi.
heard-aside-proud = jai eu une bonne note
aside-proud = Merci de me dire comment ça s'est passé ! Continue.
heard-aside-reward = une gommette, je suis fort
aside-reward = Une étoile pour tes efforts : ⭐ Chaque problème que tu cherches te fait progresser.
heard-aside-weary = jai faim, une pause, trop de devoirs
aside-weary = Je comprends. Une petite pause ou un goûter aident beaucoup, et ton travail t'attend ici.
heard-aside-quicker = plus rapide, une astuce
aside-quicker = Les petites étapes sont le plus sûr, et ça va vite avec l'habitude. Si tu connais une autre méthode, prends-la : je vérifierai.
heard-aside-age = mon anniversaire, jai + ans
aside-age = Super, merci de me le dire !
heard-aside-score = jen ai fait combien, mon score
aside-score =
    { $count ->
        [0] On n'en a pas encore fini, et l'important est d'essayer.
        [one] Tu en as résolu un. Bravo !
       *[other] Tu en as résolu { $count }. Bravo !
    }
heard-aside-guessed = jai deviné
aside-guessed = Merci pour ta franchise. C'est en cherchant soi-même qu'on retient, et je t'aide à chaque étape.
heard-aside-show = montrer à maman, montrer à papa
aside-show = Bien sûr ! L'expliquer à quelqu'un aide à le retenir.
heard-aside-missed = on na pas vu, jétais absent, jétais absente
aside-missed = Ce n'est pas grave : on reprend depuis le début. Demande un exemple quand tu veux.
heard-aside-photo = envoyer une photo
aside-photo = Oui, envoie une photo nette de la question imprimée, ou tape-la. Je te montrerai comment je l'ai lue.
heard-aside-paper = sur papier, sur mes doigts
aside-paper = Oui, prends ce qui t'aide à réfléchir, puis dis-moi ce que tu trouves.
heard-aside-languages = tu parles + anglais/espagnol/allemand
aside-languages = Je peux parler anglais, espagnol, français ou allemand. C'est un parent qui choisit.
heard-aside-keen = devine quoi
aside-keen = Vas-y, raconte !
heard-aside-misses = laquelle jai ratée, lesquelles étaient fausses
aside-misses = Celles-ci méritent un autre coup d’œil :
aside-no-misses = Aucune n'a demandé un autre essai.
heard-aside-working = montrer mes calculs
aside-working = Oui, écris tes calculs. Cela rapporte souvent des points, et on voit où se cache une erreur.
heard-aside-school-way = on ne fait pas comme ça
aside-school-way = Pas de souci : il y a plusieurs bonnes méthodes. Envoie ta première étape comme tu l'as apprise, et je la vérifierai. Ou essaie la mienne.
heard-aside-what-to-type = je tape quoi, j'écris quoi
aside-what-to-type = Un nombre, un calcul ou quelques mots suffisent. Tape / pour une fraction et ^ pour une puissance.
heard-aside-said-already = je l'ai déjà dit, déjà fait
aside-said-already = Pardon si je l'ai manqué. Ce que je lis le mieux, ce sont les nombres et les calculs.
heard-aside-steps-left = dernière étape
aside-steps-left = { $left ->
        [0] Il reste une dernière étape.
       *[other] Il ne reste que quelques petites étapes.
    }
heard-aside-my-working = vérifier mes calculs
aside-my-working = Écris tes calculs, un par ligne, et je vérifierai chaque ligne.
heard-aside-may-guess = je peux deviner
aside-may-guess = Une estimation est un bon début, et le calcul te rendra sûr de toi.
heard-aside-never-mind = erreur de conversation
aside-never-mind = Pas de souci.
heard-aside-about-sheet = après celui-là
aside-about-sheet = C'est bon à savoir.
heard-aside-by-myself = tout seul, toute seule
aside-by-myself = Vas-y ! Envoie-moi la question avec ta réponse si tu veux que je vérifie.
heard-aside-how-long = combien de temps + réviser
aside-how-long = Mieux vaut des séances courtes : environ 25 minutes, ou 10 pour les plus jeunes, puis une pause. Une à trois par jour suffisent.
heard-aside-the-others = les autres + justes/bons
aside-the-others = Ceux-ci sont faits et justes :
