import Fraction from "fraction.js";
import type { Exercise, Question, Topic } from "../../subject.ts";
import { type Mark, UNSURE } from "../answers/verdict.ts";
import { valueOf as exactValue, parseExpression } from "../expression.ts";
import { asFraction, placesOf, written } from "../notation.ts";
import { plainValueIn, powerOfTen } from "../numbers.ts";
import { asRecurring, type Recurring, recurringIn, withDots, worthOf } from "../recurring.ts";
import { bareReply, markedAs } from "../replies.ts";
import { askingFor, formsAsked } from "../sums/asked-forms.ts";
import { type Method, method, phrase, slip, step } from "../teaching.ts";

export const recurringDecimals: Topic = {
  id: "recurring-decimals",
  subject: "maths",
  strand: "fractions",
  ages: [14, 99],
  needs: ["fractions", "decimals"],
  read: readRecurring,
  practice({ between, pick }) {
    const period = pick([between(1, 8), between(10, 98)]);
    return pick([
      `Write 0.${String(period).repeat(3)}… as a fraction`,
      `Write ${between(1, 8)}/${pick([9, 11])} as a decimal`,
    ]);
  },
};

function readRecurring({ text }: Question): Exercise | null {
  for (const { form, body } of formsAsked(text)) {
    const exercise = form === "fraction" ? toFraction(body) : form === "decimal" ? toDecimal(body) : null;
    if (exercise) return exercise;
  }
  return null;
}

function toFraction(body: string): Exercise | null {
  const decimal = recurringIn(body.replace(/^(?:recurring|repeating) decimal /, ""));
  if (!decimal) return null;
  return {
    statement: askingFor("fraction", withDots(decimal)),
    answer: asFraction(worthOf(decimal)),
    teach: () => shifting(decimal),
    another({ between }) {
      const period = decimal.period.replace(/\d/g, () => String(between(1, 8)));
      return `Write ${withDots({ ...decimal, period })} as a fraction`;
    },
  };
}

function shifting(decimal: Recurring): Method {
  const { whole, lead, period } = decimal;
  const value = worthOf(decimal);
  const [near, far] = [powerOfTen(lead.length), powerOfTen(lead.length + period.length)];
  const difference = value.mul(far.sub(near));
  const times = (scale: Fraction): string => (scale.equals(1) ? "x" : `${scale}x`);
  const shifted = (scale: Fraction): string => withDots({ whole: String(value.mul(scale).floor()), lead: "", period });
  const cancel = phrase("recurring-tails-cancel");
  return method({
    steps: [
      step("period", phrase("recurring-how-many-repeat"), period.length, phrase("recurring-find-block")),
      step("subtract", phrase("recurring-subtract", { far: times(far), near: times(near) }), difference, cancel),
    ],
    finish: phrase("recurring-solve", { times: times(far.sub(near)) }),
    hints: [phrase("recurring-find-block"), cancel],
    rule: phrase("recurring-rule"),
    slips: [
      slip(
        "treated-it-as-ending",
        asFraction(new Fraction(`${whole}.${lead}${period}`)),
        phrase("recurring-never-ends"),
      ),
    ],
    working: [
      `${times(near)} = ${shifted(near)}`,
      `${times(far)} = ${shifted(far)}`,
      `${times(far.sub(near))} = ${difference}`,
    ],
  });
}

function toDecimal(body: string): Exercise | null {
  const expression = parseExpression(body);
  const value = expression?.kind === "fraction" ? exactValue(expression) : null;
  const decimal = value && asRecurring(value);
  if (!expression || !value || !decimal) return null;
  const mark = (reply: string): Mark | null => {
    const bare = bareReply(reply);
    const said = recurringIn(bare);
    if (said) return markedAs(worthOf(said).equals(value), reply.trim());
    // "0.45 recurring" may mean either digit or both, and "0.33" may be all that the child could type.
    const isInDoubt = bare.endsWith("rr");
    const cut = /^\d*[.,]\d+$/.test(bare.replace(/rr$/, "")) ? plainValueIn(bare.replace(/rr$/, "")) : null;
    if (!cut) return plainValueIn(bare)?.equals(value) ? { verdict: "wrong_form", given: bare } : null;
    const isClose = cut
      .sub(value)
      .abs()
      .lt(powerOfTen(-(placesOf(cut) ?? 0)));
    if (isInDoubt && cut.equals(`${decimal.whole}.${decimal.lead}${decimal.period}`))
      return markedAs(true, reply.trim());
    return isClose ? UNSURE : markedAs(false, bare);
  };
  const firstDigit = value.mod(1).mul(10).floor();
  const ask = phrase("recurring-first-digit", { tenths: value.mod(1).mul(value.d).mul(10), bottom: value.d });
  return {
    statement: askingFor("decimal", written(expression)),
    answer: withDots(decimal),
    mark,
    teach: () =>
      method({
        steps: [step("first-digit", ask, firstDigit, phrase("factors-keep-adding", { number: value.d }))],
        finish: phrase("recurring-keep-dividing"),
        hints: [phrase("fractions-line-divides"), phrase("recurring-same-remainder")],
        rule: phrase("recurring-rule-divide"),
        working: [`${value.n} ÷ ${value.d} = ${withDots(decimal)}`],
      }),
  };
}
