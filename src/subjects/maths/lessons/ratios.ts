import { asRatio } from "../kinds/proportion.ts";
import { asNumber } from "../notation.ts";
import { highestCommonFactor, total } from "../numbers.ts";
import type { TaskOf } from "../task.ts";
import { type Material, slip, stage, type Voice } from "./material.ts";

export function simplifyingRatio({ parts }: TaskOf<"simplifyRatio">, { say }: Voice): Material {
  const factor = highestCommonFactor(parts);
  const order = say(
    "Are your numbers in the same order as in the question?",
    "¿Están tus números en el mismo orden que en el enunciado?",
    "Tes nombres sont-ils dans le même ordre que dans l'énoncé ?",
    "Stehen deine Zahlen in derselben Reihenfolge wie in der Aufgabe?",
  );
  return {
    stages: [
      stage(
        say(
          "What is the biggest number that goes into every part of the ratio?",
          "¿Cuál es el mayor número que divide a todas las partes?",
          "Quel est le plus grand nombre qui divise chaque terme ?",
          "Was ist die größte Zahl, die in jeden Teil passt?",
        ),
        factor,
      ),
    ],
    finish: say(
      "Divide every part by it. What ratio do you get?",
      "Divide cada parte entre ese número. ¿Qué razón te sale?",
      "Divise chaque terme par ce nombre. Quel ratio obtiens-tu ?",
      "Teile jeden Teil dadurch. Welches Verhältnis kommt heraus?",
    ),
    questions: [
      say(
        "Which times table has all these numbers in it?",
        "¿En qué tabla están todos estos números?",
        "Dans quelle table trouves-tu tous ces nombres ?",
        "In welcher Reihe kommen alle diese Zahlen vor?",
      ),
    ],
    nudges: [
      say(
        "A ratio simplifies just as a fraction does.",
        "Las razones se simplifican igual que las fracciones.",
        "Les ratios se simplifient comme les fractions.",
        "Verhältnisse kürzt du wie Brüche.",
      ),
    ],
    rule: say(
      "Divide every part by the same number until nothing else goes into them all.",
      "Divide todas las partes entre el mismo número mientras se pueda.",
      "Divise tous les termes par le même nombre tant que c'est possible.",
      "Teile alle Teile durch dieselbe Zahl, solange es geht.",
    ),
    slips: [slip("reversed the ratio", asRatio(parts.map((part) => part.div(factor)).reverse()), order)],
    working: parts.map((part) => `${asNumber(part)} ÷ ${asNumber(factor)} = ${asNumber(part.div(factor))}`),
  };
}

export function sharingInRatio({ amount, parts }: TaskOf<"shareRatio">, { say }: Voice): Material {
  const count = total(parts);
  const each = amount.div(count);
  return {
    stages: [
      stage(
        say(
          "How many equal parts does the ratio have altogether?",
          "¿Cuántas partes iguales tiene la razón en total?",
          "Combien de parts égales le ratio a-t-il en tout ?",
          "Wie viele gleiche Teile hat das Verhältnis insgesamt?",
        ),
        count,
      ),
      stage(
        say(
          `Share ${asNumber(amount)} between those parts. What is each part worth?`,
          `Reparte ${asNumber(amount)} entre esas partes. ¿Cuánto vale cada parte?`,
          `Partage ${asNumber(amount)} entre ces parts. Que vaut chaque part ?`,
          `Verteile ${asNumber(amount)} auf diese Teile. Was ist jeder Teil wert?`,
        ),
        each,
      ),
    ],
    finish: say(
      "Use the ratio to hand the parts out. What is each share?",
      "Reparte las partes según la razón. ¿Cuánto le toca a cada cual?",
      "Distribue les parts selon le ratio. Combien reçoit chacun ?",
      "Verteile die Teile nach dem Verhältnis. Wie groß ist jeder Anteil?",
    ),
    questions: [
      say(
        "Draw a box for every part. How could you fill the boxes equally?",
        "Dibuja cajas, tantas como partes. ¿Cómo las llenarías por igual?",
        "Dessine autant de cases que de parts. Comment les remplir également ?",
        "Zeichne für jeden Teil Kästchen. Wie füllst du sie gleichmäßig?",
      ),
    ],
    nudges: [
      say(
        "Your shares must add back up to the whole amount.",
        "Lo repartido debe sumar la cantidad total.",
        "Tes résultats doivent redonner le total.",
        "Deine Anteile müssen zusammen das Ganze ergeben.",
      ),
    ],
    rule: say(
      "Add the parts, find what each part is worth, then multiply.",
      "Suma las partes, halla cuánto vale cada parte y multiplica.",
      "Additionne les parts, trouve la valeur de chacune, puis multiplie.",
      "Addiere die Teile, bestimme den Wert je Teil und nimm dann mal.",
    ),
    working: [
      `${parts.map(asNumber).join(" + ")} = ${asNumber(count)}`,
      `${asNumber(amount)} ÷ ${asNumber(count)} = ${asNumber(each)}`,
      ...parts.map((part) => `${asNumber(part)} × ${asNumber(each)} = ${asNumber(part.mul(each))}`),
    ],
    diagram: {
      kind: "fraction-bars",
      bars: [{ parts: count.valueOf(), shaded: parts[0]?.valueOf() ?? 0, label: asNumber(amount) }],
    },
  };
}
