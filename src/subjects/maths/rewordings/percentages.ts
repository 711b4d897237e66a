import { decline, type Gist, means } from "../../cues/gist.ts";
import type { Piece } from "../../cues/pieces.ts";
import { isSame } from "../../quantities/amount.ts";
import { stemOf } from "../answers/words.ts";
import { countsAsRatio } from "../cued/shares.ts";
import type { Rewording } from "./rewording.ts";

/** "I got 17 out of 20, what is that as a percentage?" */
const outOf: Rewording = {
  needs: ["out-of", ["percent", "fraction"]],
  allows: ["simplify", "total", "right", "change", "score"],
  inStories: true,
  read(gist) {
    const form = gist.oneOf("percent", "fraction");
    const whole = gist.after("out-of") ?? decline();
    const part = gist.take("amount");
    if (part.value > whole.value || part.unit?.measure === "percent" || !gist.asksOfWhatItTold()) decline();
    return `write ${part.text} as a ${form === "percent" ? "percentage" : form} of ${whole.text}`;
  },
};

/** "15 is 20% of what number?" */
const findingTheWhole: Rewording = {
  needs: ["of", "is", "ask"],
  allows: ["number", "total"],
  read(gist) {
    const share = gist.maybe("amount", ({ text }) => /[%/]|cent/.test(text)) ?? decline();
    const of = gist.neighbour(share, 1);
    const whole = of && means(of, "of") ? gist.neighbour(of, 1) : undefined;
    return means(whole, "ask", "number")
      ? `${share.text} of a number is ${gist.take("amount").text}, what is the number`
      : decline();
  },
};

/** "10% of a number is 7. What is 40% of it?" */
const anotherShare: Rewording = {
  needs: ["of", "is", "number", "ask"],
  read(gist) {
    const [told = decline(), amount = decline(), asked = decline(), other] = gist.all("amount");
    const areShares = [told, asked].every(({ unit }) => unit?.measure === "percent") && !amount.unit;
    if (!areShares || other || !gist.asking.includes(asked) || !means(gist.neighbour(amount, -1), "is")) decline();
    return `Direct proportion: ${told.value} goes with ${amount.text}. What goes with ${asked.value}?`;
  },
};

/** "A meal costs $40 and the tip is 15%. How much is it in all?" */
const addedOn: Rewording = {
  needs: ["extra-charge"],
  allows: ["cost", "add", "leave"],
  inStories: true,
  read(gist) {
    const [percent, price] = [gist.amount("percent"), gist.amount("money")];
    const { asking } = gist;
    if (gist.pieces.some((piece) => means(piece, "including") && !asking.includes(piece))) decline();
    if (gist.asks("total", "including")) return `increase ${price.text} by ${percent.text}`;
    return gist.asks("extra-charge") && !gist.asks("cost", "add") ? `${percent.text} of ${price.text}` : decline();
  },
};

/** The last thing said of a share, before the next clause: the "walk" of "40% of the 30 pupils walk". */
function saidOf(share: Piece, gist: Gist): Piece {
  const rest = gist.pieces.slice(gist.pieces.indexOf(share) + 1);
  const end = rest.findIndex((piece) => piece.kind === "stop" || means(piece, "ask", "and"));
  const clause = rest.slice(0, end < 0 ? undefined : end);
  const last = clause.findLast(({ kind }) => kind === "word") ?? decline();
  const before = gist.neighbour(last, -1);
  return means(before, "of") ||
    (before?.kind === "amount" && before !== share) ||
    clause.some((piece) => means(piece, "not"))
    ? decline()
    : last;
}

/** "There are 30 pupils and 40% have a dog. How many do not?" */
const shareOfGroup: Rewording = {
  needs: ["how-many"],
  inStories: true,
  read(gist) {
    const fraction = gist.maybe("amount", ({ text }) => /^\d+\/\d+$/.test(text));
    const [share, group] = [fraction ?? gist.amount("percent"), gist.amount("number")];
    const part = (group.value * share.value) / (fraction ? 1 : 100);
    const [said, { asking }] = [saidOf(share, gist), gist];
    const isSaid = ({ text }: Piece): boolean => stemOf(text) === stemOf(said.text);
    const isOfTheGroup = gist.pieces.filter((piece) => isSaid(piece) && !asking.includes(piece)).length === 1;
    if (!isOfTheGroup || asking.includes(share) || !gist.asksOfWhatItTold() || !isSame(part, Math.round(part)))
      decline();
    const namesNothing = asking.every(({ kind }) => kind !== "word");
    if (gist.asks("not"))
      return asking.some(isSaid) || namesNothing
        ? `work out ${group.text} - ${share.text} of ${group.text}`
        : decline();
    return asking.some(isSaid) && !fraction ? `${share.text} of ${group.text}` : decline();
  },
};

const sharing: Rewording = {
  needs: [["share", "divide"]],
  allows: ["ratio", "each"],
  inStories: true,
  read(gist) {
    const isAboutOne = gist.has("ask") && !gist.asks("each", "share", "divide");
    return isAboutOne ? decline() : `share ${gist.take("amount").text} in the ratio ${gist.take("ratio").text}`;
  },
};

const ratioOfCounts: Rewording = {
  needs: ["ratio", "simplify"],
  inStories: true,
  read: (gist) => `simplify ${countsAsRatio(gist)}`,
};

const amountsAsRatio: Rewording = {
  needs: ["ratio", ["simplify", "ask"]],
  read(gist) {
    const [first, second] = [gist.take("amount"), gist.take("amount")];
    return means(gist.neighbour(first, 1), "to") ? `simplify ${first.text}:${second.text}` : decline();
  },
};

const unitPrice: Rewording = {
  needs: ["unit-rate"],
  allows: ["each"],
  inStories: true,
  read: (gist) => `work out ${gist.amount("money").text} ÷ ${gist.count(2)}`,
};

export const PERCENTAGE_REWORDINGS = [
  amountsAsRatio,
  unitPrice,
  ratioOfCounts,
  outOf,
  findingTheWhole,
  anotherShare,
  addedOn,
  shareOfGroup,
  sharing,
];
