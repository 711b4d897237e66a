practice-about = Cinq minutes d'entraînement
practice-mixed = un mélange de ce qui est à revoir
practice-table = table de { $table }
practice-described = { $what }, { $when }
practice-once = une fois, le { $day } à { $time }
practice-every-day = tous les jours à { $time }
practice-school-days = du lundi au vendredi à { $time }
practice-weekly = chaque { $days } à { $time }
practice-now = une fois, maintenant
practice-new = Prévoir un entraînement
practice-stop = Arrêter l'entraînement
practice-how = Dites-moi quoi prévoir, par exemple « table de 7 pour { $name }, tous les jours d'école à 17h », ou utilisez les boutons.
practice-unread = Je peux prévoir un sujet de maths, l'orthographe, le vocabulaire ou un mélange, et je n'ai pas compris cette demande.
practice-no-children = Ajoutez d'abord un enfant avec /addchild.
practice-set-now = Entraînements prévus
practice-for-button = Prévoir pour { $name }
practice-stop-button = Arrêter { $number }
practice-ask-who = C'est pour qui ?
practice-ask-what = Sur quoi { $name } doit s'entraîner ?
practice-ask-when = Quand dois-je faire un rappel à { $name } pour { $what } ?
practice-no-limit = L'entraînement dure quelques minutes. S'il se répète, il continue jusqu'à ce que vous l'arrêtiez avec /practice.
practice-one-at-a-time = Commençons par un seul. Dites-moi ensuite le suivant.
practice-quiet = À { $time }, { $name } est en heures calmes et je n'envoie aucun rappel. Redites-le-moi avec une autre heure.
practice-stopped = C'est arrêté. Il n'y aura plus de rappel.
practice-gone = Cet entraînement n'est plus prévu.
practice-reminder = Tes parents t'ont prévu quelques minutes d'entraînement : { $what }. Quand tu veux.
practice-start = Commencer
practice-result =
    { $name } a fait son entraînement : { $what }.
    { $result }
practice-score = { $solved } sur { $problems }, dont { $unaided } du premier coup et sans aide.
practice-tricky = Une question difficile : { $example }
heard-what-to-revise =
    que dois je reviser, quest ce que je dois reviser, quest ce que je revise, je dois reviser quoi,
    je revise quoi, que reviser, quoi reviser
heard-revise-when = aujourdhui, ce soir, maintenant
heard-practice-word = entrainement, entrainer, sentrainer, reviser, revise, revision, prevoir
heard-practice-linking =
    pour, a, de, du, des, le, la, les, et, sur, sa, ses, faire, fais, doit, soir, aujourdhui, maintenant,
    sil te plait, fasse, que, un peu de, pendant, elle, il
heard-practice-request = rappelle, interroge, donne, aide, je voudrais
heard-practice-manage = arrete, annule, supprime, change, montre, quels
heard-practice-amount = minutes, questions, exercices
heard-practice-until = jusqua, jusquau, jusquaux
heard-practice-for-a-while = cette semaine, ce mois
heard-practice-times-a-week = fois par semaine, jours par semaine
heard-practice-twice-a-week = deux fois par semaine
heard-practice-through = au
heard-practice-and = et
heard-practice-mixed = melange, un peu de tout, entrainement
heard-practice-at = à, vers
heard-practice-morning = matin, matins
heard-practice-tomorrow = demain
heard-practice-each = chaque, tous les, chaque semaine
heard-practice-school-days = tous les jours decole, chaque jour decole, jours decole, du lundi au vendredi, en semaine
heard-practice-weekends = week end, week ends
heard-practice-every-day = tous les jours, chaque jour, tous les soirs, chaque soir
heard-practice-day-1 = lundi, lundis
heard-practice-day-2 = mardi, mardis
heard-practice-day-3 = mercredi, mercredis
heard-practice-day-4 = jeudi, jeudis
heard-practice-day-5 = vendredi, vendredis
heard-practice-day-6 = samedi, samedis
heard-practice-day-7 = dimanche, dimanches
