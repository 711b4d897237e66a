import { heard } from "../../domain/words.ts";
import { type Cell, cellsOf } from "./cells.ts";
import { withoutAnswerSpace, withoutFurniture } from "./furniture.ts";
import { WIDE_SPACE } from "./labels.ts";
import type { Mark, Printed } from "./marks.ts";
import { joinLines, type Paragraph, paragraphsOf } from "./prose.ts";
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

/** "Simplify" over "1) 6/8" is part of the question. "Show your working" is not. */
function instructionOver({ label }: Cell, paragraphs: Paragraph[]): string {
  const above = paragraphs.filter(({ end, left }) => end < label.baseline && left < label.right + 3 * label.size);
  const [nearest] = above.sort((a, b) => b.end - a.end);
  const sentences = nearest?.text.split(/(?<=[.:!?])\s+|\n/) ?? [];
  const verbs = heard("heard-instructions");
  const instruction = sentences.findLast((one) => verbs.includes(/^\p{L}+/u.exec(one)?.[0].toLowerCase() ?? ""));
  return instruction?.replace(/(?<=\S{2} .*)\.$/, ":").replace(/^(\S+)[.:]$/, "$1") ?? "";
}

function itemsIn(cell: Cell, instruction: string, parent = ""): Item[] {
  const { label, runs, parts } = cell;
  const own = withoutAnswerSpace(runs.map(({ text }) => text).reduce(joinLines, label.rest));
  const needsInstruction = parts.length === 0 && own !== "" && !/\p{L}{4}/u.test(own);
  const item = {
    number: parent + label.number,
    text: needsInstruction ? `${instruction} ${own}`.trim() : own,
    sure: label.sure && runs.every(({ sure }) => sure) && looksWhole(own) && (own !== "" || parts.length > 0),
  };
  return [item, ...parts.flatMap((part) => itemsIn(part, own ? "" : instruction, item.number))];
}

/** Not a rule, a speck or the grain of a table. */
function isText({ text, sure }: Mark): boolean {
  return sure ? /[\p{L}\d].*[\p{L}\d]/u.test(text) : /\p{L}{4}|\d.*\d/u.test(text);
}

export function layOut({ marks, rules, height }: Printed): Sheet {
  const { cells, loose } = cellsOf(withoutFurniture(runsOf(withStacks(marks, rules)), height));
  const paragraphs = paragraphsOf(loose.filter(isText));
  const lines = paragraphs.map(({ text }) =>
    /\p{L}{4}/u.test(text) ? text.replaceAll(WIDE_SPACE, " ") : withoutAnswerSpace(text),
  );
  return {
    prose: lines.join("\n"),
    isProseSure: paragraphs.every(({ sure }) => sure),
    items: cells.flatMap((cell) => itemsIn(cell, instructionOver(cell, paragraphs))),
  };
}
