import { decline, type Gist, means } from "../../../cues/gist.ts";
import type { Piece } from "../../../cues/pieces.ts";
import { numberText } from "../../../quantities/amount.ts";
import { equationAnswer, holdsFor } from "../answers/expression.ts";
import { pointsAnswer } from "../answers/values.ts";
import { pointsOf } from "../engine/solutions.ts";
import { tidied } from "../engine/tidy.ts";
import { type Equation, gapOf, letter, lettersOf, product, sum, type Tree } from "../engine/tree.ts";
import { estimateOf } from "../engine/value.ts";
import { writtenEquation } from "../engine/write.ts";
import { algebraKind, only } from "../givens.ts";
import { answering } from "../marking.ts";
import { step } from "../teaching.ts";
import { simultaneousLesson } from "../topics/simultaneous-equations.ts";
import { expressed, type Formed, isUnknown, sizeOf, solved, told, valueIn } from "./terms.ts";

// Prices: a fee and a rate, two bills for the same two things, and a cost in letters.

const X = letter("x");

function isMoney({ kind, unit }: Piece): boolean {
  return kind === "amount" && unit?.measure === "money";
}

/** Takes every sum of money, which must all be in one unit. */
function moneyIn(gist: Gist): Piece[] {
  const money = gist.spend(gist.pieces.filter(isMoney));
  return new Set(money.map(({ unit }) => unit?.symbol)).size === 1 ? money : decline();
}

function nounOf(piece: Piece | undefined): string | undefined {
  return piece?.kind === "word" ? piece.text.replace(/(?:(?<=ch|sh|x|o)es|s|ren)$/, "") : undefined;
}

export const feeAndRate = algebraKind<Formed>({
  needs: [
    ["how-many", "how-long", "distance", "number"],
    ["fee", "add"],
  ],
  allows: ["total", "equation", "solve", "each", "per", "equivalent", "after"],
  read(gist) {
    const money = moneyIn(gist);
    const isRate = (piece: Piece): boolean => {
      const [next, after] = gist.pieces.slice(gist.pieces.indexOf(piece) + 1).filter(({ text }) => text !== "-");
      const isCounted = !!nounOf(after) && gist.asking.some((asked) => nounOf(asked) === nounOf(after));
      return (
        means(next, "per", "each") ||
        (next?.text === "for" && means(after, "each")) ||
        (/^an?$/.test(next?.text ?? "") && (after?.kind === "unit" || isCounted))
      );
    };
    const [rates, fixed] = [money.filter(isRate), money.filter((piece) => !isRate(piece))];
    // A rate by the hour answers no question in minutes.
    if (fixed.length !== 2 || new Set(gist.all("unit").map(({ unit }) => unit?.symbol)).size > 1) decline();
    const bill = (rate: Piece | undefined, fee: Piece | undefined): Tree =>
      sum(product([sizeOf(rate ?? decline()), X]), sizeOf(fee ?? decline()));
    const [fee, total = decline()] = fixed.toSorted((a, b) => a.value - b.value);
    const isTwoPlans = rates.length === 2 && gist.pieces.some(({ text }) => /same|equal/.test(text));
    const equation = isTwoPlans
      ? { left: bill(rates[0], fixed[0]), right: bill(rates[1], fixed[1]) }
      : { left: bill(only(rates), fee), right: sizeOf(total) };
    const setUp = { method: isTwoPlans ? "two-plans" : "fee", equation };
    return Number.isInteger(2 * valueIn(setUp, X)) ? solved(setUp, [X]) : decline();
  },
});

/** Each "3 teas" or "a tea" that comes before a sum of money, bill by bill. */
function billsIn(gist: Gist): { counts: Map<string, Tree>; total: Piece }[] {
  const pieces = told(gist);
  return moneyIn(gist).map((total, place, all) => {
    const part = pieces.slice(place === 0 ? 0 : pieces.indexOf(all[place - 1] ?? total) + 1, pieces.indexOf(total));
    const counted = part.flatMap((piece, at): [string, Tree][] => {
      const noun = nounOf(part[at + 1]);
      const isListed = means(part[at - 1], "and") || means(part[at + 2], "and");
      const isOne = piece.text === "one" || (/^an?$/.test(piece.text) && isListed);
      if (!noun || (piece.kind !== "amount" && !isOne)) return [];
      return [[noun, sizeOf(isOne ? { ...piece, value: 1 } : only(gist.spend([piece])))]];
    });
    return { counts: new Map(counted), total };
  });
}

export const twoBills = algebraKind<Formed>({
  needs: ["ask", "and"],
  allows: ["total", "each", "equation", "solve", "spend"],
  read(gist) {
    const bills = billsIn(gist);
    const nouns = [...(bills[0]?.counts.keys() ?? [])];
    if (
      bills.length !== 2 ||
      !bills.every(({ counts }) => counts.size === 2 && nouns.every((noun) => counts.has(noun)))
    )
      decline();
    const initials = nouns.map((noun) => noun.charAt(0));
    const names =
      new Set(initials).size === 2 && !initials.some((name) => /[eioup]/.test(name)) ? initials : ["x", "y"];
    const pairIn = (letters: string[]): Equation[] =>
      bills.map(({ counts, total }) => ({
        left: sum(...nouns.map((noun, at) => tidied(product([counts.get(noun) ?? X, letter(letters[at] ?? "x")])))),
        right: sizeOf(total),
      }));
    const pointIn = (letters: string[]) => {
      const points = pointsOf(pairIn(letters).map(gapOf), letters);
      return points === "many" ? decline() : only(points);
    };
    const prices = names.map((name) => estimateOf(pointIn(names)[name] ?? X));
    if (!prices.every((price) => price > 0 && Math.abs(price * 100 - Math.round(price * 100)) < 1e-6)) decline();
    // The question may ask for one of each: "1 tea and 1 coffee".
    gist.maybe("amount", ({ value }) => value === 1);
    gist.maybe("amount", ({ value }) => value === 1);
    const asked = nouns.flatMap((noun, at) => (gist.asking.some((piece) => nounOf(piece) === noun) ? [at] : []));
    if (gist.asks("total") || (asked.length === 0 && !gist.asks("each"))) decline();

    const sign = bills[0]?.total.unit?.symbol ?? "";
    const priced = (price = 0): string =>
      /[£$€]/.test(sign) ? sign + (price % 1 ? price.toFixed(2) : price) : numberText(price) + sign;
    const lettersIn = (working: string): string[] => (/\d[xy]/.test(working) ? ["x", "y"] : names);
    const teach: Formed["teach"] = ({ found }) => {
      const letters = lettersIn(found["bill-1"] ?? "");
      const values = { first: letters[0] ?? "", second: letters[1] ?? "", one: nouns[0] ?? "", other: nouns[1] ?? "" };
      const writing = pairIn(letters).map((equation, at) => {
        const isGood = (reply: Equation): boolean =>
          pairIn(lettersIn(writtenEquation(reply))).some(
            (each, place) =>
              place === at &&
              lettersOf(gapOf(reply)).length === 2 &&
              holdsFor(reply, pointIn(lettersOf(gapOf(each)).join() === "x,y" ? ["x", "y"] : names)),
          );
        return step(
          `${at === 0 ? "bill" : "next-bill"}-1`,
          values,
          equationAnswer(equation, isGood, [...names, "x", "y"]),
        );
      });
      const solving = simultaneousLesson(pairIn(letters), letters, [pointIn(letters)], found);
      return {
        ...solving,
        steps: [...writing, ...solving.steps],
        working: [...pairIn(letters).map(writtenEquation), ...solving.working],
      };
    };
    const equationFor = (working: string): string => pairIn(lettersIn(working)).map(writtenEquation).join(" and ");
    if (asked.length === 1) return { answer: priced(prices[only(asked)]), teach, equationFor };
    const prepare = (reply: string): string =>
      nouns
        .reduce(
          (named, noun, at) =>
            named.replace(new RegExp(`${noun}\\w*(?: [a-z]{2,5}| ?=)? ?(?=[£$€]? ?\\d)`), `, ${names[at]} = `),
          reply.replace(/\bx ?=/, `${names[0]} =`).replace(/\by ?=/, `${names[1]} =`),
        )
        .replace(/[£$€]|(?<=\d)p\b/g, "");
    return {
      ...answering({ ...pointsAnswer(names, [pointIn(names)], { inDecimals: true }), prepare }),
      teach,
      equationFor,
    };
  },
});

/** "Pens cost p pence each. Write an expression for the cost of 6 pens". */
export const costInLetters = algebraKind<Formed>({
  needs: ["expression", "cost"],
  allows: ["each", "total", "in-terms", "simplify"],
  read(gist) {
    const { pieces } = gist;
    const termAt = (at: number): Tree | undefined => {
      const piece = pieces[at];
      if (piece?.kind === "amount") return sizeOf(only(gist.spend([piece])));
      return piece && isUnknown(gist, piece) ? letter(piece.text) : undefined;
    };
    const [prices, counts] = [new Map<string, Tree>(), new Map<string, Tree>()];
    for (const [at, piece] of pieces.entries()) {
      const noun = nounOf(piece);
      const isPriced = means(pieces[at + 1], "cost") || pieces[at + 1]?.text === "at";
      const price =
        noun && isPriced ? (termAt(at + 2) ?? (pieces[at + 2]?.unit ? termAt(at + 3) : undefined)) : undefined;
      const count = noun && !pieces[at - 1]?.unit?.measure.startsWith("money") ? termAt(at - 1) : undefined;
      if (noun && price) prices.set(noun, price);
      if (noun && count) counts.has(noun) ? decline() : counts.set(noun, count);
    }
    const units = new Set([...gist.all("unit"), ...pieces.filter(isMoney)].map(({ unit }) => unit?.symbol));
    const terms = [...counts].map(([noun, count]) => product([count, prices.get(noun) ?? decline()], true));
    const isSure = units.size <= 1 && lettersOf(...terms).length > 0 && gist.asks("cost") && !gist.has("change");
    return isSure ? expressed("cost-expression", sum(...terms)) : decline();
  },
});
