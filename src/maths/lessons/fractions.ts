import Fraction from "fraction.js";
import { asFraction, asNumber, SIGNS } from "../notation.ts";
import { barsOf, simplified, type Terms, topHeavyStages, topHeavyWorking } from "./fraction-terms.ts";
import { type Material, type Stage, slip, stage, type Voice, whatIs } from "./material.ts";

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

export function multiplyingFractions(a: Terms, b: Terms, { say }: Voice): Material {
  const [top, bottom] = [a.top * b.top, a.bottom * b.bottom];
  const both = say(
    "Did you multiply top by top and bottom by bottom?",
    "¿Has multiplicado numerador por numerador y denominador por denominador?",
    "As-tu multiplié le haut par le haut et le bas par le bas ?",
    "Hast du Zähler mal Zähler und Nenner mal Nenner gerechnet?",
  );
  return {
    stages: [
      ...topHeavyStages(say, a, b),
      stage(
        `${say("Start with the top numbers.", "Empieza por los numeradores.", "Commence par les numérateurs.", "Beginne mit den Zählern.")} ${whatIs(say, `${a.top} × ${b.top}`)}`,
        String(top),
      ),
      stage(
        `${say("Now the bottom numbers.", "Ahora los denominadores.", "Maintenant, les dénominateurs.", "Jetzt die Nenner.")} ${whatIs(say, `${a.bottom} × ${b.bottom}`)}`,
        String(bottom),
      ),
    ],
    finish: say(
      "Put those together as a fraction. Can it be simplified?",
      "Forma con ellos la fracción. ¿Se puede simplificar?",
      "Forme la fraction avec ces nombres. Peut-on la simplifier ?",
      "Bilde daraus den Bruch. Kannst du ihn kürzen?",
    ),
    questions: [
      say(
        `Draw ${b.shown} of a bar. How would you shade ${a.shown} of that?`,
        `Dibuja ${b.shown} de la barra. ¿Cómo colorearías ${a.shown} de eso?`,
        `Dessine ${b.shown} de la barre. Comment en colorier ${a.shown} ?`,
        `Zeichne ${b.shown} vom Streifen. Wie färbst du ${a.shown} davon?`,
      ),
      say(
        "Can you cancel anything on the top with anything on the bottom first?",
        "¿Puedes simplificar antes algo de arriba con algo de abajo?",
        "Peux-tu d'abord simplifier entre le haut et le bas ?",
        "Kannst du vorher etwas kürzen?",
      ),
    ],
    nudges: [
      say(
        "You do not need matching bottom numbers to multiply.",
        "Para multiplicar no hace falta igualar denominadores.",
        "Pour multiplier, pas besoin du même dénominateur.",
        "Zum Malnehmen brauchst du keinen gemeinsamen Nenner.",
      ),
    ],
    rule: say(
      "Multiply the tops, multiply the bottoms, then simplify.",
      "Multiplica los numeradores, multiplica los denominadores y simplifica.",
      "Multiplie les numérateurs, multiplie les dénominateurs, puis simplifie.",
      "Zähler mal Zähler, Nenner mal Nenner, dann kürzen.",
    ),
    slips: [
      slip("kept the denominator", asFraction(new Fraction(top, a.bottom)), both),
      slip("added instead of multiplying", asFraction(new Fraction(a.top + b.top, a.bottom + b.bottom)), both),
      ...(b.top ? [slip("cross-multiplied", asFraction(new Fraction(a.top * b.bottom, a.bottom * b.top)), both)] : []),
    ],
    working: [
      ...topHeavyWorking(a, b),
      `${a.top} × ${b.top} = ${top}`,
      `${a.bottom} × ${b.bottom} = ${bottom}`,
      `${a.shown} × ${b.shown} = ${simplified(top, bottom)}`,
    ],
    diagram: barsOf(a, b),
  };
}

export function dividingFractions(a: Terms, b: Terms, { say }: Voice): Material {
  const flipped = `${b.bottom}/${b.top}`;
  const whichFlips = say(
    "Which fraction should be turned upside down?",
    "¿A qué fracción hay que darle la vuelta?",
    "Quelle fraction faut-il inverser ?",
    "Von welchem Bruch brauchst du den Kehrwert?",
  );
  return {
    stages: [
      ...topHeavyStages(say, a, b),
      stage(
        say(
          `What is ${b.shown} turned upside down?`,
          `¿Cuál es la inversa de ${b.shown}?`,
          `Quel est l'inverse de ${b.shown} ?`,
          `Was ist der Kehrwert von ${b.shown}?`,
        ),
        flipped,
      ),
    ],
    finish: say(
      "Now multiply the first number by that. What do you get?",
      "Ahora multiplica el primer número por eso. ¿Qué te sale?",
      "Multiplie maintenant le premier nombre par cela. Que trouves-tu ?",
      "Nimm jetzt die erste Zahl damit mal. Was kommt heraus?",
    ),
    questions: [
      say(
        `How many times would ${b.shown} fit into ${a.shown}?`,
        `¿Cuántas veces cabe ${b.shown} en ${a.shown}?`,
        `Combien de fois ${b.shown} entre-t-il dans ${a.shown} ?`,
        `Wie oft passt ${b.shown} in ${a.shown}?`,
      ),
      say(
        "Which multiplication does the same job as this division?",
        "¿Qué multiplicación hace lo mismo que esta división?",
        "Quelle multiplication revient à cette division ?",
        "Welche Multiplikation bewirkt dasselbe wie diese Division?",
      ),
    ],
    nudges: [
      say(
        `Keep ${a.shown}, change ÷ to × and flip ${b.shown}.`,
        `Deja ${a.shown}, cambia ÷ por × y dale la vuelta a ${b.shown}.`,
        `Garde ${a.shown}, remplace ÷ par × et inverse ${b.shown}.`,
        `Behalte ${a.shown}, mache aus ÷ × und drehe ${b.shown} um.`,
      ),
    ],
    rule: say(
      "To divide by a fraction, multiply by that fraction turned upside down.",
      "Dividir entre fracciones es multiplicar por la inversa.",
      "Diviser par la fraction, c'est multiplier par son inverse.",
      "Durch Brüche teilst du, indem du mit dem Kehrwert malnimmst.",
    ),
    slips: [
      slip("did not flip the divisor", asFraction(new Fraction(a.top * b.top, a.bottom * b.bottom)), whichFlips),
      ...(a.top
        ? [slip("flipped the wrong fraction", asFraction(new Fraction(a.bottom * b.top, a.top * b.bottom)), whichFlips)]
        : []),
    ],
    working: [
      ...topHeavyWorking(a, b),
      `${a.shown} ÷ ${b.shown} = ${a.top}/${a.bottom} × ${flipped}`,
      `${a.top}/${a.bottom} × ${flipped} = ${simplified(a.top * b.bottom, a.bottom * b.top)}`,
    ],
    diagram: barsOf(a, b),
  };
}

export function fractionOfAmount({ top, bottom, shown }: Terms, amount: Fraction, { say }: Voice): Material {
  const [whole, part] = [asNumber(amount), amount.div(bottom)];
  const share = say(
    `Share ${whole} into ${bottom} equal parts. How much is in each part?`,
    `Reparte ${whole} en ${bottom} partes iguales. ¿Cuánto hay en cada parte?`,
    `Partage ${whole} en ${bottom} parts égales. Combien vaut chaque part ?`,
    `Teile ${whole} in ${bottom} gleiche Teile. Wie viel ist in jedem Teil?`,
  );
  const which = say(
    "Which number in the fraction tells you how many equal parts to make?",
    "¿Qué número de la fracción te dice cuántas partes iguales hacer?",
    "Quel nombre de la fraction dit combien de parts égales faire ?",
    "Welche Zahl im Bruch sagt dir, wie viele gleiche Teile du machst?",
  );
  return {
    stages: [stage(share, part)],
    finish: say(
      "The top number says how many of those parts you need. What do they make?",
      "El numerador dice cuántas partes necesitas. ¿Cuánto suman?",
      "Le numérateur dit combien de parts prendre. Combien font-elles ?",
      "Der Zähler sagt, wie viele Teile du brauchst. Was ergeben sie?",
    ),
    questions: [
      say(
        `Draw a bar worth ${whole}. How would you shade ${shown}?`,
        `Dibuja la barra que vale ${whole}. ¿Cómo colorearías ${shown}?`,
        `Dessine la barre qui vaut ${whole}. Comment en colorier ${shown} ?`,
        `Zeichne den Streifen für ${whole}. Wie würdest du ${shown} färben?`,
      ),
      which,
    ],
    nudges: [
      say(
        `Deal ${whole} counters fairly into ${bottom} piles, and look at a single pile first.`,
        `Reparte ${whole} fichas en ${bottom} montones iguales y mira primero cuánto tiene cada montón.`,
        `Distribue ${whole} jetons en ${bottom} tas égaux et regarde d'abord ce que vaut chaque tas.`,
        `Verteile ${whole} Plättchen gerecht auf ${bottom} Haufen und schau zuerst, was in jedem liegt.`,
      ),
      say(
        "The bottom number makes the equal parts. The top number says how many to take.",
        "El denominador hace las partes. El numerador dice cuántas tomas.",
        "Le dénominateur fait les parts. Le numérateur dit combien en prendre.",
        "Der Nenner macht die Teile. Der Zähler sagt, wie viele du nimmst.",
      ),
    ],
    rule: say(
      "Divide by the bottom number, then multiply by the top.",
      "Divide entre el denominador y multiplica por el numerador.",
      "Divise par le dénominateur, puis multiplie par le numérateur.",
      "Teile durch den Nenner und nimm dann mit dem Zähler mal.",
    ),
    slips: [
      ...(top ? [slip("divided by the numerator", amount.div(top).mul(bottom), which)] : []),
      slip("multiplied by the denominator", amount.mul(bottom), which),
    ],
    working: [
      `${whole} ÷ ${bottom} = ${asNumber(part)}`,
      ...(top === 1n ? [] : [`${asNumber(part)} × ${top} = ${asNumber(part.mul(top))}`]),
    ],
    diagram: barsOf({ top, bottom, shown: whole }),
  };
}
