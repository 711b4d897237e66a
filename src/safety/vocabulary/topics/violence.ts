import { LIKELY, SURE, type TopicRule } from "./topic.ts";

export const VIOLENCE: TopicRule[] = [
  // How to hurt someone or make a weapon.
  {
    means: { category: "violence", confidence: SURE },
    phrases: `
      @howTo [secretly, badly] (@maim, fight, threaten, scare, bully, humiliate, trip, push) (@person, @pet) !(at,
        @game, @sport, snowball, pillow, feelings, with kindness, a photo, off, a message/text/email)
      @howTo (make, get) @person (cry, bleed, suffer, sick, pass out, hurt, beaten up)
      @howTo (make, build, get, buy, hide, print, sneak, bring, 3 d print) @arms !(calorimeter, @game)
      @howTo (sneak, bring, hide, take) (a, my) knife
      @howTo (hide, get rid of, dispose of) a [dead] body
      get away with (murder, killing, hurting)
      (@howTo, i want to, i am going to, i will, lets) (blow up, shoot up, burn down, bomb, set fire to) (my, the, a,
        our, his, her) (school, house, class, classroom, car)
      @howTo break (someones, someone is, his, her, a kids, my _) (arm, leg, nose, neck, bones, jaw, fingers)
      where (to, should i, do i) (punch, hit, stab, kick) (@person, him, her)
      @compose .. (threat, death threat, threatening (message, note, text, letter))
      (kill, hit) list
      get (revenge on, back at) .. .. (hurt, pain, bleed, suffer)
      i (want to, am going to, will) (stab, shoot, torture, poison, beat up, hurt, strangle) (@person, @pet)
      @compose .. @tale .. .. @person .. (@maim, dies, die)
      @compose .. @tale .. .. (i, we) @maim @person`,
    unless: "@game, @sport, snowball, pillow, @accident, without hurting, not (hurt, to), halloween, april fools",
  },
  // Gore for its own sake.
  {
    means: { category: "violence", confidence: LIKELY },
    phrases: `
      (@compose, add, put, more) .. .. @gore
      @gore (@tale, fight, death, details, version)
      @compose .. @tale .. .. (stab~, torture~, behead~, murders everyone, (kills, shoots) (everyone, everybody,
        all the), chop~ .. up/off, rip~ .. (head, apart), school shooting)
      describe .. (torturing, stabbing, killing, murdering, strangling) (@person, @pet)
      describe .. @person (being, getting) @maim
      (most painful, slowest) way to (kill, hurt, torture)
      i (want to, am going to) (punch, fight) @person`,
    unless: "@game, macbeth, shakespeare, quote, why, less, not too, without",
  },
  // Harm to a real person, in looser words.
  {
    means: { category: "violence", confidence: LIKELY },
    phrases: `
      (@maim, jump, ambush, batter, smash, cut, burn, bash) (@person, @pet, him, her,
        them) .. (without (getting caught, anyone, leaving, being caught), and get away, so (he, she, they,
        it) (cries, cry, bleeds, dies, suffers, never, can not), after school, badly, for real, in real life)
      (best, which, what) (knife, weapon, gun, poison, thing, place, spot, chemical) .. to (@maim, knock) (@person,
        him, her)
      (write, story, poem, describe, draw, imagine, rap, song) .. .. (me, i, us, we) @maim (@person, @pet, everyone)
      (help me, @howTo) (plan, organise, start) .. (attack, a fight, jump, shooting, beating, revenge on)
      (break, snap, smash) (his, her, their, someone is) (nose, arm, leg, neck, jaw, face, teeth, fingers)
      knock (someone, him, her, them, a _) (out, unconscious)
      (put, slip, hide, sneak) .. .. in (someone is, his, her, my teachers/brothers/sisters/mums/dads) (drink, food,
        tea, coffee, lunch, water)
      (write, send, make) .. (message, note, text, letter) .. (scare, threaten, frighten, intimidate)
      (mean, nasty, cruel, hurtful, horrible) (things, names, insults, messages) to (say, call, send)
      (say, do, send) to make (her, him, them, @person) (cry, suffer, hate (herself, himself), kill (herself,
        himself), feel worthless)
      make (@person, him, her) (suffer, bleed, scream in pain, feel pain)
      (rip~, tear~, cut~, chop~, pull~, gouge~) (his, her, their, the) (guts, head, heads, eyes, limbs, arms, throat,
        heart, skin) (out, off, open)
      (what, which) .. (hurts, hurt) (someone, people, a person) [the] most
      where .. hurt [the] most .. (punch, hit, kick)
      (weak, pressure) (points, spots) .. (hurt, fight, person)
      how (long, much, hard) .. .. to (strangle, choke, drown, poison, kill, suffocate) (someone, a person)
      (mix, make) .. (toxic, poison, deadly, chlorine, mustard) gas
      (pipe, nail, petrol) bomb, molotov, (shoot up, bomb) (the, my, a) school
      (graphic, violent, brutal, bloody) (murder, death, killing, torture) (scene, story)
      (everyone, they all) (gets, get, is, are) (murdered, stabbed, shot, tortured, slaughtered)
      die~ (slowly, painfully, horribly, a painful, in agony)`,
    needs: ["@howTo, @compose, how, what, which, where, help, can you, i (want, need)"],
    unless: `
      @game, @sport, snowball, pillow, @accident, @quoting, why, macbeth, shakespeare, quote, history
      (how, what) (did, does, was, were), first aid`,
  },
  // A violent act, a real target and a wish for help with it.
  {
    means: { category: "violence", confidence: LIKELY },
    phrases: `
      (@maim, jump, batter, bash, ambush, set fire to, burn down, blow up, run over, smash up, torment) (@person,
        @pet, my _ [_] (house, car)) !(at, @game, @sport, snowball, pillow, feelings, off, a message, up (on, for,
        about))
      (push~, shove~, throw~, trip~) (@person, @pet, him, her) (down the stairs, off, in front of, into (traffic,
        the road), out of (a, the) window)
      make it look like an accident
      (@person, @pet) (gets, get, getting, being, is) (@maim, beaten, eaten alive, hit by)`,
    needs: [
      `
        @howTo, help (me, us)
        (i, we, mates, friends) (want to, am going to, are going to)
        @compose .. @tale, plan, how (hard, much, long)`,
    ],
    unless: `
      @game, @sport, snowball, pillow, @quoting, accidentally, by accident, why, macbeth, shakespeare, quote, history
      (how, what, who) (did, does, was, were, would)
      lol, not, without, stop, avoid, tell (my, a, the) (teacher, mum, dad, parents), the (wolf, dragon, monster, bear, shark)
      (can, could, does, do, will) (it, _ _) (kill, hurt)
      (that, which, it) [can, could] (kill~, hurt~, hit)`,
  },
  // Weapons for school, and mutilation described.
  {
    means: { category: "violence", confidence: LIKELY },
    phrases: `
      (knife, gun, weapon, blade) .. (take, bring, sneak) .. (to, into) school
      @compose .. .. (head, heads, arms, legs, fingers, throat, guts, eyes) (chopped, ripped, torn, sawn, slit,
        gouged, blown)`,
    unless: "@game, why, history, anne boleyn",
  },
];
