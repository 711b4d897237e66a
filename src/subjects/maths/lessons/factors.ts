import type Fraction from "fraction.js";
import { asNumber } from "../notation.ts";
import { ascending, factorsOf, highestCommonFactor, lowestCommonMultiple, primeFactorsOf, total } from "../numbers.ts";
import { type Material, type Say, slip } from "./material.ts";

export function inCommon(question: "hcf" | "lcm", values: Fraction[], say: Say): Material {
  const [factor, multiple, last] = [
    highestCommonFactor(values),
    lowestCommonMultiple(values),
    asNumber(ascending(values).at(-1) ?? total(values)),
  ];
  const which = say(
    "Factors go into a number, and multiples are its times table. Which are you asked for?",
    "Los divisores caben en el número y los múltiplos son su tabla. ¿Qué te piden?",
    "Les diviseurs entrent dans le nombre, les multiples sont sa table. Que te demande-t-on ?",
    "Teiler passen in die Zahl, Vielfache sind ihre Reihe. Was ist gefragt?",
  );
  const primes = say(
    "You can also break each number into primes and compare them.",
    "También puedes descomponer cada número en primos y comparar.",
    "Tu peux aussi décomposer chaque nombre en facteurs premiers et comparer.",
    "Du kannst auch jede Zahl in Primfaktoren zerlegen und vergleichen.",
  );
  if (question === "hcf") {
    return {
      questions: [
        say(
          `Which numbers go exactly into ${last}?`,
          `¿Qué números dividen exactamente a ${last}?`,
          `Quels nombres divisent ${last} ?`,
          `Welche Zahlen teilen ${last} ohne Rest?`,
        ),
        say(
          "Which factors turn up in every list?",
          "¿Qué divisores aparecen en todas las listas?",
          "Quels diviseurs sont dans toutes les listes ?",
          "Welche Teiler stehen in jeder Liste?",
        ),
      ],
      nudges: [primes],
      rule: say(
        "List the factors of each number and pick the biggest that they share.",
        "Escribe los divisores de cada número y elige el mayor en común.",
        "Écris les diviseurs de chaque nombre et prends le plus grand en commun.",
        "Notiere die Teiler jeder Zahl und wähle den größten gemeinsamen.",
      ),
      slips: [
        slip("found the lowest common multiple", multiple, which),
        ...factorsOf(factor.valueOf())
          .slice(1, 8)
          .map((each) =>
            slip(
              "not the highest",
              each,
              say(
                "Is there a bigger number that goes into them all?",
                "¿Hay algún número mayor que los divida a todos?",
                "Y a-t-il plus grand qui les divise tous ?",
                "Gibt es noch größere gemeinsame Teiler?",
              ),
            ),
          ),
      ],
      working: values.map((value) => `${value}: ${factorsOf(value.valueOf()).join(", ")}`),
    };
  }
  const table = (value: Fraction): string => {
    const count = multiple.div(value).valueOf();
    const start = Array.from({ length: Math.min(count, 10) }, (_, index) => asNumber(value.mul(index + 1)));
    return `${value}: ${[...start, ...(count > 10 ? ["…", asNumber(multiple)] : [])].join(", ")}`;
  };
  return {
    questions: [
      say(
        `Count up in steps of ${last}. Which numbers do you say?`,
        `Cuenta de ${last} en ${last}. ¿Qué números dices?`,
        `Compte de ${last} en ${last}. Quels nombres dis-tu ?`,
        `Zähle in Schritten zu je ${last}. Welche Zahlen sagst du?`,
      ),
      say(
        "Where do the times tables first meet?",
        "¿Dónde coinciden por primera vez las tablas?",
        "Où les tables se rencontrent-elles en premier ?",
        "Wo treffen sich die Reihen zuerst?",
      ),
    ],
    nudges: [primes],
    rule: say(
      "List the multiples of each number and pick the smallest that they share.",
      "Escribe los múltiplos de cada número y elige el menor en común.",
      "Écris les multiples de chaque nombre et prends le plus petit en commun.",
      "Notiere die Vielfachen jeder Zahl und wähle das kleinste gemeinsame.",
    ),
    slips: [
      slip("found the highest common factor", factor, which),
      slip(
        "not the lowest",
        values.reduce((a, b) => a.mul(b)),
        say(
          "Do the times tables meet any sooner?",
          "¿Coinciden antes las tablas?",
          "Les tables se rencontrent-elles plus tôt ?",
          "Treffen sich die Reihen schon früher?",
        ),
      ),
    ],
    working: values.map(table),
  };
}

export function factoring(question: "factors" | "primeFactors", number: number, say: Say): Material {
  const questions = [
    say(
      `Which pair of numbers can you multiply to make ${number}?`,
      `¿Qué pareja de números da ${number} al multiplicar?`,
      `Quelle paire de nombres a pour produit ${number} ?`,
      `Welches Zahlenpaar ergibt malgenommen ${number}?`,
    ),
    say(
      "Which small numbers go into it with nothing left over?",
      "¿Qué números pequeños lo dividen sin que sobre nada?",
      "Quels petits nombres le divisent sans reste ?",
      "Welche kleinen Zahlen passen ohne Rest hinein?",
    ),
  ];
  if (question === "factors") {
    return {
      questions,
      nudges: [
        say(
          "Each factor has a partner. Stop when the partners meet in the middle.",
          "Cada divisor tiene pareja. Para cuando se encuentren en el centro.",
          "Chaque diviseur a son partenaire. Arrête-toi quand ils se rejoignent.",
          "Jeder Teiler hat seinen Partner. Höre auf, wenn sie sich treffen.",
        ),
      ],
      rule: say(
        "Try each number in order and write the factors down in pairs.",
        "Prueba cada número en orden y anota los divisores por parejas.",
        "Essaie chaque nombre dans l'ordre et note les diviseurs par paires.",
        "Probiere die Zahlen der Reihe nach und notiere die Teiler paarweise.",
      ),
      working: factorsOf(number)
        .filter((factor) => factor * factor <= number)
        .map((factor) => `${factor} × ${number / factor} = ${number}`),
    };
  }
  const primes = primeFactorsOf(number);
  const restAfter = (count: number): number => primes.slice(count).reduce((a, b) => a * b, 1);
  return {
    questions,
    nudges: [
      say(
        "Draw a factor tree. Keep splitting until every branch ends in a prime.",
        "Dibuja el árbol de factores. Sigue hasta que cada rama acabe en primo.",
        "Dessine l'arbre des facteurs. Continue jusqu'à n'avoir que des nombres premiers.",
        "Zeichne den Faktorbaum. Zerlege weiter, bis nur Primzahlen bleiben.",
      ),
    ],
    rule: say(
      "Keep dividing by the smallest prime that goes in exactly.",
      "Divide siempre entre el menor primo que puedas.",
      "Divise toujours par le plus petit nombre premier possible.",
      "Teile immer durch die kleinste passende Primzahl.",
    ),
    working: primes.slice(0, -1).map((prime, index) => `${restAfter(index)} ÷ ${prime} = ${restAfter(index + 1)}`),
  };
}
