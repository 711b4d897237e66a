import Fraction from "fraction.js";
import {
  addYourParts,
  type Material,
  operationSlip,
  placeParts,
  placeSlips,
  slip,
  stage,
  type Voice,
  whatIs,
} from "./material.ts";

export function multiplying(a: number, b: number, voice: Voice): Material {
  const [big, small] = [Math.max(a, b), Math.min(a, b)];
  const [toSplit, other] = placeParts(big).length > 1 ? [big, small] : [small, big];
  let material = timesTable(big, small, voice);
  if (big > 12 && small > 1) {
    const isRound = placeParts(toSplit).length === 1 || /^10+$/.test(String(other));
    material = isRound ? multiplyingRoundNumbers(a, b, voice) : partitioning(toSplit, other, voice);
  }
  return { ...material, slips: [...(material.slips ?? []), operationSlip(voice.say, a + b, "×")] };
}

function timesTable(big: number, small: number, { say }: Voice): Material {
  const [size, groups] = small > 2 || big > 12 ? [big, small] : [small, big];
  const known = groups > 10 ? 10 : groups > 5 ? 5 : 2;
  const rest = groups - known;
  const canBuild = rest > 0 && size > 1;
  const opening = say(
    "Start from an easier fact.",
    "Empieza por algo más fácil.",
    "Pars d'un calcul plus facile.",
    "Beginne mit einer leichteren Aufgabe.",
  );
  const recount = say(
    "Count your groups again. Do you have the right number of them?",
    "Cuenta otra vez tus grupos. ¿Tienes los que hacen falta?",
    "Recompte tes groupes. En as-tu le bon nombre ?",
    "Zähle deine Gruppen noch mal. Stimmt ihre Anzahl?",
  );
  const stages = [
    stage(`${opening} ${whatIs(say, `${known} × ${size}`)}`, known * size),
    ...(rest > 1 ? [stage(whatIs(say, `${rest} × ${size}`), rest * size)] : []),
  ];
  return {
    stages: canBuild ? stages : [],
    finish:
      rest > 1
        ? addYourParts(say)
        : say(
            "You need just another group. What does that make?",
            "Solo te falta otro grupo. ¿Cuánto da?",
            "Il ne manque que le dernier groupe. Combien cela fait-il ?",
            "Es fehlt nur noch die letzte Gruppe. Was ergibt das?",
          ),
    questions: [
      say(
        `Can you count in steps of ${size}? Where are you after step ${groups}?`,
        `¿Sabes contar de ${size} en ${size}? ¿Dónde estás tras el salto ${groups}?`,
        `Sais-tu compter de ${size} en ${size} ? Où es-tu après le bond ${groups} ?`,
        `Kannst du in Schritten zu je ${size} zählen? Wo bist du nach Schritt ${groups}?`,
      ),
      say(
        "Can you draw it as rows of dots? How many dots are there in all?",
        "¿Puedes dibujarlo como filas de puntos? ¿Cuántos hay en total?",
        "Peux-tu dessiner des rangées de points ? Combien y en a-t-il en tout ?",
        "Kannst du es als Punktereihen malen? Wie viele Punkte sind es zusammen?",
      ),
    ],
    nudges: [
      canBuild
        ? say(
            `Work out ${known} × ${size} first, then add the groups that are missing.`,
            `Calcula primero ${known} × ${size} y luego suma los grupos que faltan.`,
            `Calcule d'abord ${known} × ${size}, puis ajoute les groupes qui manquent.`,
            `Rechne zuerst ${known} × ${size} und zähle dann die fehlenden Gruppen dazu.`,
          )
        : say(
            `Picture bags with ${size} in each. Count a bag at a time.`,
            `Imagina bolsas con ${size} en cada bolsa. Cuenta bolsa a bolsa.`,
            `Imagine des sacs de ${size}. Compte sac par sac.`,
            `Stell dir Tüten mit je ${size} vor. Zähle Tüte für Tüte.`,
          ),
      say(
        "You can swap the numbers round. Use the times table you know best.",
        "Puedes cambiar el orden. Usa la tabla que mejor te sepas.",
        "Tu peux échanger les nombres. Prends la table que tu connais le mieux.",
        "Du darfst die Zahlen tauschen. Nimm die Reihe, die du besser kannst.",
      ),
    ],
    rule: say(
      "Multiplying is adding equal groups. Build up from a fact you know.",
      "Multiplicar es sumar grupos iguales. Parte de algo que ya sepas.",
      "Multiplier, c'est ajouter des groupes égaux. Pars de ce que tu sais déjà.",
      "Malnehmen heißt gleiche Gruppen addieren. Baue auf etwas auf, das du schon weißt.",
    ),
    slips: [big * (small - 1), big * (small + 1), small * (big - 1), small * (big + 1)].map((value) =>
      slip("one group out", value, recount),
    ),
    working: canBuild
      ? [
          `${known} × ${size} = ${known * size}`,
          `${rest} × ${size} = ${rest * size}`,
          `${known * size} + ${rest * size} = ${big * small}`,
        ]
      : [`${big} × ${small} = ${big * small}`],
    diagram: { kind: "array", rows: size, columns: groups, ...(canBuild && { splitAfter: known }) },
  };
}

function multiplyingRoundNumbers(a: number, b: number, { say }: Voice): Material {
  const [x = 1, y = 1] = [a, b].map((number) => Number(String(number).replace(/0+$/, "")));
  const scale = (a / x) * (b / y);
  const opening = say(
    "Leave out the zeros at the end for now.",
    "Deja de momento los ceros del final.",
    "Laisse de côté les zéros à la fin.",
    "Lass die Endnullen erst mal weg.",
  );
  return {
    stages: x > 1 && y > 1 ? [stage(`${opening} ${whatIs(say, `${x} × ${y}`)}`, x * y)] : [],
    finish: say(
      "Now move the digits left, a place for each zero you left out. What do you get?",
      "Ahora mueve las cifras a la izquierda, tantos lugares como ceros dejaste. ¿Qué te sale?",
      "Décale maintenant les chiffres vers la gauche, d'autant de rangs que de zéros. Que trouves-tu ?",
      "Schiebe die Ziffern jetzt um so viele Stellen nach links, wie du Nullen weggelassen hast. Was kommt heraus?",
    ),
    questions: [
      say(
        "What happens to each digit when you multiply by 10?",
        "¿Qué le pasa a cada cifra al multiplicar por 10?",
        "Que devient chaque chiffre quand tu multiplies par 10 ?",
        "Was passiert mit jeder Ziffer, wenn du mit 10 malnimmst?",
      ),
      say(
        "How many places do the digits need to move?",
        "¿Cuántos lugares tienen que moverse las cifras?",
        "De combien de rangs les chiffres doivent-ils bouger ?",
        "Um wie viele Stellen müssen die Ziffern rücken?",
      ),
    ],
    nudges: [
      say(
        "Multiplying by 10 moves every digit a place to the left.",
        "Al multiplicar por 10, cada cifra pasa al lugar de su izquierda.",
        "Multiplier par 10 décale chaque chiffre au rang de gauche.",
        "Mal 10 schiebt jede Ziffer auf die nächste Stelle nach links.",
      ),
      say(
        "Draw a place value chart and slide the digits along it.",
        "Dibuja la tabla de posiciones y desliza las cifras.",
        "Dessine le tableau de numération et fais glisser les chiffres.",
        "Zeichne die Stellenwerttafel und verschiebe die Ziffern.",
      ),
    ],
    rule: say(
      "Multiply without the end zeros, then put their value back.",
      "Multiplica sin los ceros finales y luego añádelos.",
      "Multiplie sans les zéros de la fin, puis remets-les.",
      "Rechne ohne die Endnullen und hänge sie dann wieder an.",
    ),
    slips: placeSlips(say, new Fraction(a * b), "place value"),
    working: [`${x} × ${y} = ${x * y}`, `${x * y} × ${scale} = ${a * b}`],
  };
}

function partitioning(number: number, by: number, { say, isYoung }: Voice): Material {
  const parts = placeParts(number);
  const split = (and: string): string => parts.join(parts.length > 2 ? " + " : ` ${and} `);
  const opening = say(
    `Let's split ${number} into ${split("and")}.`,
    `Vamos a separar ${number} en ${split("y")}.`,
    `Décomposons ${number} en ${split("et")}.`,
    `Wir zerlegen ${number} in ${split("und")}.`,
  );
  const [first = 0] = parts;
  const everyPart = say(
    `Did every part of ${number} get multiplied by ${by}?`,
    `¿Has multiplicado por ${by} todas las partes de ${number}?`,
    `As-tu multiplié chaque partie de ${number} par ${by} ?`,
    `Hast du jeden Teil von ${number} mit ${by} malgenommen?`,
  );
  const carry = say(
    "Check the right-hand digit's product. Did you carry into the next column?",
    "Revisa el producto de las unidades. ¿Te has llevado a la columna siguiente?",
    "Vérifie le produit des unités. As-tu pensé à la retenue ?",
    "Prüfe das Produkt der Einer. Hast du an den Übertrag gedacht?",
  );
  const place = say(
    "What is each digit really worth in its place?",
    "¿Cuánto vale de verdad cada cifra en su posición?",
    "Que vaut vraiment chaque chiffre à son rang ?",
    "Was ist jede Ziffer an ihrer Stelle wirklich wert?",
  );
  const digits = [...String(number)].map(Number);
  const withoutCarrying = digits.map((digit, index) => (index ? (digit * by) % 10 : digit * by)).join("");
  return {
    stages: parts.map((part, index) =>
      stage(`${index ? "" : `${opening} `}${whatIs(say, `${part} × ${by}`)}`, part * by),
    ),
    finish: addYourParts(say),
    questions: [
      say(
        `Draw a grid with ${split("and")} along the top and ${by} at the side. What goes in the first box?`,
        `Dibuja la tabla con ${split("y")} arriba y ${by} al lado. ¿Qué va en la primera casilla?`,
        `Dessine la grille avec ${split("et")} en haut et ${by} sur le côté. Que mets-tu dans la première case ?`,
        `Zeichne das Malkreuz mit ${split("und")} oben und ${by} an der Seite. Was kommt ins erste Feld?`,
      ),
      say(
        "Which part of this could you already multiply in your head?",
        "¿Qué parte sabrías multiplicar ya de cabeza?",
        "Quelle partie sais-tu déjà multiplier de tête ?",
        "Welchen Teil kannst du schon im Kopf malnehmen?",
      ),
    ],
    nudges: [
      say(
        `Start with ${first} × ${by}. Then multiply what is left of ${number} in the same way.`,
        `Empieza con ${first} × ${by}. Luego multiplica igual lo que queda de ${number}.`,
        `Commence par ${first} × ${by}. Multiplie ensuite de même ce qui reste de ${number}.`,
        `Beginne mit ${first} × ${by}. Nimm dann den Rest der ${number} genauso mal.`,
      ),
      say(
        `For ${first} × ${by}, use a times table fact and then think about place value.`,
        `Para ${first} × ${by}, usa las tablas y luego piensa en los ceros.`,
        `Pour ${first} × ${by}, utilise tes tables, puis pense aux zéros.`,
        `Nutze für ${first} × ${by} das Einmaleins und denke dann an die Nullen.`,
      ),
    ],
    rule: isYoung
      ? say(
          "Break the big number up, times each bit, then add.",
          "Parte el número grande, multiplica cada trozo y suma.",
          "Découpe le grand nombre, multiplie chaque morceau, puis ajoute.",
          "Zerlege die große Zahl, nimm jedes Stück mal und zähle zusammen.",
        )
      : say(
          "Split the number by place value, multiply each part, then add the results.",
          "Descompón el número, multiplica cada parte y suma los resultados.",
          "Décompose le nombre, multiplie chaque partie, puis additionne les résultats.",
          "Zerlege die Zahl, nimm jeden Teil mal und addiere die Ergebnisse.",
        ),
    slips: [
      ...(by < 10
        ? [slip("forgot to carry", withoutCarrying, carry)]
        : [
            slip(
              "multiplied only matching places",
              first * (placeParts(by)[0] ?? 0) + (number % 10) * (by % 10),
              everyPart,
            ),
          ]),
      slip("multiplied only one part", first * by + number - first, everyPart),
      slip(
        "place value",
        digits.reduce((sum, digit) => sum + digit * by, 0),
        place,
      ),
    ],
    working: [
      `${number} = ${parts.join(" + ")}`,
      ...parts.map((part) => `${part} × ${by} = ${part * by}`),
      `${parts.map((part) => part * by).join(" + ")} = ${number * by}`,
    ],
    diagram: { kind: "array", rows: by, columns: number, splitAfter: first },
  };
}
