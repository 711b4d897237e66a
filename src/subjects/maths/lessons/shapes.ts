import { sizeOf } from "../kinds/shapes.ts";
import { asNumber } from "../notation.ts";
import { total } from "../numbers.ts";
import type { TaskOf } from "../task.ts";
import { type Material, slip, stage, type Voice } from "./material.ts";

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
