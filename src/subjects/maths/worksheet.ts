import { matchesIn } from "../../domain/matches.ts";
import { spelt } from "./answers/number-words.ts";
import { tokenise } from "./answers/tokens.ts";
import { folded, oneHeard } from "./phrases.ts";

export interface WorksheetItem {
  /** "4", "b" or "3b". */
  number: string;
  text: string;
}

const ITEM_WORD = oneHeard("heard-label-item", "heard-label-number", "heard-label-item-on-a-sheet");
const NAMED = String.raw`(?:${ITEM_WORD}|#)\.? ?(?<named>\d{1,3}[a-z]?)[.):]?`;
const BRACKETED = String.raw`\(?(?<bracketed>\d{1,3}[a-z]?|[a-z])\)`;
const DOTTED = String.raw`(?<dotted>\d{1,3}[a-z]?|[a-z])[.:](?=\s)`;
const MARKER = new RegExp(String.raw`(?<=^|\s)(?:${NAMED}(?=\s)|${BRACKETED}|${DOTTED})`, "gi");

interface Marker {
  number: string;
  start: number;
  end: number;
}

const LAST_LINE = /\n[^\n]*$/;
const INSTRUCTION = new RegExp(
  String.raw`^\(?(?:${oneHeard("heard-sheet-says")}:? )?(${oneHeard("heard-sheet-instruction")}(?![a-z])[^)]*)\)?$`,
);
/** The only number that an instruction for every item may hold. */
const ACCURACY = /(?<=nearest )10+\b|\b\d ?(?=d\.?p|s\.?f|decimal|sig)/;
const WORD = /\p{L}{4}/u;

/** A last line that says what to do with every item: "write as a single power". Empty if it may be the last item's own. */
export function instructionUnder(sheet: string): string {
  const text = sheet.trimEnd();
  const lastLine = text.slice(text.lastIndexOf("\n") + 1);
  const [, instruction] = lastLine === text ? [] : (INSTRUCTION.exec(folded(lastLine).trim()) ?? []);
  if (!instruction || /\d/.test(instruction.replace(ACCURACY, ""))) return "";
  const above = text.replace(LAST_LINE, "");
  const [first, second] = markersIn(above);
  return first && second && !WORD.test(above.slice(first.end).replace(MARKER, "")) ? instruction : "";
}

/** The items of a numbered or lettered list, on one line or many. Empty unless there are at least two. */
export function splitWorksheet(sheet: string): WorksheetItem[] {
  const text = instructionUnder(sheet) ? sheet.trimEnd().replace(LAST_LINE, "") : sheet;
  const markers = markersIn(text);
  const items = markers.map(({ number, end }, index) => ({
    number,
    text: text
      .slice(end, markers[index + 1]?.start)
      .replace(/\s+/g, " ")
      .replace(/[,;] ?$/, "")
      .trim(),
  }));
  const leaves = items.flatMap((item, index) => {
    if (items[index + 1]?.number === `${item.number}a`) return [];
    // "3. Simplify  a) 6/8  b) 9/12": each part needs its heading to make sense.
    const heading = items.find(({ number }) => number !== item.number && number === item.number.replace(/[a-z]$/, ""));
    return item.text ? [{ ...item, text: `${heading?.text ?? ""} ${item.text}`.trim() }] : [];
  });
  const isMultipleChoice =
    /^[A(]/.test(text.slice(markers[0]?.start)) &&
    text.slice(0, markers[0]?.start).includes("?") &&
    markers[0]?.number === "a";
  return leaves.length > 1 && !isMultipleChoice ? leaves : [];
}

/** A marker counts if it follows on from the last, which tells the 2 of "2) 5 + 6" from that of "3(x + 2)". */
function markersIn(text: string): Marker[] {
  const markers: Marker[] = [];
  let [count, letter] = [0, ""];
  for (const match of matchesIn(text, MARKER)) {
    const { named, bracketed, dotted } = match.groups ?? {};
    const [, digits, part = ""] = /^(\d*)(.*)$/.exec((named ?? bracketed ?? dotted ?? "").toLowerCase()) ?? [];
    const before = text.slice(Math.max(0, match.index - 8), match.index);
    const startsLine = match.index === 0 || /\n[ \t]*$/.test(before);
    if (!startsLine && /[-+−×*÷/=(^]\s*$|\d x $/.test(before)) continue;
    // The "1)" of the point (3, 1).
    if (/\([-−]?[\w.]+[,;] $/.test(before)) continue;

    const endsSentence =
      dotted && !startsLine && markers.length > 0 && /[a-z]{2} $/.test(before) && text.includes("\n");
    if (endsSentence) continue;

    const nextLetter = letter ? String.fromCharCode(letter.charCodeAt(0) + 1) : "a";
    const isSameNumber = !digits || Number(digits) === count;
    const isFirst = markers.length === 0 && (startsLine || named !== undefined || digits === "1");
    const isLater = Number(digits) === count + 1 || (startsLine && Number(digits) > count);
    if (isSameNumber ? part !== nextLetter : !(isFirst || (count > 0 && isLater))) continue;
    if (!digits && count > 0 && /[A-Z]/.test(match[0])) continue;
    [count, letter] = [digits ? Number(digits) : count, part];
    markers.push({ number: `${count || ""}${letter}`, start: match.index, end: match.index + match[0].length });
  }
  return markers;
}

const PICK = new RegExp(String.raw`(?<word>(?<![a-z])${ITEM_WORD}(?![a-z])|#|n[°º])\.? ?(?<rest>[^\n]{1,24})`, "g");
const PICKED = new RegExp(
  String.raw`^(?:(?:${oneHeard("heard-marking-number")}|no\.?) ?)?(\d{1,3})(?: ?\(([a-z])\)|([a-h])\b| (?:part )?([b-h])\b| (a)$)?(?![\da-z]|[.,]\d| ?[-+−×x*÷/=^] ?\d)`,
);
const ARTICLE_FIRST = new RegExp(String.raw`^${oneHeard("heard-word-a")}\b`);

/** The item that a child names: "number 4", "q3b", "question four", "part b". */
export function pickedNumber(text: string): string | null {
  const plain = folded(text).trim();
  PICK.lastIndex = 0;
  for (let match = PICK.exec(plain); match; match = PICK.exec(plain)) {
    const { word = "", rest = "" } = match.groups ?? {};
    PICK.lastIndex = match.index + word.length;
    // "no 4" is more often a changed answer than a number.
    if (word === "no" && !match[0].startsWith("no.")) continue;
    const [, digits, ...letters] = PICKED.exec(rest) ?? [];
    if (digits) return Number(digits) + letters.join("");
    const letter = /^\(?([a-h])\)?(?:$|[ ,.?!](?! ?[a-z])| p[lo])/.exec(rest)?.[1];
    if (letter && word.length > 2) return letter;
    const spoken = ARTICLE_FIRST.test(rest) ? null : spelt(tokenise(rest), 0);
    if (spoken) return String(spoken.value);
  }
  return null;
}
