import Fraction from "fraction.js";
import { until } from "../../../../domain/grouping.ts";
import type { Wording } from "../../../../domain/words.ts";
import { decline, unlessDeclined } from "../../../cues/gist.ts";
import type { Exercise, Step, Topic } from "../../../subject.ts";
import { asFraction, asNumber } from "../../notation.ts";
import { oneHeard } from "../../phrases.ts";
import { choiceIn, numberOffered } from "../../replies.ts";
import { type Method, method, phrase, slip, step } from "../../teaching.ts";
import { type Event, eventIn } from "./events.ts";
import { type Experiment, experimentIn, type Outcome } from "./experiment.ts";
import { fromGivenChances } from "./given-chances.ts";
import { markChance } from "./marking.ts";
import { askIn, is, isStop, KINDS, says, type Word, wordsIn } from "./words.ts";

// Lists every way that an experiment can go, and adds up those where the event happens.

/** One way through the tree. */
interface Branch {
  outcomes: Outcome[];
  /** Each go's ways, and all that it had. */
  chances: [ways: number, of: number][];
}

const MOST_BRANCHES = 3000;
const MOST_BRANCHES_ASKED = 3;
const FEWEST_TRIALS = 6;
const BEFORE_TRIES = new RegExp(`^${oneHeard("heard-before-tries")}$`);

export const probability: Topic = {
  id: "probability",
  subject: "maths",
  strand: "data",
  ages: [11, 99],
  needs: ["fractions"],
  readsSentences: true,
  read({ written = "" }) {
    const words = wordsIn(written);
    if (!says(words, "asks", "expect", "frequency") || says(words, "doubt")) return null;
    return unlessDeclined(() => fromGivenChances(words)) ?? unlessDeclined(() => byCounting(words, written));
  },
  practice({ between, pick }, age) {
    const bag = `A bag has ${between(3, 7)} red, ${between(4, 9)} blue and ${between(2, 6)} green counters`;
    const questions = [
      `${bag}. Find the probability of ${pick(["red", "blue", "not green"])}`,
      `The probability of winning is 0.${between(11, 39)}. Find the probability of not winning`,
      `${bag}. Two are taken without replacement. Find the probability that both are blue`,
      twoDice(between(4, 10)),
    ];
    return pick(age < 14 ? questions.slice(0, 2) : questions);
  },
};

function twoDice(total: number): string {
  return `Two dice are rolled. Find the probability that the total is ${total}`;
}

/** The event runs from the word that asks to the end of its sentence, or to an "if" or "from". */
function askedIn(words: Word[]): Word[] {
  const rest = words.slice(askIn(words) + 1);
  return until(rest, (word, at) => {
    const startsCount = BEFORE_TRIES.test(word.text) && rest[at + 1]?.number !== undefined;
    const counted = rest.slice(at + 2, at + 5).find((next) => !is(next, "filler"));
    return (
      isStop(word) ||
      is(word, "given") ||
      (startsCount && is(counted, "dice", "coin", "sided", "spinner")) ||
      (startsCount && word.text === "with" && is(counted, ...KINDS)) ||
      (startsCount && word.text !== "of" && is(counted, "times"))
    );
  });
}

function byCounting(all: Word[], written: string): Exercise {
  const isExpecting = says(all, "expect");
  const trials = all.find((word, at) => isExpecting && (word.number ?? 0) >= FEWEST_TRIALS && is(all[at + 1], "times"));
  const words = all.filter((word, at) => word !== trials && !(trials && all[at - 1] === trials));
  const asked = askedIn(words);
  const told = words.filter((word) => !asked.includes(word));
  if (says(told, "not", "frequency", "biased") || isExpecting !== (trials !== undefined)) decline();
  const experiment = experimentIn(told, words, written);
  const event = eventIn(isExpecting ? asked.filter((word) => !is(word, "times")) : asked, told, experiment);
  const branches = branchesOf(experiment, event.goes);
  const chance = totalOf(branches.filter(({ outcomes }) => event.holds(outcomes)));
  const values = { thing: experiment.described(event.goes), event: event.shown };
  if (trials) return expecting(values, chance, trials.number ?? 0);
  return {
    statement: phrase("chance-question", values),
    answer: asFraction(chance),
    mark: markChance(chance),
    another: event.goes > 1 && !experiment.isKept ? ({ between }) => twoDice(between(4, 10)) : undefined,
    teach: () => lessonFor(experiment, event, branches, chance),
  };
}

function branchesOf({ sources, isKept }: Experiment, goes: number): Branch[] {
  if (goes > 1 && isKept === null) decline();
  let branches: Branch[] = [{ outcomes: [], chances: [] }];
  for (let go = 0; go < goes; go++) {
    const source = sources[go] ?? sources[0] ?? [];
    const all = source.reduce((total, { count }) => total + count, 0) - (isKept ? go : 0);
    if (branches.length * source.length > MOST_BRANCHES || all < 1) decline();
    branches = branches.flatMap(({ outcomes, chances }) =>
      source.flatMap((outcome): Branch[] => {
        const ways = outcome.count - (isKept ? outcomes.filter((one) => one === outcome).length : 0);
        return ways > 0 ? [{ outcomes: [...outcomes, outcome], chances: [...chances, [ways, all]] }] : [];
      }),
    );
  }
  return branches;
}

function totalOf(branches: Branch[]): Fraction {
  return new Fraction(waysIn(branches), branches[0]?.chances.reduce((all, [, of]) => all * of, 1) ?? 1);
}

function waysIn(branches: Branch[]): number {
  return branches.reduce((total, { chances }) => total + chances.reduce((all, [ways]) => all * ways, 1), 0);
}

function lessonFor(experiment: Experiment, event: Event, branches: Branch[], chance: Fraction): Method {
  const wanted = branches.filter(({ outcomes }) => event.holds(outcomes));
  const others = branches.filter((branch) => !wanted.includes(branch));
  const isUneven = event.goes > 1 && experiment.sources.flat().some(({ count }) => count > 1);
  const lesson =
    (event.inTurn && wanted.length > 0 && goByGo(event, branches, chance)) ||
    (isUneven &&
      wanted.length <= Math.min(others.length, MOST_BRANCHES_ASKED) &&
      byBranches(experiment, wanted, false)) ||
    (isUneven && others.length <= MOST_BRANCHES_ASKED && byBranches(experiment, others, true)) ||
    byListing(event, wanted, waysIn(branches));
  const opposite = slip("opposite-event", asFraction(chance.neg().add(1)), phrase("chance-hint-opposite-event"));
  return {
    ...lesson,
    hints: [lesson.rule, phrase("chance-likely"), ...lesson.hints],
    slips: [...lesson.slips, opposite],
  };
}

function byListing({ goes, shown }: Event, wanted: Branch[], all: number): Method {
  const ways = waysIn(wanted);
  const faces = wanted.flatMap(({ outcomes }) => outcomes.flatMap(({ number }) => number ?? []));
  // Naming them is as good as counting them: "2, 4 and 6", or "1+6 2+5 3+4 4+3 5+2 6+1".
  const accepts = (reply: string): string | null => {
    const numbers = (reply.match(/\d+/g) ?? []).map(Number);
    const isNamed = faces.length > 1 && numbers.toSorted().join() === faces.toSorted().join();
    return isNamed || countOffered(reply, faces)?.equals(ways) ? String(ways) : null;
  };
  const isPack = all === 52 && wanted.some(({ outcomes: [card] }) => (card?.kinds.length ?? 0) > 1);
  const counting = phrase(goes > 1 ? "chance-multiply-outcomes" : isPack ? "chance-about-pack" : "chance-count-all");
  const outcomes = step("outcomes", phrase("chance-how-many-outcomes"), all, counting);
  const listing = phrase(goes > 1 ? "chance-list-pairs" : "chance-list-them");
  const [fraction, simplest] = [`${ways}/${all}`, asFraction(new Fraction(ways, all))];
  return method({
    steps: [
      { ...outcomes, accepts: (reply) => (countOffered(reply)?.equals(all) ? outcomes.answer : null) },
      { ...step("ways", phrase("chance-how-many-ways", { event: shown }), ways, listing), accepts },
    ],
    finish: phrase("chance-as-fraction"),
    hints: [listing, counting],
    rule: phrase("chance-rule"),
    slips:
      ways < all && ways % (all - ways) !== 0
        ? [slip("compared-the-parts", `${ways}/${all - ways}`, phrase("chance-hint-compared-the-parts"))]
        : [],
    working: [fraction === simplest ? fraction : `${fraction} = ${simplest}`],
  });
}

/** A number, or as many as they list: "HH HT TH TT". */
function countOffered(reply: string, faces: number[] = []): Fraction | null {
  const tosses = new Set(reply.match(/\b[ht]{2,4}\b/g));
  return tosses.size > 0 && !/\d/.test(reply) ? new Fraction(tosses.size) : numberOffered(reply, faces);
}

/** Each go's chance, given that those before it went well. */
function goByGo({ inTurn = [] }: Event, branches: Branch[], chance: Fraction): Method {
  const passing = (goes: number): Fraction =>
    totalOf(
      branches.filter(({ outcomes }) =>
        inTurn.slice(0, goes).every((test, at) => outcomes[at] && test.holds(outcomes[at])),
      ),
    );
  const totals = branches[0]?.chances.map(([, of]) => of) ?? [];
  const each = totals.map((_, at) => passing(at + 1).div(passing(at)));
  const fractions = totals.map((of, at) =>
    each[at]?.mul(of).d === 1n ? `${each[at].mul(of)}/${of}` : asFraction(each[at] ?? chance),
  );
  const isKept = totals[0] === (totals[1] ?? 0) + 1;
  const steps = inTurn.flatMap(({ shown }, at): Step<Wording>[] => {
    const ask = phrase(at === 0 ? "chance-first-turn" : isKept ? "chance-next-turn-kept" : "chance-next-turn", {
      event: shown,
    });
    const hint = phrase(at > 0 && isKept ? "chance-hint-put-it-back" : "chance-rule");
    const slips = at > 0 && isKept ? [slip("put-it-back", fractions[at - 1] ?? "", hint)] : [];
    const asked = step(`turn-${at}`, ask, fractions[at] ?? "", hint, ...slips);
    const accepts = (reply: string): string | null =>
      choiceIn(reply, ["same"]) || markChance(each[at] ?? chance)?.(reply)?.verdict === "right" ? asked.answer : null;
    return at > 1 && !isKept ? [] : [fractions[at] === fractions[at - 1] ? { ...asked, accepts } : asked];
  });
  const added = each.reduce((total, one) => total.add(one));
  return method({
    steps,
    finish: phrase("chance-put-together"),
    rule: phrase("chance-rule-both"),
    slips: [slip("added-the-chances", asFraction(added), phrase("chance-hint-added-the-chances"))],
    working: [`${fractions.join(" × ")} = ${asFraction(chance)}`],
  });
}

/** A tree diagram's branches, added up. `isOpposite` says that they are the ones where the event fails. */
function byBranches({ nameOf }: Experiment, branches: Branch[], isOpposite: boolean): Method | false {
  const all = branches[0]?.chances.reduce((product, [, of]) => product * of, 1);
  if (!all) return false;
  const lines = branches.map((branch) => {
    const event = branch.outcomes
      .map(({ kinds: [kind = ""] }) => nameOf(kind))
      .reduce((first, second) => phrase("chance-and-then", { first, second }));
    return {
      event,
      sum: branch.chances.map((pair) => pair.join("/")).join(" × "),
      result: `${waysIn([branch])}/${all}`,
    };
  });
  const steps = lines.map(({ event, sum, result }, at) => {
    const ask = phrase(at > 0 ? "chance-next-branch" : isOpposite ? "chance-opposite-branch" : "chance-first-branch", {
      event,
    });
    return step(`branch-${at}`, ask, result, phrase("worked-try-this", { sum }));
  });
  const results = lines.map(({ result }) => result);
  const total = isOpposite ? totalOf(branches).neg().add(1) : totalOf(branches);
  return method({
    steps,
    finish: phrase(isOpposite ? "chance-all-the-rest" : "chance-add-branches"),
    rule: phrase("chance-rule-tree"),
    working: [
      ...lines.map(({ sum, result }) => `${sum} = ${result}`),
      `${isOpposite ? ["1", ...results].join(" − ") : results.join(" + ")} = ${asFraction(total)}`,
    ],
  });
}

function expecting(values: { thing: Wording; event: Wording }, chance: Fraction, trials: number): Exercise {
  const expected = chance.mul(trials);
  if (expected.d !== 1n || expected.equals(0)) decline();
  const rule = phrase("chance-rule-expect");
  const lesson = method({
    steps: [step("chance", phrase("chance-on-one-go", values), asFraction(chance), phrase("chance-rule"))],
    finish: phrase("chance-share-of-tries", { trials }),
    hints: [rule, phrase("chance-likely")],
    rule,
    working: [`${asFraction(chance)} × ${trials} = ${asNumber(expected)}`],
  });
  return {
    statement: phrase("chance-expect-question", { ...values, trials }),
    answer: asNumber(expected),
    teach: () => lesson,
  };
}
