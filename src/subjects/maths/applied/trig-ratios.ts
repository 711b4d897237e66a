import { unlessDeclined } from "../../cues/gist.ts";
import { fact, measured } from "../../cues/worked.ts";
import type { Dice } from "../../dice.ts";
import { VOCABULARY } from "../../quantities/asking.ts";
import { withoutDirections } from "../../quantities/directions.ts";
import { has } from "../../quantities/sentence.ts";
import { DEGREES } from "../../quantities/units.ts";
import type { Exercise, Question } from "../../subject.ts";
import { angleWith, isRatio, ofAngle } from "../trigonometry.ts";
import { calculated, inverse } from "./calculated.ts";

// Trigonometry with no triangle: "find sin 35°", "sin x = 0.6" and "tan 40 = x/8".

const NUMBER = String.raw`\d+(?:\.\d+)?`;
const RATIO = new RegExp(
  String.raw`\b(sin|cos|tan) (${NUMBER}|[a-zθ])\b(?: = (${NUMBER}|[a-z])(?: ?/ ?(${NUMBER}|[a-z]))?(?![\w/]))?`,
);
const INVERSE = /(?:inverse |arc ?)(sin|cos|tan)(?: of)?|(sin|cos|tan) \^?- ?1(?= )/;

/** It has to be asked, since the same thing alone is a line of a child's working. */
export function readRatio({ written = "" }: Question): Exercise | null {
  return /sin|cos|tan/i.test(written) ? unlessDeclined(() => ratioAsked(written)) : null;
}

function ratioAsked(written: string): Exercise | null {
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
  const fraction = [top, bottom].flatMap((one) => one ?? []).map((one) => (Number(one) ? one : "x"));
  const equation = `${ratio} ${degrees ? `${angle}°` : "x"} = ${fraction.join("/")}`;
  const another = ({ between }: Dice): string =>
    `Find x: ${equation.replace(/\d+(?=°)|(?<=0\.)\d+|\d+(?=\/\d)/, String(between(1, 8) * (degrees ? 9 : 1)))}`;
  const values = { ratio, equation, angle: `${angle}°` };

  if (!degrees) {
    const found = angleWith(ratio, over / under);
    if (!(found > 0 && found < 90)) return null;
    return measured({ id: "trig-angle", values, another }, inverse(ratio, over / under), DEGREES, precision);
  }
  const [value, shown] = [ofAngle(ratio, degrees), `${ratio}(${angle}°)`];
  if (degrees >= 90) return null;
  if (top === undefined) return measured({ id: "trig-value", values }, fact(value), null, precision);
  if (bottom === undefined || Number.isNaN(over) === Number.isNaN(under) || over === 0 || under === 0) return null;
  const last = under
    ? calculated(`${under} × ${shown}`, under * value)
    : calculated(`${over} ÷ ${shown}`, over / value);
  const slips = { "misarranged-formula": under ? under / value : over * value };
  return measured({ id: "trig-side", values, another, slips }, last, null, precision);
}
