import { type Cell, cellsOf } from "./cells.ts";
import { withoutAnswerSpace, withoutFurniture } from "./furniture.ts";
import { instructed, instructionOver, isInstruction } from "./instructions.ts";
import { WIDE_SPACE } from "./labels.ts";
import type { Mark, Printed } from "./marks.ts";
import { joinLines, paragraphsOf } from "./prose.ts";
import { runsOf } from "./runs.ts";
import { withStacks } from "./stacks.ts";

export interface Item {
  /** "4", "b" or "3b". */
  number: string;
  text: string;
  sure: boolean;
}

/** One page, as read. */
export interface Sheet {
  /** Headings, passages and any questions that have no number. */
  prose: string;
  isProseSure: boolean;
  items: Item[];
}

/** A sign with nothing on one side of it, or a bracket with no partner, means that something was lost. */
function looksWhole(text: string): boolean {
  const hasLooseSign = /[+−×÷=/√^]$|^[+×÷=/^]|[+−×÷] ?[+×÷=]|\)\d|\ufffd/.test(text);
  return !hasLooseSign && text.split("(").length === text.split(")").length;
}

function itemsIn({ label, runs, parts }: Cell, instruction: string, parent = ""): Item[] {
  const number = parent + label.number;
  const own = withoutAnswerSpace(runs.map(({ text }) => text).reduce(joinLines, label.rest));
  const sure = label.sure && runs.every((run) => run.sure) && looksWhole(own) && (own !== "" || parts.length > 0);
  if (parts.length === 0) {
    return [{ number, text: own === "" || hasWords(own) ? own : instructed(instruction, own), sure }];
  }
  const areBare = parts.every((part) => !hasWords(part.label.rest));
  const movesIntoParts = sure && areBare && isInstruction(own) && !/[.?!] /.test(own);
  const inner = parts.flatMap((part) => itemsIn(part, movesIntoParts ? own : own ? "" : instruction, number));
  return movesIntoParts ? inner : [{ number, text: own, sure }, ...inner];
}

function hasWords(text: string): boolean {
  return /\p{L}{4}/u.test(text);
}

/** A question that was missed has probably been read as part of one beside it. */
function doubtingGaps(items: Item[]): Item[] {
  const numbers = new Set(items.map(({ number }) => Number.parseInt(number, 10)));
  const isBesideGap = (number: number) =>
    [-1, 1].some((step) => !numbers.has(number + step) && numbers.has(number + 2 * step));
  return items.map((item) => (isBesideGap(Number.parseInt(item.number, 10)) ? { ...item, sure: false } : item));
}

/** Not a rule, a speck or the grain of a table. */
function isText({ text, sure }: Mark): boolean {
  return sure ? /[\p{L}\d].*[\p{L}\d]/u.test(text) : /\p{L}{4}|\d.*\d/u.test(text);
}

export function layOut({ marks, rules, height }: Printed): Sheet {
  const { cells, loose } = cellsOf(withoutFurniture(runsOf(withStacks(marks, rules)), height));
  const paragraphs = paragraphsOf(loose.filter(isText));
  const lines = paragraphs.map(({ text }) =>
    hasWords(text) && !text.endsWith("_") ? text.replaceAll(WIDE_SPACE, " ") : withoutAnswerSpace(text),
  );
  return {
    prose: lines.filter(Boolean).join("\n"),
    isProseSure: paragraphs.every(({ sure }) => sure),
    items: doubtingGaps(cells.flatMap((cell) => itemsIn(cell, instructionOver(cell.label, paragraphs)))),
  };
}
