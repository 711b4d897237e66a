import { DOMParser, type Element, onErrorStopParsing } from "@xmldom/xmldom";
import { strFromU8, unzipSync } from "fflate";
import { PlainError } from "../../domain/errors.ts";
import { phrase } from "../../domain/words.ts";
import { isField, withoutAnswerSpace } from "./furniture.ts";
import { fraction, lowered, raised, root, withPlainFractions } from "./notation.ts";

// Libraries that turn a .docx into text leave out its equations and its questions' numbers, so this reads the XML.

const BODY = "word/document.xml";
const NUMBERING = "word/numbering.xml";
/** Formatting, deleted words, field codes, and the second copy of a text box that is kept for older programs. */
const UNSEEN = /Pr$|^(?:w:del|w:moveFrom|w:instrText|mc:Fallback)$/;
const BARE_FRACTION = /^.*\/.*[^)]$/;
const QUESTION = /^\(?(?:Q ?)?(\d{1,3}[a-z]?|[a-z])[.)]\s+/;

function childrenOf(element: Element | undefined): Element[] {
  return [...(element?.childNodes ?? [])].filter((node): node is Element => node.nodeType === node.ELEMENT_NODE);
}

function find(element: Element | undefined, ...path: string[]): Element | undefined {
  return path.reduce((parent, name) => childrenOf(parent).find(({ tagName }) => tagName === name), element);
}

function setting(element: Element | undefined, ...path: string[]): string | null {
  const found = find(element, ...path);
  return found ? (found.getAttribute("w:val") ?? found.getAttribute("m:val")) : null;
}

/** Counts a document's list items as Word would, and gives each its number. */
function listNumbers(numbering: Element | undefined): (paragraph: Element) => string {
  const counts = new Map<string, number[]>();
  const definitions = childrenOf(numbering);
  return (paragraph) => {
    const listId = setting(paragraph, "w:pPr", "w:numPr", "w:numId");
    if (listId === null) return "";
    const depth = Number(setting(paragraph, "w:pPr", "w:numPr", "w:ilvl"));
    const styleId = setting(
      definitions.find((one) => one.getAttribute("w:numId") === listId),
      "w:abstractNumId",
    );
    const style = definitions.find((one) => one.getAttribute("w:abstractNumId") === styleId);
    const level = childrenOf(style).find((one) => one.getAttribute("w:ilvl") === String(depth));
    const format = setting(level, "w:numFmt");
    if (!format || format === "none") return "";
    if (format === "bullet") return "• ";
    const counted = (counts.get(listId) ?? []).slice(0, depth + 1);
    const count = (counted[depth] ?? Number(setting(level, "w:start") ?? 1) - 1) + 1;
    counted[depth] = count;
    counts.set(listId, counted);
    if (format === "upperLetter") return `${String.fromCharCode(64 + count)}) `;
    return `${format === "lowerLetter" || depth > 0 ? String.fromCharCode(96 + count) : count}) `;
  };
}

function textOf(body: Element, numberOf: (paragraph: Element) => string): string {
  const inside = (element: Element | undefined): string => childrenOf(element).map(read).join("");

  function read(element: Element): string {
    const part = (name: string): string => inside(find(element, `m:${name}`));
    switch (element.tagName) {
      case "w:p":
        return `${numberOf(element)}${inside(element)}\n`;
      case "w:t":
      case "m:t":
        return element.textContent ?? "";
      case "w:tab":
        return " ";
      case "w:br":
        return "\n";
      case "w:noBreakHyphen":
        return "-";
      case "w:r": {
        const place = setting(element, "w:rPr", "w:vertAlign");
        if (place === "superscript") return raised(inside(element));
        return place === "subscript" ? lowered(inside(element)) : inside(element);
      }
      case "m:f": {
        const isCoefficient = /^[\p{L}(]/u.test(element.nextSibling?.textContent ?? "");
        return isCoefficient ? `(${fraction(part("num"), part("den"))})` : ` ${fraction(part("num"), part("den"))} `;
      }
      case "m:sSup": {
        const base = part("e").trim();
        return (BARE_FRACTION.test(base) ? `(${base})` : base) + raised(part("sup"));
      }
      case "m:sSub":
        return part("e") + lowered(part("sub"));
      case "m:rad":
        return root(part("e"), part("deg"));
      case "m:d": {
        const opening = setting(element, "m:dPr", "m:begChr") ?? "(";
        const closing = setting(element, "m:dPr", "m:endChr") ?? ")";
        return opening + inside(element).trim() + closing;
      }
      default:
        return UNSEEN.test(element.tagName) ? "" : inside(element);
    }
  }
  return inside(body);
}

function readWord(bytes: Uint8Array): string {
  const files = unzipSync(bytes, { filter: ({ name }) => name === BODY || name === NUMBERING });
  const parser = new DOMParser({ onError: onErrorStopParsing });
  const parse = (xml?: Uint8Array) =>
    (xml && parser.parseFromString(strFromU8(xml), "text/xml").documentElement) ?? undefined;
  const body = parse(files[BODY]);
  if (!body) throw new Error("This archive is no Word document");
  // Word splits a run wherever it was edited, even inside a power.
  const text = textOf(body, listNumbers(parse(files[NUMBERING]))).replace(/(?<=\^\d+)\^/g, "");
  return text.split("\n").map(withPlainFractions).join("\n");
}

function tidied(line: string): string {
  const [label, number] = QUESTION.exec(line) ?? [];
  return label ? `${number}) ${withoutAnswerSpace(line.slice(label.length))}` : line;
}

/** The words of a .docx or a .txt, in the order that they were written. */
export function readDocument(bytes: Uint8Array): string {
  let text: string;
  try {
    const isArchive = strFromU8(bytes.subarray(0, 4), true) === "PK\x03\x04";
    text = isArchive ? readWord(bytes) : new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new PlainError(phrase("unread-not-text"));
  }
  const lines = text.split(/\r\n?|\n/).filter((line) => !(isField(line) && line.includes("__")));
  return lines
    .map(tidied)
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}
