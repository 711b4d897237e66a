import Fraction from "fraction.js";
import type { Expression } from "../expression.ts";
import { asNumber, placesOf, written } from "../notation.ts";
import { leadingPlace, powerOfTen } from "../numbers.ts";
import { barsOf, simplified, termsOf } from "./fraction-terms.ts";
import { type Material, placeSlips, slip, stage, type Voice } from "./material.ts";

export function toFraction(shown: string, value: Fraction, { say }: Voice): Material {
  const places = Math.max(placesOf(value) ?? 0, shown.endsWith("%") ? 2 : 0);
  const scale = powerOfTen(places);
  return {
    stages: [
      stage(
        say(
          `Think what ${shown} is out of. What could go on the bottom of your fraction?`,
          `Piensa en qué partes cuenta ${shown}. ¿Qué denominador podrías poner?`,
          `Pense aux parts que compte ${shown}. Quel dénominateur peux-tu mettre ?`,
          `Überlege, welche Teile ${shown} zählt. Welchen Nenner kannst du nehmen?`,
        ),
        scale,
      ),
    ],
    finish: say(
      "Write the top number over it, then simplify. What do you get?",
      "Escribe encima el numerador y simplifica. ¿Qué te sale?",
      "Écris le numérateur au-dessus, puis simplifie. Que trouves-tu ?",
      "Schreibe den Zähler darüber und kürze. Was kommt heraus?",
    ),
    questions: [
      say(
        "Which place value column is the last digit in?",
        "¿En qué posición está la última cifra?",
        "À quel rang se trouve le dernier chiffre ?",
        "An welcher Stelle steht die letzte Ziffer?",
      ),
    ],
    nudges: [
      say(
        "Decimals count tenths, then hundredths. Percentages count hundredths.",
        "Los decimales cuentan décimas y centésimas. Los porcentajes cuentan centésimas.",
        "Les décimales comptent des dixièmes, puis des centièmes. Les pourcentages, des centièmes.",
        "Dezimalstellen zählen Zehntel, dann Hundertstel. Prozente zählen Hundertstel.",
      ),
    ],
    rule: say(
      "Use place value to write it as a fraction, then simplify.",
      "Usa el valor posicional para escribir la fracción y simplifica.",
      "Sers-toi du rang des chiffres pour écrire la fraction, puis simplifie.",
      "Schreibe mit dem Stellenwert den Bruch und kürze.",
    ),
    slips: placeSlips(say, value, "place value"),
    working: [`${shown} = ${simplified(value.mul(scale).floor().n, scale.n)}`].filter(
      () => value.gte(0) && value.mul(scale).d === 1n,
    ),
  };
}

export function inHundredths(
  expression: Expression,
  value: Fraction,
  form: "percentage" | "decimal",
  { say }: Voice,
): Material {
  const [shown, terms] = [written(expression), termsOf(expression)];
  const isFraction = expression.kind === "fraction";
  const scale = isFraction ? Math.max(100, 10 ** (placesOf(value) ?? 0)) : 100;
  const factor = new Fraction(scale).div(terms.bottom);
  const scaling = say(
    `What do you multiply ${terms.bottom} by to make ${scale}?`,
    `¿Por cuánto multiplicas ${terms.bottom} para obtener ${scale}?`,
    `Par combien multiplies-tu ${terms.bottom} pour obtenir ${scale} ?`,
    `Womit nimmst du ${terms.bottom} mal, um ${scale} zu erhalten?`,
  );
  const hundredths = asNumber(value.mul(100));
  return {
    stages: isFraction && factor.d === 1n ? [stage(scaling, factor)] : [],
    finish: say(
      "Do the same to the top number. How do you write that the way the question asks?",
      "Haz lo mismo con el numerador. ¿Cómo lo escribes en la forma que te piden?",
      "Fais pareil au numérateur. Comment l'écris-tu sous la forme demandée ?",
      "Mache dasselbe mit dem Zähler. Wie schreibst du das in der verlangten Form?",
    ),
    questions: [
      say(
        `How many hundredths is ${shown}?`,
        `¿Cuántas centésimas son ${shown}?`,
        `Combien de centièmes font ${shown} ?`,
        `Wie viele Hundertstel sind ${shown}?`,
      ),
      say(
        "If this were part of a pound or a euro, how much money would it be?",
        "Si fuera parte del euro, ¿cuánto dinero sería?",
        "Si c'était en euros, combien de centimes aurais-tu ?",
        "Wenn es Euro wären, wie viel Geld wäre das?",
      ),
    ],
    nudges: [
      isFraction
        ? say(
            "A fraction is a division: the top divided by the bottom.",
            "La fracción es división: numerador entre denominador.",
            "La barre de fraction veut dire : le haut divisé par le bas.",
            "Der Bruchstrich heißt: Zähler geteilt durch Nenner.",
          )
        : say(
            "Put the digits in a place value chart and find the hundredths column.",
            "Pon las cifras en la tabla de posiciones y busca las centésimas.",
            "Place les chiffres dans le tableau et repère les centièmes.",
            "Trage die Ziffern in die Stellenwerttafel ein und suche die Hundertstel.",
          ),
    ],
    rule: say(
      "Percentages and decimals both count hundredths, so find the hundredths first.",
      "Porcentajes y decimales cuentan centésimas, así que búscalas primero.",
      "Pourcentages et décimaux comptent des centièmes : cherche-les d'abord.",
      "Prozente und Dezimalzahlen zählen Hundertstel, also suche diese zuerst.",
    ),
    slips: [
      ...(isFraction && form === "decimal"
        ? [
            slip(
              "copied the digits",
              `${terms.top}.${terms.bottom}`,
              say(
                "What does the line in a fraction tell you to do?",
                "¿Qué significa la raya de la fracción?",
                "Que veut dire la barre de fraction ?",
                "Was bedeutet der Bruchstrich?",
              ),
            ),
          ]
        : []),
      ...placeSlips(say, form === "decimal" ? value : value.mul(100), "decimal point").map((each) => ({
        ...each,
        value: each.value + (form === "decimal" ? "" : "%"),
      })),
    ],
    working: [
      `${shown} × 100 = ${hundredths}`,
      ...(form === "decimal" ? [`${hundredths} ÷ 100 = ${asNumber(value)}`] : []),
    ],
    diagram: isFraction ? barsOf(terms) : null,
  };
}

export function toStandardForm(value: Fraction, { say }: Voice): Material {
  const place = leadingPlace(value);
  return {
    questions: [
      say(
        "Where would the point go to leave a single digit in front of it?",
        "¿Dónde iría la coma para dejar solo la primera cifra delante?",
        "Où mettre la virgule pour ne laisser que le premier chiffre devant ?",
        "Wohin kommt das Komma, damit nur die erste Ziffer davor steht?",
      ),
      say(
        "How many places have the digits moved, and which way?",
        "¿Cuántos lugares se han movido las cifras, y hacia dónde?",
        "De combien de rangs les chiffres ont-ils bougé, et dans quel sens ?",
        "Um wie viele Stellen sind die Ziffern gerückt, und wohin?",
      ),
    ],
    nudges: [
      say(
        "Big numbers have a positive power. Tiny numbers have a negative power.",
        "Los números grandes llevan exponente positivo. Los diminutos, negativo.",
        "Les grands nombres ont des exposants positifs. Les tout petits, négatifs.",
        "Große Zahlen haben positive Hochzahlen. Winzige haben negative.",
      ),
    ],
    rule: say(
      "Put the point after the first digit, and let the power count the places moved.",
      "Pon la coma tras la primera cifra; el exponente cuenta los lugares movidos.",
      "Mets la virgule après le premier chiffre ; l'exposant compte les rangs déplacés.",
      "Setze das Komma nach der ersten Ziffer; die Hochzahl zählt die Stellen.",
    ),
    working: [`${asNumber(value)} = ${asNumber(value.div(place))} × ${asNumber(place)}`],
  };
}
