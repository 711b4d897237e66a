import Fraction from "fraction.js";
import { asFraction, SIGNS } from "../notation.ts";
import { barsOf, simplified, type Terms, topHeavyStages, topHeavyWorking } from "./fraction-terms.ts";
import { type Material, type Stage, slip, stage, type Voice } from "./material.ts";

export function addingFractions(kind: "add" | "subtract", a: Terms, b: Terms, { say }: Voice): Material {
  const bottom = new Fraction(a.bottom).lcm(b.bottom).n;
  const combine = (x: bigint, y: bigint): bigint => (kind === "add" ? x + y : x - y);
  const topOf = (each: Terms): bigint => (each.top * bottom) / each.bottom;
  const toChange = [a, b].filter((each) => each.bottom !== bottom);
  const common = say(
    `The pieces need to be the same size. What is the smallest number that ${a.bottom} and ${b.bottom} both go into?`,
    `Los trozos deben ser iguales. ¿Cuál es el menor múltiplo común de ${a.bottom} y ${b.bottom}?`,
    `Les parts doivent avoir la même taille. Quel est le plus petit multiple commun à ${a.bottom} et ${b.bottom} ?`,
    `Die Stücke müssen gleich groß sein. Was ist der Hauptnenner für ${a.bottom} und ${b.bottom}?`,
  );
  const rewrite = (each: Terms): Stage =>
    stage(
      say(
        `How do you write ${each.shown} with ${bottom} on the bottom?`,
        `¿Cómo escribes ${each.shown} con denominador ${bottom}?`,
        `Comment écris-tu ${each.shown} avec le dénominateur ${bottom} ?`,
        `Wie schreibst du ${each.shown} mit dem Nenner ${bottom}?`,
      ),
      `${topOf(each)}/${bottom}`,
    );
  const sameSize = say(
    "The bottom number is the size of the pieces. Does that size change when you put pieces together or take some away?",
    "El denominador es el tamaño de los trozos. ¿Cambia ese tamaño al juntar o quitar trozos?",
    "Le dénominateur donne la taille des parts. Change-t-elle quand on en ajoute ou en enlève ?",
    "Der Nenner ist die Größe der Stücke. Ändert sie sich, wenn Stücke dazu- oder wegkommen?",
  );
  const scaleTop = say(
    "When you changed the bottom number, did you change the top in the same way?",
    "Al cambiar el denominador, ¿cambiaste igual el numerador?",
    "En changeant le dénominateur, as-tu changé le numérateur de la même façon ?",
    "Hast du beim Erweitern auch den Zähler verändert?",
  );
  const tops = combine(a.top, b.top);
  const bottoms = combine(a.bottom, b.bottom);
  return {
    stages: [
      ...topHeavyStages(say, a, b),
      ...(toChange.length > 0 ? [stage(common, String(bottom)), ...toChange.map(rewrite)] : []),
    ],
    finish: say(
      "Now the pieces match, so work with the top numbers. What do you get?",
      "Ya son trozos iguales: opera con los numeradores. ¿Qué te sale?",
      "Les parts sont pareilles : calcule avec les numérateurs. Que trouves-tu ?",
      "Jetzt passen die Stücke, also rechne mit den Zählern. Was kommt heraus?",
    ),
    questions: [
      say(
        "Look at the bottom numbers. Are the pieces the same size?",
        "Mira los denominadores. ¿Son trozos del mismo tamaño?",
        "Regarde les dénominateurs. Les parts ont-elles la même taille ?",
        "Schau auf die Nenner. Sind die Stücke gleich groß?",
      ),
      say(
        "Picture each fraction as slices of pizza. How many equal slices do you end up with?",
        "Imagina cada fracción como porciones de pizza. ¿Con cuántas porciones iguales acabas?",
        "Imagine chaque fraction en parts de pizza. Combien de parts égales as-tu à la fin ?",
        "Stell dir die Brüche als Pizzastücke vor. Wie viele gleiche Stücke hast du am Ende?",
      ),
    ],
    nudges:
      toChange.length > 0
        ? [
            say(
              `Rewrite the fractions so that each has ${bottom} on the bottom.`,
              `Escribe las fracciones con denominador ${bottom}.`,
              `Mets les fractions au dénominateur ${bottom}.`,
              `Bringe die Brüche auf den Nenner ${bottom}.`,
            ),
            say(
              "Whatever you multiply the bottom by, multiply the top by too.",
              "Multiplica el numerador por lo mismo que el denominador.",
              "Multiplie le haut par le même nombre que le bas.",
              "Nimm den Zähler mit derselben Zahl mal wie den Nenner.",
            ),
          ]
        : [
            say(
              "The pieces are already the same size, so only the top number changes.",
              "Los trozos ya son iguales, así que solo cambia el numerador.",
              "Les parts ont déjà la même taille : seul le numérateur change.",
              "Die Stücke sind schon gleich groß, also ändert sich nur der Zähler.",
            ),
          ],
    rule: say(
      "Make the bottom numbers match, then work with the tops and keep the bottom.",
      "Iguala los denominadores, opera con los numeradores y deja el denominador.",
      "Mets au même dénominateur, calcule avec les numérateurs et garde le dénominateur.",
      "Mache die Nenner gleich, rechne mit den Zählern und behalte den Nenner.",
    ),
    slips: [
      ...(bottoms === 0n
        ? []
        : [
            slip(
              kind === "add" ? "added the denominators" : "subtracted the denominators",
              asFraction(new Fraction(tops, bottoms)),
              sameSize,
            ),
          ]),
      slip("changed only the denominator", asFraction(new Fraction(tops, bottom)), scaleTop),
    ],
    working: [
      ...topHeavyWorking(a, b),
      ...toChange.map((each) => `${each.shown} = ${topOf(each)}/${bottom}`),
      `${topOf(a)}/${bottom} ${SIGNS[kind]} ${topOf(b)}/${bottom} = ${simplified(combine(topOf(a), topOf(b)), bottom).replace("-", "−")}`,
    ],
    diagram: barsOf(a, b),
  };
}
