buddy-about = Vois tes progrès, et choisis mon nom, ma tête et ma façon de parler
buddy-pick-name = À toi de choisir ! Comment je m'appelle ?
buddy-pick-face = Va pour { $name } ! Maintenant, choisis ma tête.
buddy-no-face = Aucune
buddy-pick-manner = Et comment je te parle ?
buddy-friendly = Gentiment
buddy-calm = Calmement
buddy-playful = Avec humour
buddy-brief = Droit au but
buddy-ready = Je suis { $name } ! Je reste une IA, et je t'aide comme avant. Envoie /buddy pour me changer encore.
heard-buddy-naming = je vais t'appeler, je peux t'appeler, je veux t'appeler
heard-buddy = change de nom, je peux changer ton nom, je peux te donner un nom

## The tutor's lines in each manner. A line that is not here is said the usual way.

tutor-greeting-calm = Bonjour. On a tout notre temps.
tutor-greeting-playful = Tadam ! Voilà { $buddy } !
tutor-greeting-brief = Salut.
tutor-right-calm = Oui, c'est juste. C'est bien.
tutor-right-playful = Youpi, c'est juste !
tutor-right-brief = C'est juste.
tutor-right-with-calm = Oui, { $answer }, c'est juste. C'est bien.
tutor-right-with-playful = Youpi, { $answer }, c'est juste !
tutor-right-with-brief = { $answer }, c'est juste.
tutor-not-yet-calm = Pas encore, et ce n'est pas grave.
tutor-not-yet-playful = Oups, pas encore ! Elle se cache bien.
tutor-not-yet-brief = Pas encore.
quiz-right-calm = C'est juste. C'est bien.
quiz-right-playful =
    { $turn ->
        [0] Boum, c'est juste !
        [1] En plein dans le mille !
       *[2] Bingo !
    }
quiz-right-brief = Juste.
tutor-bye-calm = Au revoir. Repose-toi bien.
tutor-bye-playful = À plus dans le bus !
tutor-bye-brief = Salut.

## A child's own view of their skills

buddy-skills = Tes progrès
buddy-skills-firm = 🌳 Solide : { $skills }
buddy-skills-growing = 🌿 Ça pousse : { $skills }
buddy-skills-shaky = 🌱 Ça germe : { $skills }
buddy-skills-so-far = Voici ce que j'ai vu jusqu'ici. Tout pousse avec de l'entraînement.
buddy-skills-none = On n'a pas encore assez travaillé ensemble pour que je le sache. Envoie-moi un devoir, ou essaie quelques questions.
heard-my-skills =
    en quoi je suis fort, en quoi je suis forte, en quoi je suis bon, en quoi je suis bonne, je suis fort en quoi,
    je suis forte en quoi, en quoi suis-je fort, en quoi suis-je forte, est-ce que je progresse, mes progrès,
    mes points forts, mes points faibles, mes compétences, mon niveau
heard-my-skills-around = montre-moi, dis-moi, quels sont, c'est quoi, quel est, en maths
