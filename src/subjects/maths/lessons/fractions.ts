import Fraction from "fraction.js";
import { asFraction, asNumber } from "../notation.ts";
import { barsOf, simplified, type Terms, topHeavyStages, topHeavyWorking } from "./fraction-terms.ts";
import { type Material, slip, stage, type Voice, whatIs } from "./material.ts";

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
