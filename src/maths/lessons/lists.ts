import type Fraction from "fraction.js";
import { middleOf, ruleOf } from "../kinds/lists.ts";
import { asFixed, asNumber, asOperand, placesOf } from "../notation.ts";
import { ascending, factorsOf, highestCommonFactor, lowestCommonMultiple, primeFactorsOf, total } from "../numbers.ts";
import type { TaskOf } from "../task.ts";
import { type Material, type Say, slip, stage, type Voice } from "./material.ts";

export function listLesson({ question, values, shown }: TaskOf<"list">, { say }: Voice): Material {
  switch (question) {
    case "hcf":
    case "lcm":
      return inCommon(question, values, say);
    case "factors":
    case "primeFactors":
      return factoring(question, total(values).valueOf(), say);
    case "mean":
      return mean(values, say);
    case "median":
    case "mode":
    case "range":
      return fromOrderedList(question, values, say);
    case "next":
      return sequence(values, say);
    default:
      return comparing(values, shown, say);
  }
}

function inCommon(question: "hcf" | "lcm", values: Fraction[], say: Say): Material {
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

function factoring(question: "factors" | "primeFactors", number: number, say: Say): Material {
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

function mean(values: Fraction[], say: Say): Material {
  const sum = total(values);
  const meaning = say(
    "If the total were shared out equally, how would you find each share?",
    "Si el total se repartiera por igual, ¿cómo hallarías cada parte?",
    "Si on partageait le total également, comment trouver chaque part ?",
    "Wenn die Summe gerecht verteilt würde, wie fändest du jeden Anteil?",
  );
  return {
    stages: [
      stage(
        say(
          "What do all the numbers add up to?",
          "¿Cuánto suman todos los números?",
          "Quelle est la somme de tous les nombres ?",
          "Was ergeben alle Zahlen zusammen?",
        ),
        sum,
      ),
      stage(
        say(
          "How many numbers are in the list?",
          "¿Cuántos números hay en la lista?",
          "Combien y a-t-il de nombres dans la liste ?",
          "Wie viele Zahlen stehen in der Liste?",
        ),
        values.length,
      ),
    ],
    finish: say(
      "Share the total equally between them. What do you get?",
      "Reparte el total entre ellos por igual. ¿Qué te sale?",
      "Partage le total également entre eux. Que trouves-tu ?",
      "Verteile die Summe gleichmäßig darauf. Was kommt heraus?",
    ),
    questions: [meaning],
    nudges: [
      say(
        "Picture towers of bricks, and move bricks until they are all level.",
        "Imagina torres de bloques y mueve bloques hasta igualarlas.",
        "Imagine des tours de cubes et déplace des cubes pour les égaliser.",
        "Stell dir Türme vor und baue um, bis alle gleich hoch sind.",
      ),
    ],
    rule: say(
      "Add the numbers up, then divide by how many there are.",
      "Suma los números y divide entre cuántos hay.",
      "Additionne les nombres, puis divise par leur effectif.",
      "Addiere die Zahlen und teile durch ihre Anzahl.",
    ),
    slips: [
      slip("found the median", total(middleOf(values)).div(middleOf(values).length), meaning),
      slip("divided by the wrong count", sum.div(2), meaning),
    ],
    working: [
      `${values.map(asOperand).join(" + ")} = ${asNumber(sum)}`,
      `${asNumber(sum)} ÷ ${values.length} = ${asNumber(sum.div(values.length))}`,
    ],
  };
}

function fromOrderedList(question: "median" | "mode" | "range", values: Fraction[], say: Say): Material {
  const sorted = ascending(values);
  const [least, most, middle] = [total(sorted.slice(0, 1)), total(sorted.slice(-1)), middleOf(values)];
  const inOrder = say(
    "Can you write the numbers in order, smallest first?",
    "¿Puedes ordenar los números de menor a mayor?",
    "Peux-tu ranger les nombres dans l'ordre croissant ?",
    "Kannst du die Zahlen der Größe nach ordnen?",
  );
  const [ask, rule] = {
    median: [
      say(
        "If you cross numbers off both ends, what is left in the middle?",
        "Si tachas números por ambos extremos, ¿qué queda en el centro?",
        "Si tu barres les nombres à chaque bout, que reste-t-il au milieu ?",
        "Wenn du von beiden Enden streichst, was bleibt in der Mitte?",
      ),
      say(
        "The median is the middle of the ordered list. If a pair shares the middle, go midway between them.",
        "La mediana es el centro de la lista ordenada. Si hay pareja en el centro, toma su promedio.",
        "La médiane est le milieu de la liste rangée. Si le milieu est partagé, prends la moyenne.",
        "Der Median ist die Mitte der geordneten Liste. Ist die Mitte geteilt, nimm den Mittelwert.",
      ),
    ] as const,
    mode: [
      say(
        "How often does each number turn up?",
        "¿Cuántas veces aparece cada número?",
        "Combien de fois chaque nombre apparaît-il ?",
        "Wie oft kommt jede Zahl vor?",
      ),
      say(
        "The mode is the number that turns up most often.",
        "La moda es el número que más se repite.",
        "Le mode est le nombre le plus fréquent.",
        "Der Modalwert ist die häufigste Zahl.",
      ),
    ] as const,
    range: [
      say(
        "How far apart are the smallest and the biggest?",
        "¿Qué distancia hay entre el menor y el mayor?",
        "Quel écart y a-t-il entre le plus petit et le plus grand ?",
        "Wie weit liegen die kleinste und die größte Zahl auseinander?",
      ),
      say(
        "The range is the biggest number take away the smallest.",
        "El rango es el mayor menos el menor.",
        "L'étendue est le plus grand moins le plus petit.",
        "Die Spannweite ist die größte Zahl minus die kleinste.",
      ),
    ] as const,
  }[question];
  const unsorted = question === "median" ? values.slice(Math.floor(values.length / 2)).slice(0, 1) : [];
  return {
    questions: [inOrder, ask],
    nudges: [
      say(
        "Tick off each number as you use it, so that none gets lost.",
        "Marca cada número al usarlo para no perder ninguno.",
        "Coche chaque nombre utilisé pour n'en oublier aucun.",
        "Hake jede Zahl ab, damit keine verloren geht.",
      ),
    ],
    rule,
    slips: [
      ...unsorted.map((value) => slip("did not put the list in order", value, inOrder)),
      slip("found the mean", total(values).div(values.length), rule),
      slip("gave the biggest number", most, rule),
    ],
    working: [
      sorted.map(asNumber).join(", "),
      ...(question === "range" ? [`${asNumber(most)} − ${asOperand(least)} = ${asNumber(most.sub(least))}`] : []),
      ...(question === "median" && middle.length > 1
        ? [`(${middle.map(asOperand).join(" + ")}) ÷ 2 = ${asNumber(total(middle).div(2))}`]
        : []),
    ],
  };
}

function sequence(values: Fraction[], say: Say): Material {
  const [rule, last] = [ruleOf(values), total(values.slice(-1))];
  const by = rule?.by ?? last;
  const step = rule?.kind === "multiply" ? `× ${asOperand(by)}` : `${by.lt(0) ? "−" : "+"} ${asNumber(by.abs())}`;
  const next = rule?.kind === "multiply" ? last.mul(by) : last.add(by);
  return {
    stages: [
      stage(
        say(
          "What happens each time to get from a number to the next?",
          "¿Qué pasa cada vez de número a número?",
          "Que se passe-t-il à chaque fois pour passer au suivant ?",
          "Was passiert jedes Mal von Zahl zu Zahl?",
        ),
        by.abs(),
      ),
    ],
    finish: say(
      "Do the same to the last number. What do you get?",
      "Haz lo mismo con el último número. ¿Qué te sale?",
      "Fais pareil avec le dernier nombre. Que trouves-tu ?",
      "Mache dasselbe mit der letzten Zahl. Was kommt heraus?",
    ),
    questions: [
      say(
        "Are the gaps between the numbers all the same?",
        "¿Son iguales todos los saltos?",
        "Les écarts sont-ils tous pareils ?",
        "Sind alle Abstände gleich?",
      ),
    ],
    nudges: [
      say(
        "Write the gap above each pair. If the gaps change, try multiplying or dividing.",
        "Escribe el salto sobre cada pareja. Si cambia, prueba a multiplicar o dividir.",
        "Écris l'écart au-dessus de chaque paire. S'il change, essaie de multiplier ou diviser.",
        "Schreibe den Abstand über jedes Paar. Ändert er sich, probiere Mal oder Geteilt.",
      ),
    ],
    rule: say(
      "Find the rule that works for every step, then use it again.",
      "Busca la regla que sirve en cada paso y úsala otra vez.",
      "Trouve la règle qui marche à chaque étape et applique-la encore.",
      "Finde die Regel, die bei jedem Schritt passt, und wende sie noch mal an.",
    ),
    working: [...values, next]
      .slice(1)
      .map((value, index) => `${asNumber(values[index] ?? last)} ${step} = ${asNumber(value)}`)
      .slice(-3),
  };
}

function comparing(values: Fraction[], shown: string[], say: Say): Material {
  const bottom = lowestCommonMultiple(values.map((value) => value.mul(0).add(value.d)));
  const hasFraction = shown.some((each) => each.includes("/"));
  const places = Math.max(...values.map((value) => placesOf(value) ?? 0));
  const alike = (value: Fraction): string =>
    hasFraction ? `${asNumber(value.mul(bottom))}/${bottom}` : asFixed(value, places);
  return {
    questions: [
      hasFraction
        ? say(
            "How could you write them all with the same bottom number?",
            "¿Cómo podrías escribirlos con el mismo denominador?",
            "Comment les écrire avec le même dénominateur ?",
            "Wie kannst du sie auf denselben Nenner bringen?",
          )
        : say(
            "Line the digits up by place value. Where do they first differ?",
            "Alinea las cifras por posición. ¿Dónde se diferencian primero?",
            "Aligne les chiffres par rang. Où diffèrent-ils en premier ?",
            "Schreibe die Ziffern stellengerecht untereinander. Wo unterscheiden sie sich zuerst?",
          ),
      say(
        "Where would each number sit on a number line?",
        "¿Dónde iría cada número en la recta numérica?",
        "Où placerais-tu chaque nombre sur la droite graduée ?",
        "Wo liegt jede Zahl am Zahlenstrahl?",
      ),
    ],
    nudges: [
      say(
        "Having more digits does not always make a number bigger.",
        "Tener más cifras no siempre hace mayor al número.",
        "Avoir plus de chiffres ne rend pas toujours plus grand.",
        "Mehr Ziffern bedeuten nicht immer mehr.",
      ),
    ],
    rule: say(
      "Write the numbers in the same form, then compare them from the left.",
      "Escribe los números de la misma forma y compáralos desde la izquierda.",
      "Écris les nombres sous la même forme, puis compare depuis la gauche.",
      "Schreibe die Zahlen in derselben Form und vergleiche von links.",
    ),
    working: [
      ...values.flatMap((value, index) => (shown[index] === alike(value) ? [] : [`${shown[index]} = ${alike(value)}`])),
      ascending(values).map(alike).join(" < "),
    ],
  };
}
