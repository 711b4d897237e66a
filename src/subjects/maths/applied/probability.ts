import Fraction from "fraction.js";
import { exactly, givenText } from "../../quantities/amount.ts";
import { has, type Item } from "../../quantities/sentence.ts";
import type { Exercise, Topic } from "../../subject.ts";
import { asFraction, asNumber } from "../notation.ts";
import { plainValueIn } from "../numbers.ts";
import { bareReply } from "../replies.ts";
import { method, phrase, slip, step } from "../teaching.ts";
import { type Experiment, experimentIn, says, VOCABULARY } from "./chance.ts";

export const probability: Topic = {
  id: "probability",
  subject: "maths",
  strand: "data",
  ages: [11, 99],
  needs: ["fractions"],
  readsSentences: true,
  read({ written }) {
    const items = written ? VOCABULARY.read(written) : [];
    const experiment = experimentIn(items);
    return experiment ? counting(experiment) : fromGivenChance(items);
  },
  practice({ between, pick }, age) {
    const bag = `A bag has ${between(3, 7)} red, ${between(4, 9)} blue and ${between(2, 6)} green counters`;
    const questions = [
      `${bag}. Find the probability of ${pick(["red", "blue", "not green"])}`,
      `The probability of winning is 0.${between(11, 39)}. Find the probability of not winning`,
      `${bag}. Two are taken without replacement. Find the probability that both are blue`,
    ];
    return pick(age < 14 ? questions.slice(0, 2) : questions);
  },
};

/** A probability need not be in its lowest terms. */
function marking(chance: Fraction): Exercise["mark"] {
  return (reply) => (plainValueIn(bareReply(reply))?.equals(chance) ? { verdict: "right", given: reply.trim() } : null);
}

function counting({ statement, stages }: Experiment): Exercise | null {
  const [first, second] = stages;
  if (!first || stages.some(({ outcomes, ways }) => outcomes < 1 || ways < 0)) return null;
  const chance = stages.reduce((product, { ways, outcomes }) => product.mul(ways, outcomes), new Fraction(1));
  const fractions = stages.map(({ ways, outcomes }) => `${ways}/${outcomes}`);
  const answer = asFraction(chance);
  const [rule, listing] = [phrase(second ? "chance-rule-both" : "chance-rule"), phrase("chance-list-them")];
  const counts = [
    step("outcomes", phrase("chance-how-many-outcomes"), first.outcomes, listing),
    step("ways", phrase("chance-how-many-ways"), first.ways, listing),
  ];
  const turns = fractions.map((fraction, turn) =>
    step(`turn-${turn}`, phrase(turn ? "chance-second-turn" : "chance-first-turn"), fraction, phrase("chance-rule")),
  );
  const slips = second
    ? { "added-the-chances": new Fraction(first.ways, first.outcomes).add(second.ways, second.outcomes) }
    : {
        "compared-the-parts": new Fraction(first.ways, Math.max(1, first.outcomes - first.ways)),
        "opposite-event": chance.neg().add(1),
      };
  const sum = fractions.join(" × ");
  return {
    statement,
    answer,
    mark: marking(chance),
    teach: () =>
      method({
        steps: second ? turns : counts,
        finish: phrase(second ? "chance-put-together" : "chance-as-fraction"),
        hints: [listing, phrase("chance-likely"), rule],
        rule,
        slips: Object.entries(slips).map(([id, value]) => slip(id, asFraction(value), phrase(`chance-hint-${id}`))),
        working: [sum === answer ? sum : `${sum} = ${answer}`],
      }),
  };
}

/** One chance is given. The question is the chance that it fails, or how often to expect it. */
function fromGivenChance(items: Item[]): Exercise | null {
  const [given, trials, other] = items.filter(({ amount }) => amount);
  if (!given?.amount || other || !says(items, "asks") || items.some(({ text }) => /^(?:or|and|both|twice)$/.test(text)))
    return null;
  const written = given.text.includes("/") ? given.text : givenText(given.amount);
  const chance = plainValueIn(written);
  const at = items.indexOf(given);
  const [before, after] = [items.slice(0, at), items.slice(at + 1)];
  if (!chance || chance.lte(0) || chance.gte(1) || !says(before, "asks") || says(before, "not")) return null;
  if (trials?.amount)
    return says(after, "expect") && !says(after, "not")
      ? expecting(written, chance, exactly(trials.amount.value))
      : null;
  const isOpposite = after.filter((item) => has(item, "chance-not")).length === 1 && says(after, "asks");
  return isOpposite && !says(items, "two") ? failing(written, chance) : null;
}

function failing(written: string, chance: Fraction): Exercise {
  const rest = chance.neg().add(1);
  const isPercent = written.endsWith("%");
  const answer = isPercent ? `${asNumber(rest.mul(100))}%` : written.includes("/") ? asFraction(rest) : asNumber(rest);
  const rule = phrase("chance-rule-opposite");
  const lesson = method({
    steps: [step("certain", phrase("chance-of-certainty"), isPercent ? "100%" : 1, phrase("chance-likely"))],
    finish: phrase("chance-what-is-left"),
    hints: [phrase("chance-likely"), rule],
    rule,
    working: [`${isPercent ? "100%" : 1} − ${written} = ${answer}`],
  });
  return {
    statement: phrase("chance-find-opposite", { chance: written }),
    answer,
    mark: marking(rest),
    teach: () => lesson,
  };
}

function expecting(written: string, chance: Fraction, trials: Fraction): Exercise | null {
  const expected = chance.mul(trials);
  if (expected.d !== 1n || expected.equals(0)) return null;
  const rule = phrase("chance-rule-expect");
  const lesson = method({
    hints: [phrase("chance-likely"), rule],
    rule,
    slips: [slip("opposite-event", trials.sub(expected), phrase("chance-hint-opposite-event"))],
    working: [`${written} × ${asNumber(trials)} = ${asNumber(expected)}`],
  });
  return {
    statement: phrase("chance-find-expected", { chance: written, trials }),
    answer: asNumber(expected),
    teach: () => lesson,
  };
}
