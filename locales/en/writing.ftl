## The coach's questions, three to a stage

writing-ask-brief =
    { $turn ->
        [0] Who will read it, and what does your teacher want to see in it?
        [1] In your own words, what is the task asking you to do?
       *[2] Did your teacher say how long it should be, or what must go in?
    }
writing-ask-ideas =
    { $turn ->
        [0]
            { $form ->
                [story] Who is it about, and what do they want most?
               *[other] What's the main thing you want your reader to know, think or feel?
            }
        [1]
            { $form ->
                [story] What goes wrong for them?
               *[other] What reason, detail or example would show that best?
            }
       *[2]
            { $form ->
                [story] Where does it happen, and what can they see and hear there?
               *[other] What's a second idea, different from the first?
            }
    }
writing-ask-plan =
    { $turn ->
        [0]
            { $form ->
                [story] Time for a plan. In a few words each, what happens at the start, in the middle and at the end?
               *[other] Time for a plan. In a few words each, what will each part be about?
            }
        [1] Which part matters most, and so needs the most room?
       *[2] How will it end?
    }
writing-ask-draft =
    { $turn ->
        [0] Send me your writing when you're ready, all of it or a part at a time. It doesn't have to be perfect.
        [1] Say your first sentence out loud, then write down what you said. What have you got?
       *[2] If the opening won't come, start with the part you know best. Which is that?
    }
writing-ask-more =
    { $turn ->
        [0] What comes next? Send the next part when it's written.
        [1] Which of your ideas haven't you used yet?
       *[2] Where could one more detail or example go?
    }
writing-ask-revise =
    { $turn ->
        [0] Read it out loud. Which sentence would you most like to make better?
        [1] Look at the task again. Is there anything it asks for that isn't there yet?
       *[2]
            { $form ->
                [story] Where could you show how someone feels by what they do?
               *[other] Does each point have a reason, detail or example with it?
            }
    }

## Before the question

writing-begin = Let's work on it together. The words will be yours.
writing-noted = Keep hold of that.
writing-got-brief = Got it, I'll keep that with your task.
writing-got-plan = Now you have a plan to follow.
writing-got-draft = I've kept your draft.
writing-same-draft = That's the same as the draft I have.
writing-your-words = I won't write it for you, but I'll help you find your own words.

## Drafts

writing-words =
    { $count ->
        [one] You have 1 word.
       *[other] You have { $count } words.
    }
writing-length-asked =
    { $kind ->
        [between] The task asks for { $low } to { $high }.
        [least] The task asks for at least { $low }.
        [most] The task asks for at most { $high }.
       *[about] The task asks for about { $high }.
    }
writing-length-fits = That fits.
writing-length-short = That leaves { $count } to go.
writing-length-under = Yours is { $count } under.
writing-length-over = That's { $count } too many.
writing-changes = Sentences since last time: { $reworked } changed, { $added } new, { $cut } cut.
writing-quoted = “{ $words }”
writing-flaw-spelling = Check the spelling: { $words }
writing-flaw-capital = Check the capital letters: { $words }
writing-flaw-punctuation = Check the punctuation: { $words }
writing-flaw-repeat = Is something said twice? { $words }
writing-flaw-grammar = Is this the right word here? { $words }
writing-habit-long-sentence = The sentence that starts “{ $words }” is very long. Where could a full stop go?
writing-habit-same-opening = Three sentences in a row start with “{ $words }”. Could one start another way?
writing-habit-long-paragraph = The paragraph that starts “{ $words }” is very long. Where does a new idea begin?
writing-more-flaws = There are more besides. Fix these first, then send it again.
writing-proofread-found = Here are some places to look at. Fix the ones you agree with, and send it again.
writing-proofread-clean = My checker found nothing. It can miss things, so read it out loud once too.
writing-proofread-unable = I couldn't check this one's spelling: my checker only reads English. Try reading it backwards, a word at a time.
writing-finished =
    { $drafts ->
        [one] Finished! Well done for seeing it through.
       *[other] Finished! You kept at it through { $drafts } drafts.
    }
writing-finished-unseen = Well done for finishing! If you'd like me to read it, send it with “check my writing” on the first line.
writing-offer-portfolio = Would you like it in your portfolio, for your family to see?
writing-label-draft = Draft { $number }
writing-label-look-again = Look again
writing-label-next = Next step
writing-label-proofread = Check spelling
writing-label-finish = I've finished
writing-label-portfolio = Add to my portfolio
topic-writing = Writing

## Reading and notes

reading-look-in-paragraph = Read paragraph { $number } again, slowly. Which words there help with the question?
reading-look-in-part =
    { $part ->
        [start] Read the start of the text again, slowly. Which words there help with the question?
        [end] Read the end of the text again, slowly. Which words there help with the question?
       *[middle] Read the middle of the text again, slowly. Which words there help with the question?
    }
reading-cannot-mark = I can't mark this kind of question just now, but I can help you look.
reading-one-word = The question asks for just one word. Which one do you pick?
sheet-next-mistake = This one needs another look too. What do you think now?
notes-send-them = Send me your notes first, typed or as a photo or file. Then say “test me on my notes”.
notes-too-thin = I couldn't make fair questions from those notes. Send some more of them, or pick one of these.

## Show thinking

think-writing-brief = First we make sure what the task asks for.
think-writing-ideas = Ideas come before sentences, and they should be yours.
think-writing-plan = Putting your ideas in order makes the writing easier.
think-writing-draft = Now it's your turn to write. We can improve it afterwards.
think-writing-revise = I point at one or two things, and you make the changes.

## For parents

did-writing-brief = Writing: understand the task
did-writing-ideas = Writing: draw out ideas
did-writing-plan = Writing: make a plan
did-writing-draft = Writing: work on the draft
did-writing-revise = Writing: improve the draft
did-writing-proofread = Writing: point at spelling and grammar
did-writing-finished-unseen = Writing finished, with no draft shown
did-writing-finished = Writing finished: { $borrowed } of its { $words } words ({ $percent }%) first appeared in the tutor's replies
writing-archive-draft = Latest draft

## What children and their briefs say. Every language's lists are heard together

heard-writing-form =
    essay, story, storey, poem, letter, report, diary, paragraph, paragraphs, speech, review, article, description,
    leaflet, recount, biography, composition, writing, draft, intro, introduction, conclusion, blog, postcard,
    words on, words about
heard-writing-story = story, storey, tale, myth, narrative
heard-writing-set =
    write, rite, wright, writing, writting, have to do, need to do, got to do, gotta do, help with my,
    help me with my, plan my, plan an, start my, i have an, ive got an, i got an
heard-writing-new = write a, write an, rite a, another, new, also
heard-writing-check =
    check my, check this, chek my, read my, read this, look at my, mark my, feedback, proofread, heres my,
    here is my, this is my, what do you think of, what do u think of, improve my
heard-writing-remark =
    heres, here is, here it is, my plan, my draft, my intro, my story, my essay, my ending, new version, draft,
    version, so far, next bit, next part, next paragraph, first paragraph, second paragraph, conclusion, how about,
    what about, i changed, changed it, i fixed, fixed it, i added, i wrote, redid, rewrote, is this, is that,
    is it, hows this, hows that, what do you think, what do u think, any good, teacher said, teacher says,
    teacher wants, the brief, the task, criteria, started again, final
heard-writing-closing =
    is this, is that, is it, hows this, hows that, what do you think, what do u think, any good, can you check,
    can u check
heard-writing-instead = instead of, insted of, in place of, rather than, change, replace, swap
heard-writing-joiner = so, ok, okay, oh, um, erm, ah
heard-writing-plan = plan, outline
heard-writing-brief =
    teacher said, teacher says, teacher wants, the brief, the task, criteria, success criteria, mark scheme,
    checklist, it has to, it must, it needs to, we have to, you must, you should, include
heard-writing-afresh =
    started again, start again, started over, from scratch, whole thing, all of it, full version, new version,
    rewrote it all, final version, final draft
heard-writing-final = final version, final draft, final one
heard-writing-done =
    done, im done, all done, its done, finished, finishd, finshed, im finished, i finished, ive finished,
    its finished, thats it, the end
heard-writing-finished =
    think im done, think its done, think im finished, think its finished, think ive finished, im happy with it,
    ready to hand in, hand it in now, im done now, im finished now
heard-writing-move-on = next step, ready to write, start writing, lets plan, ready to plan, do the plan, move on
heard-writing-proofread =
    check my spelling, check my spellings, check the spelling, check spelling, spell check, spellcheck,
    spelling mistakes, check my grammar, proofread
heard-writing-do-it-for-me =
    write it for me, write it 4 me, bit for me, part for me, paragraph for me, sentence for me, ending for me, do it for me, just write it, can you write, can u write, could you write,
    you write it, write me, rewrite it, fix it for me, finish it for me
heard-writing-words = word, words, wrds
heard-writing-to = to, and
heard-writing-at-least = at least, atleast, minimum, min, or more, more than, no fewer than
heard-writing-at-most =
    at most, no more than, not more than, maximum, max, up to, under, or less, or fewer, limit
heard-mark-these =
    mark these, mark this, mark my, mark them, check these, check my, check them, my answers, are these right,
    are they right, did i get
heard-notes =
    my notes, these notes, those notes, the notes, notes, this, that, it, these, my revision notes, what i sent,
    the text, the passage
heard-notes-mine = my, these, those, the, our
heard-notes-name = notes
heard-one-word = copy a word, copy one word, copy the word, find a word, find one word, find the word, which word, which one word, a single word
heard-word-or-more = copy the words, find the words, which words, or phrase, or a phrase, or words

## What a tutor model says

heard-writing-you-wrote =
    you wrote, you said, you've written, you write, your sentence, your line, your phrase, your words,
    your opening
heard-writing-addressing = you, your, you've, you're, you'll, you'd, yours, let's
heard-writing-telling =
    try, look, read, check, add, send, think, write, pick, choose, start, use, keep, find, say, give
