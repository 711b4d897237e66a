import { decline, type Gist, means } from "../../cues/gist.ts";
import type { Kind } from "../../cues/kinds.ts";
import type { Piece } from "../../cues/pieces.ts";
import { mentions } from "../replies.ts";
import { parseStatement, parseTree } from "./engine/parse.ts";
import { type Equation, equationOf, type Tree } from "./engine/tree.ts";

// What a loosely worded question gives, wherever in it each thing stands.

/** Patterns that name the form of an answer, written without spaces. */
const FORMS = {
  line: /^y=[am]x\+[bc]$/,
  square: /^[a-z]?\([a-z][-+][a-z]\)(?:²|\^2)[-+][a-z]$/,
  expanded: /^(?:a?x(?:³|\^3)\+)?[a-z]?x(?:²|\^2)\+[a-z]x\+[a-z]$|^[a-z]x\+[a-z]$/,
  factors: /^(?:\([a-z]?x[-+][a-z]\)){2}$/,
  surd: /^(?:[a-z][-+])?[a-z]√(?:[a-z]|\d+)$/,
};
const IS_VALUE = /^[a-z] ?= ?-?[\d./]+$/;
/** On a phone, x² comes out as x2. It is a power only where a plain x or a last number follows. */
const UNRAISED_SQUARE = /(?<![a-z])([a-z])2(?= ?[-+] ?\d*(?:\1|\d+(?: ?=|$)))/;

/** A kind whose algebra and cues say what is asked, so that other words may be passed over. */
export function algebraKind<Result>({ needs, allows = [], read }: Kind<Result>): Kind<Result> {
  return {
    needs,
    allows: ["expression", ...allows],
    inStories: true,
    read(gist) {
      const words = gist.pieces.map(({ text }) => text).join(" ");
      return mentions(words, "heard-algebra-not-done-here") ? decline() : read(gist);
    },
  };
}

/** Declines where the part that asks has a word that no topic knows: "find the width". */
export function askedPlainly(gist: Gist): void {
  const isAsked = gist.pieces.some((piece) => means(piece, "ask"));
  if ((isAsked ? gist.asking : gist.pieces).some(({ kind }) => kind === "word")) decline();
}

export function only<Item>([first, second]: Item[]): Item {
  return first !== undefined && second === undefined ? first : decline();
}

/** The form that the answer is wanted in: "in the form y = mx + c, where m and c are integers". */
export function formIn(gist: Gist): keyof typeof FORMS | null {
  for (const [form, pattern] of Object.entries(FORMS)) {
    const isForm = (piece: Piece): boolean =>
      pattern.test(piece.text.replaceAll(" ", "")) && (form === "line" || gist.neighbour(piece, -1)?.text === "form");
    if (gist.maybe("notation", isForm)) return form as keyof typeof FORMS;
  }
  return null;
}

/** Takes all the notation that is left. */
export function algebraIn(gist: Gist): string[] {
  return gist.all("notation").map(({ text }) => text.replace(UNRAISED_SQUARE, "$1^2"));
}

/** Takes each "x = 5" and "x is 5". */
export function valuesIn(gist: Gist): string[] {
  const inSymbols = gist.spend(gist.left("notation").filter(({ text }) => IS_VALUE.test(text)));
  const inWords = gist.left("amount").flatMap((amount) => {
    const [letter, is] = gist.pieces.slice(Math.max(0, gist.pieces.indexOf(amount) - 2));
    const isValue = isLetter(letter) && means(is, "is") && !amount.unit;
    return isValue ? `${letter?.text} = ${gist.spend([amount])[0]?.text}` : [];
  });
  return [...inSymbols.map(({ text }) => text), ...inWords];
}

export function isLetter(piece: Piece | undefined): boolean {
  return /^[a-z]$/.test(piece?.text ?? "");
}

/** The letters of the algebra that stand alone among these pieces. The "a" of "a formula" is none. */
export function lettersAmong(gist: Gist, pieces: readonly Piece[], algebra: string): string[] {
  const isArticle = (piece: Piece): boolean => {
    const next = gist.pieces[gist.pieces.indexOf(piece) + 1];
    return (
      /^[aiu]$/.test(piece.text) &&
      ["word", "clue", "cue"].includes(next?.kind ?? "") &&
      !means(next, "subject", "in-terms")
    );
  };
  const own = pieces.filter((piece) => isLetter(piece) && algebra.includes(piece.text) && !isArticle(piece));
  return [...new Set(gist.spend(own).map(({ text }) => text))];
}

export function treeFrom(text: string): Tree {
  return parseTree(text) ?? decline();
}

/** f(x) = … is the graph of y = …. */
export function equationFrom(text: string): Equation {
  return equationOf(parseStatement(text.replace(/^[fgh]\(x\) ?=/, "y =")) ?? decline()) ?? decline();
}

/** Takes a point's coordinates, which may be letters. */
export function coordinatesIn(gist: Gist): Record<"x" | "y", Tree> {
  const [x = "", y = ""] = gist.take("point").text.slice(1, -1).split(/[,;]/);
  return { x: treeFrom(x.trim()), y: treeFrom(y.trim()) };
}
