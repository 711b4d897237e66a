too-heavy = That's too much for me to work through. Can you send a smaller piece?
unread-voice-asked = I can't listen to voice notes until a parent says yes, so I've asked. For now, can you type it?
unread-cannot-hear = I can't listen to that voice note, sorry. Can you type it for me?
unread-unclear = I couldn't make that out. Can you send a clear photo of the page, or type the question?
unread-too-big = That's too much for me at once. I can take up to { $pages } pages or { $megabytes } MB. Can you send just the page you need?
unread-voice-too-long = That voice note is a bit long for me. Can you say it more briefly, or type it?
unread-not-fetched = That file didn't reach me. Can you send it again?
unread-photos-asked = I couldn't read that photo by myself, so I've asked a parent if I may get help with it. For now, can you type the question?
unread-photo-unclear = I couldn't make that out. I read print best, flat and in good light. Can you try another photo, or type the question?
unread-voice-off = Voice notes are switched off for your family. Can you type it?
unread-locked = That PDF needs a password, so I can't open it. Can you send a photo of the page?
unread-not-text = I couldn't open that file. Can you paste its words here?
unread-empty = I found no words in that file. Is it the right one?
unread-too-many-words = That's more than { $words } words, which is all I can hold at once. Can you send just the part you need?
unread-other-kind = I can't read that kind of message. Can you type it for me?
unread-declined = I can't help with that one, sorry. If something is on your mind, please tell a grown-up you trust.
unread-one-of = File { $place } of { $count }: { $why }
unread-of-file = Page { $place }: { $why }

## For parents

consent-photos = { $name } sent a photo that I couldn't fully read on this computer. A model could try, but I can't hide names or faces in a photo: its provider would see it as it is, less its hidden location and camera details. May I send it photos like that?
consent-voice = { $name } sent a voice note. I can't hide anything in one, so the transcription server would hear their voice and all that they say. May I read voice notes?
consent-allow-photos = Allow photos
consent-allow-voice = Allow voice notes
consent-not-now = Not now
consent-photos-yes = { $name } switched on photos. /settings can change that.
consent-photos-no = { $name } said no to photos. /settings can change that.
consent-voice-yes = { $name } switched on voice notes. /settings can change that.
consent-voice-no = { $name } said no to voice notes. /settings can change that.
consent-too-old = That button is too old now.

## Words printed on worksheets

heard-page = page, p., pg
heard-page-fields = name, date, class, score, teacher, form, surname
heard-marks = mark, marks, point, points, pts
heard-question-label = q, question
heard-answer-line = answer, ans
heard-instructions = simplify, expand, factorise, factorize, factor, solve, round, write, convert, change, find, order, put, estimate, double, halve, reduce, express, balance, compare
# What stands for the question in an instruction: "Round each of these numbers".
heard-each = each, these
heard-each-thing = of, the, following, number, numbers, fraction, fractions, decimal, decimals, percentage, percentages, ratio, ratios, expression, expressions, equation, equations, brackets

# The @tesseract.js-data package that reads photos in this language.
tesseract-language = eng
