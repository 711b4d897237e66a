import type Fraction from "fraction.js";
import { asNumber, asOperand, SIGNS } from "../notation.ts";
import { type Material, signSlip, slip, stage, type Voice } from "./material.ts";

export function addingNegatives(kind: "add" | "subtract", a: Fraction, b: Fraction, { say }: Voice): Material {
  const move = kind === "add" ? b : b.neg();
  const [result, start, distance] = [a.add(move), asNumber(a), asNumber(move.abs())];
  const crossesZero = a.mul(result).lt(0);
  const way = say(
    `Start at ${start} on a number line. Which way do you move?`,
    `Sitúate en ${start} en la recta numérica. ¿Hacia dónde te mueves?`,
    `Place-toi sur ${start} sur la droite graduée. Dans quel sens vas-tu ?`,
    `Starte am Zahlenstrahl bei ${start}. In welche Richtung gehst du?`,
  );
  const toZero = say(
    `Start at ${start} on a number line. How many steps is it to 0?`,
    `Sitúate en ${start} en la recta numérica. ¿Cuántos pasos hay hasta el 0?`,
    `Place-toi sur ${start} sur la droite graduée. Combien de pas jusqu'à 0 ?`,
    `Starte am Zahlenstrahl bei ${start}. Wie viele Schritte sind es bis 0?`,
  );
  const reach = Math.ceil((Math.max(a.abs().valueOf(), result.abs().valueOf()) + 1) / 5) * 5;
  const plain = `${start} ${move.lt(0) ? "−" : "+"} ${distance}`;
  return {
    stages: crossesZero ? [stage(toZero, a.abs())] : [],
    finish: say(
      `You have ${distance} steps to take in all. Where do the rest take you?`,
      `En total das ${distance} pasos. ¿Adónde te llevan los que faltan?`,
      `Tu as ${distance} pas à faire en tout. Où te mènent les autres ?`,
      `Insgesamt gehst du ${distance} Schritte. Wohin bringen dich die übrigen?`,
    ),
    questions: [
      way,
      say(
        "Think of a thermometer. Is it getting warmer or colder?",
        "Piensa en el termómetro. ¿Sube o baja la temperatura?",
        "Pense au thermomètre. Fait-il plus chaud ou plus froid ?",
        "Denke ans Thermometer. Wird es wärmer oder kälter?",
      ),
    ],
    nudges: [
      b.lt(0)
        ? say(
            "Adding a negative moves you left. Taking away a negative moves you right.",
            "Sumar negativos te lleva a la izquierda. Restarlos, a la derecha.",
            "Ajouter du négatif fait aller à gauche. En soustraire fait aller à droite.",
            "Negatives addieren führt nach links. Negatives abziehen führt nach rechts.",
          )
        : say(
            "Adding moves you right and taking away moves you left, even among negative numbers.",
            "Sumar te lleva a la derecha y restar a la izquierda, también con negativos.",
            "Ajouter fait aller à droite et soustraire à gauche, même chez les négatifs.",
            "Plus führt nach rechts und Minus nach links, auch bei negativen Zahlen.",
          ),
      say(
        "Think of money: negative numbers are what you owe.",
        "Piensa en dinero: los negativos son lo que debes.",
        "Pense à l'argent : les négatifs sont ce que tu dois.",
        "Denke an Geld: Negative Zahlen sind Schulden.",
      ),
    ],
    rule: say(
      "Start at the first number on a number line, choose the direction, then count the steps.",
      "Sitúate en el primer número, elige la dirección y cuenta los pasos.",
      "Place-toi sur le premier nombre, choisis le sens, puis compte les pas.",
      "Starte bei der ersten Zahl, wähle die Richtung und zähle die Schritte.",
    ),
    slips: [
      signSlip(say, result),
      slip("moved the wrong way", a.sub(move), way),
      slip("moved the wrong way", move.sub(a), way),
    ],
    working: [
      ...(b.lt(0) ? [`${start} ${SIGNS[kind]} ${asOperand(b)} = ${plain}`] : []),
      ...(crossesZero
        ? [
            `${start} ${move.lt(0) ? "−" : "+"} ${asNumber(a.abs())} = 0`,
            `${distance} − ${asNumber(a.abs())} = ${asNumber(result.abs())}`,
          ]
        : []),
      `${plain} = ${asNumber(result)}`,
    ],
    diagram: {
      kind: "number-line",
      from: -reach,
      to: reach,
      ...(crossesZero ? { arrowFrom: a.valueOf(), arrowTo: 0 } : { marks: [0, a.valueOf()] }),
    },
  };
}

export function multiplyingNegatives(kind: "multiply" | "divide", a: Fraction, b: Fraction, { say }: Voice): Material {
  const result = kind === "multiply" ? a.mul(b) : a.div(b);
  return {
    questions: [
      say(
        "Look at the signs first. Are they the same or different?",
        "Mira primero los signos. ¿Son iguales o distintos?",
        "Regarde d'abord les signes. Sont-ils pareils ou différents ?",
        "Schau zuerst auf die Vorzeichen. Sind sie gleich oder verschieden?",
      ),
      say(
        "What would you get if there were no minus signs?",
        "¿Qué saldría si no hubiera signos negativos?",
        "Que trouverais-tu sans les signes négatifs ?",
        "Was käme ohne die Minuszeichen heraus?",
      ),
    ],
    nudges: [
      say(
        "Matching signs give a positive result. Different signs give a negative result.",
        "Signos iguales dan positivo. Signos distintos dan negativo.",
        "Des signes pareils donnent du positif. Des signes différents, du négatif.",
        "Gleiche Vorzeichen ergeben Plus. Verschiedene ergeben Minus.",
      ),
    ],
    rule: say(
      "Work it out without the signs, then decide the sign at the end.",
      "Calcula sin los signos y decide el signo al final.",
      "Calcule sans les signes, puis décide du signe à la fin.",
      "Rechne ohne Vorzeichen und bestimme das Vorzeichen am Schluss.",
    ),
    slips: [signSlip(say, result)],
    working: [
      `${asNumber(a.abs())} ${SIGNS[kind]} ${asNumber(b.abs())} = ${asNumber(result.abs())}`,
      `${asNumber(a)} ${SIGNS[kind]} ${asOperand(b)} = ${asNumber(result)}`,
    ],
  };
}
