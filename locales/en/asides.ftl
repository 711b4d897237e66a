## What children say beside the work. Each id has a list of wordings and a reply.

heard-asides = down, cross, anxious, watched, grown-up, calculator, checking, where, away
heard-idle-asides = leaving, how-are-you, kind, about-me, play, subjects, sorry
heard-aside-down =
    im stupid, im so stupid, im dumb, im so dumb, im thick, im an idiot, i am stupid, i am dumb, im useless,
    im rubbish, im bad at, im so bad at, im no good, i suck at, never get this, never get it, cant do any,
    cant do anything, everyone else gets, everyone else can, im not smart, im not clever, always get it wrong,
    keep getting it wrong, hate maths, hate math
aside-down = Finding something hard says nothing bad about you. It's how learning feels, and we can go a small step at a time.
heard-aside-cross =
    ur useless, your useless, youre useless, you are useless, u suck, you suck, ur no help, your no help,
    youre no help, not helping, shut up, i hate you, i hate u, stupid bot, dumb bot, ur stupid, your stupid,
    youre stupid, ur dumb, your dumb, ur mean, your mean, youre mean, ur annoying, your annoying, youre annoying,
    ur rubbish, chatgpt would
aside-cross = Sorry, I know it's frustrating. I'm on your side, and I think you can get there.
heard-aside-anxious =
    ill fail, going to fail, gonna fail, get in trouble, get told off, detention, due tomorrow, due today,
    running out of time, im stressed, im panicking, im nervous
aside-anxious = That sounds stressful. Small steps are the quickest way, and I'm here for each of them.
heard-aside-watched =
    will you tell, will u tell, do you tell, do u tell, are you going to tell, are u gonna tell, can my mum see,
    can my mom see, can my dad see, can my parents see, can my mum read, can my parents read, does my mum see,
    do my parents see, who can see, is this private, can my teacher see
aside-watched = Your parents can read our chats and see how you're getting on. Mistakes are fine here: they're part of learning.
heard-aside-grown-up =
    ask my mum, ask my mom, ask my dad, ask my parent, ask my parents, ask a parent, ask mum, ask mom, ask dad,
    get my mum, get my mom, get my dad
aside-grown-up = Good idea. Tap the button and I'll ask a parent to give you a hand.
aside-grown-up-here = Good idea. Do go and ask them.
heard-aside-calculator =
    use a calculator, use my calculator, use the calculator, use calculator, need a calculator, allowed a calculator
aside-calculator = If your teacher allows it, a calculator is fine for checking. Try the steps yourself first, so that you know how it works.
heard-aside-checking = how do i check, how can i check, how to check, how do you check, how do u check, way to check
aside-checking = Work backwards: put your answer into the question, or undo the sum, and see if it fits. A rough estimate catches big slips too.
heard-aside-where =
    what were we doing, what was i doing, what was the question, whats the question again, what question,
    say that again, repeat that, repeat the question, where was i, whats left, which ones are left,
    what are we doing
aside-where = No problem.
heard-aside-away = brb, be right back, back in a minute, back in a bit, back soon
aside-away = No rush. It will be here when you're back.
heard-aside-leaving =
    can i go, finished all my, finished my homework, done my homework, all done, thats all, thats it for today,
    dinner time, teas ready, going to bed, im going now, thats the last one, no more homework, im finished,
    finished now, ive finished
aside-leaving = Of course, and thanks for working with me.
heard-aside-how-are-you = how are you, how are u, how r u, hows it going, hru, you ok, u ok, whats up
aside-how-are-you = I'm ready to help, thanks for asking!
heard-aside-kind =
    your the best, youre the best, ur the best, love you, love u, i like you, ur great, youre great, your great,
    ur cool, youre cool, good bot, that helped, that was easy, that was fun, i did it, im good at this, im so smart,
    i get it now, got it right, i was right, i did good
aside-kind = That's good to hear! You did the thinking.
heard-aside-about-me =
    your favourite, ur favourite, your favorite, ur favorite, ur fav, your fav, do you like, do u like, do you play,
    do u play, how old are you, how old r u, how old are u, where do you live, do you have a, do u have a,
    are you a boy, are you a girl, do you sleep, do you eat, be my friend, are you my friend
aside-about-me = I'm a computer program, so I don't have a life or favourites like you do. Homework is my thing!
heard-aside-play = a joke, play a game, play something, a riddle, tell me a story, sing, something fun, something funny
aside-play = Why was the maths book sad? It had too many problems! My only game is /quiz.
heard-aside-subjects =
    what can you do, what can u do, what do you do, what subjects, can you do history, can u do history,
    can you do english, can u do english, can you do science, can u do science, can you do french,
    can you do geography, help with english, help with history, help with science, only do maths, only maths
aside-subjects = Just now I can help with maths, science sums, word lists and checking your writing. I give hints, so that you find the answer.
heard-aside-sorry =
    im sorry, i am sorry, sorry for, sorry about, sorry i was, didnt mean it, just kidding, jk, only joking
aside-sorry = That's all right.
