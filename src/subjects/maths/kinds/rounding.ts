import type Fraction from "fraction.js";
import type { Translated } from "../../../domain/language.ts";
import { valueOf as exactValue, parseExpression } from "../expression.ts";
import { asFixed, asNumber, placesOf, written } from "../notation.ts";
import { leadingPlace, plainValueIn, powerOfTen, rounded } from "../numbers.ts";
import { phrases, problemWords } from "../phrases.ts";
import { inEach, type Question, type Reading } from "../task.ts";
import { GIVE_ANSWER } from "./asked-forms.ts";

const ROUND = `(round off|round|write|redondea|aproxima|arrondis|arrondir|runde) {} ${GIVE_ANSWER} (rounded|rounded off|off|correct|redondeado|arrondi|gerundet)`;
const TO = "[to|a|con|à|auf]";
const PLACES =
  "decimal places|decimal place|decimals|dp|d.p|decimal|decimales|chiffres après la virgule|chiffre après la virgule|nachkommastellen|nachkommastelle|dezimalstellen";
const FIGURES =
  "significant figures|significant figure|significant digits|sig figs|sig fig|sf|s.f|cifras significativas|chiffres significatifs|gültige ziffern";

const toPlaces = phrases(`${ROUND} ${TO} {} [${PLACES}]`);
const toFigures = phrases(`${ROUND} ${TO} {} [${FIGURES}]`);
const toNearest = phrases(
  `${ROUND} to nearest {}`,
  "[redondea|aproxima] {} [a la|a las|al|a los] (múltiplo de) {} (más cercana|más cercano|más próxima|más próximo)",
  "[arrondis|arrondir] {} [à la|au|à l|à] {} (près|la plus proche|le plus proche)",
  "runde {} auf (den nächsten|die nächste|volle|eine) {}",
);

const PLACE_NAMES: [exponent: number, names: string][] = [
  [0, "whole number,whole,integer,unit,unidad,unidades,entero,unite,entier,ganze zahl,einer"],
  [1, "tens,decena,decenas,dizaine,zehner"],
  [2, "hundred,hundreds,centena,centenas,centaine,hunderter"],
  [3, "thousand,thousands,millar,millares,millier,tausender"],
  [6, "million,millon"],
  [-1, "tenth,decima,decimas,dixieme,zehntel"],
  [-2, "hundredth,centesima,centesimas,centieme,hundertstel"],
  [-3, "thousandth,milesima,milesimas,millieme,tausendstel"],
];
problemWords(...PLACE_NAMES.map(([, names]) => names));

export function readRounding({ text }: Question): Reading | null {
  const spaced = text.replace(/(?<=\d)(?=dp|d\.p|sf|s\.f)/, " ");
  const [byPlaces, byFigures] = [toPlaces(spaced), toFigures(spaced)];
  const [sum = "", precision = ""] = byPlaces ?? byFigures ?? toNearest(spaced) ?? [];
  const expression = parseExpression(sum);
  const value = expression && exactValue(expression);
  if (!expression || !value) return null;

  const count = /^\d$/.test(precision) ? Number(precision) : null;
  let step = stepNamed(precision);
  if (byPlaces) step = count === null ? null : powerOfTen(-count);
  if (byFigures) step = count && !value.equals(0) ? leadingPlace(value).div(powerOfTen(count - 1)) : null;
  const places = step && placesOf(step);
  if (!step || places === null) return null;

  const shown = written(expression);
  const result = rounded(value, step);
  // 0.096 to one significant figure is 0.1, not 0.10.
  const gainedFigure = byFigures && places > 0 && leadingPlace(result).gt(leadingPlace(value));
  const statement = byFigures ? figuresStatement(shown, Number(count)) : placeStatement(shown, step, places);
  const answer = asFixed(result, gainedFigure ? places - 1 : places);
  return { task: { kind: "round", expression, value, step }, statement, answer, topic: "rounding" };
}

function stepNamed(name: string): Fraction | null {
  const named = PLACE_NAMES.find(([, names]) => names.split(",").includes(name));
  const step = named ? powerOfTen(named[0]) : plainValueIn(name);
  return step?.gt(0) && (step.d === 1n || step.equals(leadingPlace(step))) ? step : null;
}

function figuresStatement(sum: string, count: number): Translated {
  return inEach(
    `Round ${sum} to ${count} significant figure${count === 1 ? "" : "s"}`,
    `Redondea ${sum} a ${count} cifras significativas`,
    `Arrondis ${sum} à ${count} chiffres significatifs`,
    `Runde ${sum} auf ${count} gültige Ziffern`,
  );
}

function placeStatement(sum: string, step: Fraction, places: number): Translated {
  if (step.equals(1)) {
    return inEach(
      `Round ${sum} to the nearest whole number`,
      `Redondea ${sum} a la unidad`,
      `Arrondis ${sum} à l'unité`,
      `Runde ${sum} auf eine ganze Zahl`,
    );
  }
  if (places === 0) {
    const size = asNumber(step);
    return inEach(
      `Round ${sum} to the nearest ${size}`,
      `Redondea ${sum} al múltiplo de ${size} más cercano`,
      `Arrondis ${sum} à ${size} près`,
      `Runde ${sum} auf volle ${size}`,
    );
  }
  const plural = (ending: string): string => (places === 1 ? "" : ending);
  return inEach(
    `Round ${sum} to ${places} decimal place${plural("s")}`,
    `Redondea ${sum} a ${places} decimal${plural("es")}`,
    `Arrondis ${sum} à ${places} chiffre${plural("s")} après la virgule`,
    `Runde ${sum} auf ${places} Nachkommastelle${plural("n")}`,
  );
}
