import Fraction from "fraction.js";
import { asNumber, placesOf } from "../notation.ts";
import { type Material, operationSlip, placeParts, slip, stage, type Voice, whatIs } from "./material.ts";

export function dividing(a: number, b: number, wantsRemainder: boolean, { say, isYoung }: Voice): Material {
  const [times, left] = [Math.floor(a / b), a % b];
  const parts =
    times > 12
      ? placeParts(times)
      : times > 5 && times !== 10
        ? [times > 10 ? 10 : 5, times - (times > 10 ? 10 : 5)]
        : [times];
  const chunk = parts.length > 1 ? (times > 12 ? 10 ** (String(times).length - 1) : (parts[0] ?? 1)) : 0;
  const opening = say(
    `Let's see how many groups of ${b} fit into ${a}.`,
    `Veamos cuántas veces cabe ${b} en ${a}.`,
    `Cherchons combien de fois ${b} entre dans ${a}.`,
    `Wir schauen, wie oft ${b} in ${a} passt.`,
  );
  const stages = [
    stage(`${opening} ${whatIs(say, `${chunk} × ${b}`)}`, chunk * b),
    stage(
      say(
        `Take that away from ${a}. How much is left to share?`,
        `Quita eso de ${a}. ¿Cuánto queda por repartir?`,
        `Enlève cela de ${a}. Que reste-t-il à partager ?`,
        `Ziehe das von ${a} ab. Wie viel bleibt zum Aufteilen?`,
      ),
      a - chunk * b,
    ),
  ];
  const check = say(
    `Multiply your result by ${b} to check it. How does that compare with ${a}?`,
    `Multiplica tu resultado por ${b} para comprobarlo. ¿Cómo queda frente a ${a}?`,
    `Multiplie ton résultat par ${b} pour vérifier. Retrouves-tu ${a} ?`,
    `Mache die Probe und nimm dein Ergebnis mit ${b} mal. Kommst du auf ${a}?`,
  );
  const leftOver = say(
    "Is anything left over? What should you do with it?",
    "¿Sobra algo? ¿Qué tienes que hacer con ello?",
    "Reste-t-il quelque chose ? Que faut-il en faire ?",
    "Bleibt etwas übrig? Was musst du damit tun?",
  );
  const rest = new Fraction(left, b);
  const leftLine = `${a} − ${times * b} = ${left}`;
  const ending = wantsRemainder
    ? [leftLine]
    : [
        ...(times ? [leftLine] : []),
        `${left} ÷ ${b} = ${asNumber(rest)}`,
        `${times} + ${asNumber(rest)} = ${asNumber(rest.add(times))}`,
      ];
  return {
    stages: chunk ? stages : [],
    finish:
      say(
        `See how many more groups of ${b} fit into that. How many groups is that in all?`,
        `Mira cuántas veces más cabe ${b} ahí. ¿Cuántas son en total?`,
        `Regarde combien de fois ${b} y entre encore. Combien cela fait-il en tout ?`,
        `Schau, wie oft ${b} da noch hineinpasst. Wie oft ist es insgesamt?`,
      ) +
      (left
        ? ` ${say("Keep track of anything left over.", "Fíjate en lo que sobra.", "Pense à ce qui reste.", "Denke auch an den Rest.")}`
        : ""),
    questions: [
      a < b
        ? say(
            `${b} does not fit into ${a}. How many tenths could you swap ${a} for?`,
            `${b} no cabe en ${a}. ¿Por cuántas décimas puedes cambiar ${a}?`,
            `${b} n'entre pas dans ${a}. Combien de dixièmes y a-t-il dans ${a} ?`,
            `${b} passt nicht in ${a}. In wie viele Zehntel kannst du ${a} wechseln?`,
          )
        : say(
            `Count up in steps of ${b}. How many steps can you take without passing ${a}?`,
            `Cuenta de ${b} en ${b}. ¿Cuántos saltos das sin pasarte de ${a}?`,
            `Compte de ${b} en ${b}. Combien de bonds fais-tu sans dépasser ${a} ?`,
            `Zähle in Schritten zu je ${b}. Wie viele Schritte schaffst du, ohne über ${a} zu kommen?`,
          ),
      say(
        "Imagine sharing it out fairly. How could you find what each person gets?",
        "Imagina que lo repartes por igual. ¿Cómo sabrías cuánto recibe cada persona?",
        "Imagine que tu partages équitablement. Comment trouver la part de chacun ?",
        "Stell dir vor, du teilst gerecht auf. Wie findest du heraus, was jeder bekommt?",
      ),
    ],
    nudges: [
      say(
        `Write out the times table for ${b} and see how near you can get to ${a}.`,
        `Escribe la tabla del ${b} y mira cuánto te acercas a ${a}.`,
        `Écris la table de ${b} et approche-toi de ${a}.`,
        `Schreibe die Reihe der ${b} auf und schau, wie nah du an ${a} kommst.`,
      ),
      left && !wantsRemainder
        ? say(
            "Share out what is left over too, as a fraction or a decimal.",
            "Reparte también lo que sobra, como fracción o decimal.",
            "Partage aussi ce qui reste, en fraction ou en décimal.",
            "Teile auch den Rest auf, als Bruch oder Dezimalzahl.",
          )
        : say(
            "Take away big, easy groups first, and keep count as you go.",
            "Quita primero grupos grandes y fáciles, y lleva la cuenta.",
            "Enlève d'abord de gros groupes faciles, en les comptant.",
            "Ziehe zuerst große, leichte Gruppen ab und zähle mit.",
          ),
    ],
    rule: isYoung
      ? say(
          "Make equal groups, then count the groups.",
          "Haz grupos iguales y cuéntalos.",
          "Fais des groupes égaux, puis compte-les.",
          "Bilde gleiche Gruppen und zähle sie.",
        )
      : say(
          "Dividing undoes multiplying, so find how many equal groups fit.",
          "Dividir es lo contrario de multiplicar: busca cuántos grupos iguales caben.",
          "Diviser, c'est l'inverse de multiplier : cherche combien de groupes égaux tu peux faire.",
          "Teilen ist die Umkehrung vom Malnehmen: Suche, wie viele gleiche Gruppen hineinpassen.",
        ),
    slips: [
      ...(left && !wantsRemainder
        ? [
            slip("left out the remainder", times, leftOver),
            slip("wrote the remainder as a decimal", `${times}.${left}`, check),
          ]
        : []),
      ...(left
        ? []
        : [
            slip("one group out", times + 1, check),
            slip("one group out", times - 1, check),
            slip("dropped a zero", String(times).replace(/(?<=.)0/, ""), check),
          ]),
      ...(a < b && placesOf(new Fraction(b, a || 1)) !== null
        ? [slip("divided the wrong way round", new Fraction(b, a || 1), check)]
        : []),
      operationSlip(say, a - b, "÷"),
      operationSlip(say, a * b, "÷"),
    ],
    working: [
      ...(times ? parts.map((part) => `${part} × ${b} = ${part * b}`) : []),
      ...(parts.length > 1 ? [`${parts.join(" + ")} = ${times}`] : []),
      ...(left ? ending : [`${a} ÷ ${b} = ${times}`]),
    ],
    diagram: { kind: "fraction-bars", bars: [{ parts: b, shaded: 1, label: String(a) }] },
  };
}
