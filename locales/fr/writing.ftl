## The coach's questions, three to a stage

writing-ask-brief =
    { $turn ->
        [0] Qui va le lire, et qu'est-ce que ton professeur veut y trouver ?
        [1] Avec tes mots, que te demande la consigne ?
       *[2] Ton professeur a-t-il donné une longueur, ou des choses à y mettre ?
    }
writing-ask-ideas =
    { $turn ->
        [0]
            { $form ->
                [story] De qui parle l'histoire, et que veut ce personnage ?
               *[other] Que veux-tu surtout que ton lecteur sache, pense ou ressente ?
            }
        [1]
            { $form ->
                [story] Qu'est-ce qui tourne mal ?
               *[other] Quelle raison, quel détail ou quel exemple le montrerait le mieux ?
            }
       *[2]
            { $form ->
                [story] Où cela se passe-t-il, et qu'y voit-on, qu'y entend-on ?
               *[other] As-tu une deuxième idée, différente de la première ?
            }
    }
writing-ask-plan =
    { $turn ->
        [0]
            { $form ->
                [story] Passons au plan. En quelques mots, que se passe-t-il au début, au milieu et à la fin ?
               *[other] Passons au plan. En quelques mots, de quoi parlera chaque partie ?
            }
        [1] Quelle partie compte le plus, et a donc besoin de plus de place ?
       *[2] Comment cela va-t-il finir ?
    }
writing-ask-draft =
    { $turn ->
        [0] Envoie-moi ton texte quand tu veux, en entier ou par morceaux. Il n'a pas besoin d'être parfait.
        [1] Dis ta première phrase à voix haute, puis écris-la. Qu'est-ce que ça donne ?
       *[2] Si le début ne vient pas, commence par la partie que tu connais le mieux. C'est laquelle ?
    }
writing-ask-more =
    { $turn ->
        [0] Quelle est la suite ? Envoie-la quand elle est écrite.
        [1] Laquelle de tes idées n'as-tu pas encore utilisée ?
       *[2] Où pourrais-tu ajouter un détail ou un exemple ?
    }
writing-ask-revise =
    { $turn ->
        [0] Lis-le à voix haute. Quelle phrase aimerais-tu améliorer ?
        [1] Relis la consigne. Demande-t-elle quelque chose qui manque encore ?
       *[2]
            { $form ->
                [story] Où pourrais-tu montrer ce que ressent quelqu'un par ce qu'il fait ?
               *[other] Chaque idée a-t-elle sa raison, son détail ou son exemple ?
            }
    }

## Before the question

writing-begin = Travaillons-le ensemble. Les mots seront les tiens.
writing-noted = Garde ça en tête.
writing-got-brief = C'est noté, je le garde avec ta consigne.
writing-got-plan = Tu as maintenant un plan à suivre.
writing-got-draft = J'ai gardé ton brouillon.
writing-same-draft = C'est le même brouillon que celui que j'ai.
writing-your-words = Je ne vais pas l'écrire à ta place, mais je t'aide à trouver tes mots.

## Drafts

writing-words =
    { $count ->
        [one] Tu as { $count } mot.
       *[other] Tu as { $count } mots.
    }
writing-length-asked =
    { $kind ->
        [between] La consigne en demande entre { $low } et { $high }.
        [least] La consigne en demande au moins { $low }.
        [most] La consigne en demande au plus { $high }.
       *[about] La consigne en demande environ { $high }.
    }
writing-length-fits = La longueur convient.
writing-length-short = Il en manque { $count }.
writing-length-under = Cela en fait { $count } de moins.
writing-length-over = Il y en a { $count } de trop.
writing-changes = Phrases depuis la dernière fois : modifiées { $reworked }, nouvelles { $added }, supprimées { $cut }.
writing-quoted = « { $words } »
writing-flaw-spelling = Vérifie l'orthographe : { $words }
writing-flaw-capital = Vérifie les majuscules : { $words }
writing-flaw-punctuation = Vérifie la ponctuation : { $words }
writing-flaw-repeat = Y a-t-il une répétition ? { $words }
writing-flaw-grammar = Est-ce le bon mot ici ? { $words }
writing-habit-long-sentence = La phrase qui commence par « { $words } » est très longue. Où mettre un point ?
writing-habit-same-opening = Trois phrases de suite commencent par « { $words } ». Peux-tu en changer une ?
writing-habit-long-paragraph = Le paragraphe qui commence par « { $words } » est très long. Où commence une nouvelle idée ?
writing-more-flaws = Il y en a d'autres. Corrige d'abord celles-ci, puis renvoie ton texte.
writing-proofread-found = Voici quelques endroits à revoir. Corrige ce qui te semble faux, puis renvoie-le.
writing-proofread-clean = Mon correcteur n'a rien trouvé. Il peut rater des choses, alors relis-le aussi à voix haute.
writing-proofread-unable = Je n'ai pas pu vérifier l'orthographe : mon correcteur ne lit que l'anglais. Relis-le à l'envers, mot par mot.
writing-finished =
    { $drafts ->
        [one] Terminé ! Bravo d'avoir tenu jusqu'au bout.
       *[other] Terminé ! Tu as tenu bon pendant { $drafts } brouillons.
    }
writing-finished-unseen = Bravo d'avoir fini ! Si tu veux que je le lise, envoie-le avec « relis mon texte » sur la première ligne.
writing-offer-portfolio = Veux-tu le mettre dans ton portfolio, pour que ta famille le voie ?
writing-label-draft = Brouillon { $number }
writing-label-look-again = À revoir
writing-label-next = Étape suivante
writing-label-proofread = Orthographe
writing-label-finish = J'ai fini
writing-label-portfolio = Dans mon portfolio
topic-writing = Rédaction

## Reading and notes

reading-look-in-paragraph = Relis lentement le paragraphe { $number }. Quels mots t'aident pour la question ?
reading-look-in-part =
    { $part ->
        [start] Relis lentement le début du texte. Quels mots t'aident pour la question ?
        [end] Relis lentement la fin du texte. Quels mots t'aident pour la question ?
       *[middle] Relis lentement le milieu du texte. Quels mots t'aident pour la question ?
    }
reading-cannot-mark = Je ne peux pas corriger ce genre de question pour le moment, mais je peux t'aider à chercher.
reading-one-word = La question demande un seul mot. Lequel choisis-tu ?
sheet-next-mistake = Celle-ci aussi est à revoir. Qu'en penses-tu maintenant ?
notes-send-them = Envoie-moi d'abord tes notes, tapées, en photo ou en fichier. Puis dis « interroge-moi sur mes notes ».
notes-too-thin = Je n'ai pas pu tirer de bonnes questions de ces notes. Envoies-en d'autres, ou choisis ci-dessous.

## Show thinking

think-writing-brief = D'abord, on vérifie ce que demande la consigne.
think-writing-ideas = Les idées viennent avant les phrases, et ce sont les tiennes.
think-writing-plan = Mettre tes idées en ordre rend l'écriture plus facile.
think-writing-draft = À toi d'écrire. On pourra l'améliorer ensuite.
think-writing-revise = Je montre une ou deux choses, et c'est toi qui corriges.

## For parents

did-writing-brief = Rédaction : comprendre la consigne
did-writing-ideas = Rédaction : chercher des idées
did-writing-plan = Rédaction : faire un plan
did-writing-draft = Rédaction : avancer le brouillon
did-writing-revise = Rédaction : améliorer le brouillon
did-writing-proofread = Rédaction : signaler l'orthographe et la grammaire
did-writing-finished-unseen = Rédaction terminée, sans brouillon montré
did-writing-finished = Rédaction terminée : { $borrowed } de ses { $words } mots ({ $percent } %) sont d'abord apparus dans les réponses du tuteur
writing-archive-draft = Dernier brouillon

## What children and their briefs say. Every language's lists are heard together

heard-writing-form =
    rédaction, dissertation, récit, conte, une histoire, mon histoire, poème, lettre, paragraphe, discours, texte,
    brouillon
heard-writing-story = récit, conte, histoire
heard-writing-set = écris, écrire, rédige, rédiger, je dois faire, aide-moi pour ma
heard-writing-new = écris un, écrire un, écris une, écrire une, autre
heard-writing-check = relis mon, relis ma, corrige mon, corrige ma, lis mon, lis ma, voici mon, voici ma
heard-writing-remark =
    voici, voilà, mon plan, brouillon, j'ai changé, j'ai écrit, qu'en penses-tu, c'est bien, c'est mieux,
    la consigne
heard-writing-closing = qu'en penses-tu, c'est bien, c'est mieux
heard-writing-instead = au lieu de, à la place de, je remplace
heard-writing-joiner = alors, donc, euh
heard-writing-plan = mon plan
heard-writing-brief = la consigne, il faut, on doit, critères
heard-writing-afresh = recommencé, nouvelle version, version finale, en entier
heard-writing-final = version finale
heard-writing-done = fini, c'est fini, j'ai fini, terminé
heard-writing-finished = je crois que j'ai fini, je vais le rendre
heard-writing-move-on = étape suivante, commencer à écrire
heard-writing-proofread = vérifie l'orthographe, fautes d'orthographe
heard-writing-do-it-for-me = écris-le pour moi, fais-le pour moi, à ma place, tu peux écrire
heard-writing-words = mots
heard-writing-to = à, et
heard-writing-at-least = au moins, minimum
heard-writing-at-most = au plus, maximum, pas plus de
heard-mark-these = mes réponses, corriger, est-ce juste
heard-notes = mes notes, ces notes, mon cours, ma leçon, ça
heard-notes-mine = mes, ces
heard-notes-name = notes
heard-one-word = recopie un mot, recopie le mot, relève un mot, relève le mot, trouve un mot, quel mot
heard-word-or-more = ou expression, ou une expression, ou groupe de mots

## What a tutor model says

heard-writing-you-wrote = tu as écrit, tu écris, ta phrase
heard-writing-addressing = tu, ta, tes, toi
heard-writing-telling = essaie, relis, regarde, écris, ajoute, choisis, vérifie
