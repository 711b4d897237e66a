import type { Diagram } from "../diagram.ts";
import { addYourParts, type Material, operationSlip, placeParts, slip, stage, type Voice, whatIs } from "./material.ts";

/** Works each column of digits alone, with nothing carried or exchanged. */
function byColumns(a: number, b: number, combine: (top: number, bottom: number) => number): number {
  const width = String(Math.max(a, b)).length;
  const [top, bottom] = [String(a).padStart(width, "0"), String(b).padStart(width, "0")];
  return Number([...top].map((digit, index) => combine(Number(digit), Number(bottom[index]))).join(""));
}

function jumpFrom(start: number, landing: number, reach: number): Diagram {
  const [from, to] = [Math.min(start, reach), Math.max(start, reach)];
  const ends = { from: Math.max(0, Math.ceil(from / 10) * 10 - 10), to: Math.floor(to / 10) * 10 + 10 };
  return {
    kind: "number-line",
    ...ends,
    ...(landing === reach ? { marks: [start] } : { arrowFrom: start, arrowTo: landing }),
  };
}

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

export function subtracting(a: number, b: number, { say, isYoung }: Voice): Material {
  const ones = a % 10;
  const jumps = b <= 10 && ones > 0 && ones < b ? [ones, b - ones] : placeParts(b);
  const hops = jumps.map((jump, index) => ({
    jump,
    from: a - jumps.slice(0, index).reduce((sum, each) => sum + each, 0),
  }));
  const opening = say(
    `Let's take ${b} away in pieces.`,
    `Vamos a quitar ${b} por partes.`,
    `Enlevons ${b} par morceaux.`,
    `Wir ziehen ${b} in Schritten ab.`,
  );
  const exchange = say(
    "Check each column. If the top digit is too small, where can you exchange from?",
    "Revisa cada columna. Si la cifra de arriba es menor, ¿a quién puedes pedir prestado?",
    "Vérifie chaque colonne. Si le chiffre du haut est trop petit, où peux-tu emprunter ?",
    "Prüfe jede Spalte. Wo kannst du wechseln, wenn die obere Ziffer zu klein ist?",
  );
  const columnSlips = [
    slip(
      "took the smaller digit from the larger",
      byColumns(a, b, (x, y) => Math.abs(x - y)),
      exchange,
    ),
    slip(
      "forgot to borrow",
      byColumns(a, b, (x, y) => (x - y + 10) % 10),
      exchange,
    ),
  ];
  return {
    stages: hops
      .slice(0, -1)
      .map(({ from, jump }, index) =>
        stage(`${index ? "" : `${opening} `}${whatIs(say, `${from} − ${jump}`)}`, from - jump),
      ),
    finish: say(
      `How much of the ${b} is left to take away? Take it off and tell me where you land.`,
      `¿Cuánto del ${b} queda por quitar? Quítalo y dime adónde llegas.`,
      `Que reste-t-il de ${b} à enlever ? Enlève-le et dis-moi où tu arrives.`,
      `Wie viel von der ${b} fehlt noch? Ziehe es ab und sag mir, wo du landest.`,
    ),
    questions: [
      say(
        `Try counting up from ${b}. How far is it to ${a}?`,
        `Prueba a contar desde ${b}. ¿Cuánto falta hasta ${a}?`,
        `Essaie de compter depuis ${b}. Combien faut-il pour aller jusqu'à ${a} ?`,
        `Zähle ab ${b} aufwärts. Wie weit ist es bis ${a}?`,
      ),
      a <= 20 || (isYoung && a <= 40)
        ? say(
            "Can you draw the first number as dots and cross some out? How many are left?",
            "¿Puedes dibujar puntos y tachar los que quitas? ¿Cuántos quedan?",
            "Peux-tu dessiner des points et barrer ceux que tu enlèves ? Combien en reste-t-il ?",
            "Kannst du Punkte malen und welche durchstreichen? Wie viele bleiben übrig?",
          )
        : say(
            "Write the numbers in columns. Is the top digit on the right big enough to take from?",
            "Escribe los números en columna. ¿Se puede restar a la cifra de arriba a la derecha?",
            "Pose la soustraction. Le chiffre en haut à droite est-il assez grand ?",
            "Schreibe die Zahlen untereinander. Ist die Ziffer oben rechts groß genug?",
          ),
    ],
    nudges: [
      jumps.length > 1
        ? say(
            `Split ${b} into ${jumps.join(" and ")}. Take them away in turn.`,
            `Separa ${b} en ${jumps.join(" y ")}. Quítalos por turnos.`,
            `Décompose ${b} en ${jumps.join(" et ")}. Enlève-les tour à tour.`,
            `Zerlege ${b} in ${jumps.join(" und ")}. Ziehe sie nacheinander ab.`,
          )
        : say(
            `Find ${a} on a number line and hop backwards.`,
            `Busca el ${a} en la recta numérica y salta hacia atrás.`,
            `Trouve ${a} sur la droite graduée et recule.`,
            `Suche ${a} am Zahlenstrahl und hüpfe rückwärts.`,
          ),
      say(
        "Taking away undoes adding. Add your result back on to check it.",
        "Restar es lo contrario de sumar. Vuelve a sumar tu resultado para comprobarlo.",
        "Soustraire, c'est l'inverse d'ajouter. Rajoute ton résultat pour vérifier.",
        "Minus ist die Umkehrung von Plus. Mache damit die Probe.",
      ),
    ],
    rule: say(
      "Start at the first number and go back in easy jumps.",
      "Empieza en el primer número y retrocede con saltos fáciles.",
      "Pars du premier nombre et recule par bonds faciles.",
      "Starte bei der ersten Zahl und gehe in leichten Sprüngen zurück.",
    ),
    slips: [...(b > 10 || a > 20 ? columnSlips : []), operationSlip(say, a + b, "−")],
    working: hops.map(({ from, jump }) => `${from} − ${jump} = ${from - jump}`),
    diagram: jumpFrom(a, a - (jumps[0] ?? b), a - b),
  };
}
