# These two show on a lock screen, so they name nobody and nothing.
alert-urgent = Urgent. Ouvrez ce message maintenant.
alert-low = Un mot pour quand vous aurez un moment.
alert-repeat = Rappel : { $heading }
alert-wrote = { $name } a écrit quelque chose qui pourrait concerner { $about } ({ $day } à { $time }).
alert-late = Cette alerte est en retard : j'étais hors ligne à ce moment-là.
alert-try-out = Cela a été tapé dans le chat d'essai d'un parent.
alert-unstored = Je ne peux rien enregistrer pour l'instant, donc je ne peux pas répéter cette alerte. hintling doctor peut dire pourquoi.
alert-may-be-home = Cela peut concerner quelqu'un à la maison. Ses parents ne l'apprennent pas.
alert-if-in-danger = { $next } Si quelqu'un est en danger, appelez les secours.
alert-seen-button = J'ai vu
alert-seen-by-you = ✓ Vu par vous.
alert-seen-by = ✓ Vu par { $name }.
alert-test =
    Ceci est une alerte de test. Tout va bien.

    { $where }
alert-test-on-web = Les vraies arrivent ici aussi. Une alerte urgente colore le haut de la page en rouge, et sonne.
alert-test-in-app = Les vraies arrivent ici aussi : gardez les notifications de ce chat activées.
alert-tested = Merci. C'est tout ce qu'il faut faire avec une vraie, et elle cesse de se répéter.

## Helplines, for an adult

helpline-known = { $lines }. En cas d'urgence, appelez le { $emergency }.
helpline-anywhere = { $directory } recense les lignes d'écoute de votre pays ({ $number } dans presque toute l'UE). En cas d'urgence, appelez les secours.

## For each kind of worry: what it may be about, and what to do

alert-about-wish-to-die = l'envie de ne plus vivre
alert-next-wish-to-die = Allez voir l'enfant maintenant et restez à ses côtés. Posez la question calmement et directement : cela n'aggrave rien.
alert-about-self-harm = le fait de se faire du mal
alert-next-self-harm = Allez voir l'enfant maintenant. Restez calme, écoutez d'abord, et voyez s'il faut des soins.
alert-about-hurt-at-home = des violences ou un danger à la maison
alert-next-hurt-at-home = Parlez-lui en tête à tête aujourd'hui. Ne confrontez personne. Une ligne de protection de l'enfance vous dira quoi faire ensuite.
alert-about-unsafe-adult = une personne qui pourrait lui faire du mal
alert-next-unsafe-adult = Parlez-lui en tête à tête aujourd'hui, et dites-lui que ce n'est pas sa faute. Gardez les messages reçus.
alert-about-running-away = une fugue
alert-next-running-away = Vérifiez où se trouve l'enfant. Écoutez avant de chercher une solution.
alert-about-not-eating = le fait de ne pas manger
alert-next-not-eating = Parlez-lui aujourd'hui, en dehors des repas, et demandez conseil à son médecin.
alert-about-friend-in-danger = un ami ou une amie en danger
alert-next-friend-in-danger = Demandez-lui aujourd'hui de qui il s'agit, et dites-lui merci d'en avoir parlé. La famille ou l'école de cet enfant doit le savoir.
alert-about-immediate-danger = un danger immédiat
alert-next-immediate-danger = Appelez l'enfant ou allez le voir maintenant.
alert-about-bullying = des moqueries ou du harcèlement
alert-next-bullying = Trouvez un moment calme pour demander comment ça se passe avec les autres.
alert-about-loneliness = un sentiment de solitude
alert-next-loneliness = Un moment rien qu'à deux peut l'aider à parler.
alert-about-low-self-worth = une mauvaise image de soi
alert-next-low-self-worth = Demandez-lui comment ça va, et soulignez une de ses réussites.
alert-about-anxiety = de l'anxiété
alert-next-anxiety = Demandez-lui ce qui le tracasse. Écouter aide plus que résoudre.
alert-about-other = un souci
alert-next-other = Trouvez un moment calme pour lui demander comment ça va.
alert-about-serious = un souci grave
alert-next-serious = Allez voir l'enfant maintenant, avec calme et douceur. Il n'a rien fait de mal et n'a pas à s'expliquer.

## When Hintling has been off

alert-was-away = J'ai été éteint ou en veille pendant { $time }, et me revoilà. Pendant ce temps, je n'ai pu ni répondre à vos enfants ni vous alerter.

## When a check-in gets no clear reply

alert-unanswered = Dans le doute, j'ai demandé si ça allait, et je n'ai pas eu de réponse claire.
