-upkeep-doctor = La personne qui s'occupe de Hintling peut en savoir plus avec : hintling doctor

upkeep-misfit-request = Le service du modèle d'IA refuse mes demandes, donc mon aide risque d'être plus simple que d'habitude. Les alertes fonctionnent toujours. { -upkeep-doctor }
upkeep-misfit-context = Un devoir était trop long pour le modèle d'IA tel qu'il est réglé, donc mon aide a été plus simple que d'habitude. { -upkeep-doctor }
upkeep-disk-low = Il ne reste que { $megabytes } Mo sur le disque de l'ordinateur où je fonctionne. Merci de faire de la place. Une fois le disque plein, je ne pourrai plus enregistrer les messages ni aider aux devoirs.
upkeep-restored = Mes données ont été abîmées, alors j'ai repris ma sauvegarde du { $when }. Les discussions, alertes et changements faits depuis manquent. Prenez des nouvelles de vos enfants. Si vous avez ajouté, retiré ou dissocié quelqu'un depuis, refaites-le.
upkeep-no-backup = Je n'ai pas pu faire la sauvegarde du jour. Les précédentes sont conservées. { -upkeep-doctor }
