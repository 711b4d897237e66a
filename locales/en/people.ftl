## Accounts and devices

people-devices = Accounts and devices
people-parent-page = Parent page
people-paired = Paired { $day }, { $time }.
people-last-seen = Last seen { $day }.
people-add-device = To add one, send /pair in the chat.
people-lost-device = If you lose your only device, run hintling pair on the computer that runs Hintling. It prints a new link.
people-unpair-number = Unpair { $number }
people-pairing = { $name }'s { $device }
people-unpair-question = Unpair { $pairing }? It will need a new code to come back. No chats are deleted.
people-yes-unpair = Yes, unpair
people-unpaired = Unpaired.
people-not-paired-now = That isn't paired with your family now.
people-last-account = That is the last account that reaches a parent, so it stays. Pair another first, with /pair.
people-farewell = A parent has unpaired this account from Hintling, so no more alerts will arrive here.

## Adults

people-adults = Adults
people-invited-parent = Invited parent
people-invited-adult = Invited adult
people-is-parent = { $name }: parent
people-is-adult = { $name }: trusted adult
people-not-paired = { $adult }, not paired
people-invite-adult = To invite one, send /addparent or /addadult.

## Removing someone

people-remove = Remove { $name }
people-remove-question = Remove { $name }?
people-yes-remove = Yes, remove
people-removed = Removed, with all their data.
people-not-yourself = You can't remove yourself: a family always keeps a parent.
people-cost-adult = { $name } will be unpaired everywhere and will get no more alerts.
people-cost-parent = { $name } will be unpaired everywhere and will get no more alerts. Any calendar subscription stops too: /calendar makes a new one.
people-cost-child = This deletes { $name }'s chats, problems, alerts, calendar, chores, portfolio and records, and cannot be undone. To keep them, download the records first. Messages already in Telegram or Discord stay there, and so do earlier backups.
people-download-records = Download records
people-cleared = This message was cleared when a child was removed.
people-device-android-device = Android device
people-device-windows-computer = Windows computer
people-device-linux-computer = Linux computer
people-device-mac-or-ipad = Mac or iPad
people-device-browser = Browser
people-device-numbered = { $device } { $number }
