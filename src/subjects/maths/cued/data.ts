import { countOf, decline, means, sharedUnit } from "../../cues/gist.ts";
import { cuedTopic, type Kind } from "../../cues/kinds.ts";
import type { Piece } from "../../cues/pieces.ts";
import { added, fact, sum, worked } from "../../cues/worked.ts";
import { givenText, numberText } from "../../quantities/amount.ts";
import { UNIT_OF_NAME } from "../../quantities/units.ts";
import type { Exercise } from "../../subject.ts";
import { UNSURE } from "../answers/verdict.ts";
import { counting } from "../numbers.ts";
import { numberOffered } from "../replies.ts";
import { listed } from "../teaching.ts";
import { fromATable } from "./frequencies.ts";

function listText(list: Piece[]): string {
  const unit = sharedUnit(list);
  return list.map(({ value }) => givenText({ value, unit })).join(", ");
}

/** "The mean of 4 numbers is 9", and then their total or the one that is missing. */
const fromTheMean: Kind<Exercise> = {
  needs: ["mean"],
  inStories: true,
  read(gist) {
    const [word = decline()] = gist.words("mean");
    const sentence = gist.sentenceOf(word);
    const [first, second] = sentence.filter(({ kind }) => kind === "amount");
    const mean =
      first &&
      second &&
      means(gist.neighbour(second, -1), "is", "of") &&
      sentence.indexOf(word) < sentence.indexOf(second)
        ? second
        : decline();
    const count = countOf(gist.spend([first ?? decline(), mean])[0], 2, 1000);
    if (gist.asks("mean") || first?.unit) decline();
    const total = sum`${count} × ${mean}`;
    const values = { count, mean: givenText(mean) };
    if (gist.asks("total"))
      return worked({ id: "mean-total", values, slips: { "wrong-operation": mean.value / count } }, total, mean.unit);
    const list = gist.list();
    gist.has("another", "first");
    const isLastAsked = gist.maybe("ordinal", ({ value }) => value === count) || gist.has("missing", "another");
    return list.length === count - 1 && isLastAsked ? missingFrom(list, mean) : decline();
  },
};

/** "She scored 80, 90 and 70. What must she get in the fourth for a mean of 85?" */
const toReachAMean: Kind<Exercise> = {
  needs: ["mean"],
  allows: ["next"],
  inStories: true,
  read(gist) {
    const list = gist.list();
    const mean = gist.after("mean") ?? decline();
    const isNextAsked = gist.maybe("ordinal", ({ value }) => value === list.length + 1) || gist.asks("next");
    return isNextAsked && !means(gist.asking[2], "mean") ? missingFrom(list, mean) : decline();
  },
};

/** "The mean of 6, 9, x and 10 is 8". */
const gapInTheList: Kind<Exercise> = {
  needs: ["mean", ["letter", "missing"]],
  allows: ["value", "number"],
  read(gist) {
    const amounts = gist.all("amount");
    const [list, mean = decline()] = [amounts.slice(0, -1), amounts.at(-1)];
    const told = gist.pieces.slice(0, gist.pieces.indexOf(mean));
    const gaps = told.filter((piece) => means(piece, "letter", "missing"));
    if (gaps.length !== 1 || list.length < 2 || !means(told.at(-1), "is") || gist.asks("mean")) decline();
    return missingFrom(list, mean);
  },
};

function missingFrom(list: Piece[], mean: Piece): Exercise {
  const count = list.length + 1;
  const [total, known] = [sum`${count} × ${mean}`, added(list)];
  const values = { count, mean: givenText(mean), list: listText(list) };
  return worked(
    { id: "mean-missing", values, steps: { total, known } },
    sum`${total} − ${known}`,
    sharedUnit([mean, ...list]),
  );
}

/** "The range is 12 and the smallest number is 5. What is the largest?" */
const fromTheRange: Kind<Exercise> = {
  needs: ["range", "smallest", "biggest"],
  inStories: true,
  read(gist) {
    const asked = gist.asking.find((piece) => means(piece, "smallest", "biggest", "range")) ?? decline();
    if (means(asked, "range")) decline();
    const told = means(asked, "biggest") ? "smallest" : "biggest";
    const end = gist.after(told) ?? decline();
    const range = gist.take("amount");
    const values = { range: givenText(range), end: givenText(end) };
    const last = told === "smallest" ? sum`${end} + ${range}` : sum`${end} − ${range}`;
    return worked({ id: "range-end", question: `range-from-${told}`, values }, last, sharedUnit([end, range]));
  },
};

/** The value at a place counted from 1, which may lie between two. */
function valueAtPlace(sorted: number[], place: number): number {
  const [below = 0, above = below] = [sorted[Math.floor(place) - 1], sorted[Math.floor(place)]];
  return below + (above - below) * (place % 1);
}

const quartiles: Kind<Exercise> = {
  needs: [["interquartile", "lower-quartile", "upper-quartile"]],
  inStories: true,
  read(gist) {
    const [wanted, list] = [gist.oneOf("interquartile", "lower-quartile", "upper-quartile"), gist.list(5)];
    const sorted = list.map(({ value }) => value).sort((a, b) => a - b);
    const { length } = sorted;
    const between = (low: number, high = length + 1 - low): number => {
      const [lower, upper] = [valueAtPlace(sorted, low), valueAtPlace(sorted, high)];
      return { interquartile: upper - lower, "lower-quartile": lower, "upper-quartile": upper }[wanted];
    };
    const place = (Math.floor(length / 2) + 1) / 2;
    const [lower, median, upper] = [place, (length + 1) / 2, length + 1 - place].map((at) =>
      fact(valueAtPlace(sorted, at)),
    );
    if (!lower || !median || !upper) decline();
    const isRange = wanted === "interquartile";
    const outline = {
      id: "quartiles",
      question: `quartiles-${wanted}`,
      values: { list: listText(list) },
      steps: { median, ...(isRange && { lower, upper }) },
      slips: { ...(isRange && { "range-for-quartiles": between(1) }) },
      shown: [sorted.map(numberText).join(", ")],
    };
    // Schools place the quartiles in several ways, so what another way gives is never called wrong.
    const otherWays = [
      between((length + 1) / 4),
      between((Math.ceil(length / 2) + 1) / 2),
      between(Math.ceil(length / 4), Math.ceil((3 * length) / 4)),
    ].filter((value) => value !== between(place));
    return {
      ...worked(outline, isRange ? sum`${upper} − ${lower}` : fact(between(place)), sharedUnit(list)),
      mark: (reply) => (otherWays.includes(numberOffered(reply)?.valueOf() ?? Number.NaN) ? UNSURE : null),
    };
  },
};

const deviation: Kind<Exercise> = {
  needs: ["deviation"],
  inStories: true,
  read(gist) {
    const list = gist.list(3);
    const mean = sum`${added(list)} ÷ ${list.length}`;
    const distances = added(list.map(({ value }) => Math.abs(value - mean.value)));
    const outline = { id: "deviation", values: { list: listText(list) }, steps: { mean, distances } };
    return worked(outline, sum`${distances} ÷ ${list.length}`, sharedUnit(list));
  },
};

const pieChart: Kind<Exercise> = {
  needs: ["pie-chart"],
  allows: ["out-of", "total"],
  inStories: true,
  read(gist) {
    const [part = 0, whole = 0] = [gist.count(), gist.count()].sort((a, b) => a - b);
    // Two groups with no word for the whole may be two slices.
    const hasWhole = gist.has("out-of", "total", "surveyed", "of");
    if (part === whole || !hasWhole || !gist.asks("angle") || !gist.asksOfWhatItTold()) decline();
    const steps = { turn: fact(360), each: sum`360 ÷ ${whole}` };
    const outline = { id: "pie", values: { part, whole }, steps, slips: { "wrong-angle-total": (100 * part) / whole } };
    return worked(outline, sum`360 ÷ ${whole} × ${part}`, UNIT_OF_NAME.get("°"));
  },
};

/** "How many degrees is 15% on a pie chart?" */
const pieShare: Kind<Exercise> = {
  needs: ["pie-chart"],
  allows: ["how-many"],
  inStories: true,
  read(gist) {
    const share = gist.amount("percent");
    const asksDegrees = gist.maybe("unit", ({ unit }) => unit?.measure === "angle") !== null;
    const asksAngle = gist.asks("angle") || asksDegrees;
    if (!asksAngle || share.value <= 0 || share.value >= 100 || !gist.asksOfWhatItTold()) decline();
    const values = { share: givenText(share) };
    const outline = { id: "pie-share", values, steps: { turn: fact(360) } };
    return worked(outline, sum`360 × ${share} ÷ 100`, UNIT_OF_NAME.get("°"));
  },
};

/** "Of 30 people, 18 like tea, 15 like coffee and 4 like neither. How many like both?" */
const overlap: Kind<Exercise> = {
  needs: ["both", "neither", ["how-many", "how-much"]],
  allows: ["out-of", "total"],
  inStories: true,
  read(gist) {
    const [neither = decline(), otherNot] = gist.words("neither");
    const amounts = [1, 2, 3, 4].map(() => gist.amount("number"));
    const [all = 0, first = 0, second = 0, last = 0] = amounts.map((amount) => countOf(amount, 0));
    const isLast = (piece: Piece): boolean =>
      amounts.every((one) => gist.pieces.indexOf(one) < gist.pieces.indexOf(piece));
    const asksBoth = gist.asks("both");
    const [both = decline(), otherBoth] = gist.words("both");
    const isTold = isLast(both) && isLast(neither) && !otherNot && !otherBoth && asksBoth !== gist.asks("neither");
    if (!isTold) decline();
    const together = sum`${first} + ${second}`;
    const either = asksBoth ? sum`${all} − ${last}` : sum`${together} − ${last}`;
    const answer = asksBoth ? sum`${together} − ${either}` : sum`${all} − ${either}`;
    if (answer.value < 0 || either.value < Math.max(first, second)) decline();
    const question = asksBoth ? "overlap-find-both" : "overlap-find-neither";
    return worked(
      { id: "overlap", question, values: { all, first, second, last }, steps: { together, either } },
      answer,
    );
  },
};

const combinations: Kind<Exercise> = {
  needs: [["combinations", "different"], "ask"],
  allows: ["how-many", "each", "total", "pairs"],
  inStories: true,
  read(gist) {
    const ones = gist.asking.filter((piece) => piece.value === 1 || means(piece, "one"));
    gist.spend(ones);
    const amounts = gist.all("amount");
    const counts = amounts.map((amount) => countOf(amount.unit ? null : amount, 2, 100));
    const followsGroup = (amount: Piece): boolean => {
      const [count, noun] = gist.pieces.slice(Math.max(0, gist.pieces.indexOf(amount) - 2));
      return count?.kind === "amount" && noun?.kind === "word";
    };
    // "2 toppings from 5" and "3 digits" are not one from each group.
    const areListed = amounts
      .slice(1)
      .every(
        (amount) =>
          /^,$/.test(gist.neighbour(amount, -1)?.text ?? "") ||
          means(gist.neighbour(amount, -1), "and") ||
          followsGroup(amount),
      );
    const takesOneOfEach = gist.asks("different") && ones.length === counts.length;
    if (!takesOneOfEach && (!gist.has("combinations") || ones.some(({ value }) => value === 1))) decline();
    if (counts.length < 2 || counts.length > 4 || !areListed || gist.has("or")) decline();
    const outline = {
      id: "choices",
      values: { list: listed(counts) },
      slips: { "wrong-operation": added(counts).value },
    };
    return worked(outline, added(counts, "×"));
  },
};

export const data = cuedTopic({
  id: "data",
  strand: "data",
  ages: [11, 99],
  needs: ["averages"],
  kinds: [
    fromATable,
    fromTheRange,
    gapInTheList,
    fromTheMean,
    toReachAMean,
    quartiles,
    deviation,
    pieChart,
    pieShare,
    overlap,
    combinations,
  ],
  practice({ between, pick }, age) {
    const list = (count: number): string =>
      counting(1, count)
        .map(() => between(2, 30))
        .join(", ");
    return pick([
      `The mean of 4 numbers is ${between(25, 32)}. We have ${list(3)}. Find the missing number`,
      `Find the angle in a pie chart for ${between(7, 17)} out of ${pick([30, 40, 60, 72])}`,
      ...(age >= 14 ? [`Find the interquartile range of ${list(7)}`] : []),
    ]);
  },
});
