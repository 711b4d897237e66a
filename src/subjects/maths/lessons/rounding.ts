import { asNumber } from "../notation.ts";
import { rounded } from "../numbers.ts";
import type { TaskOf } from "../task.ts";
import { type Material, slip, stage, type Voice } from "./material.ts";

export function rounding({ value, step }: TaskOf<"round">, { say }: Voice): Material {
  const size = value.abs();
  const [below, digit] = [size.div(step).floor().mul(step), size.div(step).mul(10).floor().mod(10)];
  const above = below.add(step);
  const other = (rounded(size, step).equals(below) ? above : below).mul(value.s);
  const direction = say(
    "Look again at the digit just after the place you are rounding to. What does it tell you?",
    "Mira otra vez la cifra que sigue a la posición que redondeas. ¿Qué te dice?",
    "Regarde encore le chiffre juste après le rang demandé. Que t'indique-t-il ?",
    "Schau noch mal auf die Ziffer nach der Rundungsstelle. Was sagt sie dir?",
  );
  const place = say(
    "Which place does the question ask you to round to?",
    "¿A qué posición te piden redondear?",
    "À quel rang faut-il arrondir ?",
    "Auf welche Stelle sollst du runden?",
  );
  const [low, high] = [asNumber(below.mul(value.s)), asNumber(above.mul(value.s))];
  return {
    stages: [
      stage(
        say(
          "Find the place you are rounding to. Which digit comes just after it?",
          "Busca la posición a la que redondeas. ¿Qué cifra va justo después?",
          "Repère le rang demandé. Quel chiffre vient juste après ?",
          "Suche die Rundungsstelle. Welche Ziffer kommt direkt danach?",
        ),
        digit,
      ),
    ],
    finish: say(
      "That digit decides whether you round up or down. What do you get?",
      "Esa cifra decide si subes o bajas. ¿Qué te sale?",
      "Ce chiffre décide si tu montes ou descends. Que trouves-tu ?",
      "Diese Ziffer entscheidet über Auf- oder Abrunden. Was kommt heraus?",
    ),
    questions: [
      say(
        "Picture a number line. Which round numbers are on either side of yours?",
        "Imagina la recta numérica. ¿Qué números redondos hay a cada lado del tuyo?",
        "Imagine la droite graduée. Quels nombres ronds encadrent le tien ?",
        "Denke an den Zahlenstrahl. Welche runden Zahlen liegen links und rechts?",
      ),
      say(
        "Is your number before or after the middle of that gap?",
        "¿Tu número está antes o después del centro de ese tramo?",
        "Ton nombre est-il avant ou après le milieu ?",
        "Liegt deine Zahl vor oder hinter der Mitte?",
      ),
    ],
    nudges: [
      say(
        "If the next digit is 5 or more, round up. If not, round down.",
        "Si la cifra siguiente es 5 o más, sube. Si no, baja.",
        "Si le chiffre suivant est 5 ou plus, monte. Sinon, descends.",
        "Ist die nächste Ziffer 5 oder größer, runde auf. Sonst runde ab.",
      ),
      say(
        "Underline the last digit you keep. Only its right-hand neighbour matters.",
        "Subraya la última cifra que se queda. Solo importa su vecina de la derecha.",
        "Souligne le dernier chiffre gardé. Seul son voisin de droite compte.",
        "Unterstreiche die Rundungsstelle. Nur ihr rechter Nachbar zählt.",
      ),
    ],
    rule: say(
      "Rounding picks the nearer of the round numbers on either side.",
      "Redondear es elegir el número redondo más cercano.",
      "Arrondir, c'est choisir le nombre rond le plus proche.",
      "Runden heißt, die nähere runde Zahl zu wählen.",
    ),
    slips: [
      slip("rounded the wrong way", other, direction),
      slip("rounded to the wrong place", rounded(value, step.mul(10)), place),
      slip("rounded to the wrong place", rounded(value, step.div(10)), place),
    ],
    working: [
      say(
        `The choices are ${low} and ${high}.`,
        `Las opciones son ${low} y ${high}.`,
        `On hésite entre ${low} et ${high}.`,
        `Infrage kommen ${low} und ${high}.`,
      ),
      digit.gte(5)
        ? say(
            `The next digit is ${digit}, so round up.`,
            `La cifra siguiente es ${digit}, así que subimos.`,
            `Le chiffre suivant est ${digit}, donc on monte.`,
            `Die nächste Ziffer ist ${digit}, also wird aufgerundet.`,
          )
        : say(
            `The next digit is ${digit}, so round down.`,
            `La cifra siguiente es ${digit}, así que bajamos.`,
            `Le chiffre suivant est ${digit}, donc on descend.`,
            `Die nächste Ziffer ist ${digit}, also wird abgerundet.`,
          ),
    ],
  };
}
