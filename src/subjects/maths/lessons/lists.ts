import type Fraction from "fraction.js";
import { ruleOf } from "../kinds/list-facts.ts";
import { asFixed, asNumber, asOperand, placesOf } from "../notation.ts";
import { ascending, lowestCommonMultiple, total } from "../numbers.ts";
import type { TaskOf } from "../task.ts";
import { fromOrderedList, mean } from "./averages.ts";
import { factoring, inCommon } from "./factors.ts";
import { type Material, type Say, stage, type Voice } from "./material.ts";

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
