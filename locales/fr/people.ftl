## Accounts and devices

people-devices = Comptes et appareils
people-parent-page = Page des parents
people-paired = Associé le { $day }, { $time }.
people-last-seen = Vu pour la dernière fois le { $day }.
people-add-device = Pour en ajouter un, envoyez /pair dans le chat.
people-lost-device = Si vous perdez votre seul appareil, lancez hintling pair sur l'ordinateur où tourne Hintling. Il affiche un nouveau lien.
people-unpair-number = Dissocier { $number }
people-pairing = { $device } de { $name }
people-unpair-question = Dissocier { $pairing } ? Il faudra un nouveau code pour revenir. Aucune discussion n'est supprimée.
people-yes-unpair = Oui, dissocier
people-unpaired = Dissocié.
people-not-paired-now = Ce n'est plus associé à votre famille.
people-last-account = C'est le dernier compte qui joint un parent, il reste donc. Associez-en d'abord un autre avec /pair.
people-farewell = Un parent a dissocié ce compte de Hintling : plus aucune alerte n'arrivera ici.

## Adults

people-adults = Adultes
people-invited-parent = Parent invité
people-invited-adult = Adulte invité
people-is-parent = { $name } : parent
people-is-adult = { $name } : adulte de confiance
people-not-paired = { $adult }, sans appareil
people-invite-adult = Pour en inviter un, envoyez /addparent ou /addadult.

## Removing someone

people-remove = Retirer { $name }
people-remove-question = Retirer { $name } ?
people-yes-remove = Oui, retirer
people-removed = Retrait effectué, avec toutes les données.
people-not-yourself = Vous ne pouvez pas vous retirer : une famille garde toujours un parent.
people-cost-adult = Tous les appareils de { $name } seront dissociés et ne recevront plus d'alertes.
people-cost-parent = Tous les appareils de { $name } seront dissociés et ne recevront plus d'alertes. L'abonnement au calendrier s'arrête aussi : /calendar en crée un autre.
people-cost-child = Cela supprime les discussions, exercices, alertes, dates, tâches, le portfolio et les relevés de { $name }, sans retour possible. Pour les garder, téléchargez d'abord le dossier. Les messages déjà sur Telegram ou Discord y restent, comme les anciennes sauvegardes.
people-download-records = Télécharger le dossier
people-cleared = Ce message a été effacé lors du retrait d'un enfant.
people-device-android-device = Appareil Android
people-device-windows-computer = Ordinateur Windows
people-device-linux-computer = Ordinateur Linux
people-device-mac-or-ipad = Mac ou iPad
people-device-browser = Navigateur
people-device-numbered = { $device } { $number }
