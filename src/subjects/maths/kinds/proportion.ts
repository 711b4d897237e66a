import type Fraction from "fraction.js";
import { asNumber, placesOf } from "../notation.ts";
import { allOf, highestCommonFactor, plainValueIn, total } from "../numbers.ts";
import { phrases } from "../phrases.ts";
import { inEach, type Question, type Reading } from "../task.ts";
import { amountIn, asAmount } from "../units.ts";

const RATIO = "(ratio|la razón|le ratio|le rapport|das verhältnis)";
const simplifying = phrases(
  `[simplify|reduce|simplifica|simplifie|vereinfache|kürze] ${RATIO} {} (fully|to its simplest form)`,
  `(write|express) ${RATIO} {} [in its simplest form|in simplest form|in lowest terms|simplified]`,
);
const sharing = phrases(
  "[share|divide|split|reparte|partage|teile] {} [in ratio|into ratio|in a ratio|en la razón|selon le ratio|im verhältnis] (of) {}",
);
const increasing = phrases("[increase|aumenta|augmente|erhöhe] {} [by|en un|en|un|de|um] {}", "{} increased by {}");
const decreasing = phrases(
  "[decrease|reduce|disminuye|diminue|verringere] {} [by|en un|en|un|de|um] {}",
  "{} [decreased|reduced] by {}",
);
const takingOff = phrases("{} off (of) {}");
const partFirst = phrases(
  "(write|express) {} [as a percentage of|as a percent of|is what percent of|is what percentage of] {}",
  "(write|express) {} out of {} as a [percentage|percent]",
  "[escribe|écris|schreibe] {} [como porcentaje de|en pourcentage de|in prozent von] {}",
);
const wholeFirst = phrases("what [percentage|percent|%] of {} is {}");

export function readProportion({ text }: Question): Reading | null {
  return simplifiedRatio(text) ?? sharedInRatio(text) ?? percentChange(text) ?? asPercent(text);
}

function partsIn(ratio = ""): Fraction[] | null {
  const parts = allOf(ratio.split(":").map(plainValueIn));
  return parts && parts.length > 1 && parts.every((part) => part.gt(0)) ? parts : null;
}

export function asRatio(parts: Fraction[]): string {
  return parts.map(asNumber).join(":");
}

function simplifiedRatio(text: string): Reading | null {
  const parts = partsIn(simplifying(text)?.[0]);
  if (!parts) return null;
  const shown = asRatio(parts);
  return {
    task: { kind: "simplifyRatio", parts },
    statement: inEach(
      `Simplify the ratio ${shown}`,
      `Simplifica la razón ${shown}`,
      `Simplifie le ratio ${shown}`,
      `Kürze das Verhältnis ${shown}`,
    ),
    answer: asRatio(parts.map((part) => part.div(highestCommonFactor(parts)))),
    topic: "ratio",
  };
}

function sharedInRatio(text: string): Reading | null {
  const [amountText = "", ratioText] = sharing(text) ?? [];
  const [amount, parts] = [amountIn(amountText), partsIn(ratioText)];
  if (!amount || !parts) return null;
  const [shown, ratio] = [asAmount(amount.value, amount.unit), asRatio(parts)];
  const shares = parts.map((part) => asAmount(amount.value.mul(part).div(total(parts)), amount.unit));
  return {
    task: { kind: "shareRatio", amount: amount.value, parts },
    statement: inEach(
      `Share ${shown} in the ratio ${ratio}`,
      `Reparte ${shown} en la razón ${ratio}`,
      `Partage ${shown} selon le ratio ${ratio}`,
      `Teile ${shown} im Verhältnis ${ratio}`,
    ),
    answer: shares.join(shares.length === 2 ? " and " : ", "),
    topic: "ratio",
  };
}

function percentChange(text: string): Reading | null {
  const up = increasing(text);
  const [amountText = "", change = ""] = up ?? decreasing(text) ?? takingOff(text)?.toReversed() ?? [];
  const amount = amountIn(amountText);
  const percent = /%|cent|cien|prozent/.test(change) ? plainValueIn(change)?.mul(100) : null;
  if (!amount || !percent) return null;
  const [shown, by] = [asAmount(amount.value, amount.unit), `${asNumber(percent)}%`];
  return {
    task: { kind: "percentChange", amount: amount.value, percent, isIncrease: up !== null },
    statement: up
      ? inEach(
          `Increase ${shown} by ${by}`,
          `Aumenta ${shown} en un ${by}`,
          `Augmente ${shown} de ${by}`,
          `Erhöhe ${shown} um ${by}`,
        )
      : inEach(
          `Decrease ${shown} by ${by}`,
          `Disminuye ${shown} en un ${by}`,
          `Diminue ${shown} de ${by}`,
          `Verringere ${shown} um ${by}`,
        ),
    answer: asAmount(amount.value.mul(percent.div(up ? 100 : -100).add(1)), amount.unit),
    topic: "percentages",
  };
}

function asPercent(text: string): Reading | null {
  const [part, whole] = (partFirst(text) ?? wholeFirst(text)?.toReversed() ?? []).map(plainValueIn);
  if (!part || !whole?.gt(0) || placesOf(part.div(whole)) === null) return null;
  const [a, b] = [asNumber(part), asNumber(whole)];
  return {
    task: { kind: "asPercent", part, whole },
    statement: inEach(
      `Write ${a} as a percentage of ${b}`,
      `Escribe ${a} como porcentaje de ${b}`,
      `Écris ${a} en pourcentage de ${b}`,
      `Schreibe ${a} in Prozent von ${b}`,
    ),
    answer: `${asNumber(part.div(whole).mul(100))}%`,
    topic: "percentages",
  };
}
