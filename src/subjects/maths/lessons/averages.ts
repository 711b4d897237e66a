import type Fraction from "fraction.js";
import { middleOf } from "../kinds/list-facts.ts";
import { asNumber, asOperand } from "../notation.ts";
import { ascending, total } from "../numbers.ts";
import { type Material, type Say, slip, stage } from "./material.ts";

export function mean(values: Fraction[], say: Say): Material {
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

export function fromOrderedList(question: "median" | "mode" | "range", values: Fraction[], say: Say): Material {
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
