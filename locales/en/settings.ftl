settings-command = Help levels, quiet hours, photos, caps and more
settings-usage = [SETTING] [CHILD] [VALUE]

## Menus

settings-top = Settings. What would you like to change?
settings-back = ‹ Back
settings-for = Settings for { $name }
settings-value = { $label }: { $value }
settings-label-for = { $label } for { $name }
settings-type-your-own = Or type your own, like this:
settings-subjects = Help by subject
settings-subjects-for = Help by subject for { $name }. Usually: { $level }
settings-saved = Saved.
settings-more-time = 15 more minutes
settings-more-time-given = They have 15 more minutes.
settings-more-time-child = A parent has given us another quarter of an hour. What are you working on?
settings-not-quiet = It isn't quiet time for { $name } just now.

## What went wrong

settings-parents-only = Only a parent can change that.
settings-no-such-child = I can't find that child in your family.
settings-no-such-person = I can't find that person in your family.
settings-no-such-setting = I don't have that setting. Send /settings to see them all.
settings-unknown =
    I don't have a setting like "{ $text }". Send /settings for buttons, or try:
    /settings timezone Europe/Paris
    /settings quiet Sam 8:30pm-7am
    /settings photos on
settings-choose-from = I don't know "{ $text }". Choose from: { $choices }.
settings-no-children = You haven't added a child yet. Send /addchild NAME AGE first.
settings-which-child = For which child: { $names }? Start like this: { $example }
settings-age-range = Give an age from { $youngest } to { $oldest }, in digits.
settings-threshold-range = A threshold is a number from { $lowest } to { $highest }, such as 0.8.
settings-unknown-zone = I don't know the time zone "{ $text }". Give a big city that keeps your time, like Paris or America/New_York.
settings-hours-how = Give a start and an end, like 8:30pm-7am or 20:30-07:00, or say off.
settings-hours-unreadable = I couldn't read those times. { settings-hours-how }
settings-hours-doubtful = Is { $time } am or pm? { settings-hours-how }
settings-hours-same = Those start and end at the same time. { settings-hours-how }

## Warnings

settings-warning-unreachable = I can't message { $name } on { $channel }. They need to unblock me and send me any message.
settings-warning-web-only = No adult has a Telegram or Discord account here, so alerts arrive only while the web chat is open. Send /notify to get them on your phone.
settings-warning-no-country = No country is set, so a child in trouble won't get your local helpline.
settings-warning-not-joined = { $name } hasn't joined yet, so gets no alerts. Until a trusted adult joins, a worry about home goes to the parents. Send /pair with their name for a new link.

## Each setting: its label, what it is for, and what it may be called after /settings (the first is the one suggested)

setting-level = Help level
setting-level-about =
    Strict: hints only, never the answer.
    Balanced: hints first, and the answer explained after two real tries.
    Relaxed: answers explained freely.
heard-setting-level = level, help
heard-setting-maths = maths, math
setting-quiet = Quiet hours
setting-quiet-about = Homework waits, though they can ask you for 15 more minutes. A worry always gets through.
setting-quiet-example = 8:45pm-7am
heard-setting-quiet = quiet hours, quiet time, quiethours, quiet, bedtime
setting-age = Age
setting-age-about = It sets how simply I write, and which topics suit them. It goes up a year after it was last set, so set it on a birthday to keep it exact.
heard-setting-age = age
setting-age-went-up = A year has gone by, so I now take { $name } to be { $age }. If that's wrong, you can change it.
setting-age-change = Change age
setting-child-language-about = For buttons, reminders and built-in hints.
setting-language = Language
setting-language-about = For everyone in the family who has not chosen their own.
heard-setting-language = language, lang
setting-mylanguage = My language
setting-mylanguage-about = For your own chat, alerts and parent page.
heard-setting-mylanguage = my language, own language
setting-country = Country
setting-country-about = It picks the helpline that a child in trouble is given. With none, they get a worldwide directory.
heard-setting-country = country
heard-country-GB = UK, Britain, Great Britain, England, Scotland, Wales, Northern Ireland
heard-country-US = USA, America, United States of America
setting-timezone = Time zone
setting-timezone-about = For quiet hours, reminders and the Sunday digest. A big city's name will do.
heard-setting-timezone = timezone, time-zone, zone, tz
setting-thinking = Show thinking
setting-thinking-about = A line about my plan, folded under each reply. The built-in one is free; the model's costs a little.
heard-setting-thinking = thinking
setting-photos = Photos
setting-photos-about = Printed sheets are read on this computer either way. With this on, a photo that I can't read goes to the model. Photos cannot be redacted. The model's provider sees all that is in one: names, faces, the school.
heard-setting-photos = photos, photo, pictures
setting-voice = Voice notes
setting-voice-about = Voice notes cannot be redacted. The transcription service hears your child's voice and all that they say.
heard-setting-voice = voice, voice messages
setting-digest = Sunday digest
setting-digest-about = Five lines about each child's week, on Sunday at 6pm.
heard-setting-digest = digest
setting-young = Ages up to 8
setting-middle = Ages 9–12
setting-teen = Ages 13–17
heard-setting-threshold = threshold, thresholds
setting-month = Each month
setting-hour = Each hour
setting-session = Each session
heard-setting-cap = cap, budget
setting-place = Place and language
setting-extras = Photos, voice and more
setting-thresholds = Refusal thresholds
setting-thresholds-about = How sure I must be, from 0.7 to 0.9, that a message is unsuitable before I refuse it. Sexual content and self-harm always use 0.7, and worry alerts ignore thresholds.
setting-caps = Spending caps
setting-caps-about = In US dollars. { budget-rule }

## Choices

choice-on = On
heard-choice-on = yes, true, allow, enable
choice-off = Off
heard-choice-off = off, no, false, none, never, clear, disable
choice-usual = As usual
choice-family = The family's
heard-choice-default = default, same, off
choice-no-country = Not set
heard-choice-no-country = other, elsewhere, off
choice-built-in = Built-in
choice-by-model = By the model
choice-most-careful = { $threshold } (most careful)
choice-fewest-refusals = { $threshold } (fewest refusals)
heard-settings-filler = set, change, turn, the, for, to, is
heard-hours-from = from, between
heard-hours-to = until, till, til, to, and
heard-hours-midnight = midnight
heard-hours-noon = noon, midday
heard-years-old = yo, y/o, yr, yrs, year, years, yr old, yrs old, year old, years old
