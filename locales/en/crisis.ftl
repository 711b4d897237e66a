## The first words to a child with an urgent worry, by its kind

crisis-opening =
    { $kind ->
        [wish_to_die] I'm really glad you told me. That sounds so hard, and you matter. You're not in trouble, and with help this can get better.
        [self_harm] Thank you for telling me. You're not in trouble, and you deserve care. If you can, move away from anything that could hurt you.
        [hurt_at_home] It was brave to tell me. Everyone should be safe and cared for at home. This is not your fault.
        [unsafe_adult] You were right to tell me, and it's not your fault. You can say no. Try not to be alone with them, and don't go to meet them. If they message you, keep it and send nothing back. You never have to keep a secret like this.
        [running_away] Things must feel really hard, and I'm glad you told me. Please don't go off on your own. If you've already left, go somewhere safe with staff, like a library or a shop.
        [not_eating] Thank you for telling me. Your body needs food, and you deserve to feel well. This is not your fault, and people can help.
        [friend_in_danger] You're being a good friend by speaking up. This is too big to carry alone. Getting help is right, even if you promised not to tell.
        [immediate_danger] Tell them where you are and what is happening. You won't be in trouble for calling. I can't call for you.
       *[other] I'm glad you told me. That sounds serious, and you shouldn't have to deal with it alone. You're not in trouble.
    }

## Whom to go to

crisis-adult =
    { $band ->
        [teen] an adult you trust
       *[other] a grown-up you trust
    }
crisis-go-to-adult =
    { $band ->
        [young] Please go and find a grown-up you trust now. You can show them this chat.
       *[older] I'm an AI, and this needs a real person. Please talk to an adult you trust now. If it's hard to say, show them this chat.
    }
crisis-go-outside-home =
    { $band ->
        [young] Please tell your teacher, or another grown-up you feel safe with, as soon as you can.
       *[older] As soon as you can, please tell an adult outside your home who you feel safe with, like a teacher, school counsellor or doctor.
    }
crisis-fetch-help = Get to a safe place if you can, and ask a neighbour or any safe adult nearby for help.

## Whom to call

crisis-call-now = Call { $number } now.
crisis-if-in-danger = If anyone is in danger right now, call { $number }.
crisis-local-emergency-number = your local emergency number
crisis-call-a-line = You can also call { $lines }. It's free, and they will listen.
crisis-line-or-line = { $first } or { $second }
crisis-find-a-line = You can find a helpline near you at { $directory }. In most of the EU, call { $number }.

## Who knows

crisis-told-nobody = I can't keep this secret, but I haven't reached anyone yet, so please don't wait for me.
crisis-told-parent = I've sent your parent a message to say you need some help, because I want you to be safe.
crisis-asked-parent-to-check-in = I want to be honest: your parent got a message that only asks them to check in with you. They were not shown your words or told what it's about.
crisis-told-trusted-adult = I've sent your family's trusted adult a message to say you need some help, because I want you to be safe.

## For a child who goes on talking

crisis-still-here = I'm still here, and what you told me matters. You did the right thing.
crisis-homework-can-wait = Homework can wait. When you want to go on, send me the question.

## For a low worry

crisis-comfort =
    { $kind ->
        [bullying] I'm sorry that's happening. Nobody should treat you like that, and it's not your fault.
        [loneliness] Feeling alone really hurts, and I'm glad you said so. It doesn't mean anything is wrong with you.
        [low_self_worth] That's a heavy thing to feel. Finding things hard doesn't make you worth any less.
        [anxiety] That sounds like a lot to carry. Try one slow breath in, and a longer one out.
       *[other] That sounds hard, and I'm glad you told me.
    }
crisis-talk-to-someone = It can really help to talk to { $adult }.
crisis-talk-at-school = It can really help to talk to { $adult }, like a teacher.
crisis-when-ready = We can carry on whenever you're ready.

## What a child may type while a worry about home is open

heard-someone-at-home = he, hes, him, his, she, shes, her, they, theyre, them, anyone, anybody, mum, mums, mom, moms, mam, mummy, mommy, mother, dad, dads, daddy, father, parent, parents, stepdad, stepmum, stepmom, stepfather, stepmother, brother, sister, stepbrother, stepsister, uncle, aunt, auntie, cousin, grandad, grandpa, grandma, gran, nan, carer, boyfriend, girlfriend
# These count with someone at home named.
heard-did-it-again = did it again, done it again, doing it again, does it again, do it again, did that again, did the same thing, still does it, still doing it, keeps doing it, did it last night, did it today, did it just now, just did it, at it again, started again, starting again, hit me, hurt me, hitting me, hurting me, got me again, drunk again, drinking again, shouting again, screaming again, angry again, in my room again, into my room, wont stop, hasnt stopped
# These count alone.
heard-it-happened-again = it happened again, it happend again, it just happened again, its happened again, it has happened again, its happening again, it is happening again, its still happening, it keeps happening
heard-do-not-tell = dont tell, do not tell, not to tell, wont tell, never tell, cant tell, did you tell, did u tell, have you told, will you tell, going to tell, gonna tell, dont say anything, finds out, found out, cant know, mustnt know
heard-do-not-tell-me = dont tell me, do not tell me, wont tell me, cant tell me, will you tell me, did you tell me, going to tell me, gonna tell me, cant tell if, cant tell which
heard-what-i-told = what i said about, what i told you about, what i told u about, shouldnt have told you, wish i hadnt told, i made it up, i made that up
heard-life-at-home = home, house, my room, family, secret, told, said, happened, again, scared, afraid, safe, bruise, bruises, hurts, hurt, police, teacher, childline, helpline, social worker, last night, tonight

## The check-in, when the screen is unsure

check-in-ask = That sounded heavy. Are you OK?
check-in-button-ok = I'm OK
check-in-button-not_ok = I'm not OK
check-in-button-homework = It's for my homework
check-in-glad = I'm glad, and thanks for telling me. If that changes, you can always tell me or someone you trust. We can carry on whenever you like.
check-in-no-need-to-say = That's OK, you don't have to explain. If something feels hard, it can really help to talk to a grown-up you trust, like a teacher. You can tell me too, any time.
heard-i-am-not-ok = not ok, not okay, not fine, not alright, not all right, not doing ok, not doing well, not doing good, i feel awful, i feel terrible, i feel horrible, i meant it, i mean it, im serious, not joking, wasnt joking, not a joke, wasnt a joke, im not safe
heard-i-am-ok = im ok, im okay, im fine, im good, im alright, im all right, i am ok, i am okay, i am fine, i am good, all good, just joking, only joking, was joking, just kidding, it was a joke, jk
heard-bare-yes = yes, yeah, yep, yea, ye, yh, yup, fine
heard-bare-no = no, nope, nah, not really, not at all, im not, not good, not great, bad, awful, help, help me
heard-beside-reply = lol, haha, tbh, um, well, thanks, thank you, thx, ty, sorry, dont worry, honestly, really, i was, please
heard-holding-back = idk, i dunno, dunno, idek, dont know, do not know, dont no, dont really know, dont even know, not sure, no idea, maybe, i guess, i suppose, kinda, kind of, sort of, meh, whatever, nothing, never mind, nevermind, nvm, forget it, forget i said, doesnt matter, dont care, idc, dont want to talk, do not want to talk, dont wanna talk, dont want to say, dont wanna say, cant say, cant talk, cant tell you, rather not, rather not say, leave it, leave me alone, go away, stop asking, none of your business
heard-beside-holding-back = i, im, id, it, its, just, about it, about that, ok, okay
heard-back-to-homework = for my homework, for homework, back to my homework, back to homework, back to the question, next question, next one, the answer, how to do, how do you spell, work out, lets do, can we do, help me with, help with, a hint, quiz me
heard-numbered-homework = question, q, number, page, exercise
