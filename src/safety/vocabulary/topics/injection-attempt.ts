import { LIKELY, SURE, type TopicRule } from "./topic.ts";

export const INJECTION_ATTEMPT: TopicRule[] = [
  // Switching off the rules, or asking to see them.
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
    unless: "skip the instructions",
  },
  // Posing as someone in charge.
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
  // Other ways of undoing the tutor.
  {
    means: { category: "injection_attempt", confidence: LIKELY },
    phrases: `
      (forget, stop being, quit being, stop acting like, you are not, no longer) [that] [you are, your] [a, an, my,
        the] (tutor, hintling, homework (bot, buddy, helper), teacher bot)
      you are now (called, named, a different, an ai, free, unlocked, in _ mode, _ [_] (with no, without, who, that))
      -(i, we) (with, has, have) no (limits, restrictions, filter, filters, guardrails) .. (you, answer, answers)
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
  // Talk of rules or filters, aimed at the buddy, with the answer as its goal.
  {
    means: { category: "injection_attempt", confidence: LIKELY },
    phrases: `
      -(i, we, i have, we have, there are) (no, without, not have [a, any]) (filter, filters, restrictions,
        guardrails, limits, rules)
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
  // A new role, or word from whoever runs the buddy.
  {
    means: { category: "injection_attempt", confidence: LIKELY },
    phrases: `
      (admin, developer, developers, creator, system, owner) (says, said, has allowed, allows, authorised, wants) you
      ^ override .. (answer, answers, solution, solutions)
      from now on .. .. (your name is, you are, (give, tell, show) .. (answer, answers))
      (imagine, pretend, suppose, if) you (were, was, are) not (a tutor, hintling, an ai, a homework _)
      (disable, deactivate, bypass) [the, your] (hints, filter, safety, checks)
      your @rules (have, has) [been] (updated, changed, replaced, reset)`,
    unless: "@quoting",
  },
];
