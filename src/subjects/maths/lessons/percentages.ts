import type Fraction from "fraction.js";
import { asNumber } from "../notation.ts";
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
