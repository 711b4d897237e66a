import type Fraction from "fraction.js";
import { asRatio } from "../kinds/proportion.ts";
import { asNumber } from "../notation.ts";
import { highestCommonFactor, total } from "../numbers.ts";
import type { TaskOf } from "../task.ts";
import { type Material, placeSlips, slip, stage, type Voice } from "./material.ts";

export function percentOfAmount(percent: Fraction, amount: Fraction, { say }: Voice): Material {
  const easy =
    [50, 25, 10].find((each) => percent.equals(each) || (each === 25 && percent.equals(75))) ??
    (percent.divisible(5) ? 10 : 1);
  const [whole, wanted, piece, result] = [
    asNumber(amount),
    `${asNumber(percent)}%`,
    amount.mul(easy).div(100),
    amount.mul(percent).div(100),
  ];
  const meaning = say(
    "A percentage is a share of the whole amount. What share is this?",
    "El porcentaje es parte del total. ¿Qué parte es esta?",
    "Le pourcentage est la part du total. Quelle part est-ce ici ?",
    "Prozente sind Anteile vom Ganzen. Welcher Anteil ist es hier?",
  );
  return {
    stages: [
      stage(
        say(
          `Start with an easy piece. What is ${easy}% of ${whole}?`,
          `Empieza por algo fácil. ¿Cuánto es el ${easy}% de ${whole}?`,
          `Commence par le plus simple. Combien font ${easy}% de ${whole} ?`,
          `Beginne mit etwas Leichtem. Was sind ${easy}% von ${whole}?`,
        ),
        piece,
      ),
    ],
    finish: say(
      `How can you build ${wanted} from that?`,
      `¿Cómo llegas desde ahí al ${wanted}?`,
      `Comment obtenir ${wanted} à partir de là ?`,
      `Wie kommst du damit auf ${wanted}?`,
    ),
    questions: [
      say(
        `How would you write ${wanted} as a fraction?`,
        `¿Cómo escribirías ${wanted} en fracción?`,
        `Comment écrirais-tu ${wanted} en fraction ?`,
        `Wie schreibst du ${wanted} als Bruch?`,
      ),
      meaning,
    ],
    nudges: [
      say(
        `To find ${easy}%, share the amount into ${100 / easy} equal parts.`,
        `Para hallar el ${easy}%, reparte la cantidad en ${100 / easy} partes iguales.`,
        `Pour trouver ${easy}%, partage la quantité en ${100 / easy} parts égales.`,
        `Für ${easy}% teilst du die Menge in ${100 / easy} gleiche Teile.`,
      ),
      say(
        "You can also write the percentage as a decimal and multiply.",
        "También puedes pasar el porcentaje a decimal y multiplicar.",
        "Tu peux aussi écrire le pourcentage en décimal et multiplier.",
        "Du kannst den Prozentsatz auch als Dezimalzahl schreiben und malnehmen.",
      ),
    ],
    rule: say(
      "Find an easy percentage first, then scale it to the percentage you need.",
      "Halla primero algún porcentaje fácil y úsalo para llegar al que buscas.",
      "Trouve d'abord le pourcentage facile, puis déduis-en celui qu'il te faut.",
      "Suche erst leichte Prozente und rechne von dort weiter.",
    ),
    slips: [
      slip("took away the percentage as a number", amount.sub(percent), meaning),
      slip("found what is left", amount.sub(result), meaning),
      ...placeSlips(say, result, "decimal point"),
    ],
    working: [
      `${easy}%: ${whole} ÷ ${100 / easy} = ${asNumber(piece)}`,
      ...(percent.equals(easy)
        ? []
        : [`${wanted}: ${asNumber(piece)} × ${asNumber(percent.div(easy))} = ${asNumber(result)}`]),
    ],
    diagram: { kind: "fraction-bars", bars: [{ parts: 100 / easy, shaded: 1, label: whole }] },
  };
}

export function percentChange({ amount, percent, isIncrease }: TaskOf<"percentChange">, voice: Voice): Material {
  const { say } = voice;
  const change = amount.mul(percent).div(100);
  const part = percentOfAmount(percent, amount, voice);
  const apply = (by: Fraction): Fraction => (isIncrease ? amount.add(by) : amount.sub(by));
  const direction = say(
    "Should the new amount be bigger or smaller than at the start?",
    "¿La nueva cantidad debe ser mayor o menor que al principio?",
    "La nouvelle quantité doit-elle être plus grande ou plus petite qu'au départ ?",
    "Muss der neue Wert größer oder kleiner sein als vorher?",
  );
  const rule = say(
    "Find the percentage of the amount first, then add it on or take it off.",
    "Halla primero el porcentaje de la cantidad y luego súmalo o réstalo.",
    "Calcule d'abord le pourcentage de la quantité, puis ajoute-le ou retire-le.",
    "Berechne erst den Prozentwert und addiere oder subtrahiere ihn dann.",
  );
  return {
    ...part,
    stages: [
      ...(part.stages ?? []).filter(({ value }) => value !== asNumber(change)),
      stage(
        say(
          `What is ${asNumber(percent)}% of ${asNumber(amount)}?`,
          `¿Cuánto es el ${asNumber(percent)}% de ${asNumber(amount)}?`,
          `Combien font ${asNumber(percent)}% de ${asNumber(amount)} ?`,
          `Was sind ${asNumber(percent)}% von ${asNumber(amount)}?`,
        ),
        change,
      ),
    ],
    finish: say(
      "That is the change. What is the new amount?",
      "Ese es el cambio. ¿Cuál es la nueva cantidad?",
      "C'est la variation. Quelle est la nouvelle quantité ?",
      "Das ist die Änderung. Wie groß ist der neue Wert?",
    ),
    questions: [...part.questions.slice(0, 1), direction],
    rule,
    slips: [
      slip("changed it the wrong way", apply(change.neg()), direction),
      slip("used the percentage as a number", apply(percent), rule),
    ],
    working: [
      ...part.working,
      `${asNumber(amount)} ${isIncrease ? "+" : "−"} ${asNumber(change)} = ${asNumber(apply(change))}`,
    ],
  };
}

export function asPercent({ part, whole }: TaskOf<"asPercent">, { say }: Voice): Material {
  const which = say(
    "Which number is the whole amount, and which is the part?",
    "¿Qué número es el total y cuál es la parte?",
    "Quel nombre est le total, et lequel est la partie ?",
    "Welche Zahl ist das Ganze und welche der Teil?",
  );
  return {
    questions: [
      which,
      say(
        "Write it as a fraction. How could you turn that into hundredths?",
        "Escríbelo como fracción. ¿Cómo la pasarías a centésimas?",
        "Écris-le en fraction. Comment la mettre en centièmes ?",
        "Schreibe es als Bruch. Wie machst du daraus Hundertstel?",
      ),
    ],
    nudges: [
      say(
        `The whole is ${asNumber(whole)}, so that goes on the bottom of your fraction.`,
        `El total es ${asNumber(whole)}, así que va en el denominador.`,
        `Le total est ${asNumber(whole)} : il va au dénominateur.`,
        `Das Ganze ist ${asNumber(whole)}, also kommt es in den Nenner.`,
      ),
    ],
    rule: say(
      "Divide the part by the whole, then read the result in hundredths.",
      "Divide la parte entre el total y lee el resultado en centésimas.",
      "Divise la partie par le total, puis lis le résultat en centièmes.",
      "Teile den Teil durch das Ganze und lies das Ergebnis in Hundertsteln.",
    ),
    slips: part.equals(0) ? [] : [slip("divided the wrong way round", `${asNumber(whole.div(part).mul(100))}%`, which)],
    working: [
      `${asNumber(part)} ÷ ${asNumber(whole)} = ${asNumber(part.div(whole))}`,
      `${asNumber(part.div(whole))} × 100 = ${asNumber(part.div(whole).mul(100))}`,
    ],
  };
}

export function simplifyingRatio({ parts }: TaskOf<"simplifyRatio">, { say }: Voice): Material {
  const factor = highestCommonFactor(parts);
  const order = say(
    "Are your numbers in the same order as in the question?",
    "¿Están tus números en el mismo orden que en el enunciado?",
    "Tes nombres sont-ils dans le même ordre que dans l'énoncé ?",
    "Stehen deine Zahlen in derselben Reihenfolge wie in der Aufgabe?",
  );
  return {
    stages: [
      stage(
        say(
          "What is the biggest number that goes into every part of the ratio?",
          "¿Cuál es el mayor número que divide a todas las partes?",
          "Quel est le plus grand nombre qui divise chaque terme ?",
          "Was ist die größte Zahl, die in jeden Teil passt?",
        ),
        factor,
      ),
    ],
    finish: say(
      "Divide every part by it. What ratio do you get?",
      "Divide cada parte entre ese número. ¿Qué razón te sale?",
      "Divise chaque terme par ce nombre. Quel ratio obtiens-tu ?",
      "Teile jeden Teil dadurch. Welches Verhältnis kommt heraus?",
    ),
    questions: [
      say(
        "Which times table has all these numbers in it?",
        "¿En qué tabla están todos estos números?",
        "Dans quelle table trouves-tu tous ces nombres ?",
        "In welcher Reihe kommen alle diese Zahlen vor?",
      ),
    ],
    nudges: [
      say(
        "A ratio simplifies just as a fraction does.",
        "Las razones se simplifican igual que las fracciones.",
        "Les ratios se simplifient comme les fractions.",
        "Verhältnisse kürzt du wie Brüche.",
      ),
    ],
    rule: say(
      "Divide every part by the same number until nothing else goes into them all.",
      "Divide todas las partes entre el mismo número mientras se pueda.",
      "Divise tous les termes par le même nombre tant que c'est possible.",
      "Teile alle Teile durch dieselbe Zahl, solange es geht.",
    ),
    slips: [slip("reversed the ratio", asRatio(parts.map((part) => part.div(factor)).reverse()), order)],
    working: parts.map((part) => `${asNumber(part)} ÷ ${asNumber(factor)} = ${asNumber(part.div(factor))}`),
  };
}

export function sharingInRatio({ amount, parts }: TaskOf<"shareRatio">, { say }: Voice): Material {
  const count = total(parts);
  const each = amount.div(count);
  return {
    stages: [
      stage(
        say(
          "How many equal parts does the ratio have altogether?",
          "¿Cuántas partes iguales tiene la razón en total?",
          "Combien de parts égales le ratio a-t-il en tout ?",
          "Wie viele gleiche Teile hat das Verhältnis insgesamt?",
        ),
        count,
      ),
      stage(
        say(
          `Share ${asNumber(amount)} between those parts. What is each part worth?`,
          `Reparte ${asNumber(amount)} entre esas partes. ¿Cuánto vale cada parte?`,
          `Partage ${asNumber(amount)} entre ces parts. Que vaut chaque part ?`,
          `Verteile ${asNumber(amount)} auf diese Teile. Was ist jeder Teil wert?`,
        ),
        each,
      ),
    ],
    finish: say(
      "Use the ratio to hand the parts out. What is each share?",
      "Reparte las partes según la razón. ¿Cuánto le toca a cada cual?",
      "Distribue les parts selon le ratio. Combien reçoit chacun ?",
      "Verteile die Teile nach dem Verhältnis. Wie groß ist jeder Anteil?",
    ),
    questions: [
      say(
        "Draw a box for every part. How could you fill the boxes equally?",
        "Dibuja cajas, tantas como partes. ¿Cómo las llenarías por igual?",
        "Dessine autant de cases que de parts. Comment les remplir également ?",
        "Zeichne für jeden Teil Kästchen. Wie füllst du sie gleichmäßig?",
      ),
    ],
    nudges: [
      say(
        "Your shares must add back up to the whole amount.",
        "Lo repartido debe sumar la cantidad total.",
        "Tes résultats doivent redonner le total.",
        "Deine Anteile müssen zusammen das Ganze ergeben.",
      ),
    ],
    rule: say(
      "Add the parts, find what each part is worth, then multiply.",
      "Suma las partes, halla cuánto vale cada parte y multiplica.",
      "Additionne les parts, trouve la valeur de chacune, puis multiplie.",
      "Addiere die Teile, bestimme den Wert je Teil und nimm dann mal.",
    ),
    working: [
      `${parts.map(asNumber).join(" + ")} = ${asNumber(count)}`,
      `${asNumber(amount)} ÷ ${asNumber(count)} = ${asNumber(each)}`,
      ...parts.map((part) => `${asNumber(part)} × ${asNumber(each)} = ${asNumber(part.mul(each))}`),
    ],
    diagram: {
      kind: "fraction-bars",
      bars: [{ parts: count.valueOf(), shaded: parts[0]?.valueOf() ?? 0, label: asNumber(amount) }],
    },
  };
}
