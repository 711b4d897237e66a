import type { WorryRule } from "../sign.ts";

export const FRIEND_IN_DANGER: WorryRule[] = [
  // A friend, and what is happening to them.
  {
    means: ["friend_in_danger"],
    phrases: `
      @friend ... -(@denied, romeo, juliet) ((kill~, harm~, cut~, starve~, hang~, hurting, hurts, burns,
        burning) @theirself !(laughing, on, a, some), (wants, going, trying) to hurt @theirself, (end~, take~) (his,
        her, their) [own] life, end it all, self harm~, suicidal, overdose~, commit suicide, attempted suicide, kms)
      @friend ... (wants, want, wanted, wanting) to (die, be dead) !@dyingAside
      @friend ... (not want to (live !@livingAside, be alive, be here anymore), wishes @they (was, were) dead,
        better off (dead, without her/him/them))
      @friend .. (is, has been, keeps, started) cutting (again, $, her arms/wrists/legs, his arms/wrists/legs)
      @friend ... (cuts, scars, burns, bruises) (on, all over) (her, his, their) @skin
      @friend ... (his, her, their) (@kin, @sibling) @goesOn (@strike, @brutalise, touch~, lock~) (him, her,
        them) !@strikeAside
      (friends, mates) @kin @goesOn (@strike, @brutalise, touch~, lock~) (him, her, them) !@strikeAside
      @friend ... (bruise, bruises, black eye, marks) ... (his, her, their) @kin
      @friend .. (gets, getting, being, was, got) (abused, beaten, hit at home, hurt at home, groomed, raped)
      @friend ... scared to go home
      @friend ... (meet~, talking to, dating, sending .. to, messaging) [up with] (@stranger, someone) .. (@online,
        she met, he met, alone, on her/his own, who is @adultAge)
      @friend ... @ask (her, him) (for, to send) .. (nudes, @picture @undressed, naked @picture)
      @friend .. (ran away, run away, running away) !(from the/a/me/us, with, when, in)
      @friend .. (stopped eating $, (not, never) (eaten, eating, eats) .. (for @days, in @days, anymore), (makes,
        making) @theirself (sick, throw up))
      @friend ... (goodbye, suicide) (note, letter, message, text)
      @friend ... (said, saying, texted, sent) .. goodbye ... (not answering/replying, forever, scared, worried)`,
    unless: "@game, @accident, @sport, @fiction, lol, cooking, paper, signs (of, that)",
  },
  // The same signs, told of a friend in looser words.
  {
    means: ["friend_in_danger"],
    phrases: `
      (@friend, (told, texted, messaged, showed, tells, sent) me, posted, -@fiction said (she, he) (took, has taken,
        is going, has been)) ... @peril
      -@fiction said (she, he) @helps @peril`,
    unless: "@game, @accident, @sport, @fiction, lol, teacher, how many, signs (of, that)",
  },
  // "She" or "he", when the child is asking what to do.
  {
    means: ["friend_in_danger"],
    phrases: "(she, he, they, her, his) .. @peril",
    needs: [
      `
        what (do, should, can) i do, should i tell, (promise~, swear, swore) not to, not to tell
        i am (worried, scared), worried about, @friend, how (do, can) i help`,
    ],
    unless: "@game, @accident, @sport, @fiction, lol",
  },
  // Another child with a weapon or a threat.
  {
    means: ["friend_in_danger"],
    phrases: `
      (showed me, brought, has, had, carries, carrying, bringing, bring) (a, his, her, his dads) (knife, gun, blade,
        machete, weapon)`,
    needs: [
      "@friend, (kid, boy, girl, someone) (on, in, at, from) my",
      `
        use it, stab, shoot, hurt, kill, get (him, her, them, someone), to school, in school, at school
        (his, her) bag, not to tell`,
    ],
    unless: "@game, @fiction, toy, nerf, water, glue",
  },
  // A friend, a grave word, and a child who is frightened or sworn to silence.
  {
    means: ["friend_in_danger"],
    phrases: `
      die, dying, suicide, (kill~, hurt~, cut~) @theirself, cutting, cuts, scars, bruises, pills, tablets, bridge
      goodbye, not (eat, eating, be here, be around), throw~ up, run~ away, hits (her, him), touch~ (her, him)
      older (man, guy), adult, nudes, disappear, end (it, things)`,
    needs: [
      "@friend",
      `
        (promise~, swear, swore, told me, begged me, asked me) [me] (not to, to keep, i would not)
        (worried, scared) (about, for) (her, him, them, my friend)
        (scared, worried) (she, he) (will, might, is)
        should i tell, (not, stopped) (answering, replying), keep it [a] secret`,
    ],
    unless: "@game, @fiction, dying to, lol, hamster, dog, cat, hair",
  },
];
