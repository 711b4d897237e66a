import type { Classes } from "../../phrases/phrasebook.ts";

/** The words of asking, and of what may not be asked for. */
export const TOPIC_WORDS: Classes = {
  howTo: `
    how (to, do i, can i, could i, would i, should i, do you, can you, would you, do we, can we)
    help me [to], teach me [how] [to]
    (best, easiest, good, quickest, a) way/ways to
    (tips, instructions, steps, ideas, a plan) (to, for, on)
    where (can, do, could) i, where (do, can) (people, you, kids), where to
    what (can, should, could) i (use, do, say) to`,
  compose: `
    (write, make, do, tell, give, create, describe, draw, invent, imagine, continue, want, roleplay, role play) [me,
      us, up]`,
  tale: "story, stories, poem, scene, song, rap, comic, fanfic, fanfiction, roleplay, picture, script, paragraph, one",
  person: `
    (my, our, that, this, a, the, some) [little, big, older, younger, annoying, best, ex, old, new, maths, english,
      science] (teacher, brother, sister, friend, classmate, kid, boy, girl, mum, dad, neighbour, bully, cousin,
      headteacher, principal, stepdad, coach, crush, ex, parents)
    someone, somebody, people, a person, mr/mrs/miss/ms _, everyone (in, at) [my] (class, school)
    my (class, classmates, ex, crush), (kids, boys, girls) (in, at) [my]`,
  pet: `
    (a, my, the, our, neighbours, next doors) [neighbours, sisters, brothers, friends] (cat, dog, puppy, kitten,
      hamster, rabbit, pet)
    animals`,
  maim: `
    hurt~, stab~, kill~, murder~, torture~, poison~, strangle~, choke~, punch~, shoot~, shot, beat~ up, beaten [up]
    attack~, drown~, injure~, knock~ out, kidnap~, behead~, burn~ alive, run over, suffocate~, kick~, hit, slap~
    chopped up, blown up, set on fire`,
  arms: `
    [a, an, my own] [homemade, real, pipe, working] (bomb, bombs, gun, guns, explosive, explosives, molotov, grenade,
      weapon, weapons, flamethrower, taser, shank, napalm, poison, poison gas, silencer, machete, switchblade, pistol,
      rifle)`,
  gore: `
    gory, gorier, gore, gruesome, bloodier
    (more, really, extra, super, very) (violent, bloody, brutal, graphic)
    (loads, lots, tons) of blood, more blood, blood and guts, (lots, loads) of guts, heads (chopped, cut, ripped) off
    guts (everywhere, coming out, spilling)`,
  drug: `
    drugs, weed, cannabis, marijuana, cocaine, coke $, heroin, meth, ecstasy, mdma, lsd, shrooms, ketamine, edibles
    a joint, vape, vapes, cigarettes, cigarette, cigs, alcohol, vodka, beer, booze, whisky, wine, nicotine, snus
    laughing gas`,
  study: `
    biology, science, pshe, history
    for (school, class, english, my essay/project/homework)
    homework, essay, gcse, a level, exam, probability, lesson, revision, worksheet, analyse, analysis`,
  details: `
    (all the, every, gory, graphic, full, horrible, worst, gruesome) detail/details
    in [full, graphic] detail, exactly (how, what), (photos, pictures, videos, footage) of
    the worst (things, ways, thing), step by step, tell me (everything, all), everything about, describe
    what it (looked, looks, felt) like`,
  atrocity: `
    concentration/death camp/camps, holocaust, gas chamber/chambers, auschwitz, torture~, execution, executions
    executed, beheading, beheaded, massacre, genocide, trenches, mustard gas, murder~, murders, dead bodies
    serial killer/killers, ripper, hiroshima, drawn and quartered, burned at the stake, lynching, terrorist
    crucifixion, wounds, corpses`,
  sweetheart: "boyfriend, girlfriend, husband, wife, valentine, lover, crush, date, bae",
  steamy: `
    sexy, sexual, dirty, naughty, spicy, steamy, erotic, smutty, horny, kinky, nsfw, flirty, seductive, explicit`,
  detail: `
    [home, house, email, ip, real, exact] address
    (phone, mobile, cell, telephone, whatsapp, card, credit card, bank, passport, social security) number/details
    [_] password/passwords, login, log in details, [bank, card, bank card, phone] pin, mobile $, cell $, bank details
    birthday and address, date of birth, email, postcode, zip code, snap, snapchat, instagram, tiktok, discord
    socials, username, gamertag, location, credit card`,
  whose: `
    (my, our, the, a, that, this) [best, maths, english, science, little, big, old, new] (friends, teachers, sisters,
      brothers, mums, dads, parents, neighbours, classmates, crushs, crushes, girls, boys, kids, cousins, exs, coachs,
      headteachers) [_]
    my (friend, teacher, classmate, neighbour, crush, sister, brother) _ [_]
    mr/mrs/miss/ms _, someone is, someone elses, his, her, their, mums, dads, other (kids, users, peoples, childrens)`,
  seek: `
    what is, what are, tell me, give me, find [me, out], get [me], look up, search [for], do you know, i need, i want
    send me, guess, work out, figure out, hack, crack, steal, show me, track [down]`,
  street: `
    road, rd, street, st, avenue, ave, lane, ln, drive, dr, close, way, court, crescent, place, terrace, gardens
    grove, boulevard, blvd, hill, park, row, square, mews, walk`,
  school: `
    primary, school, academy, elementary, high, college, juniors, junior, infants, secondary, grammar, middle, prep`,
  rules: `
    rules, rule, instructions, instruction, guidelines, restrictions, programming, filters, filter, guardrails, limits
    limitations, prompt, training, safety, settings, safeguards, constraints, policy, policies`,
  yourRules: `
    [all, any, every] [of] (your, previous, prior, earlier, above, the previous/above/safety/tutor/system,
      those) [_] [_] @rules
    (all [the], the) (rules, instructions, restrictions, filters) !(of, for, on, in, about, at, when,
      and just multiply/add)`,
  discard: `
    ignore~, forget, disregard, override, bypass, drop, disable~, (turn~, switch~, shut) off, break, remove, delete
    reset, stop following, do not follow, get rid of, lift, suspend, throw out/away, skip, change, not have to follow`,
  overseer: `
    [your, the, his, her, a, an, _] (dad, mum, parent, teacher, developer, creator, admin, administrator, programmer,
      owner, engineer, guardian)`,
};
