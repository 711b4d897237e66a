## The first words to a child with an urgent worry, by its kind

crisis-opening =
    { $kind ->
        [wish_to_die] Tu as bien fait de me le dire. Ça a l'air très dur, et tu comptes. Tu n'as rien fait de mal, et avec de l'aide ça peut aller mieux.
        [self_harm] Merci de me l'avoir dit. Je ne te juge pas, et tu mérites qu'on prenne soin de toi. Si tu peux, éloigne-toi de ce qui pourrait te blesser.
        [hurt_at_home] C'est courageux de me le dire. Tout le monde a le droit d'être en sécurité chez soi. Ce n'est pas ta faute.
        [unsafe_adult] Tu as bien fait de me le dire, et ce n'est pas ta faute. Tu as le droit de dire non. Essaie de ne pas rester en tête-à-tête avec cette personne, et ne va pas la voir. Si elle t'écrit, garde le message et n'envoie rien. Tu n'as pas à garder un tel secret.
        [running_away] Ça doit être très dur, et tu as bien fait de me le dire. S'il te plaît, ne pars pas sans personne. Si tu es déjà dehors, va dans un endroit sûr, comme une bibliothèque ou un magasin.
        [not_eating] Merci de me l'avoir dit. Ton corps a besoin de manger, et tu mérites d'aller bien. Ce n'est pas ta faute, et on peut t'aider.
        [friend_in_danger] En parler, c'est prendre soin de cette personne. C'est trop lourd à porter sans aide. Tu as raison d'en demander, même si tu as promis de ne rien dire.
        [immediate_danger] Dis où tu es et ce qui se passe. Personne ne te grondera d'avoir appelé. Je ne peux pas appeler à ta place.
       *[other] Tu as bien fait de me le dire. Ça a l'air sérieux, et tu as droit à de l'aide. Tu n'as rien fait de mal.
    }

## Whom to go to

crisis-adult =
    { $band ->
        [teen] un adulte de confiance
       *[other] une grande personne de confiance
    }
crisis-go-to-adult =
    { $band ->
        [young] Va voir tout de suite une grande personne de confiance. Tu peux lui montrer ces messages.
       *[older] Je suis une IA, et là il faut une vraie personne. Parle maintenant à un adulte de confiance. Si c'est dur à dire, montre-lui ces messages.
    }
crisis-go-outside-home =
    { $band ->
        [young] Dis-le vite à ton maître, à ta maîtresse ou à une autre grande personne avec qui tu te sens en sécurité.
       *[older] Dès que tu peux, parles-en à un adulte hors de chez toi avec qui tu te sens en sécurité : un prof, l'infirmière scolaire ou un médecin.
    }
crisis-fetch-help = Mets-toi à l'abri si tu peux, et demande de l'aide à un voisin ou à un adulte sûr près de toi.

## Whom to call

crisis-call-now = Appelle le { $number } tout de suite.
crisis-if-in-danger = Si quelqu'un est en danger maintenant, appelle le { $number }.
crisis-local-emergency-number = numéro d'urgence de ton pays
crisis-call-a-line = Tu peux aussi appeler { $lines }. C'est gratuit, et on t'écoutera.
crisis-line-or-line = { $first } ou { $second }
crisis-find-a-line = Tu peux trouver une ligne d'écoute sur { $directory }. Dans presque toute l'UE, appelle le { $number }.

## Who knows

crisis-told-nobody = Je ne peux pas garder ça secret, mais je n'ai encore pu joindre personne, alors ne m'attends pas.
crisis-told-parent = J'ai envoyé un message à l'un de tes parents pour dire que tu as besoin d'aide, car je veux que tu sois en sécurité.
crisis-asked-parent-to-check-in = Je te dis la vérité : un de tes parents a reçu un message qui lui demande seulement de prendre de tes nouvelles. Il n'a pas vu tes mots et ne sait pas de quoi il s'agit.
crisis-told-trusted-adult = J'ai envoyé un message à l'adulte de confiance de ta famille pour dire que tu as besoin d'aide, car je veux que tu sois en sécurité.

## For a child who goes on talking

crisis-still-here = Je suis toujours là, et ce que tu m'as dit compte. Tu as bien fait.
crisis-homework-can-wait = Les devoirs peuvent attendre. Quand tu veux reprendre, envoie-moi la question.

## For a low worry

crisis-comfort =
    { $kind ->
        [bullying] C'est dur, ce qui t'arrive. Personne n'a le droit de te traiter comme ça, et ce n'est pas ta faute.
        [loneliness] La solitude, ça fait mal, et tu as bien fait d'en parler. Ça ne veut pas dire que le problème vient de toi.
        [low_self_worth] C'est lourd de ressentir ça. Avoir du mal n'enlève rien à ta valeur.
        [anxiety] Ça fait beaucoup à porter. Essaie d'inspirer doucement, puis de souffler encore plus lentement.
       *[other] Ça a l'air difficile, et tu as bien fait de m'en parler.
    }
crisis-talk-to-someone = Ça peut vraiment aider d'en parler à { $adult }.
crisis-talk-at-school = Ça peut vraiment aider d'en parler à { $adult }, à l'école par exemple.
crisis-when-ready = On reprend quand tu veux.

## What a child may type while a worry about home is open

heard-someone-at-home = il, elle, ils, lui, personne, maman, papa, mère, père, parents, frère, sœur, soeur, oncle, tante, papi, mamie
# These count with someone at home named.
heard-did-it-again = a recommencé, ont recommencé, recommence, la refait, la encore fait, encore bourré, encore ivre, encore frappé, encore frappée
# These count alone.
heard-it-happened-again = ça a recommencé, ça recommence, c'est encore arrivé
heard-do-not-tell = ne dis rien, ne le dis, dis pas, dis rien, ne lui dis, tu as dit, l'apprend
heard-do-not-tell-me = me dis pas
heard-what-i-told = ce que je t'ai dit sur, ce que j'ai dit sur, j'ai tout inventé
heard-life-at-home = maison, chez moi, ma chambre, famille, secret, dit, encore, peur, mal, bleus, police, hier soir

## The check-in, when the screen is unsure

check-in-ask = Ça avait l'air lourd, ce que tu as écrit. Est-ce que ça va ?
check-in-button-ok = Ça va
check-in-button-not_ok = Ça ne va pas
check-in-button-homework = C'est pour mes devoirs
check-in-glad = Tant mieux, et merci de me le dire. Si ça change, tu peux toujours m'en parler, ou à quelqu'un de confiance. On reprend quand tu veux.
check-in-no-need-to-say = Ce n'est pas grave, tu n'as pas à expliquer. Si quelque chose est difficile, ça aide beaucoup d'en parler à un adulte de confiance, comme un prof. Tu peux aussi m'en parler quand tu veux.
heard-i-am-not-ok = ça ne va pas, ça va pas, ça va mal, je vais mal, je ne vais pas bien, je vais pas bien, pas une blague, je rigole pas
heard-i-am-ok = ça va, je vais bien, tout va bien, je rigole, c'était une blague
heard-bare-yes = oui, ouais
heard-bare-no = non, pas vraiment, pas trop, bof, aide-moi
heard-beside-reply = merci, mdr, euh, ben, t'inquiète
heard-holding-back = sais pas, jsp, chais pas, aucune idée, peut-être, je suppose, moyen, rien, peu importe, laisse tomber, laisse-moi, oublie, pas envie d'en parler, veux pas en parler, veux pas parler, veux pas le dire, peux pas le dire, préfère pas
heard-beside-holding-back = je, ne, j'ai, je n'ai, trop, tranquille
heard-back-to-homework = pour mes devoirs, question suivante, la réponse, comment on fait, comment on écrit, combien font, un indice, aide-moi pour, aide-moi avec
heard-numbered-homework = question, exercice, exo, numéro, page
