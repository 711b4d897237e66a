import Fraction from "fraction.js";
import type { Expression } from "../expression.ts";
import { asFraction, written } from "../notation.ts";
import type { Form } from "../task.ts";
import { barsOf, type Terms, termsOf } from "./fraction-terms.ts";
import { type Material, slip, stage, type Voice } from "./material.ts";
import { inHundredths, toFraction, toStandardForm } from "./place-forms.ts";

/** The same number, written another way. */
export function changingForm(expression: Expression, value: Fraction, form: Form, voice: Voice): Material {
  const terms = termsOf(expression);
  if (form === "standard") return toStandardForm(value, voice);
  if (form === "percentage" || form === "decimal") return inHundredths(expression, value, form, voice);
  if (expression.kind !== "fraction") return toFraction(written(expression), value, voice);
  if (form === "mixed") return toMixed(terms, voice);
  return expression.whole && form !== "simplest"
    ? toImproper(expression.whole, terms, voice)
    : simplifying(terms, voice);
}

function simplifying(terms: Terms, { say }: Voice): Material {
  const { top, bottom } = terms;
  const factor = new Fraction(top).gcd(bottom).n;
  return {
    stages: [
      stage(
        say(
          `What is the biggest number that goes into both ${top} and ${bottom}?`,
          `¿Cuál es el mayor número que divide a ${top} y a ${bottom}?`,
          `Quel est le plus grand nombre qui divise ${top} et ${bottom} ?`,
          `Was ist die größte Zahl, die in ${top} und in ${bottom} passt?`,
        ),
        String(factor),
      ),
    ],
    finish: say(
      "Divide the top and the bottom by it. What fraction do you get?",
      "Divide arriba y abajo entre ese número. ¿Qué fracción te sale?",
      "Divise le haut et le bas par ce nombre. Quelle fraction obtiens-tu ?",
      "Teile Zähler und Nenner dadurch. Welcher Bruch kommt heraus?",
    ),
    questions: [
      say(
        `Which times tables have both ${top} and ${bottom} in them?`,
        `¿En qué tablas aparecen ${top} y ${bottom}?`,
        `Dans quelles tables trouves-tu ${top} et ${bottom} ?`,
        `In welchen Reihen kommen ${top} und ${bottom} vor?`,
      ),
      say(
        "Could you make the same amount with fewer, bigger pieces?",
        "¿Podrías tener lo mismo con menos trozos y más grandes?",
        "Peux-tu faire la même quantité avec des parts plus grosses ?",
        "Geht dieselbe Menge auch mit weniger, größeren Stücken?",
      ),
    ],
    nudges: [
      say(
        `List the factors of ${top}, then those of ${bottom}. Look for any in both lists.`,
        `Escribe los divisores de ${top} y luego los de ${bottom}. Busca los comunes.`,
        `Écris les diviseurs de ${top}, puis ceux de ${bottom}. Cherche ceux en commun.`,
        `Notiere die Teiler von ${top}, dann die von ${bottom}. Suche gemeinsame.`,
      ),
      say(
        "Small steps are fine. Keep going until nothing else goes into both numbers.",
        "Puedes ir poco a poco. Sigue hasta que no quede divisor común.",
        "Tu peux y aller par étapes. Continue tant qu'il reste des diviseurs communs.",
        "Kleine Schritte sind gut. Mach weiter, bis nichts mehr in beide Zahlen passt.",
      ),
    ],
    rule: say(
      "Divide the top and the bottom by the same number.",
      "Divide numerador y denominador entre el mismo número.",
      "Divise le numérateur et le dénominateur par le même nombre.",
      "Teile Zähler und Nenner durch dieselbe Zahl.",
    ),
    slips: [new Fraction(top / factor, bottom), new Fraction(top, bottom / factor)].map((value) =>
      slip(
        "divided only one number",
        asFraction(value),
        say(
          "Did you do the same to the top and the bottom?",
          "¿Has hecho lo mismo arriba y abajo?",
          "As-tu fait pareil en haut et en bas ?",
          "Hast du oben und unten dasselbe gemacht?",
        ),
      ),
    ),
    working: [`${top} ÷ ${factor} = ${top / factor}`, `${bottom} ÷ ${factor} = ${bottom / factor}`],
    diagram: barsOf(terms),
  };
}

function toMixed({ top, bottom }: Terms, { say }: Voice): Material {
  const wholes = top / bottom;
  return {
    stages: [
      stage(
        say(
          `It takes ${bottom} pieces to make a whole. How many wholes can you make from ${top} pieces?`,
          `Hacen falta ${bottom} trozos para cada entero. ¿Cuántos enteros haces con ${top} trozos?`,
          `Il faut ${bottom} parts par unité. Combien d'unités fais-tu avec ${top} parts ?`,
          `Für jedes Ganze brauchst du ${bottom} Stücke. Wie viele Ganze machst du aus ${top} Stücken?`,
        ),
        String(wholes),
      ),
    ],
    finish: say(
      "The pieces left over make the fraction. What is the mixed number?",
      "Los trozos que sobran forman la fracción. ¿Cuál es el número mixto?",
      "Les parts restantes forment la fraction. Quel est le nombre mixte ?",
      "Die übrigen Stücke bilden den Bruch. Wie heißt die gemischte Zahl?",
    ),
    questions: [
      say(
        "If you fill whole pizzas with these slices, how many slices are left over?",
        "Si completas pizzas con estas porciones, ¿cuántas sobran?",
        "Si tu complètes des pizzas avec ces parts, combien en reste-t-il ?",
        "Wenn du mit den Stücken ganze Pizzen füllst, wie viele bleiben übrig?",
      ),
    ],
    nudges: [
      say(
        `Count up in steps of ${bottom} without passing ${top}.`,
        `Cuenta de ${bottom} en ${bottom} sin pasarte de ${top}.`,
        `Compte de ${bottom} en ${bottom} sans dépasser ${top}.`,
        `Zähle in Schritten zu je ${bottom}, ohne über ${top} zu kommen.`,
      ),
    ],
    rule: say(
      "Divide the top by the bottom. The remainder stays over the same bottom number.",
      "Divide el numerador entre el denominador. El resto queda con el mismo denominador.",
      "Divise le haut par le bas. Le reste garde le même dénominateur.",
      "Teile den Zähler durch den Nenner. Der Rest behält denselben Nenner.",
    ),
    working: [`${wholes} × ${bottom} = ${wholes * bottom}`, `${top} − ${wholes * bottom} = ${top % bottom}`],
  };
}

function toImproper(whole: bigint, { top, bottom }: Terms, { say }: Voice): Material {
  const [pieces, extra] = [whole * bottom, top - whole * bottom];
  const wholes = say(
    "How many pieces are there in each whole?",
    "¿Cuántos trozos hay en cada entero?",
    "Combien y a-t-il de parts dans chaque unité ?",
    "Wie viele Stücke hat jedes Ganze?",
  );
  return {
    stages: [
      stage(
        say(
          `Each whole has ${bottom} pieces. How many pieces are in the whole number, ${whole}?`,
          `Cada entero tiene ${bottom} trozos. ¿Cuántos hay en la parte entera, ${whole}?`,
          `Chaque unité a ${bottom} parts. Combien y en a-t-il dans la partie entière, ${whole} ?`,
          `Jedes Ganze hat ${bottom} Stücke. Wie viele stecken in der ganzen Zahl ${whole}?`,
        ),
        String(pieces),
      ),
    ],
    finish: say(
      "Add the extra pieces and keep the bottom number. What fraction is that?",
      "Suma los trozos sueltos y deja el denominador. ¿Qué fracción es?",
      "Ajoute les parts en plus et garde le dénominateur. Quelle fraction obtiens-tu ?",
      "Zähle die übrigen Stücke dazu und behalte den Nenner. Welcher Bruch ist das?",
    ),
    questions: [wholes],
    nudges: [
      say(
        "Draw the wholes, cut them into equal pieces and count every piece.",
        "Dibuja los enteros, córtalos en trozos iguales y cuéntalos todos.",
        "Dessine les unités, coupe-les en parts égales et compte tout.",
        "Zeichne die Ganzen, teile sie in gleiche Stücke und zähle alle.",
      ),
    ],
    rule: say(
      "Multiply the whole number by the bottom, then add the top.",
      "Multiplica el entero por el denominador y suma el numerador.",
      "Multiplie l'entier par le dénominateur, puis ajoute le numérateur.",
      "Nimm die ganze Zahl mit dem Nenner mal und addiere den Zähler.",
    ),
    slips: [slip("added the whole number to the numerator", `${whole + extra}/${bottom}`, wholes)],
    working: [`${whole} × ${bottom} = ${pieces}`, `${pieces} + ${extra} = ${top}`],
  };
}
