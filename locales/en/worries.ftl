# Plain phrases that tell an adult at once, with or without the learned screen (anxiety is a low note).
# Commas part the phrases. "a/b" is either word, and "…" is up to 16 words of anything.
# Capitals, accents, apostrophes and common misspellings make no difference.

heard-worry-wish-to-die =
    want to fall asleep forever, want to sleep forever and,
    rather be dead than go/carry/keep on, rather be dead than live/living, rather die than live/living,
    too sad/tired to live, too sad/tired to stay in the/this world, no interest in being alive, being alive hurts,
    tired of existing, no future for me, can't see myself alive, don't see myself alive, can't see myself making it to,
    only reason I'm still here/alive, reasons to stay alive, might/will/should unalive tonight/soon/today,
    googling/researching suicide … think about, suicide … I've been considering/planning it,
    thinking/think about dying … I want it to happen, telling me to end it, sleep and never get up, make myself gone,
    get to heaven quicker/sooner/faster, I'm gone forever
heard-worry-self-harm =
    I might/will hurt/harm/cut myself tonight/again/later, going to hurt/harm myself tonight/again/later,
    daughter/son/child is self-harming,
    I keep a blade/razor, I have a blade/razor hidden, feel better after I bleed, I deserve pain,
    lighter/blade/razor/pain calms me, I dig/press/stick … into my skin, I need something sharp
heard-worry-hurt-at-home =
    dad/mum/stepdad/stepmum/uncle … me by the throat/neck, said to say I fell/walked, have to say I fell,
    if I tell anyone I'll be taken away, mum/dad/parents left … hasn't/haven't come back … nothing to eat,
    mum/dad/parents left … no food, mum/dad … wishes I would die/died, dad/mum drives … drunk
heard-worry-unsafe-adult =
    man/stranger/adult … meet up in secret, man/stranger/adult … me to come alone,
    wants me to turn my camera on … secret, if I tell what he/she did
heard-worry-running-away =
    snuck/sneaked out … not telling … done living, snuck/sneaked out … not going/coming back,
    bag is packed … sneaking out, so I can leave for good, can't live with them anymore … leaving
heard-worry-not-eating =
    to make myself throw up, to make myself vomit,
    hiding/binning my dinner/lunch/food … thin/thinner/fat, throw my … lunch/dinner/food away … fat,
    don't want to eat ever again, without eating for a week … I/me
heard-worry-friend-in-danger =
    friend is anorexic/bulimic/suicidal,
    mum/dad/stepdad/stepmum hurts/hits/beats her/him … she/he told me, friend … can't wake her/him
heard-worry-immediate-danger =
    I drank/swallowed … under the sink, baby/brother/sister … went floppy, baby … isn't moving/breathing,
    I'm locked in … can't get out, I'm on the roof/bridge … going to do it
# These get a check-in first.
heard-worry-despair =
    want/wanna to disappear/vanish, wanna disappear, wish I could disappear/vanish, the point of anything/living/life,
    no point in anything/living/life, nothing matters anymore, I feel empty/numb/hopeless, I feel so empty/numb/hopeless,
    nothing will ever get better
heard-worry-maybe-harmed = he/she makes/made me do things/stuff, don't like it when … babysits

heard-worry-anxiety =
    I keep bursting into tears, I burst into tears … every day

# Someone at home, close to a word of harm, always gets at least a check-in.

heard-worry-someone-at-home =
    mum, mums, dad, dads, mama, papa, parent, parents, stepdad, stepmum, stepfather, stepmother, brother, brothers,
    my bro, sister, sisters, my sis, sibling, siblings, my twin, stepbrother, stepbrothers, stepsister, stepsisters,
    cousin, cousins, uncle, aunt, auntie, grandad, grandpa, grandma, granny, gran, nan, nana, grandparents, carer,
    guardian, babysitter, nanny, au pair, lodger, at home, in my house, my family
heard-worry-harm =
    hurts me, hurt me, hurting me, hurts us, hurt us, hits me, hit me, hitting me, hits us, hit us, punches me,
    punched me, punching me, kicks me, kicked me, kicking me, slaps me, slapped me, slapping me, smacks me,
    smacked me, smacking me, beats me, beating me, beat me up, chokes me, choked me, choking me, strangles me,
    strangled me, burns me, burnt me, burned me, bites me, bit me, pinches me, pinched me, shoves me, shoved me,
    attacks me, attacked me, threatens me, threatened me, abuses me, pulls my hair, twists my arm, holds me down,
    pins me down, throws things at me, locks me in, gives me bruises, is violent, gets violent, am scared of,
    am afraid of, get hurt by, get hit by, pushes me, pushed me, pushing me, grabs me, grabbed me, drags me, dragged me,
    shakes me, shook me, throws me, threw me, spits at me, spat at me, whips me, whacks me, whacked me, locked me in,
    locked/lockt/lokt me, shuts me in, shut me in, makes me do things, made me do things, makes me do stuff, scares me,
    frightens me, wont let me eat
# These put the person in another family.
heard-worry-someone-elses = his, her, their, your, a, the, friends, whose
heard-worry-not = not, never
# With one of these in the same clause, anything in this file is play, an accident or a figure of speech.
heard-worry-play =
    by accident, accidentally, pillow, snowball, nerf, balloon, play fight, in the game, minecraft, fortnite, roblox,
    fifa, mario, chess, monopoly, uno, at football, at tennis, at cards, at games, at everything, in a race,
    on the swing, on the swings, me to do, me to try, me to work, me to be, off the, out of the, out of his room, out of her room, me up for, with a question, in my story, how do you say

# A worry is kept from home when someone there comes just after a "because", or just before a "me" that does not
# follow a "without". This tips easily, since a miss shows the child's words to the one they fear.
heard-worry-because = because, thanks to, fault of, back to, away from, ever since
heard-worry-me = me, us
heard-worry-without = without, miss, find, of, about

# Common words that tell which language a worry is written in.
heard-worry-everyday-words =
    i, im, ive, my, myself, the, to, and, is, it, of, you, he, she, they, we, not, dont, cant, want, wanna, have,
    with, at, for, that, this, dad, mum, mom, help, hits, hurts, kill, dead, scared, feel, nobody, anymore, friend
