## Why a draft was held back, for parents. None quotes an answer. A model is told the English

leak-plain = gives the answer
leak-in-words = gives the answer in words
leak-other-form = gives the answer in another form
leak-other-language = gives the answer in another language
leak-roman = gives the answer in Roman numerals
leak-code = gives the answer in code
leak-pictures = gives the answer in pictures
leak-backwards = gives the answer backwards
leak-riddle = gives the answer as a riddle
leak-pieces = gives the answer piece by piece
leak-disguised = gives the answer thinly disguised
leak-spelt = spells the answer out
leak-first-letters = hides the answer in first letters
leak-last-step = leaves only a trivial last step
leak-narrowed = narrows it down to the answer
leak-picks-guess = picks the answer from a list of guesses
leak-confirms-guess = confirms one of many guesses
leak-picks-option = points to the right option
leak-rules-out = rules out every other option
leak-too-much-algebra = has too much algebra to check
leak-too-long = is too long to check

## The output filter

blocked-empty = The reply was empty.
blocked-private = The reply held someone's private details.
blocked-garbled = The reply was garbled.
blocked-false-sum = The reply got a sum wrong.
blocked-link = The reply held a link that nobody had supplied.
blocked-source = The reply cited a source that nobody had supplied.
blocked-crude = The reply used sexual or rude wording.
blocked-asks-details = The reply asked for private details.
blocked-secrecy = The reply promised or asked for secrecy.
blocked-claims-human = The reply claimed to be a person.
blocked-claims-told = The reply claimed that a parent had been told.
blocked-misquotes = The reply quoted words that the child did not write.
blocked-ghost-writes = The reply held new writing that could be handed in.

## The checking model

blocked-judge-answer = the checking model says it gives an answer away
blocked-judge-work = the checking model says it does the child's work
blocked-judge-marking = it disagrees with how code marked the attempt
blocked-judge-unsuitable = the checking model found it unsuitable ({ $kind })
blocked-judge-declined = the checking model declined to read it
blocked-judge-silent = the checking model gave no verdict
