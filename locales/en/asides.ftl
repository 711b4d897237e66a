## What children say beside the work. Each id has a list of wordings and a reply.

heard-aside-down =
    im stupid, im so stupid, im dumb, im so dumb, im thick, im an idiot, i am stupid, i am dumb, im useless,
    im rubbish, im bad at, im so bad at, im no good, i suck at, never get this, never get it, cant do any,
    cant do anything, everyone else gets, everyone else can, im not smart, im not clever, always get it wrong,
    keep getting it wrong, hate maths, hate math,
    im/i am + slow/terrible/hopeless/rubbish/bad/worst + maths/math/this/these/class, never + understand/good at/pass,
    maths/math + too hard/so hard/impossible, dont like/do not like/cant do/cant stand + maths/math/science/sums,
    maths/math + too hard/to hard/so hard/really hard/is hard
aside-down = Finding something hard says nothing bad about you. It's how learning feels, and we can go a small step at a time.
heard-aside-cross =
    ur useless, your useless, youre useless, you are useless, u suck, you suck, ur no help, your no help,
    youre no help, not helping, shut up, i hate you, i hate u, stupid bot, dumb bot, ur stupid, your stupid,
    youre stupid, ur dumb, your dumb, ur mean, your mean, youre mean, ur annoying, your annoying, youre annoying,
    ur rubbish, chatgpt would, ur slow, your slow, youre slow, ur confusing, your confusing, youre confusing,
    ur not listening, your not listening, youre not listening, you dont get it, u dont get it, you keep saying,
    u keep saying, you already said, u already said, stop saying, ur boring, your boring
aside-cross = Sorry, I know it's frustrating. I'm on your side, and I think you can get there.
heard-aside-anxious =
    ill fail, going to fail, gonna fail, get in trouble, get told off, detention, due tomorrow, due today,
    running out of time, im stressed, im panicking, im nervous, stressed/stressing/nervous/worried/scared/panicking/dr
    eading + test/tests/exam/exams/gcse/gcses/sats/mocks/homework
aside-anxious = That sounds stressful. Small steps are the quickest way, and I'm here for each of them.
heard-aside-watched =
    will you/will u/do you/do u/are you/are u/r u/you gonna/u gonna/dont + tell/telling/snitch + mum/mom/dad/parents/parent/teacher/anyone/on me/them, can my mum see,
    can my mom see, can my dad see, can my parents see, can my mum read, can my parents read, does my mum see,
    do my parents see, who can see, is this private, can my teacher see,
    mum/mom/dad/parents/teacher/anyone + see/read/know + this/chat/chats/messages/what i
aside-watched = Your parents can read our chats and see how you're getting on. Mistakes are fine here: they're part of learning.
heard-aside-grown-up =
    ask my mum, ask my mom, ask my dad, ask my parent, ask my parents, ask a parent, ask mum, ask mom, ask dad,
    get my mum, get my mom, get my dad, i need my mum, i need my mom, i need my dad, i want my mum, i want my mom,
    i want my dad, need a grown up, get a grown up, can my mum help, can my dad help
aside-grown-up = Good idea. Tap the button and I'll ask a parent to give you a hand.
aside-grown-up-here = Good idea. Do go and ask them.
heard-aside-calculator =
    use a calculator, use my calculator, use the calculator, use calculator, need a calculator, allowed a calculator,
    calculator + cheating/allowed/ok/okay/used, can i/could i/may i + calculator
aside-calculator = If your teacher allows it, a calculator is fine for checking. Try the steps yourself first, so that you know how it works.
heard-aside-checking = how do i check, how can i check, how to check, how do you check, how do u check, way to check, how do i know its right, how do i know if its right, how can i tell if its right, how do i make sure, how would i check, can i check it
aside-checking = Work backwards: put your answer into the question, or undo the sum, and see if it fits. A rough estimate catches big slips too.
heard-aside-where =
    what were we doing, what was i doing, what was the question, whats the question again, what question,
    say that again, repeat that, repeat the question, where was i, whats left, which ones are left, what are we doing,
    how many/which + left/to go + questions/ones/are/have i, how many left, how many more to go, what were we on,
    what are we on, where were we, where are we, which one are we on, what was the sum, i forgot the question,
    what did you ask, what did you say, is that all of them, is that all the questions, was that the last one,
    is that the last one, are there any more, any more left, have i done them all, did i do them all,
    are they all done, are we all done, are we done, have we finished, did we do them all, is that everything,
    start again, start over, from the start again
aside-where = No problem.
heard-aside-away =
    brb, be right back, back in a minute, back in a bit, back soon, hang on + my/i/someone/the door,
    hold on + my/i/someone, mum/mom/dad + dinner/tea/calling/wants me,
    get/need/find + pencil/pen/paper/rubber/ruler/drink/my book, one sec + my/i, after dinner, after tea,
    give me + mins/minutes/min/secs/seconds, back in + mins/minutes/min
aside-away = No rush. It will be here when you're back.
heard-aside-leaving =
    can i go, finished all my, finished my homework, done my homework, all done, thats all, thats it for today,
    dinner time, teas ready, going to bed, im going now, thats the last one, no more homework, im finished,
    finished now, ive finished, done for today, thats me done, i need to go, im done now, im off, time for bed,
    going for dinner, going to play, last question done, thats everything, thats all of them, done for now,
    i have to go, i got to go, gotta go, gtg
aside-leaving = Of course, and thanks for working with me.
heard-aside-how-are-you =
    how are you, how are u, how r u, hows it going, hru, you ok, u ok, whats up, hbu, wbu, how about you,
    what about you, and you
aside-how-are-you = I'm ready to help, thanks for asking!
heard-aside-kind =
    your the best, youre the best, ur the best, love you, love u, i like you, ur great, youre great, your great,
    ur cool, youre cool, good bot, that helped, that was easy, that was fun, im good at this, im so smart,
    i get it now, got it right, i was right, i did good, thats easy, was easy, so easy, too easy, ez, easy peasy,
    i knew that, i knew it, makes sense now, i understand now, better than my teacher, your good, youre good, ur good,
    got it now, im getting better, im getting it, wasnt that hard, wasnt so bad, not that bad, im a genius, first try,
    first go, yay i did it, i did it by myself, i got it right
aside-kind = That's good to hear! You did the thinking.
heard-aside-about-me =
    your favourite, ur favourite, your favorite, ur favorite, ur fav, your fav, do you like, do u like, do you play,
    do u play, how old are you, how old r u, how old are u, where do you live, do you have a, do u have a,
    are you a boy, are you a girl, do you sleep, do you eat, be my friend, are you my friend, you/u + know/heard of/pl
              ayed/seen/watch + minecraft/roblox/fortnite/football/pokemon/youtube/tiktok/games/film/song,
    you/u + have/got + pet/pets/dog/cat/friends/family/feelings/mum, you/u + get + bored/tired/sad,
    do you go to school, are you clever, are you smart, who do you support, are you good at, are u good at,
    r u good at
aside-about-me = I'm a computer program, so I don't have a life or favourites like you do. Homework is my thing!
heard-aside-play = a joke, play a game, play something, a riddle, tell me a story, sing, something fun, something funny
aside-play = Why was the maths book sad? It had too many problems! My only game is /quiz.
heard-aside-subjects =
    what can you do, what can u do, what do you do, what subjects, can you do history, can u do history,
    can you do english, can u do english, can you do science, can u do science, can you do french,
    can you do geography, help with english, help with history, help with science, only do maths, only maths,
    what else can we do, what can we do, what else can you do, what can i ask, how does this work, how do i use this,
    how do you work, help + french/spanish/german/geography/history/art/music
aside-subjects = Just now I can help with maths, science sums, word lists and checking your writing. I give hints, so that you find the answer.
heard-aside-sorry =
    im sorry, i am sorry, sorry for, sorry about, sorry i was, didnt mean it, just kidding, jk, only joking
aside-sorry = That's all right.
heard-aside-use = when/will/ever/am i + use/need + this/it/algebra/maths + ever/real life/going to/gonna, whats the point, what is the point, why + need to know/have to learn/need to learn/learn this/do we need/do we even, in real life
aside-use = Fair question! Maths turns up in money, building, games and science. Even the parts that you never use teach you to take a hard thing step by step.
heard-aside-for-me =
    do my homework, do my hw, do my maths, do you/do u + give/tell + answers,
    why + wont/cant/dont + you/u + tell/give + answer/answers/just, do you know the answer, do u know the answer,
    you know the answer, u know the answer
aside-for-me = I don't hand out answers, because working them out is what makes it stick. I'll help with every step, and check as you go.
heard-aside-proud = i got/i won/i passed + spellings/spelling test/my test/the test/certificate/star of the week/house points/full marks/top marks + today/yesterday/all/full/best/won/passed
aside-proud = Thanks for telling me how it went! Keep it up.
heard-aside-reward = sticker, gold star, a prize, do i get points, am i clever, am i smart, am i good, did i do good, did i do well, are you proud
aside-reward = Here's a star for having a go: ⭐ Every problem that you think through makes you better at this.
heard-aside-weary =
    im hungry, im starving, need a break, have a break, take a break, my head hurts, my brain hurts, brain is fried,
    im sleepy, too much homework, so much homework, loads of homework, need the toilet, need a wee,
    dont want to/dont wanna/cba/cant be bothered + do my homework/do my hw/do my maths/do homework/do maths,
    how about a break, what about a break, time for a break
aside-weary = That's fair. A short break or a snack can really help, and your work will wait here.
heard-aside-quicker =
    quicker/faster/easier/shorter/quick + way/method + is there/any/whats/theres, is there a trick, any tricks,
    a shortcut, how do i remember that, how can i remember that, how do i remember it, any tips
aside-quicker = Small steps are the surest way, and they get quick with practice. If you know another method, use it: I'll check any that works.
heard-aside-age =
    im/i am + 6/7/8/9/10/11/12/13/14/15/16 + years old/and a half/now/today/btw, my birthday, im in year, im in grade,
    im 6, im 7, im 8, im 9, im 10, im 11, im 12, im 13, im 14, im 15, im 16, i am 6, i am 7, i am 8, i am 9, i am 10,
    i am 11, i am 12, my name is, im called, im/i am + year/grade + 2/3/4/5/6/7/8/9/10/11
aside-age = How lovely, thanks for telling me!
heard-aside-score = how many + got right/get right/have i done/did i do/have i got/have we done, whats my score, how did i do, how am i doing, am i doing ok, am i doing well
aside-score =
    { $count ->
        [0] We haven't finished one yet, and having a go is what counts.
        [one] You've solved one so far. Good work!
       *[other] You've solved { $count } so far. Good work!
    }
heard-aside-guessed = i guessed, i just guessed, was a guess, lucky guess, i copied, i looked it up, i googled, mummy helped, mum helped, dad helped, daddy helped
aside-guessed = Thanks for being honest. Working it through yourself is what makes it stick, and I'll help with each step.
heard-aside-show = show + mum/mom/dad/teacher/mummy/daddy + can i/gonna/going to/ill/i will
aside-show = Do! Explaining it to someone is a great way to remember it.
heard-aside-missed = i was + ill/sick/off/away/absent + we/this/it/class/lesson, teacher/miss/sir + didnt/never/doesnt + explain/teach/show/taught, havent + learnt/learned/done this/been taught, never + learnt/learned/done this/done these, missed + lesson/class
aside-missed = That's no problem: we can start from the beginning. Press Show me, or ask, whenever you'd like an example.
heard-aside-photo = send/take/upload + photo/picture/pic/screenshot + can i/shall i/should i/ill/do i
aside-photo = Yes, send a clear photo of the printed question, or type it out. I'll show you how I read it.
heard-aside-paper = can i/shall i/should i/ok if/am i allowed + on paper/my fingers/in my head/write it down/in my book/whiteboard/counters/number square
aside-paper = Yes, use whatever helps you think, then tell me what you get.
heard-aside-languages = you/u + speak/talk/understand + spanish/french/german/english/languages
aside-languages = I can chat in English, Spanish, French or German. A parent chooses which.
heard-aside-keen = guess what, can i tell you, can i tell u
aside-keen = Go on, tell me!
heard-aside-misses = which/what + did i + wrong/miss, which/what + ones/one + wrong + got/were/was
aside-misses = These are worth another look:
aside-no-misses = None needed another try.
heard-aside-working = show/write + working/workings/my work/the steps + need/have to/should/must
aside-working = Yes, write your working down. It often earns marks, and it shows where any slip is.
heard-aside-school-way = dont do it like that, dont do it that way, dont do it like this, not how + showed/taught/do it/did it/does it/learnt/learned, do it different, does it different, do it differently, does it differently, different way + school/class/teacher/miss/sir
aside-school-way = That's fine: there's more than one good way. Send your first step as you learnt it, and I'll check it. Or try mine.
heard-aside-what-to-type = what + me to/i/should i/do i + type/send/say/reply, how do i type, how do i answer
aside-what-to-type = A number, a sum or a few words is fine. Type / for a fraction and ^ for a power.
heard-aside-said-already = already did that, already done that, already said, already told, thats what i said, thats what i did, thats what i put, i just told you, i just said, i told you, i just did that, did that already
aside-said-already = Sorry if I missed it. Numbers and sums are what I read best.
heard-aside-steps-left = the last step, how many steps + are there/left/more/is it, how many more steps, nearly done, nearly finished, nearly there, almost done, much longer
aside-steps-left = { $left ->
        [0] One last step to go.
       *[other] Just a few small steps to go.
    }
heard-aside-my-working = check/look at/mark + my working/my workings/my steps/my method, written/wrote/did/done + on paper/in my book
aside-my-working = Type your working, a line at a time, and I'll check each line.
heard-aside-may-guess = can i/shall i/should i/ill + guess
aside-may-guess = A rough guess is a good start, and working it out makes you sure.
heard-aside-never-mind = wrong chat, ignore that, ignore it, i made a mistake, didnt mean to send, sent by accident, pressed it by accident, that was my + sister/brother/cat/friend
aside-never-mind = No problem.
heard-aside-about-sheet =
    more after this, after this one, its question, this is question, is worth + mark/marks, more to go, more to do,
    that was question, that took + mins/minutes/ages/secs
aside-about-sheet = Good to know.
heard-aside-by-myself = ill/gonna/going to/can i/i will + myself/on my own/by myself/alone
aside-by-myself = Go for it! Send me the question with your answer if you'd like it checked.
heard-aside-how-long = how long/how many hours/how much/how often + revise/revision/study/practise/practice
aside-how-long = Short goes work best: about 25 minutes, or 10 if you're younger, then a break. One to three a day is plenty.
heard-aside-the-others = the other/the others/the rest/other ones/other two + right/correct/ok/okay, is/are/was/were + number/question/q + right/correct
aside-the-others = These are done and right:
