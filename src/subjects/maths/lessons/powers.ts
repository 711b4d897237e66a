import type Fraction from "fraction.js";
import { asNumber, asOperand, raised } from "../notation.ts";
import type { TaskOf } from "../task.ts";
import { type Material, signSlip, slip, stage, type Voice, whatIs } from "./material.ts";

export function powers(base: Fraction, exponent: Fraction, result: Fraction, { say }: Voice): Material {
  const count = exponent.d === 1n && exponent.gt(1) && exponent.lte(10) ? exponent.valueOf() : 0;
  const shown = asOperand(base).replace(/^\d+\/\d+$/, "($&)");
  const rungs = Array.from({ length: Math.max(0, count - 1) }, (_, index) => ({
    sum: `${asOperand(base.pow(index + 1))} × ${shown}`,
    value: base.pow(index + 2),
  }));
  const meaning = say(
    "What does the small raised number tell you to do?",
    "¿Qué te indica el número pequeño de arriba?",
    "Que t'indique le petit nombre en haut ?",
    "Was sagt dir die kleine Hochzahl?",
  );
  return {
    stages: rungs.slice(0, -1).map(({ sum, value }) => stage(whatIs(say, sum), value)),
    finish: say(
      `Multiply by ${shown} again. What do you get?`,
      `Multiplica otra vez por ${shown}. ¿Qué te sale?`,
      `Multiplie encore par ${shown}. Que trouves-tu ?`,
      `Nimm noch mal mit ${shown} mal. Was kommt heraus?`,
    ),
    questions: [
      meaning,
      say(
        "How would you write this out with times signs?",
        "¿Cómo lo escribirías con signos de multiplicar?",
        "Comment l'écrirais-tu avec des signes de multiplication ?",
        "Wie schreibst du das mit Malzeichen aus?",
      ),
    ],
    nudges: [
      count
        ? say(
            `The raised number counts the copies of ${shown} that you multiply together.`,
            `El exponente cuenta las copias de ${shown} que multiplicas.`,
            `L'exposant compte les copies de ${shown} que tu multiplies.`,
            `Die Hochzahl zählt, wie oft ${shown} als Faktor vorkommt.`,
          )
        : say(
            "Each step down in the power divides by the base. A fractional power is a root.",
            "Cada vez que baja el exponente, divides entre la base. Si es fracción, hay raíz.",
            "Chaque fois que l'exposant baisse, on divise par la base. S'il est fractionnaire, pense aux racines.",
            "Sinkt die Hochzahl, teilst du durch die Basis. Brüche als Hochzahl sind Wurzeln.",
          ),
    ],
    rule: say(
      "A power means multiplying a number by itself, step by step.",
      "La potencia es multiplicar el número por sí mismo, paso a paso.",
      "La puissance, c'est multiplier le nombre par lui-même, pas à pas.",
      "Potenzieren heißt, die Zahl Schritt für Schritt mit sich selbst malzunehmen.",
    ),
    slips: [slip("multiplied by the power", base.mul(exponent), meaning), signSlip(say, result)],
    working: count
      ? rungs.map(({ sum, value }) => `${sum} = ${asNumber(value)}`)
      : [`${shown}^(${asNumber(exponent)}) = ${asNumber(result)}`],
    diagram: count === 2 ? { kind: "array", rows: base.valueOf(), columns: base.valueOf() } : null,
  };
}

export function roots(inside: Fraction, degree: 2 | 3, result: Fraction, { say }: Voice): Material {
  const guess = result.gt(10) ? 10 : result.gt(5) ? 5 : 0;
  const tried = guess + raised(degree);
  const check = say(
    "Check by multiplying your number by itself. Do you get back to the number under the root?",
    "Compruébalo multiplicando tu número por sí mismo. ¿Vuelves al número de dentro?",
    "Vérifie en multipliant ton nombre par lui-même. Retrouves-tu le nombre sous la racine ?",
    "Nimm deine Zahl zur Probe mit sich selbst mal. Kommst du auf die Zahl unter der Wurzel?",
  );
  return {
    stages: guess
      ? [
          stage(
            `${say("Let's try a number and see.", "Probemos con algún número.", "Faisons des essais.", "Wir probieren etwas aus.")} ${whatIs(say, tried)}`,
            guess ** degree,
          ),
        ]
      : [],
    finish: say(
      `Compare that with ${asNumber(inside)}. Which number will you try next?`,
      `Compáralo con ${asNumber(inside)}. ¿Qué número probarás ahora?`,
      `Compare avec ${asNumber(inside)}. Quel nombre essaies-tu ensuite ?`,
      `Vergleiche das mit ${asNumber(inside)}. Welche Zahl probierst du als Nächstes?`,
    ),
    questions: [
      degree === 2
        ? say(
            `A square has an area of ${asNumber(inside)}. How long is its side?`,
            `El área del cuadrado es ${asNumber(inside)}. ¿Cuánto mide su lado?`,
            `L'aire du carré vaut ${asNumber(inside)}. Combien mesure son côté ?`,
            `Das Quadrat hat die Fläche ${asNumber(inside)}. Wie lang ist seine Seite?`,
          )
        : say(
            `A cube has a volume of ${asNumber(inside)}. How long is its edge?`,
            `El volumen del cubo es ${asNumber(inside)}. ¿Cuánto mide su arista?`,
            `Le volume du cube vaut ${asNumber(inside)}. Combien mesure son arête ?`,
            `Der Würfel hat das Volumen ${asNumber(inside)}. Wie lang ist seine Kante?`,
          ),
      say(
        "Which power does this root undo?",
        "¿Qué potencia deshace esta raíz?",
        "Quelle puissance cette racine annule-t-elle ?",
        "Welche Potenz macht diese Wurzel rückgängig?",
      ),
    ],
    nudges: [
      say(
        "Make a guess and test it. Then go higher or lower.",
        "Prueba algún número y compruébalo. Luego sube o baja.",
        "Essaie et vérifie. Puis monte ou descends.",
        "Rate und prüfe. Gehe dann höher oder tiefer.",
      ),
    ],
    rule: say(
      "A root undoes a power, so look for the number that was multiplied by itself.",
      "La raíz deshace la potencia: busca el número que se multiplicó por sí mismo.",
      "La racine annule la puissance : cherche le nombre multiplié par lui-même.",
      "Die Wurzel kehrt die Potenz um: Suche die Zahl, die mit sich selbst malgenommen wurde.",
    ),
    slips: [
      slip("divided instead of finding the root", inside.div(degree), check),
      slip("found the power instead", inside.pow(degree), check),
    ],
    working: [`${Array(degree).fill(asOperand(result)).join(" × ")} = ${asNumber(inside)}`],
  };
}

export function surds({ inside, outside }: TaskOf<"surd">, { say }: Voice): Material {
  const square = outside.mul(outside);
  return {
    stages: [
      stage(
        say(
          `What is the biggest square number that goes into ${inside}?`,
          `¿Cuál es el mayor cuadrado perfecto que divide a ${inside}?`,
          `Quel est le plus grand carré parfait qui divise ${inside} ?`,
          `Was ist die größte Quadratzahl, die ${inside} teilt?`,
        ),
        square,
      ),
    ],
    finish: say(
      "Its root can come outside. What does that leave you with?",
      "Su raíz puede salir fuera. ¿Cómo queda?",
      "Sa racine peut sortir. Qu'obtiens-tu ?",
      "Ihre Wurzel darf nach vorn. Was steht dann da?",
    ),
    questions: [
      say(
        "Which factor pairs does the number under the root have?",
        "¿Qué parejas de factores tiene el número de dentro?",
        "Quelles paires de facteurs a le nombre sous la racine ?",
        "Welche Faktorpaare hat die Zahl unter der Wurzel?",
      ),
    ],
    nudges: [
      say(
        "The root of a product is the product of the roots.",
        "La raíz del producto es el producto de las raíces.",
        "La racine du produit est le produit des racines.",
        "Die Wurzel des Produkts ist das Produkt der Wurzeln.",
      ),
    ],
    rule: say(
      "Find the biggest square factor and take its root outside.",
      "Busca el mayor factor cuadrado y saca su raíz.",
      "Trouve le plus grand facteur carré et sors sa racine.",
      "Suche den größten Quadratfaktor und ziehe seine Wurzel heraus.",
    ),
    working: [`${inside} = ${square} × ${inside.div(square)}`, `√${square} = ${outside}`],
  };
}
