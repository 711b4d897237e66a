import type { Translated } from "../../../domain/language.ts";
import { type PhraseReader, phrases } from "../phrases.ts";
import { type Form, inEach } from "../task.ts";

export const GIVE_ANSWER = "(and) (give|giving|write|leave|leaving|express) (your answer|answer|it)";
const WRITE =
  "(write|convert|change|turn|express|put|escribe|convierte|expresa|pasa|écris|convertis|schreibe|schreib|wandle)";
const AS = "[as|to|into|in|como|en|a|sous forme de|en forme de|als] (a|an|un|una|einen|eine)";
const SIMPLEST = "[simplest form|lowest terms|simplest terms]";

function askingFor(names: string): string {
  return `${WRITE} {} ${GIVE_ANSWER} ${AS} [${names}] (in its simplest form|in simplest form|in lowest terms|um)`;
}

export const FORMS: [Form, PhraseReader][] = [
  [
    "remainder",
    phrases(
      `{} ${GIVE_ANSWER} [with|using|as|including] (a|any) (whole number and|quotient and) (a) [remainder|remainders]`,
      "{} [con resto|avec reste|avec un reste|avec le reste|mit rest]",
      "quotient and remainder [of|for|when] {}",
      "division euclidienne de {}",
    ),
  ],
  ["mixed", phrases(askingFor("mixed number|mixed fraction|número mixto|nombre mixte|gemischte zahl"))],
  [
    "improper",
    phrases(askingFor("improper fraction|top heavy fraction|fracción impropia|fraction impropre|unechten bruch")),
  ],
  [
    "decimal",
    phrases(askingFor("decimal|decimals|decimal number|ordinary number|número decimal|nombre décimal|dezimalzahl")),
  ],
  ["percentage", phrases(askingFor("percentage|percent|%|porcentaje|pourcentage|prozent|prozentsatz|prozentzahl"))],
  ["leftOver", phrases("[remainder|resto|reste|rest] [when|of|for|de|von] {}")],
  [
    "standard",
    phrases(
      askingFor(
        "standard form|scientific notation|notación científica|notation scientifique|wissenschaftlicher schreibweise",
      ),
    ),
  ],
  ["fraction", phrases(askingFor("fraction|fracción|bruch"))],
  [
    "simplest",
    phrases(
      `(write|express|put|reduce|simplify) {} ${GIVE_ANSWER} [in|to] (its) ${SIMPLEST}`,
      "(fully) [simplify|reduce|cancel|cancel down|simplifica|simplifie|simplifier|kürze|vereinfache] (fraction|la fracción|la fraction|den bruch) {} (fully|completely|as far as possible|vollständig)",
      `${SIMPLEST} of {}`,
      "{} [simplified|and simplify|simplify your answer]",
    ),
  ],
];

export const FORM_STATEMENTS: Record<Form, (sum: string) => Translated> = {
  remainder: (sum) =>
    inEach(
      `Work out ${sum} with a remainder`,
      `Calcula ${sum} con resto`,
      `Calcule ${sum} avec reste`,
      `Rechne ${sum} mit Rest`,
    ),
  decimal: (sum) =>
    inEach(
      `Write ${sum} as a decimal`,
      `Escribe ${sum} como decimal`,
      `Écris ${sum} en nombre décimal`,
      `Schreibe ${sum} als Dezimalzahl`,
    ),
  fraction: (sum) =>
    inEach(
      `Write ${sum} as a fraction`,
      `Escribe ${sum} como fracción`,
      `Écris ${sum} en fraction`,
      `Schreibe ${sum} als Bruch`,
    ),
  simplest: (sum) => inEach(`Simplify ${sum}`, `Simplifica ${sum}`, `Simplifie ${sum}`, `Vereinfache ${sum}`),
  mixed: (sum) =>
    inEach(
      `Write ${sum} as a mixed number`,
      `Escribe ${sum} como número mixto`,
      `Écris ${sum} en nombre mixte`,
      `Schreibe ${sum} als gemischte Zahl`,
    ),
  improper: (sum) =>
    inEach(
      `Write ${sum} as an improper fraction`,
      `Escribe ${sum} como fracción impropia`,
      `Écris ${sum} en fraction impropre`,
      `Schreibe ${sum} als unechten Bruch`,
    ),
  leftOver: (sum) =>
    inEach(
      `Find the remainder of ${sum}`,
      `Halla el resto de ${sum}`,
      `Trouve le reste de ${sum}`,
      `Finde den Rest von ${sum}`,
    ),
  standard: (sum) =>
    inEach(
      `Write ${sum} in standard form`,
      `Escribe ${sum} en notación científica`,
      `Écris ${sum} en notation scientifique`,
      `Schreibe ${sum} in wissenschaftlicher Schreibweise`,
    ),
  percentage: (sum) =>
    inEach(
      `Write ${sum} as a percentage`,
      `Escribe ${sum} como porcentaje`,
      `Écris ${sum} en pourcentage`,
      `Schreibe ${sum} in Prozent`,
    ),
};
