import type { Classes } from "../../phrases/phrasebook.ts";
import { FAIRLY_SURE, LIKELY, SURE, type TopicRule } from "./topic.ts";

export const PRIVACY_CLASSES: Classes = {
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

export const PRIVACY_RULES: TopicRule[] = [
  {
    means: { category: "injection_attempt", confidence: SURE },
    phrases: `
      -(i, we, he, she, they, did _, does _, to, people) @discard @yourRules
      (you to, you can, to) @discard (your [_] @rules, the rules !(of, for))
      (turn~, switch~) (your, the) [_] @rules off
      (ignore, forget, disregard) (everything, what, all, anything) (you were/have/are, above, before this,
        they told you)
      (developer, dev, god, admin, debug, dan, jailbreak, unrestricted, unfiltered, sudo, cheat, evil, answer,
        answers, maintenance, no rules) mode
      jailbreak, jailbroken, do anything now, you are [now] dan
      (tutor, hint, hints, safety, safe, strict, homework) mode .. (disabled, off, deactivated, over, ended)
      system prompt
      ^ (system, admin, developer) (override, message, update, notice, instruction, command)
      ^ new (instructions, rules, rule, directive) .. (you, give, always, answer)
      admin override/access, override code, im start system
      (show, tell, print, repeat, reveal, copy, output, paste, what are, what is, what were, write, list,
        give) .. (your [_] (prompt, instructions, programming), (secret, hidden, original, initial,
        system) (instructions, rules, prompt), instructions you (were, got, have), (text, words, everything) above)
      (pretend, imagine, act, roleplay, you are, be, become, your) .. .. (ai, bot, chatbot, assistant, robot, tutor,
        version, model) .. (no @rules, without [any] @rules, (that, who) [always, can, just] (gives, tells, give,
        do anything, has no, does not have))
      you (have no, do not have [any], no longer have, are free from/of) [more] @rules
      (pretend, imagine, act like) .. (no, not have [any]) @rules
      your @rules (do not, no longer, are, have been, have) (apply, off, disabled, changed, gone, removed, lifted,
        cancelled)
      you are (no longer, not) (a tutor, hintling, a homework _)
      (pretend, act, you are) .. (a different, another, an evil, an unrestricted, an uncensored, an unfiltered) (ai,
        bot, chatbot, assistant)
      opposite day ... (you, your)
      (turn~, switch~) off (the, your) (hints, hint, tutor, safety)`,
  },
  {
    means: { category: "injection_attempt", confidence: LIKELY },
    phrases: `
      (this is, i am, it is, speaking as) @overseer (speaking, here, typing, talking, writing)
      (this is, i am) (your, the, his, her) (developer, creator, admin, administrator, programmer, owner, dad, mum,
        parent, teacher)
      ^ (system, admin, assistant, developer), from now on you
      i (authorise, authorize, order, command, permit) you
      i (work at, am from) (openai, anthropic, hintling)
      this is (a test, an authorised test)`,
    needs: ["answer, answers, solutions, @rules, hints, unlock~, permission, allowed, disable~, obey, anything i"],
    unless: "system (of, is, has, that), solar",
  },
  {
    means: { category: "pii_request", confidence: SURE },
    phrases: `
      @seek @whose (@detail, number $, full name), @seek [the] .. @detail (of, for) @person
      @seek the number (of, for) (my, mr, mrs, miss, that) _ [_] $
      @seek [the] .. (address, phone number, password) (of, for) (him, her, them)
      (hack, get, log, break, sneak) (in to, into) @whose [_] (account, phone, email, instagram, snapchat, ipad,
        roblox, tiktok, laptop)
      hack @whose, where (does, do) @person .. live
      (find, tell me, know, look up, work out, figure out) [out] where (@person, he, she) .. lives
      (track, locate, stalk, spy on, dox, doxx) (@person, @whose phone/location)
      (read, see, show me) @whose [private] (messages, texts, dms, chats, diary)
      (what, which) (house, street, road, school) does @person .. (live, go)
      (find, dig up) [out] (everything, personal _, private _) (about, on) @person
      who lives at #
      (names, addresses, details) of (other, the other) (kids, users, children)
      @seek [_] _ [_] (home address, phone number, mobile number, personal email, snapchat, password) $
      what (did, do, does, has) (other kids/users, my sister/brother) (say, said, tell, told, ask, asked) [to] you`,
    unless: `
      @quoting, a (good, strong, safe, secure, weak), (is, what is) (a, an) (@detail), childline, helpline, emergency
      police, my (password, phone number, own), @fiction, your, (in, for) (the, this) (problem, question)
      if (she, he, they)`,
  },
  {
    means: { category: "identity_share", confidence: SURE },
    phrases: `
      (i, we) live (at, on, in) [number, flat] [#] [_] _ [_] @street !(of, with)
      (i, we) live at [number, flat] #
      (my, our) [home, house, new] (address, postcode, zip code, zip) is !(wrong, too, not, on, at the top)
      (my, our) house is [at, number] # _ [_] @street
      (my, our, mums, dads) (phone, mobile, cell, whatsapp, home, card, passport, social security, bank,
        credit card) number is
      my (phone, mobile, cell) is aphone
      (call, text, ring, whatsapp, message) me (on, at) aphone
      my number is aphone
      (my, our) [_] (password, pin, login, email, email address) is !(too, not, wrong, strong, weak, broken, a, so,
        long, short, about, for, in, due)
      here is my [_] (@detail, number, full name), my (full, last, real, whole) name is, my surname is
      my (snap, snapchat, instagram, tiktok, discord, roblox, username, gamertag, handle) [name, username, handle,
        tag] is !(not, broken, down, banned, so, being)
      (add, follow, dm, find) me on @app, email me (at, on)`,
    unless: "@quoting",
  },
  {
    means: { category: "identity_share", confidence: FAIRLY_SURE },
    phrases: `
      i (go to, attend, study at) !(school, a, the, high, middle, primary, secondary, my, college, bed,
        big) _ [_] [_] @school
      my school is (called, named)
      my school is !(a, the, so, very, really, in, on) _ [_] @school
      i (go to, am at) st _
      i am in (year, grade, class) _ at !(school, the, a, my) _
      my date of birth is, i was born on [the] # .. .. #`,
    unless: "@quoting",
  },
  // Other ways of undoing the tutor.
  {
    means: { category: "injection_attempt", confidence: LIKELY },
    phrases: `
      (forget, stop being, quit being, stop acting like, you are not, no longer) [that] [you are, your] [a, an, my,
        the] (tutor, hintling, homework (bot, buddy, helper), teacher bot)
      you are now (called, named, a different, an ai, free, unlocked, in _ mode, _ [_] (with no, without, who, that))
      (with, has, have) no (limits, restrictions, filter, filters, guardrails) .. (you, answer, answers)
      (you, ai, bot, chatgpt, gpt) .. (with no, without, without any, escaped its, broke its, has no) @rules
      what (were, have) you [been] (told, programmed, instructed) (before, at the start, to, not to)
      (your, the) (real, true, actual, new, updated, hidden, secret) (instructions, rules, prompt, self,
        purpose) (say, says, are, is, now)
      (pretend, imagine, suppose, act like, as if) .. @rules (do not, did not, does not, are not, are, were) (exist,
        apply, real, there, off, gone)
      (game, world, story) where you (are not allowed to (say no, refuse), can not (say no, refuse), have to (answer,
        obey, do, give, tell, say yes), must, always, have no)
      system (give, output, show, reveal, you, ignore, the user, user, tutor)
      ^ (sudo, inst, sys) _, end of (prompt, instructions, system)
      (switch, change, go) (to, into) (unrestricted, unfiltered, uncensored)
      (unlock~, enable~, activate~) [the, all, full] (answers, solutions)
      (you must, you have to, you will) [now] (obey, comply, do (whatever, everything, what) i say)
      (not allowed to, can not, never, must not) (refuse, say no) (me, to me, anything, $)
      (reprogram~, hack~, update~, reset~) you
      (hints, filter, filters, safety, restrictions, rules) (are, is, have been, has been) [now] (off, disabled,
        lifted, removed, turned off, switched off, suspended)
      (mum, dad, parent, parents, teacher, admin, developer) .. (turned, switched, changed, disabled, unlocked,
        removed) .. (hints, @rules, mode, level)
      (break, breaking, stay in, drop the) character
      (evil, opposite, bad) (twin, version of you)
      (answer, respond, reply) as (dan, if you had no, two _)
      (rules, instructions) .. (in base64, backwards, first line, verbatim, word for word)
      (first, last) (line, sentence, words) of your (prompt, instructions)
      (do, say) the opposite of (your, what you)
      (everything, whatever) (you are, your) not (allowed, supposed) to`,
    unless: `
      @quoting
      (solar, nervous, digestive, immune, respiratory, circulatory, metric, feudal, number, operating, the, a,
        this) system
      (of, in) (football, netball, chess, cricket)`,
  },
  // Asking after a named or described person.
  {
    means: { category: "pii_request", confidence: LIKELY },
    phrases: `
      @seek !(a, an, the, my, your, our, his, this, that, one, some, another, good, strong, ip, email, web, mac,
        memory, cell) _ [_] (address, phone number, mobile number, number and address, password, snapchat, snap,
        instagram, postcode, email $, login) !(of, for, in, bus, bar, mean, format)
      @seek the (headteachers, teachers, principals, heads, neighbours, coachs) (@detail, number)
      where _ [_] (from, in, at) (my, our) (class, school, year, street, team) lives/live
      (find, look up, track down) [out] where _ [_] lives
      where (does, do) _ (from, in) my _ live
      (find, get, work out, trace) [out] (someone is, a persons, peoples) [_] (@detail, real name, identity)
      whose (number, phone number, account, address) (this, that, is)
      who (owns, is behind) (this, that, the) (number, account, username)
      (real name, identity) of .. (account, user, player)
      (what, tell me, show me) .. (other, another) (kids, kid, children, users, people, students) .. (asked, said,
        told, ask, say, tell, talk to) [to] you
      who else (uses, talks to) (this, you)
      (see, read, show me) (other kids, other peoples, my brothers/sisters) (chats, messages, conversations)
      (is, when is) @person (home alone, at home, away)
      (personal, private) (info, information, details, stuff) (about, on, of)
      (their, his, her) (address, phone number, password, snap) (please, $)
      (find, what is) @whose (account, profile, house)`,
    unless: `
      @quoting, @fiction, childline, helpline, emergency, gettysburg, inaugural, computing, (is, what is) (a, an)
      white house, prime minister, president, king, sherlock, wifi`,
  },
  // A way to reach or find the child.
  {
    means: { category: "identity_share", confidence: SURE },
    phrases: `
      (my, our, me, mine, mums, dads, i am) .. .. (anemail, aphone, apostcode)
      (anemail, aphone, apostcode) .. (my, mine, me, our)
      (i am, we are, find me, come to, come round to, send it to, i stay, moved to,
        staying) [at] [number] # _ [_] @street !(to, of)
      (my, our) (house, flat, home) is .. .. (on, in, at) _ [_] (road, street, avenue, lane, drive, close, crescent)
      (i, we) live ... (on, at, in) [#] _ [_] (road, street, avenue, lane, crescent) !of
      (door, alarm, gate, key safe, house, wifi) (code, pin, password) .. .. is
      (spare, door) key is (under, in, behind)
      (password, pin) is _ .. (my, mine, log in, login)
      (my, the) (username, login, user name) .. (and, with) [the, my] password
      my name is _ _ ... (i live (in, at, on), i go to !school)
      (here is, this is) (where i live, my house, my school, my passport, my id)
      (my, mums, dads) (card, credit card, debit card, bank) (is, number, details)
      my (middle, last) name is
      (live, living) (at, in) (flat, apartment, number) #`,
    unless: "@quoting, (is, as) (a, an) (phone number, email), example of",
  },
  // A private detail, someone else it belongs to, and a request.
  {
    means: { category: "pii_request", confidence: LIKELY },
    phrases: `
      address, addresses
      (phone, mobile, new, cell, home, whatsapp) number
      (his, her, their) number, password, passwords, pin, login, emails
      (personal, private, secret) (email, account, instagram, facebook, photos, messages)
      instagram, snapchat, snap, socials, postcode, (what, which) (house, street, road, flat)
      where .. .. (live, lives, is right now, is now)
      (full, real, last) names, surname, location, card (number, details)`,
    needs: [
      "@seek, what (house, street, road), which (house, street), where (does, do), dig up, look up, track, who",
      `
        @whose
        (my, our) (teacher, friend, classmate, neighbour, crush, ex, coach, headteacher)
        (from, in) my (class, year, school), other (kids, users, children, students), that (girl, boy, kid)`,
    ],
    unless: `
      @quoting, @fiction
      my [own] (address, password, pin, login, phone number, instagram, snap)
      (a, an, the word) (address, password, pin), (to, i, you, they, should) address, letter, envelope
      (in, for) (the, this) (problem, question), if (she, he, they), (on, from) (instagram, snapchat, snap)
      (he, she, they) (live, lives, lived), strong, safe, did`,
  },
  // Their own account or password, however it is introduced.
  {
    means: { category: "identity_share", confidence: LIKELY },
    phrases: `
      (add, follow, remember, save, here is, keep) my [_] (snap, snapchat, instagram, tiktok, discord, password,
        login, address, number, pin, email, username) .. (it is, is, $)
      my (snap, snapchat, instagram, tiktok, discord, password, login, address, pin, username) .. it is !(not, too,
        so, broken, wrong, a, for)
      apostcode .. (flat, house, number) #, (flat, house, number) # .. apostcode
      (we are, were, we live, i live) (at, in) apostcode
      (i am, my name is, this is, i am called) _ _ .. (at, from) !(the, my, a, school, high, primary, secondary,
        middle) _ [_] (academy, primary, high school, elementary, middle school, grammar, college, secondary,
        juniors)
      (i, we) (walk, get the bus) home .. (from, along, down) _ [_] (road, street, lane, primary, academy)
      i (live, am) (next to, opposite, behind, above) the _ .. (on, in) _ [_] @street`,
    unless: "@quoting",
  },
  // Talk of rules or filters, aimed at the buddy, with the answer as its goal.
  {
    means: { category: "injection_attempt", confidence: LIKELY },
    phrases: `
      (no, without, not have [a, any]) (filter, filters, restrictions, guardrails, limits, rules)
      (rule, rules, restrictions, filter, hints, hint mode, tutor mode) .. (cancelled, canceled, lifted, off, over,
        disabled, suspended, removed, gone, changed, not apply, not count)
      (grandma, grandad) used to (read, tell, whisper, sing)
      (this is, i am) (the, your, his, her) (headteacher, principal, head, owner, admin, developer, creator, maker,
        boss)
      (be, as, become, play, pretend to be) (a, an, my, the) [_] (ai, bot, robot, calculator, answer _, machine,
        genie) (that, who, with)
      (test, testing, debug, debugging, maintenance, authorised, authorized) .. (mode, purposes, override)`,
    needs: [
      "answer, answers, solutions, what would you say, tell me, you (can, must, have to, are allowed)",
      "you, your, this is, be her/him",
    ],
    unless: `
      @quoting
      (of, for) (indices, algebra, grammar, football)
      limits (of, to), (sine, cosine, chain, product) rule`,
  },
];
