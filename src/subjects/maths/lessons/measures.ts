import Fraction from "fraction.js";
import { type Expression, valueOf as exactValue, parseExpression } from "../expression.ts";
import { asClock, asNumber, SIGNS } from "../notation.ts";
import { isWhole, plainValueIn } from "../numbers.ts";
import type { TaskOf } from "../task.ts";
import { asAmount, isMoney, type Unit, unitNamed, valueIn } from "../units.ts";
import { calculating } from "./calculation.ts";
import { addYourParts, type Material, placeSlips, slip, stage, type Voice } from "./material.ts";

export function amounts({ expression, value, unit, changed }: TaskOf<"amounts">, voice: Voice): Material {
  const { say } = voice;
  const material = inSmallChange(expression, unit, voice) ?? calculating(expression, value, null, voice);
  if (changed.length === 0) return material;
  const changes = changed.map((amount) => ({ from: asAmount(amount.value, amount.unit), to: valueIn(amount, unit) }));
  const asks = changes.map(({ from, to }) =>
    stage(
      say(
        `The units need to match. What is ${from} in ${unit.symbol}?`,
        `Las unidades deben coincidir. ¿Cuánto es ${from} en ${unit.symbol}?`,
        `Il faut la même unité. Combien font ${from} en ${unit.symbol} ?`,
        `Die Einheiten müssen passen. Wie viel sind ${from} in ${unit.symbol}?`,
      ),
      to,
    ),
  );
  return {
    ...material,
    stages: [...asks, ...(material.stages ?? [])],
    finish: material.stages?.length ? material.finish : undefined,
    nudges: [
      say(
        "Change everything to the same unit before you start.",
        "Pasa todo a la misma unidad antes de empezar.",
        "Mets tout dans la même unité avant de commencer.",
        "Wandle zuerst alles in dieselbe Einheit um.",
      ),
      ...material.nudges,
    ],
    working: [...changes.map(({ from, to }) => `${from} = ${asAmount(to, unit)}`), ...material.working],
  };
}

/** £5 − £1.50 is easier as 500p − 150p. */
function inSmallChange(expression: Expression, unit: Unit, voice: Voice): Material | null {
  const { say } = voice;
  const coin = isMoney(unit) && unit.size > 1 ? unitNamed(unit.symbol === "£" ? "p" : "cents") : null;
  if (!coin || (expression.kind !== "add" && expression.kind !== "subtract")) return null;
  const { left, right } = expression;
  if (left.kind !== "number" || right.kind !== "number" || (isWhole(left.value) && isWhole(right.value))) return null;
  const prices = [left.value, right.value];
  const inCoins = parseExpression(prices.map((price) => asNumber(price.mul(100))).join(` ${SIGNS[expression.kind]} `));
  const result = inCoins && exactValue(inCoins);
  if (!inCoins || !result) return null;

  const material = calculating(inCoins, result, null, voice);
  const changes = prices.map((price) => ({ price: asAmount(price, unit), coins: price.mul(100) }));
  const asks = changes.map(({ price, coins }) =>
    stage(
      say(
        `How many ${coin.symbol === "p" ? "pence" : "cents"} is ${price}?`,
        `¿Cuántos céntimos son ${price}?`,
        `Combien de centimes font ${price} ?`,
        `Wie viele Cent sind ${price}?`,
      ),
      coins,
    ),
  );
  return {
    ...material,
    stages: [...asks, ...(material.stages ?? [])],
    finish: material.stages?.length ? material.finish : undefined,
    questions: [
      say(
        "If you had the real coins, how would you count it out?",
        "Si tuvieras las monedas de verdad, ¿cómo lo contarías?",
        "Avec de vraies pièces, comment compterais-tu ?",
        "Wie würdest du es mit echten Münzen abzählen?",
      ),
      ...material.questions.slice(-1),
    ],
    nudges: [
      say(
        "Change both amounts into the smallest coins first.",
        "Pasa primero las cantidades a céntimos.",
        "Convertis d'abord les montants en centimes.",
        "Wandle die Beträge zuerst in die kleinste Münze um.",
      ),
      ...material.nudges,
    ],
    slips: material.slips?.map((each) => ({ ...each, value: asNumber(plainValueIn(each.value)?.div(100) ?? result) })),
    working: [...changes.map(({ price, coins }) => `${price} = ${asAmount(coins, coin)}`), ...material.working],
    diagram: null,
  };
}

export function converting({ from, to }: TaskOf<"convert">, { say }: Voice): Material {
  const isToSmaller = from.unit.size > to.size;
  const [large, small] = isToSmaller ? [from.unit, to] : [to, from.unit];
  const [factor, one] = [new Fraction(large.size, small.size), asAmount(new Fraction(1), large)];
  const result = valueIn(from, to);
  const direction = say(
    "Is the new unit bigger or smaller, so will you need more of them or fewer?",
    "¿La nueva unidad es mayor o menor, y necesitarás más o menos?",
    "La nouvelle unité est-elle plus grande ou plus petite, et en faut-il plus ou moins ?",
    "Ist die neue Einheit größer oder kleiner, und brauchst du mehr oder weniger davon?",
  );
  return {
    stages: [
      stage(
        say(
          `How many ${small.symbol} make ${one}?`,
          `¿Cuántos ${small.symbol} hay en ${one}?`,
          `Combien de ${small.symbol} y a-t-il dans ${one} ?`,
          `Wie viele ${small.symbol} sind ${one}?`,
        ),
        factor,
      ),
    ],
    finish: say(
      "Use that to multiply or divide. What do you get?",
      "Úsalo para multiplicar o dividir. ¿Qué te sale?",
      "Sers-t'en pour multiplier ou diviser. Que trouves-tu ?",
      "Nimm damit mal oder teile. Was kommt heraus?",
    ),
    questions: [direction],
    nudges: [`${one} = ${asAmount(factor, small)}.`],
    rule: say(
      "Multiply to change to a smaller unit, and divide to change to a bigger unit.",
      "Multiplica para pasar a unidades menores y divide para pasar a mayores.",
      "Multiplie pour aller vers les petites unités, divise pour aller vers les grandes.",
      "Zur kleineren Einheit nimmst du mal, zur größeren teilst du.",
    ),
    slips: [
      slip("converted the wrong way", isToSmaller ? from.value.div(factor) : from.value.mul(factor), direction),
      ...placeSlips(say, result, "place value"),
    ],
    working: [
      `${one} = ${asAmount(factor, small)}`,
      `${asNumber(from.value)} ${isToSmaller ? "×" : "÷"} ${asNumber(factor)} = ${asNumber(result)}`,
    ],
  };
}

export function duration({ start, end }: TaskOf<"duration">, { say }: Voice): Material {
  const stops = [...new Set([start, Math.ceil(start / 60) * 60, Math.floor(end / 60) * 60, end])].filter(
    (stop) => stop >= start && stop <= end,
  );
  const legs = stops.slice(1).map((stop, index) => ({
    from: asClock(stops[index] ?? start),
    to: asClock(stop),
    minutes: stop - (stops[index] ?? start),
  }));
  const asDigits = (minutes: number): number => Math.floor(minutes / 60) * 100 + (minutes % 60);
  const hour = say(
    "How many minutes are there in an hour?",
    "¿Cuántos minutos tiene cada hora?",
    "Combien de minutes y a-t-il par heure ?",
    "Wie viele Minuten hat jede Stunde?",
  );
  return {
    stages: legs.map(({ from, to, minutes }) =>
      stage(
        say(
          `How many minutes is it from ${from} to ${to}?`,
          `¿Cuántos minutos hay de ${from} a ${to}?`,
          `Combien de minutes de ${from} à ${to} ?`,
          `Wie viele Minuten sind es von ${from} bis ${to}?`,
        ),
        minutes,
      ),
    ),
    finish: addYourParts(say),
    questions: [
      say(
        "How far does the minute hand travel on a clock?",
        "¿Cuánto recorre el minutero en el reloj?",
        "Quel trajet fait la grande aiguille ?",
        "Wie weit wandert der Minutenzeiger?",
      ),
      hour,
    ],
    nudges: [
      say(
        "Draw a timeline and mark each full hour on the way.",
        "Dibuja la línea del tiempo y marca cada hora en punto.",
        "Trace la ligne du temps et marque chaque heure pile.",
        "Zeichne den Zeitstrahl und markiere jede volle Stunde.",
      ),
    ],
    rule: say(
      "Count on to the next full hour, then the whole hours, then the minutes left.",
      "Cuenta hasta la hora en punto, luego las horas enteras y al final los minutos.",
      "Va jusqu'à l'heure pile, compte les heures entières, puis les minutes restantes.",
      "Zähle bis zur vollen Stunde, dann die ganzen Stunden, dann die restlichen Minuten.",
    ),
    slips: [slip("counted 100 minutes to the hour", asDigits(end) - asDigits(start), hour)],
    working: [
      ...legs.map(({ from, to, minutes }) => `${from} → ${to}: ${minutes} min`),
      ...(legs.length > 1 ? [`${legs.map(({ minutes }) => minutes).join(" + ")} = ${end - start}`] : []),
    ],
  };
}
