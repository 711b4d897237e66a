heard-story-holds =
    @who <hat|hatte> @n @thing?,
    es <gibt|gab|sind> @n @thing @place?,
    @who verteilt @n @thing?
heard-story-did = @who? @verb @n @thing?
heard-story-each =
    <jede|jeder|jedes> @box <hat|enthält|kostet> @n @thing?,
    mit <je|jeweils> @n @thing?
heard-story-gains = @who? <kauft|bekommt|findet|gewinnt|sammelt> (noch) @n (weitere) @thing? (dazu|geschenkt)
heard-story-loses = @who? <verliert|isst|verkauft|verschenkt> @n @thing? (davon)
heard-story-gives = @who? <gibt|schenkt> @other @n @thing?
heard-story-spends =
    @who? kauft <ein|eine|einen> @thing für @n,
    <ein|eine|einen> @thing für @n
heard-story-pays = @who? <bezahlt|zahlt> mit @n
heard-story-shares = (verteilt sie) (gleichmäßig|gerecht) <an|auf> @n @box
heard-story-packs = @who packt @n @thing? in <jede|jeden|jedes> @box
heard-story-more = @who hat @n @thing? mehr als @other
heard-story-fewer = @who hat @n @thing? weniger als @other
heard-story-times = @who hat @n mal so viele @thing? wie @other
heard-story-also = @n @thing?
heard-story-ask-left =
    wie <viele|viel> (geld) @thing? hat @who <noch|jetzt|nun|noch übrig|übrig>,
    wie <viele|viel> @thing? <bleiben|sind> (noch) übrig
heard-story-ask-total = wie viele @thing? <sind es|sind das|gibt es|haben sie|hat er|hat sie> <insgesamt|zusammen>
heard-story-ask-count = wie viele @thing? hat @who
heard-story-ask-difference = wie viele @thing? hat @who mehr als @other
heard-story-ask-share = wie viele @thing? bekommt <jedes|jeder|jede> @box?
heard-story-ask-groups = wie viele @box kann @who füllen
heard-story-ask-needed = wie viele @box braucht @who
heard-story-ask-many =
    wie viel kosten @n @box,
    wie viele @thing? sind in @n @box
heard-story-ask-cost = wie viel <bezahlt|zahlt> @who (insgesamt|zusammen)
heard-story-ask-change = wie viel (geld) bekommt @who zurück
heard-story-needs = @who? braucht @n @thing?
heard-story-some = @n (davon) sind @thing
heard-story-ask-short = wie viele @thing? fehlen (ihm|ihr) noch
heard-story-ask-some = wie viele (davon) sind @thing
heard-story-ask-rest = wie viele sind <nicht|keine> @thing
heard-story-opposites = jungen mädchen
heard-story-opens-question = wie viele, wie viel
heard-story-links = und, aber, wenn
heard-story-asides = danach, heute, gestern
heard-story-pronouns = beide, er, sie, ich, ihm, ihr
heard-story-determiners = ein, eine, sein, seine, ihre, mein, meine
heard-story-prepositions = im, in, auf
heard-story-doings = kauft, verkauft, isst
heard-story-quantifiers = hälfte, doppelt, dutzend, paar, alle, einige, andere, rest, nicht, keine, nur, je, pro
heard-story-also-nouns = geld
heard-story-collectives = kinder, personen, tiere, früchte
heard-story-forms = kinder kind, bücher buch
heard-story-chat = hilfe, hallo, hausaufgabe, danke

story-practice-gain = Mia hat { $a } Sticker. Sie bekommt { $b } dazu. Wie viele Sticker hat sie jetzt?
story-practice-loss = Ein Bauer hat { $a } Eier. Er verkauft { $b }. Wie viele Eier hat er noch?
story-practice-groups = Es gibt { $a } Schachteln. Jede Schachtel enthält { $b } Stifte. Wie viele Stifte sind es insgesamt?
story-practice-sharing = Leo verteilt { $a } Trauben gerecht an { $b } Kinder. Wie viele Trauben bekommt jedes Kind?
story-practice-two-step = Ana kauft { $a } Packungen. Jede Packung enthält { $b } Karten. Sie verliert { $c } Karten. Wie viele Karten hat sie noch?
story-operation = Stell dir vor, was mit { $a } und { $b } passiert. Musst du addieren, abziehen, malnehmen oder teilen?
story-next-operation = Nimm jetzt { $a } und { $b }. Musst du addieren, abziehen, malnehmen oder teilen?
story-do-it = Was ist also { $sum }?
story-hint-add = Kommen die Mengen zusammen, oder geht etwas weg?
story-hint-subtract = Hast du am Ende mehr als die größere Menge oder weniger?
story-hint-multiply = Dieselbe Menge kommt immer wieder. Wie zählst du das schnell?
story-hint-divide = Etwas wird in gleiche Gruppen aufgeteilt. Welche Rechenart macht das?
story-picture = Male die Geschichte oder spiele sie nach. Was passiert mit der Menge?
story-what-is-asked = Lies den letzten Satz noch mal. Was sollst du herausfinden?
story-bar = Zeichne den Streifen für das Ganze und markiere die Teile, die du kennst.
story-rule = Mach der Reihe nach aus allem, was in der Geschichte passiert, die passende Rechnung.
story-finish-left-over = Rechne das und überlege, was in der Geschichte mit dem Rest passiert. Wie lautet deine Antwort?
story-only-whole = Die Geschichte braucht eine ganze Zahl.
story-practice-tickets = { $a } Karten kosten £{ $b }. Wie viel kosten { $c } Karten?
story-practice-workers = { $a } Arbeiter brauchen { $b } Tage für die Mauer. Wie lange brauchen { $c } Arbeiter?
