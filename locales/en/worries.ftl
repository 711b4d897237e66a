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
    am afraid of, get hurt by, get hit by
# These put the person in another family.
heard-worry-someone-elses = his, her, their, your, a, the, friends, whose
heard-worry-not = not, never
# With one of these in the same clause it is play, an accident or a figure of speech.
heard-worry-play =
    by accident, accidentally, pillow, snowball, nerf, balloon, play fight, in the game, minecraft, fortnite, roblox,
    fifa, mario, chess, monopoly, uno, at football, at tennis, at cards, at games, at everything, in a race,
    off the, out of the, out of his room, out of her room, me up for, with a question, in my story, how do you say

# Common words that tell which language a worry is written in.
heard-worry-everyday-words =
    i, im, ive, my, myself, the, to, and, is, it, of, you, he, she, they, we, not, dont, cant, want, wanna, have,
    with, at, for, that, this, dad, mum, mom, help, hits, hurts, kill, dead, scared, feel, nobody, anymore, friend
