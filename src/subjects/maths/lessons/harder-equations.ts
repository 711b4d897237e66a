import { isolated, oneSided } from "../kinds/equations.ts";
import { asFraction, asNumber, asPolynomial, asSum } from "../notation.ts";
import { coefficientOf, difference, type Polynomial, polynomialFrom, scaled } from "../polynomial.ts";
import type { TaskOf } from "../task.ts";
import { bothSides } from "./equations.ts";
import { type Material, slip, stage, type Voice } from "./material.ts";

export function quadraticEquation({ equation, letter, roots }: TaskOf<"quadratic">, { say }: Voice): Material {
  const polynomial = oneSided(equation) ?? polynomialFrom([]);
  const monic = scaled(polynomial, coefficientOf(polynomial, letter + letter).inverse());
  const [sum, product] = [asNumber(coefficientOf(monic, letter)), asNumber(coefficientOf(monic, ""))];
  const brackets = roots.map(
    (root) =>
      `(${asSum(
        polynomialFrom([
          [letter, root.mul(0).add(1)],
          ["", root.neg()],
        ]),
      )})`,
  );
  const pair = say(
    `Which pair of numbers multiplies to ${product} and adds to ${sum}?`,
    `¿Qué pareja de números da ${product} al multiplicar y ${sum} al sumar?`,
    `Quelle paire de nombres a pour produit ${product} et pour somme ${sum} ?`,
    `Welches Zahlenpaar hat das Produkt ${product} und die Summe ${sum}?`,
  );
  const negativeToo = say(
    "Could a negative number work as well?",
    "¿Podría valer también algún negativo?",
    "Les négatifs pourraient-ils marcher aussi ?",
    "Könnte auch etwas Negatives passen?",
  );
  const solveEach = say(
    "What value of the letter makes each bracket vanish?",
    "¿Qué valor de la letra anula cada paréntesis?",
    "Quelle valeur de la lettre annule chaque parenthèse ?",
    "Für welchen Wert verschwindet jede Klammer?",
  );
  return {
    questions: monic.has(letter)
      ? [
          pair,
          say(
            "How could you write it as a pair of brackets multiplied together?",
            "¿Cómo lo escribirías como producto de paréntesis?",
            "Comment l'écrire comme produit de parenthèses ?",
            "Wie schreibst du es als Produkt von Klammern?",
          ),
          solveEach,
        ]
      : [
          say(
            "Get the squared letter on its own. What undoes squaring?",
            "Deja solo el cuadrado. ¿Qué deshace elevar al cuadrado?",
            "Isole le carré. Qu'est-ce qui annule le carré ?",
            "Stelle das Quadrat frei. Was macht das Quadrieren rückgängig?",
          ),
          negativeToo,
        ],
    nudges: [
      say(
        "A quadratic can have more than a single solution, so check for another.",
        "Puede haber varias soluciones, así que busca si hay otra.",
        "Il peut y avoir plusieurs solutions : cherche s'il y en a d'autres.",
        "Es kann mehrere Lösungen geben, also suche weiter.",
      ),
    ],
    rule: say(
      "Move everything to the same side, factorise, then find what makes each bracket vanish.",
      "Pasa todo al mismo lado, factoriza y busca qué anula cada paréntesis.",
      "Mets tout du même côté, factorise, puis cherche ce qui annule chaque parenthèse.",
      "Bringe alles auf dieselbe Seite, faktorisiere und suche, wann jede Klammer verschwindet.",
    ),
    slips: [
      slip(
        "sign",
        roots
          .map((root) => `${letter} = ${asFraction(root.neg())}`)
          .reverse()
          .join(" or "),
        solveEach,
      ),
    ].filter(() => monic.has(letter)),
    working: [`${asPolynomial(monic)} = 0`, `${brackets.join("")} = 0`],
  };
}

export function simultaneousEquations(
  { equations, letters: [x, y], values }: TaskOf<"simultaneous">,
  { say }: Voice,
): Material {
  const [p = polynomialFrom([]), q = p] = equations.map((each) => oneSided(each) ?? polynomialFrom([]));
  const shared = coefficientOf(p, y).gcd(coefficientOf(q, y));
  const [first, second] = [scaled(p, coefficientOf(q, y).div(shared)), scaled(q, coefficientOf(p, y).div(shared))];
  const line = (polynomial: Polynomial): string => {
    const upright = scaled(polynomial, coefficientOf(polynomial, x).lt(0) ? -1 : 1);
    return `${asSum([...upright].filter(([letters]) => letters).sort())} = ${asNumber(coefficientOf(upright, "").neg())}`;
  };
  const withY = p.has(y) ? p : q;
  const filled = polynomialFrom([
    [y, coefficientOf(withY, y)],
    ["", coefficientOf(withY, "").add(coefficientOf(withY, x).mul(values[0]))],
  ]);
  const without = say(
    `Add or subtract the equations, multiplying first if you must, so that ${y} disappears. What is left?`,
    `Suma o resta las ecuaciones, multiplicando antes si hace falta, para que desaparezca ${y}. ¿Qué queda?`,
    `Ajoute ou soustrais les équations, en multipliant avant si besoin, pour éliminer ${y}. Que reste-t-il ?`,
    `Addiere oder subtrahiere die Gleichungen, wenn nötig nach dem Malnehmen, sodass ${y} wegfällt. Was bleibt?`,
  );
  return {
    stages: [stage(without, line(difference(first, second)))],
    finish: say(
      `Solve that, then put ${x} back into either equation. What do you get?`,
      `Resuélvela y sustituye ${x} en cualquiera de las ecuaciones. ¿Qué te sale?`,
      `Résous-la, puis remplace ${x} dans l'équation de ton choix. Que trouves-tu ?`,
      `Löse das und setze ${x} dann wieder ein. Was kommt heraus?`,
    ),
    questions: [
      say(
        "Which letter has matching numbers in front of it, or nearly?",
        "¿Qué letra tiene coeficientes iguales o fáciles de igualar?",
        "Quelle lettre a des coefficients égaux, ou presque ?",
        "Bei welchem Buchstaben passen die Zahlen davor schon fast zusammen?",
      ),
      say(
        "Could you get a letter on its own and put that into the other equation?",
        "¿Podrías despejar alguna letra y sustituirla en la otra ecuación?",
        "Peux-tu isoler l'inconnue de ton choix et la remplacer dans l'autre équation ?",
        "Kannst du nach irgendeiner Variablen auflösen und sie in die andere Gleichung einsetzen?",
      ),
    ],
    nudges: [
      say(
        `Multiply the equations until their ${y} terms match. Subtract if the signs are the same, and add if not.`,
        `Multiplica las ecuaciones hasta igualar los términos en ${y}. Resta si tienen igual signo; si no, suma.`,
        `Multiplie les équations pour égaliser les termes en ${y}. Soustrais s'ils ont le même signe, sinon ajoute.`,
        `Multipliziere die Gleichungen, bis die Terme mit ${y} passen. Subtrahiere bei gleichem Vorzeichen, sonst addiere.`,
      ),
    ],
    rule: say(
      "Get rid of a letter, solve for the other, then substitute back.",
      "Elimina alguna letra, halla la otra y sustituye.",
      "Élimine l'inconnue de ton choix, trouve l'autre, puis remplace.",
      "Lass zuerst etwas wegfallen, löse dann und setze zurück ein.",
    ),
    working: [
      ...new Set([
        ...[first, second].filter((each) => each.size > 0).map(line),
        line(difference(first, second)),
        `${x} = ${asNumber(values[0])}`,
        line(filled),
      ]),
    ],
  };
}

export function rearranging({ equation, letter }: TaskOf<"rearrange">, { say }: Voice): Material {
  const parts = isolated(equation, letter);
  return {
    questions: [
      say(
        `What has been done to ${letter}, and in which order?`,
        `¿Qué se le ha hecho a ${letter}, y en qué orden?`,
        `Qu'a-t-on fait à ${letter}, et dans quel ordre ?`,
        `Was wurde mit ${letter} gemacht, und in welcher Reihenfolge?`,
      ),
      say(
        "What would you do first if the other letters were numbers?",
        "¿Qué harías primero si las otras letras fueran números?",
        "Que ferais-tu d'abord si les autres lettres étaient des nombres ?",
        "Was würdest du zuerst tun, wenn die anderen Buchstaben Zahlen wären?",
      ),
    ],
    nudges: [
      say(
        `Move every term without ${letter} to the other side first.`,
        `Pasa primero al otro lado los términos sin ${letter}.`,
        `Passe d'abord de l'autre côté les termes sans ${letter}.`,
        `Bringe zuerst alle Terme ohne ${letter} auf die andere Seite.`,
      ),
      bothSides(say),
    ],
    rule: say(
      "Undo each operation in reverse order until the letter is on its own.",
      "Deshaz cada operación en orden inverso hasta dejar sola la letra.",
      "Annule les opérations dans l'ordre inverse jusqu'à isoler la lettre.",
      "Mache alles in umgekehrter Reihenfolge rückgängig, bis der Buchstabe allein steht.",
    ),
    working: parts ? [`${asSum([parts.term])} = ${asSum(parts.rest)}`] : [],
  };
}
