import Fraction from "fraction.js";
import { sizeOf } from "../kinds/shapes.ts";
import { asClock, asNumber } from "../notation.ts";
import { total } from "../numbers.ts";
import type { TaskOf } from "../task.ts";
import { asAmount, valueIn } from "../units.ts";
import { calculating } from "./calculation.ts";
import { addYourParts, type Material, placeSlips, slip, stage, type Voice } from "./material.ts";

export function amounts({ expression, value, unit, changed }: TaskOf<"amounts">, voice: Voice): Material {
  const { say } = voice;
  const material = calculating(expression, value, null, voice);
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

export function shapes(task: TaskOf<"shape">, voice: Voice): Material {
  return task.measure === "perimeter" ? perimeter(task, voice) : areaOrVolume(task, voice);
}

function insideOrAround({ say }: Voice): string {
  return say(
    "Are you asked for the space inside the shape, or the distance round it?",
    "¿Te piden el espacio de dentro o la distancia alrededor?",
    "Te demande-t-on l'intérieur de la figure ou son contour ?",
    "Ist nach dem Inneren gefragt oder nach dem Weg außen herum?",
  );
}

function perimeter({ shape, sides }: TaskOf<"shape">, voice: Voice): Material {
  const { say } = voice;
  const all = shape === "triangle" ? sides : Array.from({ length: 4 / sides.length }, () => sides).flat();
  return {
    stages:
      shape === "rectangle"
        ? [
            stage(
              say(
                "Walk along a long side and a short side. How far is that?",
                "Recorre el largo y el ancho. ¿Cuánto es?",
                "Parcours la longueur puis la largeur. Quelle distance cela fait-il ?",
                "Gehe die Länge und die Breite entlang. Wie weit ist das?",
              ),
              total(sides),
            ),
          ]
        : [],
    finish: say(
      "Keep going until you are back at the start. How far is it in all?",
      "Sigue hasta volver al inicio. ¿Cuánto es en total?",
      "Continue jusqu'au point de départ. Combien cela fait-il en tout ?",
      "Gehe weiter bis zum Start. Wie weit ist es insgesamt?",
    ),
    questions: [
      say(
        "Sketch the shape. Can you write a length on every side?",
        "Dibuja la figura. ¿Puedes poner su medida en cada lado?",
        "Dessine la figure. Peux-tu écrire la longueur de chaque côté ?",
        "Skizziere die Figur. Kannst du an jede Seite ihre Länge schreiben?",
      ),
      insideOrAround(voice),
    ],
    nudges: [
      say(
        "Imagine an ant walking all the way round the edge.",
        "Imagina hormigas recorriendo todo el borde.",
        "Imagine des fourmis qui font tout le tour.",
        "Stell dir Ameisen vor, die ganz außen herumlaufen.",
      ),
    ],
    rule: say(
      "The perimeter is all the sides added together.",
      "El perímetro es la suma de todos los lados.",
      "Le périmètre est la somme de tous les côtés.",
      "Der Umfang ist die Summe aller Seiten.",
    ),
    slips:
      shape === "triangle" ? [] : [slip("area for perimeter", sizeOf("area", shape, sides), insideOrAround(voice))],
    working: [`${all.map(asNumber).join(" + ")} = ${asNumber(total(all))}`],
  };
}

function areaOrVolume({ measure, shape, sides }: TaskOf<"shape">, voice: Voice): Material {
  const { say } = voice;
  const lengths = sides.length > 1 ? sides : Array.from({ length: measure === "area" ? 2 : 3 }, () => sides).flat();
  const [a = total(sides), b = a] = lengths;
  const [size, base] = [sizeOf(measure, shape, sides), a.mul(b)];
  const slips = [
    slip("added the sides", total(lengths), insideOrAround(voice)),
    slip("perimeter for area", total(lengths).mul(2), insideOrAround(voice)),
  ];
  const product = `${lengths.map(asNumber).join(" × ")} = ${asNumber(shape === "triangle" ? base : size)}`;
  if (measure === "volume") {
    return {
      stages: [
        stage(
          say(
            "How many small cubes cover the bottom layer?",
            "¿Cuántos cubitos cubren la base?",
            "Combien de petits cubes couvrent le fond ?",
            "Wie viele kleine Würfel bedecken den Boden?",
          ),
          base,
        ),
      ],
      finish: say(
        "Now stack up all the layers. How many cubes is that?",
        "Ahora apila todas las capas. ¿Cuántos cubitos son?",
        "Empile maintenant toutes les couches. Combien de cubes cela fait-il ?",
        "Staple jetzt alle Schichten. Wie viele Würfel sind das?",
      ),
      questions: [
        say(
          "How many layers of cubes would fill it?",
          "¿Cuántas capas de cubitos lo llenarían?",
          "Combien de couches de cubes faut-il pour le remplir ?",
          "Wie viele Würfelschichten passen hinein?",
        ),
      ],
      nudges: [
        say(
          "Volume counts the cubes that fit inside.",
          "El volumen cuenta los cubitos que caben dentro.",
          "Le volume compte les cubes qui tiennent dedans.",
          "Das Volumen zählt die Würfel, die hineinpassen.",
        ),
      ],
      rule: say(
        "Multiply the length, the width and the height.",
        "Multiplica largo, ancho y alto.",
        "Multiplie la longueur, la largeur et la hauteur.",
        "Nimm Länge, Breite und Höhe mal.",
      ),
      slips: slips.slice(0, 1),
      working: [product],
    };
  }
  const isTriangle = shape === "triangle";
  return {
    stages: isTriangle
      ? [
          stage(
            say(
              "Draw a rectangle round the triangle. What is the rectangle's area?",
              "Dibuja el rectángulo que rodea al triángulo. ¿Cuál es su área?",
              "Trace le rectangle autour du triangle. Quelle est son aire ?",
              "Zeichne das Rechteck um das Dreieck. Wie groß ist seine Fläche?",
            ),
            base,
          ),
        ]
      : [],
    finish: say(
      "The triangle fills only part of that rectangle. What is its area?",
      "El triángulo llena solo parte de ese rectángulo. ¿Cuál es su área?",
      "Le triangle ne remplit pas tout ce rectangle. Quelle est son aire ?",
      "Das Dreieck füllt das Rechteck nicht ganz. Wie groß ist seine Fläche?",
    ),
    questions: [
      say(
        "Imagine covering it with square tiles. How could you count them quickly?",
        "Imagina que lo cubres de baldosas. ¿Cómo las contarías rápido?",
        "Imagine que tu le couvres de carreaux. Comment les compter vite ?",
        "Stell dir vor, du legst es mit Fliesen aus. Wie zählst du sie schnell?",
      ),
      insideOrAround(voice),
    ],
    nudges: [
      say(
        "Area counts the squares inside, so its unit is squared.",
        "El área cuenta los cuadrados de dentro, por eso su unidad va al cuadrado.",
        "L'aire compte les carreaux intérieurs : son unité est au carré.",
        "Die Fläche zählt die Kästchen im Inneren, darum steht die Einheit im Quadrat.",
      ),
    ],
    rule: isTriangle
      ? say(
          "Multiply the base by the height, then share that equally between a pair of triangles.",
          "Multiplica base por altura y repártelo entre la pareja de triángulos iguales.",
          "Multiplie la base par la hauteur, puis partage entre la paire de triangles égaux.",
          "Nimm Grundseite mal Höhe und halbiere das Ergebnis.",
        )
      : say(
          "Multiply the squares in a row by the number of rows.",
          "Multiplica los cuadrados de cada fila por el número de filas.",
          "Multiplie les carreaux de chaque rangée par le nombre de rangées.",
          "Nimm die Kästchen je Reihe mit der Zahl der Reihen mal.",
        ),
    slips,
    working: [product, ...(isTriangle ? [`${asNumber(base)} ÷ 2 = ${asNumber(size)}`] : [])],
    diagram: isTriangle
      ? null
      : { kind: "array", rows: Math.min(a.valueOf(), b.valueOf()), columns: Math.max(a.valueOf(), b.valueOf()) },
  };
}
