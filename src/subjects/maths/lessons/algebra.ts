import { type Expression, partsOf } from "../expression.ts";
import { termsOf } from "../kinds/algebra.ts";
import { asPolynomial, asSum, asTerm, written } from "../notation.ts";
import { total } from "../numbers.ts";
import { type Polynomial, polynomialFrom, polynomialOf, product } from "../polynomial.ts";
import type { TaskOf } from "../task.ts";
import { stepByStep } from "./calculation.ts";
import { addYourParts, type Material, slip, stage, type Voice, whatIs } from "./material.ts";

export function multipliedOut(expression: Expression): Polynomial {
  return polynomialOf(expression) ?? polynomialFrom([]);
}

export function simplifyingTerms(expression: Expression, voice: Voice): Material {
  const { say } = voice;
  const terms = termsOf(expression).flatMap((term) => [...multipliedOut(term)]);
  if (terms.length < 2) return multiplyingTerms(expression, voice);
  const groups = [...new Set(terms.map(([letters]) => letters))]
    .map((letters) => terms.filter((term) => term[0] === letters))
    .filter((group) => group.length > 1)
    .map((group) => ({ sum: asSum(group), result: asPolynomial(polynomialFrom(group)) }));
  const alike = say(
    "Which terms have exactly the same letters?",
    "¿Qué términos tienen exactamente las mismas letras?",
    "Quels termes ont exactement les mêmes lettres ?",
    "Welche Terme haben genau dieselben Buchstaben?",
  );
  const allLetters = [...new Set(terms.flatMap(([letters]) => [...letters]))].sort().join("");
  return {
    stages: groups.map(({ sum, result }) => stage(whatIs(say, sum), result)),
    finish: say(
      "Now write all the kinds of term in a row. What do you get?",
      "Ahora escribe seguidos todos los tipos de término. ¿Qué te sale?",
      "Écris maintenant toutes les sortes de termes à la suite. Que trouves-tu ?",
      "Schreibe jetzt alle Sorten hintereinander. Was kommt heraus?",
    ),
    questions: [
      alike,
      say(
        "If each letter were a kind of fruit, how many of each would you have?",
        "Si cada letra fuera fruta distinta, ¿cuántas tendrías de cada tipo?",
        "Si chaque lettre désignait des fruits, combien en aurais-tu de chaque sorte ?",
        "Wenn jeder Buchstabe für Obst stünde, wie viel hättest du von jeder Sorte?",
      ),
    ],
    nudges: [
      say(
        "Circle each term together with the sign in front of it.",
        "Rodea cada término junto con el signo que lleva delante.",
        "Entoure chaque terme avec le signe qui le précède.",
        "Kreise jeden Term mit seinem Vorzeichen ein.",
      ),
    ],
    rule: say(
      "Combine only the terms that have exactly the same letters.",
      "Junta solo los términos con las mismas letras.",
      "Ne regroupe que les termes qui ont les mêmes lettres.",
      "Fasse nur Terme mit denselben Buchstaben zusammen.",
    ),
    slips: [slip("combined unlike terms", asTerm(allLetters, total(terms.map(([, value]) => value))), alike)],
    working: groups.map(({ sum, result }) => `${sum} = ${result}`),
  };
}

function multiplyingTerms(expression: Expression, { say }: Voice): Material {
  return {
    questions: [
      say(
        "What do you get if you write every power out as letters multiplied together?",
        "¿Qué sale si escribes cada potencia como letras multiplicadas?",
        "Qu'obtiens-tu en écrivant chaque puissance comme produit de lettres ?",
        "Was steht da, wenn du jede Potenz als Produkt ausschreibst?",
      ),
      say(
        "How many copies of each letter do you end up with?",
        "¿Con cuántas copias de cada letra acabas?",
        "Combien de copies de chaque lettre reste-t-il ?",
        "Wie oft kommt jeder Buchstabe am Ende vor?",
      ),
    ],
    nudges: [
      say(
        "Multiplying adds the powers of a letter. Dividing subtracts them.",
        "Al multiplicar se suman los exponentes. Al dividir se restan.",
        "En multipliant, on ajoute les exposants. En divisant, on les soustrait.",
        "Beim Malnehmen addierst du die Hochzahlen. Beim Teilen subtrahierst du sie.",
      ),
    ],
    rule: say(
      "Deal with the numbers first, then with each letter in turn.",
      "Opera primero con los números y luego con cada letra.",
      "Occupe-toi d'abord des nombres, puis de chaque lettre.",
      "Rechne erst mit den Zahlen, dann mit jedem Buchstaben.",
    ),
    working: [`${written(expression)} = ${asPolynomial(multipliedOut(expression))}`],
  };
}

/** What multiplies what in a term such as −3(x + 2) or (x + 1)². */
function factorsIn(term: Expression): [Polynomial, Polynomial] | null {
  if (term.kind === "power" && written(term.right) === "2") return [multipliedOut(term.left), multipliedOut(term.left)];
  if (term.kind === "multiply") return [multipliedOut(term.left), multipliedOut(term.right)];
  if (term.kind !== "negative" || term.inner.kind !== "multiply") return null;
  return [multipliedOut({ kind: "negative", inner: term.inner.left }), multipliedOut(term.inner.right)];
}

export function expanding(expression: Expression, { say }: Voice): Material {
  const bracketed = termsOf(expression).filter((term) => partsOf(term).some((part) => part.kind === "brackets"));
  const factors = bracketed.map(factorsIn).filter((pair) => pair !== null);
  const products = factors.flatMap(([a, b]) =>
    [...a].flatMap((x) =>
      [...b].map((y) => ({
        sum: `${asSum([x])} × ${y[1].lt(0) ? `(${asSum([y])})` : asSum([y])}`,
        result: product(polynomialFrom([x]), polynomialFrom([y])),
      })),
    ),
  );
  const everyTerm = say(
    "Has every term in the brackets been multiplied?",
    "¿Has multiplicado todos los términos del paréntesis?",
    "As-tu multiplié chaque terme de la parenthèse ?",
    "Hast du jeden Term in der Klammer malgenommen?",
  );
  const signs = say(
    "Check the sign of each product. What do the signs make when multiplied?",
    "Revisa el signo de cada producto. ¿Qué dan los signos al multiplicarse?",
    "Vérifie le signe de chaque produit. Que donnent les signes multipliés ?",
    "Prüfe das Vorzeichen jedes Produkts. Was ergeben die Vorzeichen zusammen?",
  );
  const [head, last] = [[...(products[0]?.result ?? [])], [...(products.at(-1)?.result ?? [])]];
  const [outside, inside] = factors[0] ?? [];
  const slips = [
    slip(
      "multiplied only the first term",
      asPolynomial(polynomialFrom([...head, ...(outside?.size === 1 ? [...(inside ?? [])].slice(1) : last)])),
      everyTerm,
    ),
    slip(
      "sign",
      asPolynomial(
        polynomialFrom([
          ...multipliedOut(expression),
          ...last.map(([letters, value]) => [letters, value.mul(-2)] as const),
        ]),
      ),
      signs,
    ),
  ];
  return {
    stages: products.slice(0, 6).map(({ sum, result }) => stage(whatIs(say, sum), asPolynomial(result))),
    finish: addYourParts(say),
    questions: [
      say(
        "Draw a grid with the terms along its edges. What goes in each box?",
        "Dibuja la tabla con los términos en los bordes. ¿Qué va en cada casilla?",
        "Dessine la grille avec les termes sur les bords. Que mets-tu dans chaque case ?",
        "Zeichne die Tabelle mit den Termen am Rand. Was kommt in jedes Feld?",
      ),
      say(
        "What is each term in the brackets being multiplied by?",
        "¿Por qué se multiplica cada término del paréntesis?",
        "Par quoi chaque terme de la parenthèse est-il multiplié ?",
        "Womit wird jeder Term in der Klammer malgenommen?",
      ),
    ],
    nudges: [
      say(
        "Draw an arrow for every multiplication, and keep each sign with its term.",
        "Dibuja flechas para cada multiplicación y deja cada signo con su término.",
        "Trace des flèches pour chaque produit et garde chaque signe avec son terme.",
        "Zeichne Pfeile für jedes Produkt und lass jedes Vorzeichen bei seinem Term.",
      ),
    ],
    rule: say(
      "Multiply every term inside by every term outside, then collect like terms.",
      "Multiplica cada término de dentro por cada término de fuera y junta los semejantes.",
      "Multiplie chaque terme intérieur par chaque terme extérieur, puis réduis.",
      "Nimm jeden Term innen mit jedem Term außen mal und fasse zusammen.",
    ),
    slips: termsOf(expression).length === 1 && products.length > 1 ? slips : [],
    working: [
      ...products.map(({ sum, result }) => `${sum} = ${asPolynomial(result)}`),
      `${written(expression)} = ${asPolynomial(multipliedOut(expression))}`,
    ],
  };
}

export function substituting({ filled }: TaskOf<"substitute">, voice: Voice): Material {
  const { say } = voice;
  const material = stepByStep(filled, voice);
  return {
    ...material,
    questions: [
      say(
        "What does it look like with each letter swapped for its number?",
        "¿Cómo queda al cambiar cada letra por su número?",
        "Qu'obtiens-tu en remplaçant chaque lettre par son nombre ?",
        "Was steht da, wenn du für jeden Buchstaben seine Zahl einsetzt?",
      ),
      ...material.questions,
    ],
    nudges: [
      say(
        "A number written next to a letter multiplies it.",
        "El número pegado a la letra la multiplica.",
        "Le nombre collé à la lettre la multiplie.",
        "Die Zahl direkt vor dem Buchstaben bedeutet Mal.",
      ),
      ...material.nudges,
    ],
    working: [written(filled), ...material.working],
  };
}
