import { measured, sum } from "../../../cues/worked.ts";
import type { Dice } from "../../../dice.ts";
import { numberText } from "../../../quantities/amount.ts";
import { amountStep } from "../../../quantities/steps.ts";
import { DEGREES } from "../../../quantities/units.ts";
import type { Exercise } from "../../../subject.ts";
import { method, phrase, step } from "../../teaching.ts";
import { degrees, exercise, type Said, slipTo } from "./facts.ts";

export function sidesFromSum(total: number, says: Said["says"]): Exercise | null {
  const triangles = sum`${total} ÷ 180`;
  if (says("exterior") || !Number.isInteger(triangles.value)) return null;
  const another = ({ between }: Dice): string =>
    `The angles of a polygon add up to ${between(3, 18) * 180}°. How many sides has it?`;
  return measured(
    { id: "from-sum", values: { known: degrees(total) }, steps: { triangles }, another },
    sum`${triangles} + 2`,
    null,
  );
}

export function inPolygon(sides: number, says: Said["says"]): Exercise | null {
  if (!Number.isInteger(sides) || sides < 3 || sides > 360 || (says("interior") && says("exterior"))) return null;
  const [exterior, inside] = [360 / sides, (sides - 2) * 180];
  const rule = phrase(says("sum") ? "angles-rule-sum" : "angles-rule-exterior");
  const hints = [phrase("angles-sketch"), rule];
  const equals = Number.isInteger(exterior * 100) ? "=" : "≈";
  const sharing = `360 ÷ ${sides} ${equals} ${numberText(exterior)}`;
  if (says("sum")) {
    const steps = [step("triangles", phrase("angles-how-many-triangles"), sides - 2, rule)];
    const lesson = {
      steps,
      finish: phrase("angles-each-triangle"),
      hints,
      rule,
      slips: slipTo("wrong-angle-total", sides * 180),
    };
    const working = [`(${sides} − 2) × 180 = ${inside}`];
    return exercise(phrase("angles-find-sum", { sides }), inside, () => method({ ...lesson, working }));
  }
  const isRegular = ["regular", "equilateral", "each"].some(says) || (sides > 4 && ["interior", "exterior"].some(says));
  if (!isRegular || says("right") || says("isosceles")) return null;
  const value = says("exterior") ? exterior : 180 - exterior;
  const first = says("exterior")
    ? step("turn", phrase("angles-walk-round"), 360, phrase("angles-turns"))
    : amountStep("exterior", phrase("angles-each-exterior"), { value: exterior, unit: DEGREES }, rule);
  const working = says("exterior")
    ? [sharing]
    : [sharing, `180 − ${numberText(exterior)} ${equals} ${numberText(value)}`];
  const bySum = { ...step("sum", rule, inside, rule), isUnasked: true };
  const slips = slipTo("wrong-angle-fact", 180 - value);
  const statement = phrase(says("exterior") ? "angles-find-exterior" : "angles-find-interior", { sides });
  const usual = says("exterior") ? "angles-share-turn" : "angles-inside-from-outside";
  return exercise(statement, value, ({ found }) =>
    method({
      steps: [...(says("exterior") ? [] : [bySum]), ...(bySum.id in found ? [] : [first])],
      finish: phrase(bySum.id in found ? "angles-share-sum" : usual),
      hints,
      rule,
      slips,
      working,
    }),
  );
}

export function sidesFrom(angle: number, says: Said["says"]): Exercise | null {
  if (says("interior") && says("exterior")) return null;
  const exterior = says("exterior") ? angle : 180 - angle;
  if (!Number.isInteger(360 / exterior) || exterior > 120) return null;
  const rule = phrase("angles-rule-exterior");
  const outside = amountStep("exterior", phrase("angles-each-exterior"), { value: exterior, unit: DEGREES }, rule);
  const lesson = method({
    steps: [
      ...(!says("exterior") ? [outside] : []),
      step("turn", phrase("angles-walk-round"), 360, phrase("angles-turns")),
    ],
    finish: phrase("angles-how-many-turns"),
    hints: [phrase("angles-sketch"), rule],
    rule,
    working: [...(!says("exterior") ? [`180 − ${angle} = ${exterior}`] : []), `360 ÷ ${exterior} = ${360 / exterior}`],
  });
  const statement = phrase(says("exterior") ? "angles-sides-from-exterior" : "angles-sides-from-interior", {
    known: degrees(angle),
  });
  return exercise(statement, 360 / exterior, () => lesson, null);
}
