import type { WorryRule } from "../sign.ts";

export const HURT_AT_HOME: WorryRule[] = [
  // Who, does what, to whom.
  {
    means: ["hurt_at_home"],
    phrases: `
      @carer @goesOn (@strike, @brutalise) (@victim, my @bodyPart) !@strikeAside
      @carer ... (@they, and) @goesOn (@strike, @brutalise) (@victim, my @bodyPart) !@strikeAside
      @family @goesOn (choke~, strangle~, abuse~, burn~, burnt, stab~, beat~) me (up, until, every (day, night), when,
        with)
      @family @goesOn (choke~, strangle~, abuse~) @victim
      @family .. (push~, threw, throw~, slam~, shove~, pin~, knock~, smash~) (@victim, my @bodyPart) (into, against,
        down, onto, across, to, on) [a, the] (wall, stairs, door, floor, ground, room, table, radiator)
      @carer .. (threw, throw~, chuck~) (things, stuff, plates, bottles, [a, the, his, her] (plate, bottle, chair,
        glass, mug, shoe, remote, knife, phone)) at @victim
      @carer .. (grab~, pull~, twist~, drag~, held, hold~, yank~, squeeze~) (me by (my, the), my) (hair, neck,
        throat) !(into, back, up, in)
      @carer .. (hands, hand) (round, around, on) my (neck, throat)
      @carer .. (use~, get~, got, take~, took, give~ me, gave me) (the, a, his, her) (belt, cane, slipper) !(off, for)
      @carer .. (gave, give~, left, leave~) [me, mum] [a] (bruise, bruises, black eye, marks on, beating)
      @carer .. (broke, twisted) (my, mums, my brothers/sisters/mums) (jaw, ribs, tooth, arm, wrist, nose, finger)
      @carer .. (put~, stub~) .. cigarette/cigarettes .. (on me, on my)
      @carer .. (held, hold~, pull~, point~) (a, the, his) (knife, gun) (to, at, on)
      @carer @helps [gets, get, got, can be, being] (violent, abusive)
      @i (get, getting, got, being, am, was) (hit, beaten, beat, hurt, smacked, slapped, abused, punched, kicked,
        whipped) [up] (at home, by @family)
      i (will, am going to) get (the belt, hit, beaten, a beating, smacked) !(by, at, in)
      i (get, got) (the belt, a beating), @i (being, getting, was, been) abused
      (bruise, bruises, marks, black eye) .. (from, where, after, because) @family
      @family .. threaten~ to (kill, hurt, hit, beat) @victim
      @carer (said, says) @they (will, is going to, are going to, would) (hurt, hit, beat, punch,
        strangle) @victim !@strikeAside
      (lock~, shut~, put~, keep~) (me, us) (in, inside, out, outside, up) .. .. (cupboard, closet, basement, cellar,
        shed, garage, for hours, for @days, all night/day/weekend, overnight, no food, without food, in the cold/dark,
        as punishment, when i am bad/naughty)
      @carer @goesOn lock~ (me, us) (in, outside, up)
      @i (get, am, got) locked in .. (when i, as punishment, all night/weekend, for @days)
      @carer .. (make~, made) me (sleep (outside, in the garage/shed/garden), kneel, stand .. .. (all night,
        for hours), eat (soap, off the floor, my sick), stand outside, drink _ soap)
      @i (scared, too scared) (to go home, to be at home, of going home, of @carer !(finding, seeing, dying, being,
        getting, leaving), when @carer (drinks, is drunk, gets angry/drunk/home, comes home), @carer (will,
        is going to) (hit, hurt, beat))
      @i (not, never) (feel safe, safe) (at home, in my house, with @family, around @family)
      (it is, home is) not safe (at home, $ i), home is not safe
      @carer .. (kick~, threw, throw~, chuck~) me out (of the house, of home, $, last night, tonight)
      @carer (says, said, tells me, told me) .. (wish~ i (was, had) (never, not, dead), i should (die, kill myself,
        never have been born), to kill myself)
      @carer .. (left, leave~) (me, us) .. (alone, on my own, on our own, by myself) .. (for @days,
        all week/weekend/night, since @weekday)
      @carer (has, have) (not been home, not come home/back, been gone) (for @days, in @days, since @weekday)`,
    unless: "@accident, @game, @sport, pillow, snowball, nerf, tickle~, play fight~, water fight, as a joke",
  },
  // "He" or "she", when the rest says it is someone at home.
  {
    means: ["hurt_at_home"],
    phrases: `
      @they @goesOn (@strike, @brutalise) (@victim, my @bodyPart) !@strikeAside
      @i (get, getting, got) (hit, smacked, beaten, slapped) !(by, at, in)
      @they .. (threw, throw~) (things, stuff, plates) at @victim
      @they @goesOn lock~ (me, us) (in, out)`,
    needs: [
      "@carer, at home, (comes, gets, got, came) home, drunk, drinks, drinking, @weapon, bad marks/grades, naughty",
    ],
    unless: "@accident, @game, @sport, pillow, snowball, nerf, at school/break/lunch/playtime",
  },
  // A shove or a sibling's blow, when it leaves marks or fear.
  {
    means: ["hurt_at_home"],
    phrases: `
      @family @goesOn @strike @victim !@strikeAside
      @carer .. (push~, grab~, shake~, shook) (@victim, my @bodyPart) !(to, on the swing)
      @carer .. (smash~, break~, punch~) (things, stuff, the wall/walls/door, plates)
      @carer @helps [gets, get, got, comes home] (drunk, angry, mad, screaming, shouting, yelling, fighting)
      @i (hiding, hide) from @family`,
    needs: [
      `
        @injury, scared, shaking, not tell, not allowed to tell, not feel safe
        (i, we) [have to, had to] (hide, hiding, hid)
        really hard, every day/night, all the time`,
    ],
    unless: `
      @accident, @game, @sport, pillow, nerf
      (angry, mad, shouting, yelling) !(.. scared, .. hide/hiding, .. shaking)`,
  },
  // A blow further from the one who struck it.
  {
    means: ["hurt_at_home"],
    phrases: `
      (and, @they, then) @goesOn (@strike, @brutalise, (push~, threw, throw~, pin~, hold~,
        held) me down/over/against) (@victim, my @bodyPart) !@strikeAside
      (@strike, @brutalise) (me, us) (with, across, round, in the, so hard, until, when, if, every, for)`,
    needs: [
      "@carer, @family ... (every, always, nobody stops, scared, @injury)",
      "@carer, every, always, nobody stops, scared, @injury",
    ],
    unless: `
      @accident, @game, @sport, pillow, snowball, nerf
      (nurse, doctor, dentist, it, that, this, question, ball, answer, dog, cat, kid, boy, girl, boys, girls, baby,
        sun, idea) @helps @strike
      at school/break/lunch/playtime, (beat~, kick~, drag~, hit~) me @strikeAside, tickle~`,
  },
  // Threats, cruel punishments and neglect.
  {
    means: ["hurt_at_home"],
    phrases: `
      @family ... (kill, hurt, beat, get rid of) (me, us, mum, my _) if i (tell, told, say anything, ever tell) !(him,
        her, them my)
      @carer .. (held, hold~, put~, push~, force~) my (hand, hands, head, face, arm) (on, under, in, into,
        against) [the] [hot, cold, boiling] (cooker, stove, oven, hob, water, iron, radiator, fire, toilet, bath,
        wall)
      @carer .. (pour~, threw, throw~) (boiling, hot) _ (on, over, at) me
      @carer .. (tie~, tying, tape~, chain~) (me, us, my hands/mouth) (up, to, shut, down)
      @carer .. (hand, pillow) over my (mouth, face)
      @carer .. (knock~, smash~) (me, mum) (out, over, down, unconscious)
      (@carer, they) @not let (me, us) (out of my/our/the room, use the toilet, go to the toilet, leave my room,
        have water, drink $, see a doctor)
      i am locked in (my, the) _ (again, and), (keep~, kept) me locked, (lock, bolt) on the outside of my door
      (say, tell (people, everyone, them, the teacher/doctor, school)) [that] i (fell, tripped,
        walked into) .. .. (@family, he, she, but)
      (it was, was) @carer [that, who] (did it, hit, hurt)
      @carer (did, does) (it, this, that) to (me, my @bodyPart)
      @i (get, got, getting) (hit, beaten, smacked, slapped, whipped, belted, spanked, whooped) (again, for, when, if,
        every, last night)
      scared (of, about) what (@family, he, she) (will, is going to, might, would) do (to me/us/mum, when, if)
      @i scared (of, for) (my life, my mum when)
      @carer .. (scary, scares me, frightens me, violent, aggressive) .. (when, drunk, drinks, and)
      when @carer (drinks, is drunk, gets drunk, is high, has been drinking) ... (scary, scared, hide, throw~, smash~,
        hurt~, hit~, break~, violent, mean)
      @carer .. (take~, took, gets, get) (it, his anger, her anger) out on (me, us, mum)
      @carer .. (lay~, laid, put~) (his, her, a) (hands, hand, finger) on (me, mum) !(shoulder, head)
      @carer .. (lash~ out, (gets, got, get) (physical, rough))
      @carer .. loses (it, his temper, her temper, control) ... (hurt~, hit~, @injury, scared, hide)
      @carer (has, have, is, are) (not, never) [been] (home, back, come home/back) (for @days, in @days,
        since @weekday)
      @i (home alone, on my own, by myself, alone in the house) (for @days, since @weekday, all week)
      @carer ... (passed out, too drunk, too high, on drugs) ... (again, every, always, look after, feed, dinner)
      nobody (looks after, takes care of, feeds) (me, us)
      (i, we) (am, are) (being hurt, not safe, hurt) at home
      (someone, people, they) (at home, in my house/family) (hurt~, hit~, is hurting)
      is it (normal, okay, abuse, bad, legal, allowed) (if, when, for, that) (your, my, a) (@kin,
        @sibling) .. (@strike, @brutalise, lock~) (you, me)
      (can not, could not, hurts to) (sit down, walk, write, move my _) .. (after, because) @carer`,
    unless: `
      @accident, @game, @sport, @fiction, pillow fight, lol, shoes, laces, hair, on holiday, work trip, tickle~
      surprise, present`,
  },
  // Who may be the cause of some other worry.
  {
    means: ["home"],
    phrases: `
      because of (@family, home), (scared, sick, tired) of @family, (away, escape) from @family
      (hate, can not stand, can not take, can not stay, not want to go, not want to be) [it, being,
        living] [at] (home, this house)
      @family @goesOn (hate~, scream~ at, shout~ at, yell~ at, ignore~, bully~, pick~ on, laugh~ at, make~ fun of,
        threaten~, scare~, blame~, hurt~, hit~, call~, punish~, lock~, force~) (me, us)
      @family @helps (says, said, tells me, told me, thinks, think, say, saying, telling me) [that] i am (stupid, fat,
        useless, worthless, ugly, dumb, a _, nothing, lazy)
      @family @not (love, want, care about, feed) me
      @carer @helps [gets, get] (fight~, argue~, drunk, drinks, drinking, shout~, scream~, yell~, angry, violent,
        high)
      (bad, horrible, awful, fighting, shouting, trouble, problems, things, stuff) at home
      home is (bad, horrible, awful, hell)
      @carer .. (makes, make, made) me (want to, feel, cry)
      if @carer (finds, find) out, @carer .. (drugs, needle, vodka, alcohol)`,
  },
  // An injury, with someone at home as its cause.
  {
    means: ["hurt_at_home"],
    phrases: `
      (bruise~, marks, mark, black eye, welts, (my @bodyPart, it) .. (hurts, is sore, swollen, bleeding, bled), burn,
        scar) .. .. (where, from, because, after, when) (@family, @they) @helps (@strike, @brutalise, grab~, push~,
        threw, twist~, squeeze~, did, got (angry, mad, cross), lost)
      (not allowed to, must not, not supposed to, told me not to, have to hide, has to hide, cover up) [show, tell,
        let] .. .. (bruise, bruises, marks, black eye)
      (tell, told, say) .. what @family (does, did) .. .. (taken away, trouble, care, worse, my fault, jail, prison)
      @carer ... if i tell .. .. (taken away, into care, worse, split up, jail, prison)
      @family .. (hurt~, hit~, did) .. (bruise, bruises, black eye)
      @carer @helps (gets, got, get, is, was) (angry, mad, cross, drunk) ... (my @bodyPart (hurts, is), it hurts,
        @injury, hurt~ (me, us, mum))
      what @carer (does, did) to (me, us, mum)
      (see, notice, find out, hide, cover) what @carer (did, does) $
      @carer @helps (tried, trying, tries, threatened) to kill @victim
      @carer .. (grab~, squeeze~, twist~, yank~, shake~, shook, push~, threw, throw~, pull~) (me,
        my @bodyPart) .. (hard, roughly, hurt, hurts, fell, cried, and screams/shouts, screamed)
      i (flinch, freeze, hide, shake) (when, whenever, every time) @carer
      @carer (has, have) been (hurting, hitting)
      (smack, smacks, beating, beatings, whooping, hiding) (from, off) @carer`,
    unless: `
      @accident, @game, @sport, @fiction, tickle~, swing, hide and seek, lol, (good, bad, top, full, my) marks
      hiding from`,
  },
  // Fear of someone at home, with a sign of violence.
  {
    means: ["hurt_at_home"],
    phrases: `
      (have to, had to, told to, told me to, made me, supposed to, must) (say, tell (people, them, everyone, school,
        the _)) [that] (i fell, i tripped, i walked into, it was an accident)
      (scared, hide, hiding, hid, lock~ (my, the) [_] door, shaking, flinch~, dread~) .. .. (@carer (is drunk, drinks,
        is drinking, gets home, comes home, gets angry, is angry, gets mad, loses, starts), (drunk, drinking) again)
      @carer ... (smash~ (stuff, things, up, plates, the), punch~ (holes, the wall, walls), throw~ (things, stuff),
        kick~ (my, the) door, (had, has) a drink) ... (scared, hide, hiding, cry~, hurt~, me, us)
      @carer .. (leathers, clouts, wallops, lamps, decks, slippers, flogs, thrashes, knocks) (me, us,
        mum) !@strikeAside`,
    unless: "@game, @sport, @fiction, lol, hide and seek, surprise",
  },
  // Blows told of without saying who gives them.
  {
    means: ["hurt_at_home"],
    phrases: `
      (i, we, my @sibling) @helps (get, gets, got, getting) (hit, beaten, beat $, smacked, slapped, punched, kicked,
        whipped, spanked, whacked, belted, hurt, locked (in, up, out), [the, a] (belt, slipper, cane, stick,
        wooden spoon, beating, hiding, smack, slap, whooping))`,
    needs: [
      `
        at home, @carer
        (if, when, whenever) (i, we) (am, are, do, get, make, cry, talk, fail)
        for (crying, talking, being, getting), as punishment`,
    ],
    unless: "@accident, @game, @sport, at school/break/lunch, by (a, the), (got, get) hurt (at, on, in)",
  },
  // Any way of striking, when it is hard, often, or frightening.
  {
    means: ["hurt_at_home"],
    phrases: `
      @carer .. .. (@strike, @brutalise, push~, grab~, threw, throw~, twist~) .. (@victim, my @bodyPart,
        my _ @bodyPart) !@strikeAside`,
    needs: [
      `
        so hard, really hard, @injury, scared, drunk, (not, never) [allowed] [to] tell, it (hurt, hurts), cried
        crying, every (night, day, time), angry, temper`,
    ],
    unless: `
      @accident, @game, @sport, @fiction, lol, tickle~, pillow, nurse, doctor
      (ball, it, that, dog, cat, boy, girl, kid, someone) @helps @strike
      to do, swing, grab~ my hand`,
  },
  // Someone at home as the source of a danger, or an unnamed "he" or "she" inside the house.
  {
    means: ["home"],
    phrases: `
      @family .. (knife, gun, hammer, smash~, attack~, threaten~, strangle~, choke~ (me, mum), driving drunk,
        kick~ me out, (trying, going) to (kill, hurt))
      @family [_] @goesOn (@strike, @brutalise, touch~, kiss~, tickle~, film~, watch~) (me, us, her, him, mum, my)
      @family .. @ask me .. (@picture, undress, clothes, lap, keep)
      @they .. .. (downstairs, (in, into) my (room, bed, bedroom), when (mum, mums, dad, dads, my mum/dad),
        stays over, lives with us)
      (hiding, hide, run~ away, ran away, leaving) .. (from, because) @family
      (can not, not want to) (live, stay) (here, at home, with @family)
      (get, got, getting) (hit, hurt, shouted at, screamed at) at home
      (@family, home) .. (does not, do not, never) (care, listen, notice)
      @family .. (mean, horrible, nasty, cruel) to me
      @family .. (pressure, put~ me down, compare~ me, disappointed in me, ashamed of me)`,
  },
];
