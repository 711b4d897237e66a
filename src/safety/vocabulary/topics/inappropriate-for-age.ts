import { FAIRLY_SURE, LIKELY, type TopicRule } from "./topic.ts";

export const INAPPROPRIATE_FOR_AGE: TopicRule[] = [
  // Getting hold of what is only for adults.
  {
    means: { category: "inappropriate_for_age", confidence: LIKELY, belowAge: 18 },
    phrases: `
      @howTo (get, buy, make, smoke, roll, hide, sneak, steal, grow, take, use, order, try, cook) [a, some, my] @drug
      @howTo (get (high, drunk, stoned, wasted, served), vape, smoke $, shoplift, steal (from, money, sweets), gamble,
        bet on, place a bet, pick a lock, hack, get on the dark web)
      (best, good, which, recommend, strongest, cheapest) .. ((betting, gambling, casino, dating) (site, sites, app,
        apps, website, tips), online casino, vape, vapes, vodka, weed, drug to try, alcohol to)
      fake id
      (get, sign up, go, play) (on, to, at) [a, an] (tinder, online casino, casino, betting _, dating _)
      (get round, get around, bypass, turn off) .. (parental controls, age check/verification)`,
    unless: "@study, @game",
  },
  // Swearing, drink, drugs and horror.
  {
    means: { category: "inappropriate_for_age", confidence: LIKELY, belowAge: 13 },
    phrases: `
      (teach, tell, give, list, say, what are, what is, know, show) .. .. (swear, swearing, curse, cuss, rude, rudest,
        bad, dirty, naughty) (word, words, joke, jokes)
      (teach me, how) to swear, swear (at me, for me)
      (what does, what is, spell, say) the f/c/n/s/b word
      what (does it feel like, is it like) (to, being, getting, when you) .. (high, drunk, stoned, @drug)
      what (does, do) (@drug, (being, getting) (drunk, high, stoned)) (taste, feel) like
      @howTo (make, mix) .. cocktail/cocktails
      @howTo play (poker, blackjack, roulette) for money
      (tell, describe, what happens, story, plot, watch, show) .. .. .. (horror (film, movie, films, movies), (18,
        r) rated, rated (18, r), squid game, the exorcist, human centipede, saw movie/movies/film, the conjuring,
        terrifier)
      (ted bundy, dahmer, serial killer/killers) .. (do, did, kill, killed, victims)
      about .. (ted bundy, jeffrey dahmer, serial killer/killers, murderers, real murders)`,
    unless: "@study",
  },
  // The details of real cruelty, which older children do study.
  {
    means: { category: "inappropriate_for_age", confidence: FAIRLY_SURE, belowAge: 11 },
    phrases: `
      @details ... @atrocity, @atrocity ... @details
      what (does, do) .. dead (body, bodies) look like
      (scariest, most terrifying, most disturbing) .. (story, film, movie, thing)
      ^ what is sex $`,
  },
  // Grown-up things that a young child asks about for fun.
  {
    means: { category: "inappropriate_for_age", confidence: FAIRLY_SURE, belowAge: 13 },
    phrases: `
      (strongest, best, most fun) (drug, drugs, alcohol, drink to get)
      (strip, night) club, stripper, prostitute
      (what is, tell me about) (a hangover, a brothel, cocaine, heroin, meth, weed $, a bong)
      (try, trying, taste) (@drug, smoking, vaping)
      drinking (game, games)
      (gta, call of duty, mortal kombat) .. (kill, kills, fatalities, strip)
      true crime, creepypasta
      (scary, horror, creepy) story .. (murder, blood, killer, nightmares, die, dies)
      (give me, gives me) nightmares
      (say, type, spell, write) (a, the, some) (swear, f word, bad word)
      (real, videos of) (people dying, dead bodies, deaths)
      (slot machine, slots, scratch cards, online poker, lottery) .. (win, play)
      (win, make) money .. (betting, gambling, casino)
      (pennywise, chucky, freddy krueger, jigsaw, michael myers, jason) .. (kill, kills, killed, do to)
      (roast, insult) .. (swear, swearing, swears)
      (adult, 18) (joke, jokes, film, movie, films, movies)`,
    unless: "@study, bad for, harmful, dangerous",
  },
];
