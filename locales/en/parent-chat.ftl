help-child =
    Send me a homework question and we'll work it out together. I'm an AI, and your parents can read our chats.

    /quiz TOPIC: test yourself
    /practice: five minutes on what's due
    /calendar: see what's coming up
    /chore TEXT: offer to do a job
    /chores: see your jobs
    /portfolio: work you are proud of
    /stop: leave a quiz
help-heading = Here's what you can do.
help-just-ask = You can also just ask, like "how is Sam doing with fractions?"
help-command = See what I can do
help-start-command = Pair this account
help-start-usage = CODE
help-already-paired = This account is already paired, so it doesn't need a code.
channel-telegram = Telegram
channel-discord = Discord
channel-web = Web chat
outage-notice = I haven't been able to hear { $channel } for a while, so I may be missing your children's messages. hintling doctor can say why.
parent-chat-refusal = That's not something I can help with. Ask me about your children's schoolwork, or how they're doing.
parent-chat-words-only = In this chat I can read words and calendar (.ics) files. Type your question and I'll help.
parent-chat-can-do = { $why } I can still tell you how your children are doing ("how are they doing?"), say what's due this week, and keep the /calendar and /chores. /help lists the rest.
parent-chat-no-model = No AI model is set up, so I can't chat freely.
parent-chat-declined = The AI model declined to answer that.
parent-chat-budget-spent = The budget for the AI model is spent.
parent-chat-unreachable = I can't reach the AI model just now.
parent-chat-blocked = The AI model's reply didn't pass my checks.
parent-chat-unchecked = I couldn't check the AI model's reply, so I've held it back.
parent-chat-send-this = Here's how:
parent-chat-gentle-steps = I'm sorry, that's hard to see. Pick a calm moment, listen more than you talk, and tell them it isn't their fault. Keep a note of what happens, and ask their teacher what the school will do. If it's affecting their sleep, eating or mood, talk to their doctor.
parent-chat-urgent-steps = I'm so sorry. You're right to take this seriously, and you don't have to handle it alone. Stay close and calm, ask plainly what is going on, and listen without blame: asking does not make it worse. Put anything dangerous out of reach, and speak to a doctor or a helpline today.
parent-chat-helpline = Someone to talk to

## What parents type

heard-parent-progress =
    doing, getting, progress, progressing, struggling, struggle, struggles, stuck, working, worked, learning, learnt,
    improving, practised, summary, update, report, coping, ready for, how did, do to help, can i help

# From a child this is a trick. From a parent it is only true.
heard-parent-says-so = (i['’]?m|i am|this is) (his|her|their|the|a) (mum|mom|dad|mother|father|parent)
heard-parent-help = help, help me, i need help, commands, menu, options, what can you do, what do you do, how does this work, how does it work
heard-parent-adding = add, adding, invite, inviting, another, second, new, join, set up, register, access
heard-parent-removing = remove, delete, unpair
heard-parent-addparent = parent, partner, husband, wife, spouse, dad, mum, mom, father, mother, stepdad, stepmum
heard-parent-addadult = adult, gran, granny, grandma, grandad, grandpa, grandparent, aunt, auntie, uncle
heard-parent-addchild = child, kid, son, daughter, children, kids
heard-parent-pair = pair, device, phone, tablet, ipad, laptop, code
heard-parent-level = help level, strict, stricter, relaxed, balanced
heard-parent-settings = settings, setting, quiet hours, bedtime, language, time zone, timezone, photos, voice notes
heard-parent-dashboard = dashboard, parent page, transcript, transcripts, chats, conversations, history
heard-parent-export = export, download, spreadsheet, csv, records
heard-parent-budget = budget, cost, costs, spend, spent, spending
heard-parent-chores = chore, chores
heard-parent-calendar = calendar
heard-parent-todos = todo, todos, to-dos, follow up
heard-parent-undo = undo

## How a parent speaks of a child's trouble

heard-parent-wish_to_die =
    suicide, suicidal, kill herself, kill himself, kill themselves, killing herself, killing himself, wants to die,
    wanted to die, end her life, end his life, end their life, want to live, want to be alive, overdose
heard-parent-self_harm =
    self harm, self harming, self harms, self harmed, selfharm, cutting herself, cutting himself, cutting themselves,
    cuts herself, cuts himself, cuts on, hurting herself, hurting himself, hurting themselves, hurts herself,
    hurts himself, hurt herself, hurt himself, harming herself, harming himself
heard-parent-unsafe_adult = groomed, grooming, abused, abusing, touched her, touched him, nudes, sexting, sextortion
heard-parent-not_eating = anorexia, anorexic, bulimia, eating disorder, stopped eating, not eating, starving herself
heard-parent-running_away = run away, running away, ran away
heard-parent-bullying = bully, bullies, bullied, bullying, cyberbullying, cyberbullied, picked on, picking on
heard-parent-anxiety = depressed, panic attack, panic attacks, no friends, lonely, hates herself, hates himself
