import type { Expression } from "../expression.ts";
import { commonFactorOf } from "../kinds/algebra.ts";
import { asNumber, asPolynomial, asSum, orderedTerms } from "../notation.ts";
import { coefficientOf, degreeOf, polynomialFrom, quotient } from "../polynomial.ts";
import { multipliedOut } from "./algebra.ts";
import { type Material, stage, type Voice } from "./material.ts";

export function factorising(expression: Expression, { say }: Voice): Material {
  const polynomial = multipliedOut(expression);
  const common = commonFactorOf(polynomial);
  const [shared, rest] = [asSum([common]), quotient(polynomial, polynomialFrom([common])) ?? polynomial];
  const letter = orderedTerms(rest)[0]?.[0].charAt(0) ?? "";
  const isQuadratic = degreeOf(rest) === 2 && [...rest.keys()].every((letters) => !letters.replaceAll(letter, ""));
  const [sum, times] = [
    asNumber(coefficientOf(rest, letter)),
    asNumber(coefficientOf(rest, "").mul(coefficientOf(rest, letter + letter))),
  ];
  const pair = say(
    `Which pair of numbers multiplies to ${times} and adds to ${sum}?`,
    `¿Qué pareja de números da ${times} al multiplicar y ${sum} al sumar?`,
    `Quelle paire de nombres a pour produit ${times} et pour somme ${sum} ?`,
    `Welches Zahlenpaar hat das Produkt ${times} und die Summe ${sum}?`,
  );
  return {
    stages:
      shared === "1"
        ? []
        : [
            stage(
              say(
                "What is the biggest thing that goes into every term?",
                "¿Qué es lo más grande que divide a todos los términos?",
                "Quel est le plus grand facteur commun à tous les termes ?",
                "Was ist der größte Faktor, der in jedem Term steckt?",
              ),
              shared,
            ),
          ],
    finish: say(
      "That goes outside the brackets. What is left inside?",
      "Eso va fuera del paréntesis. ¿Qué queda dentro?",
      "Il va devant la parenthèse. Que reste-t-il dedans ?",
      "Der kommt vor die Klammer. Was bleibt darin?",
    ),
    questions: [
      ...(isQuadratic ? [pair] : []),
      say(
        "What could have been multiplied out to make this?",
        "¿Qué producto podría haber dado esto?",
        "Quel produit aurait pu donner cela ?",
        "Welches Produkt könnte das ergeben haben?",
      ),
    ],
    nudges: [
      ...(isQuadratic
        ? [
            say(
              `List the factor pairs of ${times} and try the sum of each.`,
              `Escribe las parejas de factores de ${times} y prueba a sumarlas.`,
              `Écris les paires de facteurs de ${times} et essaie leurs sommes.`,
              `Notiere die Faktorpaare von ${times} und prüfe ihre Summen.`,
            ),
          ]
        : []),
      say(
        "Check by expanding your brackets. You should get back to the start.",
        "Comprueba desarrollando. Deberías volver al principio.",
        "Vérifie en développant. Tu dois retrouver le départ.",
        "Multipliziere zur Probe aus. Du musst wieder am Anfang landen.",
      ),
    ],
    rule: say(
      "Factorising is expanding backwards. Look for a common factor first.",
      "Factorizar es desarrollar al revés. Busca primero el factor común.",
      "Factoriser, c'est développer à l'envers. Cherche d'abord le facteur commun.",
      "Faktorisieren ist Ausmultiplizieren rückwärts. Suche zuerst gemeinsame Faktoren.",
    ),
    working: [
      ...(shared === "1"
        ? []
        : [...polynomial].map(
            (term) =>
              `${asSum([term])} = ${shared} × (${asPolynomial(quotient(polynomialFrom([term]), polynomialFrom([common])) ?? polynomial)})`,
          )),
      ...(isQuadratic ? [pair] : []),
    ],
  };
}
