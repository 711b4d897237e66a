import type Fraction from "fraction.js";
import { asFixed, asNumber, placesOf, SIGNS } from "../notation.ts";
import { powerOfTen } from "../numbers.ts";
import { type Material, placeSlips, type Say, slip, stage, type Voice, whatIs } from "./material.ts";

function estimating(say: Say): string {
  return say(
    "Round the numbers first. Roughly how big should the result be?",
    "Redondea primero. ¿Cuánto debería salir, más o menos?",
    "Arrondis d'abord. Quel est l'ordre de grandeur du résultat ?",
    "Überschlage zuerst. Wie groß muss das Ergebnis ungefähr sein?",
  );
}

export function addingDecimals(kind: "add" | "subtract", a: Fraction, b: Fraction, { say }: Voice): Material {
  const places = Math.max(placesOf(a) ?? 0, placesOf(b) ?? 0);
  const [scale, sign] = [powerOfTen(places), SIGNS[kind]];
  const combine = (x: Fraction, y: Fraction): Fraction => (kind === "add" ? x.add(y) : x.sub(y));
  const [result, unit] = [combine(a, b), asNumber(scale.inverse())];
  const howMany = (value: Fraction): string =>
    say(
      `Count in steps of ${unit}. How many make ${asNumber(value)}?`,
      `Cuenta de ${unit} en ${unit}. ¿Cuántos pasos hacen ${asNumber(value)}?`,
      `Compte par pas de ${unit}. Combien en faut-il pour faire ${asNumber(value)} ?`,
      `Zähle in Schritten zu je ${unit}. Wie viele ergeben ${asNumber(value)}?`,
    );
  const digitsOf = (value: Fraction): Fraction => value.mul(powerOfTen(placesOf(value) ?? 0));
  const lineUp = say(
    "Are your decimal points exactly under each other?",
    "¿Están las comas justo en la misma columna?",
    "Tes virgules sont-elles bien alignées ?",
    "Stehen deine Kommas genau untereinander?",
  );
  return {
    stages: [stage(howMany(a), a.mul(scale)), stage(howMany(b), b.mul(scale))],
    finish: say(
      "Work it out with those whole numbers, then turn it back into a decimal. What do you get?",
      "Haz la cuenta con esos enteros y vuelve a pasarla a decimal. ¿Qué te sale?",
      "Calcule avec ces entiers, puis remets la virgule. Que trouves-tu ?",
      "Rechne mit diesen ganzen Zahlen und setze dann wieder das Komma. Was kommt heraus?",
    ),
    questions: [
      say(
        "Line up the decimal points. What happens in the right-hand column?",
        "Alinea las comas. ¿Qué pasa en la columna de la derecha?",
        "Aligne les virgules. Que se passe-t-il dans la colonne de droite ?",
        "Schreibe Komma unter Komma. Was passiert in der rechten Spalte?",
      ),
      estimating(say),
    ],
    nudges: [
      say(
        `Write ${asFixed(a, places)} with ${asFixed(b, places)} under it, point under point.`,
        `Escribe ${asFixed(a, places)} y debajo ${asFixed(b, places)}, coma bajo coma.`,
        `Écris ${asFixed(a, places)} et dessous ${asFixed(b, places)}, virgule sous virgule.`,
        `Schreibe ${asFixed(a, places)} und darunter ${asFixed(b, places)}, Komma unter Komma.`,
      ),
      say(
        "Think of the numbers as money. It works in just the same way.",
        "Piensa en los números como dinero. Funciona igual.",
        "Pense à de la monnaie. Cela marche pareil.",
        "Denke an Geld. Es geht genauso.",
      ),
    ],
    rule: say(
      "Keep the decimal points lined up and work as you do with whole numbers.",
      "Mantén las comas alineadas y opera como con enteros.",
      "Garde les virgules alignées et calcule comme avec des entiers.",
      "Lass die Kommas untereinander und rechne wie mit ganzen Zahlen.",
    ),
    slips: [
      slip("did not line up the decimal points", combine(digitsOf(a), digitsOf(b)).div(scale), lineUp),
      ...placeSlips(say, result, "decimal point"),
    ],
    working: [
      `${asNumber(a.mul(scale))} ${sign} ${asNumber(b.mul(scale))} = ${asNumber(result.mul(scale))}`,
      `${asNumber(result.mul(scale))} ÷ ${asNumber(scale)} = ${asNumber(result)}`,
    ],
  };
}

export function scalingDecimals(kind: "multiply" | "divide", a: Fraction, b: Fraction, { say }: Voice): Material {
  const [scaleA, scaleB] = [powerOfTen(placesOf(a) ?? 0), powerOfTen(placesOf(b) ?? 0)];
  const [x, y, sign] = [a.mul(scaleA), b.mul(scaleB), SIGNS[kind]];
  const [result, plain] = kind === "multiply" ? [a.mul(b), x.mul(y)] : [a.div(b), x.div(y)];
  const back = plain.equals(0) ? scaleA : plain.div(result);
  const wholeSum = `${asNumber(x)} ${sign} ${asNumber(y)}`;
  const slips = placeSlips(say, result, "decimal point");
  if (/^10+$/.test(asNumber(b)))
    return { ...movingDigits(say), slips, working: [`${asNumber(a)} ${sign} ${asNumber(b)} = ${asNumber(result)}`] };

  const opening = say(
    "Leave out the decimal points for now.",
    "Olvida de momento las comas.",
    "Oublie les virgules pour l'instant.",
    "Lass die Kommas erst mal weg.",
  );
  return {
    stages: [stage(`${opening} ${whatIs(say, wholeSum)}`, plain)],
    finish: say(
      "Now think how much you scaled each number up. Where does the decimal point go?",
      "Ahora piensa cuánto agrandaste cada número. ¿Dónde va la coma?",
      "Pense maintenant à combien tu as agrandi chaque nombre. Où va la virgule ?",
      "Überlege jetzt, wie sehr du jede Zahl vergrößert hast. Wohin kommt das Komma?",
    ),
    questions: [
      say(
        "How many digits come after the decimal point in each number?",
        "¿Cuántas cifras decimales tiene cada número?",
        "Combien de chiffres y a-t-il après la virgule dans chaque nombre ?",
        "Wie viele Nachkommastellen hat jede Zahl?",
      ),
      estimating(say),
    ],
    nudges: [
      say(
        `Work out ${wholeSum} first. It has the same digits.`,
        `Calcula primero ${wholeSum}. Tiene las mismas cifras.`,
        `Calcule d'abord ${wholeSum}. Les chiffres sont les mêmes.`,
        `Rechne zuerst ${wholeSum}. Die Ziffern sind dieselben.`,
      ),
      kind === "multiply"
        ? say(
            "Count the decimal places in the question. Your product needs that many.",
            "Cuenta los decimales del enunciado. El producto lleva esos mismos.",
            "Compte les décimales de l'énoncé. Le produit en a autant.",
            "Zähle die Nachkommastellen der Aufgabe. So viele hat das Produkt.",
          )
        : say(
            "Scale both numbers up equally until you are dividing by a whole number.",
            "Agranda ambos números por igual hasta que el divisor sea entero.",
            "Agrandis pareillement chaque nombre pour que le diviseur soit entier.",
            "Verschiebe beide Kommas gleich weit, bis der Teiler ganz ist.",
          ),
    ],
    rule: say(
      "Work with whole numbers first, then put the decimal point back.",
      "Opera primero con enteros y luego coloca la coma.",
      "Calcule d'abord avec des entiers, puis replace la virgule.",
      "Rechne erst mit ganzen Zahlen und setze dann das Komma.",
    ),
    slips,
    working: [
      `${wholeSum} = ${asNumber(plain)}`,
      ...(back.equals(1)
        ? []
        : [
            `${asNumber(plain)} ${back.gt(1) ? `÷ ${asNumber(back)}` : `× ${asNumber(back.inverse())}`} = ${asNumber(result)}`,
          ]),
    ],
  };
}

function movingDigits(say: Say): Omit<Material, "working"> {
  return {
    questions: [
      say(
        "Will the number get bigger or smaller?",
        "¿El número se hará mayor o menor?",
        "Le nombre va-t-il grandir ou diminuer ?",
        "Wird die Zahl größer oder kleiner?",
      ),
      say(
        "Count the zeros. How many places will the digits move?",
        "Cuenta los ceros. ¿Cuántos lugares se moverán las cifras?",
        "Compte les zéros. De combien de rangs les chiffres vont-ils bouger ?",
        "Zähle die Nullen. Um wie viele Stellen rücken die Ziffern?",
      ),
    ],
    nudges: [
      say(
        "Draw a place value chart. The decimal point stays still and the digits slide.",
        "Dibuja la tabla de posiciones. La coma se queda y las cifras se deslizan.",
        "Dessine le tableau de numération. La virgule reste et les chiffres glissent.",
        "Zeichne die Stellenwerttafel. Das Komma bleibt und die Ziffern rücken.",
      ),
    ],
    rule: say(
      "Digits move left to multiply and right to divide, as many places as there are zeros.",
      "Las cifras van a la izquierda al multiplicar y a la derecha al dividir, tantos lugares como ceros.",
      "Les chiffres vont à gauche pour multiplier et à droite pour diviser, d'autant de rangs que de zéros.",
      "Die Ziffern rücken bei Mal nach links und bei Geteilt nach rechts, so weit, wie es Nullen gibt.",
    ),
  };
}
