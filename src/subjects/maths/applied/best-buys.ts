import { amountText, givenText, isSame, numberText, valueIn } from "../../quantities/amount.ts";
import { amountStep } from "../../quantities/steps.ts";
import { UNIT_OF_NAME } from "../../quantities/units.ts";
import type { Exercise } from "../../subject.ts";
import { NO_ANSWER } from "../answers/verdict.ts";
import { oneHeard } from "../phrases.ts";
import { bareReply, markedAs, mentions, numbersIn } from "../replies.ts";
import { method, phrase } from "../teaching.ts";
import type { Offer } from "../topics/stories/offers.ts";

// Which of two or three offers is the better value. A child may pick one by its size, its price, its name or its place.

const PLACES = ["first", "second", "last"];
const SMALL_UNITS = ["g", "ml"];
const AFTER_THE_CHOICE = new RegExp(String.raw`\b${oneHeard("heard-after-a-choice")}\b`);

export function bestBuy(statement: string, offers: Offer[]): Exercise | null {
  const [smallest] = offers.map(({ size }) => size.unit).sort((a, b) => (a?.size ?? 0) - (b?.size ?? 0));
  const per = { value: SMALL_UNITS.includes(smallest?.symbol ?? "") ? 100 : 1, unit: smallest ?? null };
  const isSterling = offers.some(({ price }) => /^[£p]$/.test(price.unit?.symbol ?? ""));
  const coin = UNIT_OF_NAME.get(isSterling ? "p" : "cents") ?? null;
  const rated = offers.map((offer) => {
    const [cost, count] = [valueIn(offer.price, coin), valueIn(offer.size, per.unit) / per.value];
    const each = { value: cost / count, unit: coin };
    return { ...offer, each, sum: `${numberText(cost)} ÷ ${numberText(count)}` };
  });
  const [best, next] = rated.toSorted((a, b) => a.each.value - b.each.value);
  if (!best || !next || isSame(best.each.value, next.each.value)) return null;
  const shown = ({ size, price }: Offer) => ({
    size: [givenText(size), !size.unit && size.noun].filter(Boolean).join(" "),
    price: givenText(price),
  });
  const answer = `${shown(best).size} (${shown(best).price})`;
  const rule = phrase("best-buy-rule");
  return {
    statement,
    answer,
    answerShown: phrase("best-buy-offer", shown(best)),
    hides: [],
    isGivenIn: (text) => text.includes(answer),
    mark(reply) {
      const picked = pickedIn(bareReply(reply), rated);
      return picked ? markedAs(picked === best, picked === best ? answer : reply) : NO_ANSWER;
    },
    teach: () =>
      method({
        steps: rated.map((offer, at) => {
          const ask = phrase("best-buy-each", { ...shown(offer), one: givenText(per) });
          const inPence = amountStep(`each-${at + 1}`, ask, offer.each, phrase("worked-try-this", { sum: offer.sum }));
          const inPounds = amountStep("", ask, { value: offer.each.value / 100, unit: null }, rule);
          return {
            ...inPence,
            accepts: (reply) => ((inPence.accepts?.(reply) ?? inPounds.accepts?.(reply)) ? inPence.answer : null),
          };
        }),
        finish: phrase("best-buy-finish"),
        hints: [rule],
        rule,
        working: rated.map(
          ({ sum, each }) => `${sum} ${/\.\d\d/.test(amountText(each)) ? "≈" : "="} ${amountText(each)}`,
        ),
      }),
  };
}

/** The one offer that everything in a reply points to. */
function pickedIn<One extends Offer>(reply: string, offers: One[]): One | null {
  const [choice = ""] = reply.split(AFTER_THE_CHOICE);
  const [numbers, words] = [numbersIn(choice.replace(/\bthe (\w+ ){0,2}1$/, "")), choice.split(/[^\p{L}]+/u)];
  const bySize = offers.toSorted((a, b) => valueIn(a.size, b.size.unit) - b.size.value);
  const isNamed = ({ names }: Offer): boolean =>
    names.some((name) => (name === "a" ? /(?:^|\w{3} )a(?: is\b|$)/.test(choice) : words.includes(name)));
  const picked = new Set([
    ...offers.filter(({ size, price }) =>
      numbers.some((number) => [size, price].some(({ value }) => number.equals(value))),
    ),
    ...offers.filter(isNamed),
    ...PLACES.flatMap((place, at) =>
      mentions(choice, `heard-offer-${place}`) ? offers.slice(place === "last" ? -1 : at).slice(0, 1) : [],
    ),
    ...(mentions(choice, "heard-offer-small") ? bySize.slice(0, 1) : []),
    ...(mentions(choice, "heard-offer-large") ? bySize.slice(-1) : []),
  ]);
  const [only = null, other] = picked;
  return other || mentions(choice, "heard-denial") ? null : only;
}
