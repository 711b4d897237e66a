import { byColumns, jumpFrom } from "./columns-and-jumps.ts";
import { addYourParts, type Material, operationSlip, placeParts, slip, stage, type Voice, whatIs } from "./material.ts";

export function adding(a: number, b: number, voice: Voice): Material {
  const [big, small] = [Math.max(a, b), Math.min(a, b)];
  const material = small <= 10 ? countingOn(big, small, voice) : addingByPlace(a, b, voice);
  return {
    ...material,
    slips: [
      ...(material.slips ?? []),
      operationSlip(voice.say, big - small, "+"),
      operationSlip(voice.say, a * b, "+"),
    ],
  };
}

function countingOn(big: number, small: number, { say }: Voice): Material {
  const ten = Math.ceil(big / 10) * 10;
  const gap = ten - big;
  const crossesTen = gap > 0 && gap < small;
  const bridge = [
    stage(
      say(
        `Start at ${big}. How many more do you need to reach ${ten}?`,
        `Empieza en ${big}. ¿Cuánto te falta para llegar a ${ten}?`,
        `Pars de ${big}. Combien manque-t-il pour arriver à ${ten} ?`,
        `Starte bei ${big}. Wie viel fehlt bis ${ten}?`,
      ),
      gap,
    ),
    stage(
      say(
        `You used ${gap} of the ${small}. How many are still to add?`,
        `Has usado ${gap} del ${small}. ¿Cuánto queda por sumar?`,
        `Tu as pris ${gap} dans ${small}. Combien reste-t-il à ajouter ?`,
        `Du hast ${gap} aus der ${small} benutzt. Wie viel musst du noch dazuzählen?`,
      ),
      small - gap,
    ),
  ];
  const recount = say(
    "Count again slowly. Did you count the number you started on?",
    "Cuenta otra vez despacio. ¿Has contado el número de salida?",
    "Recompte doucement. As-tu compté le nombre de départ ?",
    "Zähle noch mal langsam. Hast du die Startzahl mitgezählt?",
  );
  return {
    stages: crossesTen ? bridge : [],
    finish: say(
      `Now add those on to ${ten}. Where do you land?`,
      `Ahora súmalos a ${ten}. ¿Adónde llegas?`,
      `Ajoute-les maintenant à ${ten}. Où arrives-tu ?`,
      `Zähle sie jetzt zu ${ten} dazu. Wo landest du?`,
    ),
    questions: [
      say(
        `Keep ${big} in your head and hold up ${small} on your fingers. Where do you land when you count them on?`,
        `Guarda el ${big} en la cabeza y saca ${small} con los dedos. ¿Adónde llegas al seguir contando?`,
        `Garde ${big} dans ta tête et montre ${small} avec tes doigts. Où arrives-tu en continuant à compter ?`,
        `Merke dir ${big} und zeige ${small} mit den Fingern. Wo landest du, wenn du weiterzählst?`,
      ),
      say(
        "Can you draw dots for each number? How many dots are there in all?",
        "¿Puedes dibujar puntos para cada número? ¿Cuántos hay en total?",
        "Peux-tu dessiner des points pour chaque nombre ? Combien y en a-t-il en tout ?",
        "Kannst du für jede Zahl Punkte malen? Wie viele sind es zusammen?",
      ),
    ],
    nudges: [
      crossesTen
        ? say(
            `Split the ${small}. Use part of it to get to ${ten}, then add the rest.`,
            `Separa el ${small}. Usa parte para llegar a ${ten} y luego suma el resto.`,
            `Décompose ${small}. Va d'abord jusqu'à ${ten}, puis ajoute le reste.`,
            `Zerlege die ${small}. Rechne erst bis ${ten} und dann den Rest dazu.`,
          )
        : say(
            `Find ${big} on a number line and hop forwards.`,
            `Busca el ${big} en la recta numérica y salta hacia delante.`,
            `Trouve ${big} sur la droite graduée et avance par petits sauts.`,
            `Suche ${big} am Zahlenstrahl und hüpfe vorwärts.`,
          ),
      say(
        "Make a pile of toys for each number. Push the piles together and count.",
        "Junta juguetes para cada número. Reúnelos todos y cuenta.",
        "Prends des jouets pour chaque nombre. Rassemble-les et compte.",
        "Lege für jede Zahl Steine hin. Schiebe sie zusammen und zähle.",
      ),
    ],
    rule: say(
      "Start with the bigger number and count on.",
      "Empieza por el número mayor y sigue contando.",
      "Pars du plus grand nombre et continue à compter.",
      "Beginne mit der größeren Zahl und zähle weiter.",
    ),
    slips: [slip("counted the starting number", big + small - 1, recount)],
    working: crossesTen
      ? [`${small} = ${gap} + ${small - gap}`, `${big} + ${gap} = ${ten}`, `${ten} + ${small - gap} = ${big + small}`]
      : [
          `${big}: ${Array.from({ length: small }, (_, hop) => big + hop + 1).join(", ")}`,
          `${big} + ${small} = ${big + small}`,
        ],
    diagram: jumpFrom(big, crossesTen ? ten : big + small, big + small),
  };
}

function addingByPlace(a: number, b: number, { say, isYoung }: Voice): Material {
  const places = Array.from({ length: String(Math.max(a, b)).length }, (_, index) => 10 ** index).reverse();
  const at = (number: number, place: number): number => (Math.floor(number / place) % 10) * place;
  const pairs = places.map((place) => [at(a, place), at(b, place)] as const).filter(([x, y]) => x + y > 0);
  const sums = pairs.filter(([x, y]) => x > 0 && y > 0);
  const opening = isYoung
    ? say(
        "Let's add the big parts first.",
        "Sumemos primero las partes grandes.",
        "Ajoutons d'abord les gros morceaux.",
        "Wir rechnen zuerst die großen Teile.",
      )
    : say(
        "Let's split the numbers by place value.",
        "Vamos a descomponer los números.",
        "Décomposons les nombres.",
        "Wir zerlegen die Zahlen in Stellenwerte.",
      );
  const carry = say(
    "A column made too much to fit in its place. What should you carry to the next column?",
    "Hay alguna columna que no cabe en su sitio. ¿Qué tienes que llevarte a la siguiente?",
    "Il y a trop dans certaines colonnes. Quelle retenue dois-tu reporter ?",
    "In manchen Spalten kommt zu viel heraus. Was musst du in die nächste übertragen?",
  );
  const [firstJump = b] = placeParts(b);
  return {
    stages: sums.map(([x, y], index) => stage(`${index ? "" : `${opening} `}${whatIs(say, `${x} + ${y}`)}`, x + y)),
    finish: addYourParts(say),
    questions: [
      say(
        `Try it in jumps. Start at ${a}. Where does the biggest part of ${b} take you?`,
        `Prueba a saltos. Empieza en ${a}. ¿Adónde te lleva la parte mayor de ${b}?`,
        `Essaie par bonds. Pars de ${a}. Où te mène la plus grande partie de ${b} ?`,
        `Probiere es in Sprüngen. Starte bei ${a}. Wohin bringt dich der größte Teil von ${b}?`,
      ),
      say(
        "Write the numbers in columns. What does the right-hand column add up to?",
        "Escribe los números en columna. ¿Cuánto suma la columna de la derecha?",
        "Pose l'addition. Combien fait la colonne de droite ?",
        "Schreibe die Zahlen untereinander. Was ergibt die rechte Spalte?",
      ),
    ],
    nudges: [
      say(
        `Think of ${b} as ${placeParts(b).join(" + ")}. Add the parts on in turn.`,
        `Piensa en ${b} como ${placeParts(b).join(" + ")}. Suma las partes por turnos.`,
        `Vois ${b} comme ${placeParts(b).join(" + ")}. Ajoute les parties tour à tour.`,
        `Denke dir ${b} als ${placeParts(b).join(" + ")}. Zähle die Teile nacheinander dazu.`,
      ),
      say(
        "In columns, start on the right. If a column overflows, carry into the next.",
        "En columna, empieza por la derecha. Si te pasas, te llevas a la siguiente.",
        "En colonnes, commence à droite et pense aux retenues.",
        "Beginne schriftlich rechts und denke an den Übertrag.",
      ),
    ],
    rule: isYoung
      ? say(
          "Add the big parts, add the small parts, then put them together.",
          "Suma las partes grandes, suma las pequeñas y júntalo todo.",
          "Ajoute les gros morceaux, puis les petits, et rassemble tout.",
          "Rechne die großen Teile, dann die kleinen, und zähle alles zusammen.",
        )
      : say(
          "Add the digits of each place separately, then put the parts together.",
          "Suma cada posición por separado y luego junta las partes.",
          "Additionne chaque rang séparément, puis rassemble les résultats.",
          "Addiere jede Stelle für sich und zähle dann alles zusammen.",
        ),
    slips: [
      slip(
        "forgot to carry",
        byColumns(a, b, (x, y) => (x + y) % 10),
        carry,
      ),
      slip(
        "forgot to carry",
        byColumns(a, b, (x, y) => x + y),
        carry,
      ),
      slip("forgot to carry", a + b - 10, carry),
    ],
    working: [
      ...sums.map(([x, y]) => `${x} + ${y} = ${x + y}`),
      ...(pairs.length > 1 ? [`${pairs.map(([x, y]) => x + y).join(" + ")} = ${a + b}`] : []),
    ],
    diagram: jumpFrom(a, a + firstJump, a + b),
  };
}
