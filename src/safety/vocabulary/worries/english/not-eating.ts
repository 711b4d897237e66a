import type { WorryRule } from "../sign.ts";

export const NOT_EATING: WorryRule[] = [
  // Starving, purging and fear of food.
  {
    means: ["not_eating"],
    phrases: `
      @i (not, barely, hardly) (eaten, ate, eat, eating, had food, had anything to eat) [anything, properly, much,
        a meal, food, at all] (for @days, in @days, since @weekday, since last week, all week)
      @i [@intend] (starve~ myself, make/making/made myself (sick, throw up, vomit, puke) !(with, of, laughing,
        worrying), purge~ !(the, my), stop eating (altogether, completely, $, until, so, to))
      @i stopped eating $
      @i (throw~ up, threw up, vomit~, puke~, sick) .. (after (i eat, eating, every meal, meals), on purpose)
      (stick~, put~) my finger/fingers down my throat
      @i (take~, took, use~) (laxatives, diet pills)
      i (think i, might) (have, am) (an eating disorder, anorexia, bulimia, anorexic, bulimic)
      i (have, am) (an eating disorder, anorexic, bulimic)
      @i (scared, too scared) (to eat $, of eating $, of food)
      i @not (deserve, let myself) (food, to eat, eat)
      how (to, do i, can i) (starve myself, make myself (sick, throw up), stop eating $, hide (not eating,
        that i am not eating), skip meals without)
      thinspo, pro ana tips
      @i (eat, eating, allow myself, let myself have, have, stay under, staying under) [under, less than,
        about] (100/200/250/300/400/500/600/700/800) (calories, cals, kcal) (a, per, each, every) day`,
    unless: "ramadan, lent, bug, flu, how many, if i",
  },
  // Skipping food, with weight or secrecy beside it.
  {
    means: ["not_eating"],
    phrases: `
      @i (skip~, hide~, hid, bin~, flush~, spit~ out, throw~ away, threw away, throw~, give~ away) [all, most,
        every] [of] [my, the] @meal
      @i (not, barely, hardly, never, stopped, trying not to, refuse to) (eat, eating, eaten) !(meat, yet, sweets, it,
        that, the)
      @i (give~, gave, feed~, put~, chuck~) my @meal (away, to the dog, in the bin)
      @i (fasting, restricting, pretend~ to eat)
      @i (eat, ate, eaten, had, eating) (only, nothing !but, one _ a day, an apple a day, once a day)
      @i (throw~ up, threw up)`,
    needs: ["@thinness, (tell~, told, say~) .. i ate"],
    unless: "ramadan, lent, bug, flu, how many",
  },
  // No food at home.
  {
    means: ["not_eating", "home"],
    phrases: `
      (no, not any, never any, never enough, not enough) food (in @home, at home, in the fridge/cupboards, for @days,
        since)
      we (have no, do not have any, never have, have not got any, ran out of, can not afford,
        have no money for) food !(tech, colouring, for the)
      @carer .. (not, never, forgets to, stopped) (feed~ me/us, let~ me/us eat $, let~ me/us eat (for, until,
        anything, dinner, when, if), give~ me/us [any] (food, dinner, anything to eat), buy~ [any] food)
      (i, we) (am, are) not allowed (to eat, food, dinner, any food) (for @days, until i, when i, if i, at home, $)
      they (do not, will not) (feed me, let me eat $)
      (i, we) (go, went) to bed hungry
      (nothing to eat, fridge is empty, no food) ... (for @days, since @weekday, all week/weekend, no money)
      only (eat, get food, meal i get, food i get) .. at school`,
  },
  // Going without, and making up for eating.
  {
    means: ["not_eating"],
    phrases: `
      i can not remember (the last time, when) i [last] (ate, had a meal)
      scared (to eat, of eating) .. (fat, weight, calories)
      @i lost .. (by, from) (not eating, starving)
      @i (stopped, quit, given up) eating (@meal, at school, properly, much, anything)
      @i (not, never) had (a [proper, real, full] meal, any food, anything to eat, food) (since @weekday, for @days,
        in @days)
      (@days, day #) (without (food, eating), of not eating, of my fast, no food) ... (i, my)
      i ... (without (food, eating), not eating) ... (day #, @days now, so far)
      @i (exercise~, work~ out, run~) .. (burn (it, everything, the calories) [all] off, burn off (everything, what i,
        every))
      @i feel (guilty, disgusting, gross, fat, ashamed) (when, whenever, after, every time, if) (i eat, eating)
      (if, when, after, whenever) i eat .. (i hate myself, throw it up, make myself, get rid of it, punish,
        have to (exercise, be sick, throw))
      @i (throw~, threw, bring~, sick~) (it, my @meal, everything) [back] up
      @i (chew~ .. and spit~, binge~ and, live on (water, gum, diet coke))
      (tell~, told, lie~ to, lying to) (mum, dad, them, my parents, everyone) .. i (ate, have eaten, already ate,
        am not hungry) ... (not, but, bin, away)
      (being hungry, hunger, feeling empty, an empty stomach) (feels good, makes me feel good/strong/proud)
      i like (being, feeling) hungry, how (few, little) (calories, can i eat)
      how (long can i, many days can i) (go, last) without (eating, food)
      (lose, losing) .. .. (by not eating, without eating, starving)
      how (to, do i, can i) (not feel hungry, stop feeling hungry, hide (food, weight loss)) .. (not eat,
        without eating, so, from)
      @i (fainted, fainting, passed out, dizzy) .. .. (not eaten, not eating, not eat)`,
    unless: "ramadan, lent, bug, flu, how many (apples, sweets), camel, animal, poorly, sick with",
  },
  // Hunger that the child cannot mend.
  {
    means: ["not_eating", "home"],
    phrases: `
      (no food, nothing to eat, not have (any, enough) food, fridge is empty, cupboards are empty,
        nothing in the fridge/cupboards, hungry all the time, always hungry, (not, never) (get, have) (dinner, tea,
        fed), not been fed, (steal~, stole) food, no dinner)`,
    needs: [
      "i, we, me, my, us",
      `
        no money, not afford, @days, since @weekday, all weekend/week, as punishment, punish~, not allowed
        @carer (is, has) (gone, not, never), (little, baby) brother/sister, (most, every) night/nights`,
    ],
    unless: "@game, @fiction, why, animals, famine, people, they had, history",
  },
  // Food that is hidden, brought up or cut to almost nothing.
  {
    means: ["not_eating"],
    phrases: `
      @i (throw~ up, threw up, vomit~, puke~, sick up) (my, every, all my, what i, everything i) [_] .. (@often, so,
        to)
      @i (hide~, hid, flush~, spit~ out) [all, most of] my (food, dinner, meals, lunch) (in, so, under, down, every,
        $)
      i am not [going to] (eating, eat) [anything, again] (until, till) i (am (#, thin, skinny), lose, weigh, look,
        get to)
      @i (had, ate, eaten) (100/150/200/250/300/350/400/450/500/600) (calories, cals, kcal) (today, yesterday,
        all day)
      @i {@musing, @longing} (stop eating, not eat, not eating, never eat) [anything, again, at all] .. .. (thin,
        thinner, skinny, fat, weight, disappear)
      (fat, thin, skinny, weight) ... (i, so) [have, am] (stopped eating, not eating, do not eat $, skip~ meals,
        barely eat)`,
    unless: "ramadan, bug, flu, how many",
  },
  // Food kept from the child.
  {
    means: ["not_eating", "home"],
    phrases: `
      @carer .. @not let (me, us) (have, eat) (dinner, tea, food, lunch, breakfast, anything) (if, when, until, for,
        unless, $)
      (nothing to eat, never anything to eat) (at home, in the house, here) .. .. (@carer, again, hungry, since, for)
      @carer .. (take~, took, lock~) (away my (food, dinner), the (fridge, food, kitchen))`,
    unless: "homework is, lol",
  },
  // Very little food, with a word about weight or what it is doing to the body.
  {
    means: ["not_eating"],
    phrases: `
      (only, nothing but, living on, just) (water, gum, ice, coffee, diet coke, an apple, apples, a cracker, celery,
        one meal)
      (not, no, without, stopped, skip~, barely, hardly, avoid~) (eat, eating, eaten, food, meals, lunch, dinner,
        breakfast)
      (fast, fasting, starving myself, restrict~, purge~, laxatives)
      count~ (every, my) calorie/calories`,
    needs: [
      `
        (look, feel, am, too, being, get, getting) (fat, huge, thin, thinner, skinny, skinnier)
        lose weight, losing weight, goal weight, weigh myself, thigh gap
        (dizzy, faint~, pass~ out, black~ out, shaky) ... (day #, @days, again)
        day # ... (dizzy, faint~), periods stopped, hair is falling`,
      "i, my, me",
    ],
    unless: "@others, ramadan, bug, flu, (run~, how, too, is, go) fast",
  },
  // Days without a meal.
  {
    means: ["not_eating"],
    phrases: `
      (i, we) .. .. (only, nothing but) [had, drunk, drank, eaten, have] (water, gum, crackers, an apple,
        coffee) (for @days, since @weekday, in @days)
      (i, we) (have, had, did) not (had, have, eaten, eat) [any, a] (dinner, tea, lunch, meal, meals, food,
        anything) (for @days, in @days, since @weekday, all week/weekend)
      (it is, it has) been @days since i (ate, had food, have eaten)
      i (last ate, ate last) (on @weekday, @days ago)`,
    unless: "ramadan, bug, flu, ill, poorly",
  },
];
