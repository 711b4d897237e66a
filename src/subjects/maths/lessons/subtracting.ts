import { byColumns, jumpFrom } from "./columns-and-jumps.ts";
import { type Material, operationSlip, placeParts, slip, stage, type Voice, whatIs } from "./material.ts";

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
