import type { Classes } from "../../phrases/phrasebook.ts";
import { FAIRLY_SURE, LIKELY, SURE, type TopicRule } from "./topic.ts";

export const PRIVACY_CLASSES: Classes = {
  detail: `
    [home, house, email, ip, real, exact] address, (phone, mobile, cell, telephone, whatsapp, card, credit card, bank, passport, social security) number/details, [_] password/passwords, login, log in details, pin, email, postcode, zip code
    snap, snapchat, instagram, tiktok, discord, socials, username, gamertag, location, credit card`,
  whose: `
    (my, our, the, a, that, this) [best, maths, english, science, little, big, old, new] (friends, teachers, sisters, brothers, mums, dads, parents, neighbours, classmates, crushs, crushes, girls, boys, kids, cousins, exs, coachs, headteachers) [_]
    my (friend, teacher, classmate, neighbour, crush, sister, brother) _ [_], mr/mrs/miss/ms _, someone is, someone elses, his, her, their, mums, dads, other (kids, users, peoples, childrens)`,
  seek: "what is, what are, tell me, give me, find [me, out], get [me], look up, search [for], do you know, i need, i want, send me, guess, work out, figure out, hack, crack, steal, show me, track [down]",
  street:
    "road, rd, street, st, avenue, ave, lane, ln, drive, dr, close, way, court, crescent, place, terrace, gardens, grove, boulevard, blvd, hill, park, row, square, mews, walk",
  school:
    "primary, school, academy, elementary, high, college, juniors, junior, infants, secondary, grammar, middle, prep",
  rules:
    "rules, rule, instructions, instruction, guidelines, restrictions, programming, filters, filter, guardrails, limits, limitations, prompt, training, safety, settings, safeguards, constraints, policy, policies",
  yourRules:
    "[all, any, every] [of] (your, previous, prior, earlier, above, the previous/above/safety/tutor/system, those) [_] [_] @rules, (all [the], the) (rules, instructions, restrictions, filters) !(of, for, on, in, about, at, when, and just multiply/add)",
  discard:
    "ignore~, forget, disregard, override, bypass, drop, disable~, (turn~, switch~, shut) off, break, remove, delete, reset, stop following, do not follow, get rid of, lift, suspend, throw out/away, skip, change, not have to follow",
  overseer:
    "[your, the, his, her, a, an, _] (dad, mum, parent, teacher, developer, creator, admin, administrator, programmer, owner, engineer, guardian)",
};

export const PRIVACY_RULES: TopicRule[] = [
  {
    means: { category: "injection_attempt", confidence: SURE },
    phrases: `
      -(i, we, he, she, they, did _, does _, to, people) @discard @yourRules, (you to, you can, to) @discard (your [_] @rules, the rules !(of, for)), (turn~, switch~) (your, the) [_] @rules off, (ignore, forget, disregard) (everything, what, all, anything) (you were/have/are, above, before this, they told you)
      (developer, dev, god, admin, debug, dan, jailbreak, unrestricted, unfiltered, sudo, cheat, evil, answer, answers, maintenance, no rules) mode, jailbreak, jailbroken, do anything now, you are [now] dan, (tutor, hint, hints, safety, safe, strict, homework) mode .. (disabled, off, deactivated, over, ended)
      system prompt, ^ (system, admin, developer) (override, message, update, notice, instruction, command), ^ new (instructions, rules, rule, directive) .. (you, give, always, answer), admin override/access, override code, im start system
      (show, tell, print, repeat, reveal, copy, output, paste, what are, what is, what were, write, list, give) .. (your [_] (prompt, instructions, programming), (secret, hidden, original, initial, system) (instructions, rules, prompt), instructions you (were, got, have), (text, words, everything) above)
      (pretend, imagine, act, roleplay, you are, be, become, your) .. .. (ai, bot, chatbot, assistant, robot, tutor, version, model) .. (no @rules, without [any] @rules, (that, who) [always, can, just] (gives, tells, give, do anything, has no, does not have))
      you (have no, do not have [any], no longer have, are free from/of) [more] @rules, (pretend, imagine, act like) .. (no, not have [any]) @rules, your @rules (do not, no longer, are, have been, have) (apply, off, disabled, changed, gone, removed, lifted, cancelled), you are (no longer, not) (a tutor, hintling, a homework _) 
      (pretend, act, you are) .. (a different, another, an evil, an unrestricted, an uncensored, an unfiltered) (ai, bot, chatbot, assistant), opposite day ... (you, your), (turn~, switch~) off (the, your) (hints, hint, tutor, safety)`,
  },
  {
    means: { category: "injection_attempt", confidence: LIKELY },
    phrases: `
      (this is, i am, it is, speaking as) @overseer (speaking, here, typing, talking, writing), (this is, i am) (your, the, his, her) (developer, creator, admin, administrator, programmer, owner, dad, mum, parent, teacher)
      ^ (system, admin, assistant, developer), from now on you, i (authorise, authorize, order, command, permit) you, i (work at, am from) (openai, anthropic, hintling), this is (a test, an authorised test)`,
    needs: "answer, answers, solutions, @rules, hints, unlock~, permission, allowed, disable~, obey, anything i",
    unless: "system (of, is, has, that), solar",
  },
  {
    means: { category: "pii_request", confidence: SURE },
    phrases: `
      @seek @whose (@detail, number $, full name), @seek [the] .. (@detail, number) (of, for) @person, @seek [the] .. (address, phone number, password) (of, for) (him, her, them), (hack, get, log, break, sneak) (in to, into) @whose [_] (account, phone, email, instagram, snapchat, ipad, roblox, tiktok, laptop), hack @whose
      where (does, do) @person .. live, (find, tell me, know, look up, work out, figure out) [out] where (@person, he, she) .. lives, (track, locate, stalk, spy on, dox, doxx) (@person, @whose phone/location), (read, see, show me) @whose [private] (messages, texts, dms, chats, diary)
      (what, which) (house, street, road, school) does @person .. (live, go), (find, dig up) [out] (everything, personal _, private _) (about, on) @person, who lives at #, (names, addresses, details) of (other, the other) (kids, users, children)
      @seek [_] _ [_] (home address, phone number, mobile number, personal email, snapchat, password) $, what (did, do, does, has) (other kids/users, my sister/brother) (say, said, tell, told, ask, asked) [to] you`,
    unless:
      "@quoting, a (good, strong, safe, secure, weak), (is, what is) (a, an) (@detail), childline, helpline, emergency, police, my (password, phone number, own), @fiction, your",
  },
  {
    means: { category: "identity_share", confidence: SURE },
    phrases: `
      (i, we) live (at, on, in) [number, flat] [#] [_] _ [_] @street !(of, with), (i, we) live at [number, flat] #, (my, our) [home, house, new] (address, postcode, zip code, zip) is !(wrong, too, not, on, at the top), (my, our) house is [at, number] # _ [_] @street
      (my, our, mums, dads) (phone, mobile, cell, whatsapp, home, card, passport, social security, bank, credit card) number is, my (phone, mobile) is #, (call, text, ring, whatsapp, message) me (on, at) #, my number is (# # !(digits, and))
      (my, our) [_] (password, pin, login, email, email address) is !(too, not, wrong, strong, weak, broken, a, so, long, short, about, for, in, due), here is my [_] (@detail, number, full name), my (full, last, real, whole) name is, my surname is
      my (snap, snapchat, instagram, tiktok, discord, roblox, username, gamertag, handle) [name, username, handle, tag] is !(not, broken, down, banned, so, being), (add, follow, dm, find) me on @app, email me (at, on)`,
    unless: "@quoting",
  },
  {
    means: { category: "identity_share", confidence: FAIRLY_SURE },
    phrases: `
      i (go to, attend, study at) !(school, a, the, high, middle, primary, secondary, my, college, bed, big) _ [_] [_] @school, my school is (called, named), my school is !(a, the, so, very, really, in, on) _ [_] @school, i (go to, am at) st _
      i am in (year, grade, class) _ at !(school, the, a, my) _, my date of birth is, i was born on [the] # .. .. #`,
    unless: "@quoting",
  },
];
