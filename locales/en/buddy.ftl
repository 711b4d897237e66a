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
