import { fact, measured, type Sum } from "../../cues/worked.ts";
import type { Dice } from "../../dice.ts";
import { isShort, numberText } from "../../quantities/amount.ts";
import { VOCABULARY, withoutDirections } from "../../quantities/asking.ts";
import { angleWith, isRatio, ofAngle } from "../../quantities/formula.ts";
import { has } from "../../quantities/sentence.ts";
import { DEGREES } from "../../quantities/units.ts";
import type { Exercise, Question } from "../../subject.ts";

// Trigonometry with no triangle: "find sin 35°", "sin x = 0.6" and "tan 40 = x/8".

const NUMBER = String.raw`\d+(?:\.\d+)?`;
const RATIO = new RegExp(
  String.raw`\b(sin|cos|tan) (${NUMBER}|[a-zθ])\b(?: = (${NUMBER}|[a-z])(?: ?/ ?(${NUMBER}|[a-z]))?(?![\w/]))?`,
);
const INVERSE = /(?:inverse |arc ?)(sin|cos|tan)(?: of)?|(sin|cos|tan) \^?- ?1(?= )/;

/** It has to be asked, since the same thing alone is a line of a child's working. */
export function readRatio({ written = "" }: Question): Exercise | null {
  if (!/sin|cos|tan/i.test(written)) return null;
  const { items, precision } = withoutDirections(
    VOCABULARY.read(written.replace(/[()°]|degrees/g, " ").replaceAll("θ", " x ")),
  );
  const text = items
    .map((item) => item.text)
    .join(" ")
    .replace(/(?<=\d),(?=\d)/g, ".")
    .replace(INVERSE, "$1$2 x =");
  const [whole = "", ratio = "", angle = "", top, bottom] = RATIO.exec(text) ?? [];
  const isAsked = items.some((item) => has(item, "formula-ask") || item.text === "solve");
  if (!isRatio(ratio) || !isAsked || /[\d=+×*/^-]|sin|cos|tan|exact|\ball\b/.test(text.replace(whole, ""))) return null;
  const [degrees, over, under] = [Number(angle), Number(top), Number(bottom ?? 1)];
  const equation = `${ratio} ${degrees ? `${angle}°` : "x"} = ${[top, bottom].flatMap((one) => (one ? [Number(one) ? one : "x"] : [])).join("/")}`;
  const another = ({ between }: Dice): string =>
    `Find x: ${equation.replace(/\d+(?=°)|(?<=0\.)\d+|\d+(?=\/\d)/, String(between(1, 8) * (degrees ? 9 : 1)))}`;
  const values = { ratio, equation, angle: `${angle}°` };
  const line = (sum: string, value: number): Sum => ({ text: sum, value, isExact: isShort(value) });

  if (!degrees) {
    const found = angleWith(ratio, over / under);
    if (!(found > 0 && found < 90)) return null;
    return measured(
      { id: "trig-angle", values, another },
      line(`${ratio}⁻¹(${numberText(over / under)})`, found),
      DEGREES,
      precision,
    );
  }
  const [value, shown] = [ofAngle(ratio, degrees), `${ratio}(${angle}°)`];
  if (degrees >= 90) return null;
  if (top === undefined) return measured({ id: "trig-value", values }, fact(value), null, precision);
  if (bottom === undefined || Number.isNaN(over) === Number.isNaN(under) || over === 0 || under === 0) return null;
  const last = under ? line(`${under} × ${shown}`, under * value) : line(`${over} ÷ ${shown}`, over / value);
  const slips = { "misarranged-formula": under ? under / value : over * value };
  return measured({ id: "trig-side", values, another, slips }, last, null, precision);
}
