import type Fraction from "fraction.js";
import { type Expression, valueOf as exactValue, partsOf } from "../expression.ts";
import { BOX, FLIPPED } from "../kinds/equations.ts";
import { asNumber, asOperand, asPolynomial, asTerm, written, writtenEquation } from "../notation.ts";
import { replaced } from "../numbers.ts";
import { coefficientOf, difference, type Polynomial, polynomialFrom, polynomialOf } from "../polynomial.ts";
import type { Equation, TaskOf } from "../task.ts";
import { type Material, type Say, type Stage, signSlip, slip, stage, type Voice } from "./material.ts";

export function bothSides(say: Say): string {
  return say(
    "Whatever you do to the left side, do to the right side too.",
    "Lo que hagas a la izquierda, hazlo también a la derecha.",
    "Ce que tu fais à gauche, fais-le aussi à droite.",
    "Was du links machst, machst du auch rechts.",
  );
}

function checking(say: Say): string {
  return say(
    "Put your number back into the question. Does it work?",
    "Pon tu número en el enunciado. ¿Funciona?",
    "Remets ton nombre dans l'énoncé. Est-ce que ça marche ?",
    "Setze deine Zahl in die Aufgabe ein. Stimmt es?",
  );
}

function removing(say: Say, letters: string, value: Fraction): string {
  const term = asTerm(letters, value.abs());
  return value.gt(0)
    ? say(
        `Take ${term} from both sides.`,
        `Resta ${term} en ambos lados.`,
        `Retire ${term} de chaque côté.`,
        `Ziehe auf beiden Seiten ${term} ab.`,
      )
    : say(
        `Add ${term} to both sides.`,
        `Suma ${term} en ambos lados.`,
        `Ajoute ${term} de chaque côté.`,
        `Addiere auf beiden Seiten ${term}.`,
      );
}

function dividingBy(say: Say, value: Fraction): string {
  const by = asNumber(value.n === 1n && value.d > 1n ? value.inverse() : value);
  return value.n === 1n && value.d > 1n
    ? say(
        `Multiply both sides by ${by}.`,
        `Multiplica ambos lados por ${by}.`,
        `Multiplie chaque côté par ${by}.`,
        `Nimm beide Seiten mit ${by} mal.`,
      )
    : say(
        `Divide both sides by ${by}.`,
        `Divide ambos lados entre ${by}.`,
        `Divise chaque côté par ${by}.`,
        `Teile beide Seiten durch ${by}.`,
      );
}

/** The moves of the balance method up to "ax = b", each with the line it leads to. */
function balancing(
  equation: Equation,
  letter: string,
  say: Say,
): { moves: Stage[]; slope: Fraction; constant: Fraction; right: Fraction } | null {
  let [left, right, relation] = [polynomialOf(equation.left), polynomialOf(equation.right), equation.relation];
  if (!left || !right) return null;
  const moves: Stage[] = [];
  const side = (polynomial: Polynomial): string =>
    asPolynomial(polynomial).replace(
      /^0\.(5|25|2|1)([a-z])/,
      (_, digits, name) => `${name}/${1 / Number(`0.${digits}`)}`,
    );
  const line = (a: Polynomial, b: Polynomial): string => `${side(a)} ${relation} ${side(b)}`;
  const parts = [equation.left, equation.right].flatMap(partsOf);
  if (parts.some((part) => part.kind === "brackets"))
    moves.push(
      stage(
        say(
          "Multiply out the brackets.",
          "Quita los paréntesis.",
          "Développe les parenthèses.",
          "Löse die Klammern auf.",
        ),
        line(left, right),
      ),
    );
  if (
    coefficientOf(right, letter).gt(coefficientOf(left, letter))
      ? coefficientOf(right, letter).gt(0)
      : !left.has(letter)
  ) {
    [left, right, relation] = [right, left, FLIPPED[relation]];
  }
  const constant = coefficientOf(left, "");
  for (const [letters, value] of [
    [letter, coefficientOf(right, letter)],
    ["", constant],
  ] as const) {
    if (value.equals(0)) continue;
    const term = polynomialFrom([[letters, value]]);
    [left, right] = [difference(left, term), difference(right, term)];
    moves.push(stage(removing(say, letters, value), line(left, right)));
  }
  return { moves, slope: coefficientOf(left, letter), constant, right: coefficientOf(right, "") };
}

export function linearEquation(task: TaskOf<"linear">, voice: Voice): Material {
  const { equation, letter, value } = task;
  const { say } = voice;
  const balanced = letter === BOX ? null : balancing(equation, letter, say);
  if (!balanced) return missingNumber(task, voice);
  const { moves, slope, constant, right } = balanced;
  const isScaled = !slope.equals(1);
  const whatNow = say("What does it say now?", "¿Cómo queda ahora?", "Qu'obtiens-tu ?", "Was steht jetzt da?");
  const opposite = say(
    "To undo something, do its opposite. Did you?",
    "Para deshacer algo se hace lo contrario. ¿Lo has hecho?",
    "Pour annuler, on fait l'opération inverse. L'as-tu faite ?",
    "Zum Rückgängigmachen brauchst du die Umkehrung. Hast du sie benutzt?",
  );
  const onTheWay = isScaled ? moves : moves.slice(0, -1);
  return {
    stages: onTheWay.map(({ ask, value: line }) => stage(`${ask} ${whatNow}`, line)),
    finish: say(
      `What is still being done to ${letter}, and how do you undo it?`,
      `¿Qué le falta a ${letter} para quedar sola, y cómo lo deshaces?`,
      `Que reste-t-il autour de ${letter}, et comment l'annuler ?`,
      `Was passiert noch mit ${letter}, und wie machst du es rückgängig?`,
    ),
    questions: [
      say(
        `What has been done to ${letter}, and in which order?`,
        `¿Qué se le ha hecho a ${letter}, y en qué orden?`,
        `Qu'a-t-on fait à ${letter}, et dans quel ordre ?`,
        `Was wurde mit ${letter} gemacht, und in welcher Reihenfolge?`,
      ),
      say(
        "Think of it as balanced scales. What could you do to each side to make it simpler?",
        "Piensa en la balanza. ¿Qué podrías hacer en cada lado para simplificarla?",
        "Pense à la balance. Que peux-tu faire de chaque côté pour simplifier ?",
        "Denke an die Waage. Was kannst du auf jeder Seite tun, damit es einfacher wird?",
      ),
    ],
    nudges: [
      ...onTheWay.map(({ ask }) => ask),
      say(
        "Adding undoes taking away, and dividing undoes multiplying. Undo the last thing first.",
        "Sumar deshace restar, y dividir deshace multiplicar. Deshaz primero lo último.",
        "Ajouter annule soustraire, et diviser annule multiplier. Annule d'abord la dernière opération.",
        "Plus hebt Minus auf, Geteilt hebt Mal auf. Mache das Letzte zuerst rückgängig.",
      ),
      ...(equation.relation === "="
        ? []
        : [
            say(
              "Dividing by a negative number turns the inequality sign round.",
              "Al dividir entre negativos, la desigualdad cambia de sentido.",
              "Diviser par du négatif retourne l'inégalité.",
              "Beim Teilen durch Negatives dreht sich das Zeichen um.",
            ),
          ]),
    ],
    rule: `${say("Get the letter on its own.", "Deja sola la letra.", "Isole la lettre.", "Bringe den Buchstaben allein auf seine Seite.")} ${bothSides(say)}`,
    slips: [
      slip("did not use the opposite operation", right.add(constant.mul(2)).div(slope), opposite),
      slip("did not use the opposite operation", right.mul(slope), opposite),
      slip("subtracted the coefficient", right.sub(slope), checking(say)),
      slip("changed only one side", right.add(constant).div(slope), bothSides(say)),
      signSlip(say, value),
    ],
    working: [...moves.map(({ ask, value: line }) => `${ask} ${line}`), ...(isScaled ? [dividingBy(say, slope)] : [])],
    diagram:
      equation.relation === "="
        ? { kind: "balance", left: written(equation.left), right: written(equation.right) }
        : null,
  };
}

/** The sum that undoes a one-step equation: 12 − 5 for 5 + □ = 12. */
function undoing({ left, right }: Equation): string | null {
  const [side, other] = exactValue(left) ? [right, left] : [left, right];
  const result = exactValue(other);
  if (!result || !("left" in side) || side.kind === "power") return null;
  const isFirst = side.left.kind === "letter";
  if (!isFirst && side.right.kind !== "letter") return null;
  const [known, shown] = [
    written(isFirst ? side.right : side.left),
    other.kind === "fraction" ? written(other) : asOperand(result),
  ];
  if (side.kind === "add" || side.kind === "multiply") return `${shown} ${side.kind === "add" ? "−" : "÷"} ${known}`;
  if (side.kind === "subtract") return isFirst ? `${shown} + ${known}` : `${known} − ${shown}`;
  return isFirst ? `${shown} × ${known}` : `${known} ÷ ${shown}`;
}

function missingNumber({ equation, value }: TaskOf<"linear">, { say }: Voice): Material {
  const number: Expression = { kind: "number", value, text: asOperand(value) };
  const fill = (side: Expression): Expression =>
    replaced(side, (part) => (part.kind === "letter" ? number : undefined));
  const [a, b] = [equation.left, equation.right]
    .flatMap(partsOf)
    .flatMap((part) => (part.kind === "number" ? [part.value] : []));
  const undo = undoing(equation);
  return {
    questions: [
      say(
        "Try a number in the gap. Does it make too much or too little?",
        "Prueba algún número en el hueco. ¿Te pasas o no llegas?",
        "Mets le nombre de ton choix dans la case. Est-ce trop ou pas assez ?",
        "Probiere irgendeine Zahl in der Lücke. Ist es zu viel oder zu wenig?",
      ),
      say(
        "Can you work backwards from the numbers you know?",
        "¿Puedes ir hacia atrás desde los números que conoces?",
        "Peux-tu repartir à l'envers depuis les nombres connus ?",
        "Kannst du von den bekannten Zahlen aus rückwärts rechnen?",
      ),
    ],
    nudges: [
      say(
        "Both sides of the equals sign must be worth the same.",
        "Ambos lados del igual deben valer lo mismo.",
        "Chaque côté du signe égal doit valoir autant.",
        "Beide Seiten vom Gleichheitszeichen müssen gleich viel wert sein.",
      ),
      say(
        "Draw a bar for the whole and mark the part you know.",
        "Dibuja la barra del total y marca la parte que conoces.",
        "Dessine la barre du total et marque la partie connue.",
        "Zeichne das Ganze als Streifen und markiere den bekannten Teil.",
      ),
    ],
    rule: say(
      "Work backwards: adding and taking away undo each other, and so do multiplying and dividing.",
      "Ve hacia atrás: sumar y restar se deshacen, igual que multiplicar y dividir.",
      "Repars à l'envers : ajouter et soustraire s'annulent, comme multiplier et diviser.",
      "Rechne rückwärts: Plus und Minus heben sich auf, Mal und Geteilt auch.",
    ),
    slips:
      a && b
        ? [a.add(b), a.sub(b).abs(), a.mul(b)].map((each) => slip("did not work backwards", each, checking(say)))
        : [],
    working: [
      ...(undo ? [`${undo} = ${asNumber(value)}`] : []),
      writtenEquation({ ...equation, left: fill(equation.left), right: fill(equation.right) }),
    ].slice(0, /\d[a-z]/.test(writtenEquation(equation)) ? -1 : undefined),
    diagram: { kind: "balance", left: written(equation.left), right: written(equation.right) },
  };
}
