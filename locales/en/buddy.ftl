buddy-about = See your skills, and pick my name, face and manner
buddy-pick-name = Make me your own! What shall I be called?
buddy-pick-face = { $name } it is! Now pick my face.
buddy-no-face = No face
buddy-pick-manner = And how shall I talk?
buddy-friendly = Friendly
buddy-calm = Calm
buddy-playful = Playful
buddy-brief = To the point
buddy-ready = I'm { $name }! I'm still an AI, and I help in just the same way. Send /buddy to change me again.
heard-buddy-naming = call you, name you, rename you, can i call you, i will call you, ill call you, im going to call you
heard-buddy =
    change your name, can I change your name, can I name you, can I give you a name, change your face,
    change my buddy

## The tutor's lines in each manner. A line that is not here is said the usual way.

tutor-greeting-calm = Hello. There's no rush.
tutor-greeting-playful = Ta-da! { $buddy } is here!
tutor-greeting-brief = Hi.
tutor-right-calm = Yes, that's right. Nicely done.
tutor-right-playful = Woohoo, that's right!
tutor-right-brief = That's right.
tutor-right-with-calm = Yes, { $answer } is right. Nicely done.
tutor-right-with-playful = Woohoo, { $answer } is right!
tutor-right-with-brief = { $answer } is right.
tutor-not-yet-calm = Not quite yet, and that's fine.
tutor-not-yet-playful = Ooh, not quite! It's a sneaky thing.
tutor-not-yet-brief = Not yet.
quiz-right-calm = That's right. Nicely done.
quiz-right-playful =
    { $turn ->
        [0] Boom, that's right!
        [1] Nailed it!
       *[2] Ding ding, you've got it!
    }
quiz-right-brief = Right.
tutor-bye-calm = Goodbye. Have a good rest.
tutor-bye-playful = See you later, alligator!
tutor-bye-brief = Bye.

## A child's own view of their skills

buddy-skills = How you're growing
buddy-skills-firm = 🌳 Strong: { $skills }
buddy-skills-growing = 🌿 Growing: { $skills }
buddy-skills-shaky = 🌱 Just sprouting: { $skills }
buddy-skills-so-far = Here's what I've seen so far. Everything grows with practice.
buddy-skills-none = We haven't done enough together for me to tell yet. Send me some homework, or try a few questions.
heard-my-skills =
    am i good at, am i best at, am i bad at, am i worst at, am i rubbish at, am i strong at, am i weak at,
    am i not good at, am i any good at, am i getting good at, im good at what, what im good at, what i am good at,
    am i getting better, am i getting any better, am i improving, have i improved, have i got better,
    what have i learnt, what have i learned, my skills, my progress, my strengths, my weaknesses, my weak spots,
    my levels, my stats, my best topic, my worst topic, my best subject, how am i doing in maths,
    how am i doing at maths, how am i doing in math, how am i doing overall, how am i doing this week,
    how am i getting on this week, how good am i, what do i need to get better at, what do i need to improve,
    what do i struggle with, what do i find hard
heard-my-skills-around =
    what, wat, wot, whats, what are, which topics, what topics, what things, things, stuff, show me, show, tell me,
    can you, can i see, see, how is, hows, how are, is, are, at, maths, math, so far, yet, actually, even, really,
    most, this week
