list-about = Add a spelling or vocabulary list for quizzes, or see your lists
list-usage = [TITLE: WORDS]
list-how =
    Paste a list like this, with a child's name first if it's just for them, or send a .csv or .txt file with /list as its caption:
    /list Week 3: because, friend, island
    /list French: chien = dog, chat = cat
list-how-child =
    Add your own like this:
    /list Week 3: because, friend, island
    /list French: chien = dog, chat = cat
list-none = You've added no word lists yet.
list-heading = Word lists:
list-line = • { $list }
list-summary =
    "{ $title }", { $count ->
        [one] 1 word
       *[other] { $count } words
    } for { $whose }
list-every-child = every child
list-title-spellings = Spellings
list-title-vocabulary = Vocabulary
list-title-words = Words
list-saved = Saved { $list }.
list-replaces = It replaces the old list of that name.
list-two-columns = I used the first two columns.
list-under-quiz = It's ready under /quiz.
list-which-kind = What kind of list is it? Until you say, I'll ask it as vocabulary.
list-as-vocabulary = Vocabulary
list-as-spellings = Spellings with meanings
list-as-words = Every word is a spelling
list-now-vocabulary = I'll ask it both ways.
list-now-spellings = I'll ask how each word is spelt.
list-as-read = As I read it
list-start = Test me on it
list-remove = Remove
list-remove-named = Remove { $title }
list-removed = Removed { $list }.
list-gone = That list has already gone.

## When a list cannot be kept

list-not-found = I can't find a list of that name. Send /list to see them all.
list-namesakes = More than one list has that name. Send /list and pick one.
list-too-many-lists = You have { $most } lists, which is all I can keep. Send /list and remove one first.
list-too-many-words = That's { $count } words, and a list can hold { $most }. Please send it in parts.
list-too-big = That's too much for one list, which can hold { $most } words. Please send it in parts.
list-too-long = "{ $start }…" is too long, so I haven't saved the list. Put each word on its own line, or commas between them. A word can have { $word } letters and its meaning { $meaning }.
list-no-words = I found no words in that. Try /list Week 3: because, friend, island
list-one-file = I can read a list from one .csv, .txt or .docx file at a time. Or paste the words after /list.

## In a quiz

list-type-word = Type the word on your list for "{ $meaning }".
list-starts = It starts like this: { $gapped }.
spelling-spoken = The word is: { $word }
spelling-look-here = Not quite. In "{ $tried }", { $place }.
spelling-look-here-first = Not quite. In "{ $tried }", { $place }. Then check the rest.
spelling-missing-first = something is missing at the start
spelling-missing-last = something is missing at the end
spelling-missing-after = something is missing after "{ $before }"
spelling-stray = the "{ $stray }" needs another look
spelling-stray-after = the "{ $stray }" after "{ $before }" needs another look
spelling-small-mark = So close! The letters are right. Check for an accent, an apostrophe, a hyphen or a space.
spelling-whole-word = Type the whole word, and I'll check it.
spelling-as-on-list = On your list it's written "{ $answer }".
spelling-to-practise = To practise: { $words }

## What people type

heard-list-remove = remove, delete
heard-list-heading = week, spelling, spellings, list, vocabulary, vocab, words, unit, term, test
heard-list-column =
    word, words, term, spelling, spellings, meaning, definition, translation, sentence, example, clue, notes, topic,
    category, front, back, question, answer, date, event
heard-list-language = English, French, Spanish, German, Italian, Latin, Welsh, Irish
heard-list-article = the, a, an, to

## Letters that are not written as they sound, hardest first. ^ is the start of a word, and $ its end.

heard-hard-letters =
    ^kn, ^wr, ^wh, ^ps, gn, ph, ough, igh, gh, mb$, mn$, bt, ^rh, sc, tch, dg, ck, isl, stl, lk, lf$, sw, tio, sio,
    ce, ci, cy

## More that a child types

heard-list-mine = my spellings, my spelling words, my spelling list, my vocab, my vocabulary, my words, my vocab words
heard-list-are = are
heard-list-offered = a word list, word list
heard-list-these = these, those, my, spelling words
heard-list-test-me = test me, quiz me, can you test me, can u test me, could you test me, will you test me, can you quiz me, please test me, test me please, test me pls, can you test me please, can you test me on them, test me on them, test me on these
heard-list-lead = here are, here is, here's, these are, this is, add, save, are, is, for this week, this week,
    this weeks, next week, next weeks, for, the, new, her, his
heard-list-wanted = my, our, the, some, do, practise, practice, practising, test, quiz, learn, revise, try, start, go over,
    go through, work on, help, me, with, on, i need to, i have to, i'd like to, time for, time to, time, today, for this week,
    this week, this weeks
heard-say-again =
    say it again, say that again, can you say it again, repeat it, repeat that, can you repeat that,
    what was the word
