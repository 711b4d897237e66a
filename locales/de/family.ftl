## Welcomes

welcome-child =
    Hallo { $name }! Ich bin Hintling und helfe dir bei den Hausaufgaben. Ich bin eine KI, kein Mensch. Ich gebe Tipps, damit du selbst draufkommst.

    Deine Eltern können unsere Chats lesen, und ich sage einem Erwachsenen Bescheid, wenn ich mir Sorgen um dich mache.

    Woran arbeitest du?
welcome-parent = Willkommen bei Hintling! Ich helfe deinen Kindern bei den Hausaufgaben, ohne die Lösungen zu verraten, und sage dir Bescheid, wenn eines dich zu brauchen scheint.
welcome-add-child = Füg zuerst dein Kind mit Name und Alter hinzu, zum Beispiel so: /addchild Sam 9
welcome-see-help = Mit /help siehst du, was du tun kannst.
welcome-add-trusted-adult = Füg am besten auch eine Vertrauensperson hinzu, die woanders wohnt. Sie erfährt von einer dringenden Warnung, wenn du sie verpasst: /addadult Oma
welcome-web-only = Warnungen in diesem Web-Chat erreichen dich nur, solange er offen ist. Fürs Handy schick /notify.
welcome-which-country = In welchem Land seid ihr? Danach wähle ich das Hilfetelefon für ein Kind in Not.
welcome-trusted-adult = Willkommen bei Hintling, und danke, dass du die Vertrauensperson dieser Familie bist. Ich melde mich nur, wenn ein Kind dich brauchen könnte. Die Chats kannst du nicht sehen.

## Pairing

pairing-wrong-code = Dieser Code funktioniert nicht. Jeder gilt einmal und einen Tag lang. Bitte ein Elternteil um einen neuen.
pairing-too-many-guesses = Das waren zu viele Versuche. Warte eine Stunde und bitte dann ein Elternteil um einen neuen Code.
pairing-already-paired = Dieses Konto ist schon verbunden. Ein Elternteil kann es unter /settings trennen, damit jemand anderes es nutzen kann.
pairing-new-device = Ein neues Gerät ist zu deinem Chat dazugekommen, jetzt sind es { $count }. Wenn eines nicht dir gehört, liest vielleicht jemand mit. Eine Sorge, die du mir erzählst, steht nur auf dem Gerät, auf dem du sie schreibst.

## Invitations

invite-card =
    { $opening }

    Schick mir im privaten Chat:
    /start { $code }

    Oder nimm den Link zum Web-Chat. Eins von beiden gilt, einmal und einen Tag lang.
invite-card-web =
    { $opening }

    Öffne den Link unten auf dem Gerät, das du verbinden willst. Er gilt einmal und einen Tag lang.

    Oder schick im Web-Chat auf diesem Gerät: /start { $code }
invite-link = Web-Chat
invite-name-and-age = NAME ALTER
invite-optional-name = { "[" }NAME]
# The words that may stand beside a child's age.
heard-age-before = alter, ist
heard-age-after = jahre alt, jahre
invite-child-command = Ein Kind hinzufügen
invite-child-unreadable = Bitte nenn den Namen eines Kindes und sein Alter in Ziffern, zum Beispiel: /addchild Sam 9
invite-child-out-of-range = Hintling ist für Kinder von { $youngest } bis { $oldest } Jahren, { $age } liegt außerhalb.
invite-child-known = { $name } ({ $age }) ist schon dabei. Hiermit verbindest du ein weiteres Gerät.
invite-child-added = { $name } ({ $age }) ist dabei, mit ausgewogener Hilfe. /level ändert das. Verbinde jetzt das Gerät von { $name }.
invite-parent-command = Ein weiteres Elternteil einladen
invite-parent = Gib das dem anderen Elternteil weiter, und sonst niemandem.
invite-adult-command = Eine Vertrauensperson einladen, nur für Warnungen
invite-adult = Gib das einer Vertrauensperson weiter, die woanders wohnt. Sie bekommt Warnungen, die das Zuhause betreffen, und dringende, die du verpasst. Chats kann sie nicht lesen.
invite-already-joined = { $name } ist schon dabei und kann mir /pair schicken. Oder du entfernst die Person unter /settings und lädst sie neu ein.
invite-pair-command = Ein weiteres Gerät oder eine App verbinden
invite-pair-other = Hiermit verbindest du ein weiteres Gerät für { $name }.
invite-pair-self = Hiermit verbindest du ein weiteres Gerät für dich.
family-no-children = Du hast noch kein Kind hinzugefügt. Schick zuerst /addchild NAME ALTER.
family-unknown-child = Ein Kind namens „{ $name }“ kenne ich nicht. Deine Kinder: { $names }.

## How much help

level-command = Festlegen, wie viel Hilfe ein Kind bekommt
level-usage = NAME streng|ausgewogen|locker [FACH]
level-example = Zum Beispiel: /level Sam streng, oder für ein Fach: /level Sam locker Biologie
level-unreadable = Nenn den Namen des Kindes und dann streng, ausgewogen oder locker. { level-example }
level-unknown-subject = Das Fach „{ $name }“ kenne ich nicht. Zur Wahl stehen: { $subjects }.
level-is = Für { $name } gilt: { $level } ({ $meaning }).
level-is-but = Für { $name } gilt: { $level } ({ $meaning }), aber { $exceptions }.
level-for-subject = { $level } in { $subject }
level-word-strict = streng
level-word-balanced = ausgewogen
level-word-relaxed = locker
level-meaning-strict = nur Tipps, nie die Lösung
level-meaning-balanced = erst Tipps, nach zwei echten Versuchen wird die Lösung erklärt
level-meaning-relaxed = Lösungen werden frei erklärt
heard-level-for = für, in
# The first name in each list is the one that is shown.
heard-level-subject-maths = Mathe, Mathematik, Geometrie
heard-level-subject-science = Naturwissenschaften, Sachkunde, Biologie, Bio, Chemie, Physik
heard-level-subject-english = Lesen, Schreiben, Rechtschreibung, Literatur
heard-level-subject-history = Geschichte
heard-level-subject-geography = Erdkunde, Geografie
heard-level-subject-languages = Fremdsprachen, Sprachen, Englisch, Französisch, Spanisch
heard-level-subject-other = Sonstiges

## Quiet hours

quiet-resting = Jetzt ist Ruhezeit, die Hausaufgaben können warten. Wenn etwas nicht stimmt, kannst du es mir trotzdem sagen.
quiet-ask = Um 15 Minuten mehr bitten
quiet-asked = Ich habe gefragt. Ich sage dir Bescheid, wenn es ein Ja ist.
quiet-granted = Es ist ein Ja! Wir haben eine Viertelstunde. Schick mir deine Frage noch mal.
quiet-request = Es ist Ruhezeit, und { $name } hätte gern etwas länger.
quiet-grant = 15 Minuten mehr
quiet-request-too-old = Diese Anfrage ist zu alt.
quiet-given = { $parent } hat { $child } 15 Minuten mehr gegeben.
invite-age-kept = Ich habe das Alter von { $name } nicht auf { $age } geändert. Für ein anderes Kind mit diesem Namen ergänze einen Anfangsbuchstaben.
invite-change-age = Alter auf { $age } ändern
