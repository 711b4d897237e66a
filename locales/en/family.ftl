## Welcomes

welcome-child =
    Hi { $name }! I'm Hintling, your homework buddy. I'm an AI, not a person. I give hints, so you can work things out yourself.

    Your parents can read our chats, and I'll tell a grown-up if I'm worried about you.

    What are you working on?
welcome-parent = Welcome to Hintling! I help your children with homework without giving them the answers, and I tell you if one of them seems to need you.
welcome-add-child = To begin, add your child with their name and age, like this: /addchild Sam 9
welcome-see-help = Send /help to see what you can do.
welcome-add-trusted-adult = It also helps to add a trusted adult who lives elsewhere, so that someone else hears when a child needs help and you miss it: /addadult Gran
welcome-web-only = Alerts in this web chat reach you only while it's open. To get them on your phone, send /notify.
welcome-which-country = Which country are you in? It picks the helpline that I give a child in trouble.
welcome-trusted-adult = Welcome to Hintling, and thank you for being this family's trusted adult. You'll hear from me only if a child may need you. You can't see their chats.

## Pairing

pairing-wrong-code = That code didn't work. Each one works once and lasts a day, so please ask a parent for a new one.
pairing-too-many-guesses = That's too many tries for now. Please wait an hour, then ask a parent for a new code.
pairing-already-paired = This account is already paired. To use it for someone else, a parent can unpair it in /settings.
pairing-new-device = A new device has joined your chat, so it's now open on { $count }. If one isn't yours, someone else may be reading along. A worry that you tell me shows only on the device where you write it.

## Invitations

invite-card =
    { $opening }

    In a private chat with me, send:
    /start { $code }

    Or use the web chat link. Use one or the other, once, within a day.
invite-card-web =
    { $opening }

    Open the link below on the device that you want to pair. It works once, within a day.

    Or, in the web chat on that device, send: /start { $code }
invite-link = Web chat
invite-name-and-age = NAME AGE
invite-optional-name = { "[" }NAME]
# The words that may stand beside a child's age.
heard-age-before = aged, age, is
heard-age-after = years old, year old, year-old, years-old, yrs old, yr old, years, year, yrs, yr, yo, y/o
invite-child-command = Add a child
invite-child-unreadable = Please give one child's name and their age in digits, like this: /addchild Sam 9
invite-child-out-of-range = Hintling is for ages { $youngest } to { $oldest }, and { $age } is outside that.
invite-child-known = { $name } ({ $age }) is already here. This pairs another of their devices.
invite-child-added = { $name } ({ $age }) is added, with balanced help. /level changes that. Now pair { $name }'s device.
invite-parent-command = Invite another parent
invite-parent = Pass this to the other parent, and to nobody else.
invite-adult-command = Invite a trusted adult, for alerts only
invite-adult = Pass this to an adult you trust who lives elsewhere. They get alerts about home, and urgent ones that you miss. They can't read any chats.
invite-already-joined = { $name } has joined already. They can send me /pair, or you can remove them in /settings and invite them again.
invite-pair-command = Pair another device or app
invite-pair-other = This pairs another device for { $name }.
invite-pair-self = This pairs another device for you.
family-no-children = You haven't added a child yet. Send /addchild NAME AGE first.
family-unknown-child = I don't know a child called "{ $name }". Your children: { $names }.

## How much help

level-command = Set how much help a child gets
level-usage = NAME strict|balanced|relaxed [SUBJECT]
level-example = Like this: /level Sam strict, or for one subject: /level Sam relaxed science
level-unreadable = Give the child's name, then one of strict, balanced or relaxed. { level-example }
level-unknown-subject = I don't know the subject "{ $name }". Choose from: { $subjects }.
level-is = { $name } is on { $level } ({ $meaning }).
level-is-but = { $name } is on { $level } ({ $meaning }), but { $exceptions }.
level-for-subject = { $level } for { $subject }
level-word-strict = strict
level-word-balanced = balanced
level-word-relaxed = relaxed
level-meaning-strict = hints only, never the answer
level-meaning-balanced = hints first, and the answer explained after two real tries
level-meaning-relaxed = answers explained freely
heard-level-for = for, in
# The first name in each list is the one that is shown.
heard-level-subject-maths = maths, math, mathematics, algebra, arithmetic, geometry
heard-level-subject-science = science, biology, chemistry, physics, sciences
heard-level-subject-english = english, reading, writing, spelling, literacy, literature
heard-level-subject-history = history
heard-level-subject-geography = geography
heard-level-subject-languages = languages, language, french, spanish, german
heard-level-subject-other = other

## Quiet hours

quiet-resting = It's quiet time now, so homework can wait. If something is wrong, you can still tell me.
quiet-ask = Ask for 15 more minutes
quiet-asked = I've asked. I'll tell you if it's a yes.
quiet-granted = It's a yes! We have a quarter of an hour. Send me your question again.
quiet-request = It's quiet time, and { $name } would like a little longer.
quiet-grant = 15 more minutes
quiet-request-too-old = That request is too old now.
quiet-given = { $parent } gave { $child } 15 more minutes.
invite-age-kept = I haven't changed { $name }'s age to { $age }. For another child of that name, add an initial.
invite-change-age = Change age to { $age }
