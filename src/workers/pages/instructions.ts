import { heard } from "../../domain/words.ts";
import type { Mark } from "./marks.ts";
import type { Paragraph } from "./prose.ts";

// "Simplify these fractions" over "1) 6/8" is part of the question. "Show your working" is not.

function bare(word = ""): string {
  return word.toLowerCase().replace(/[.:,]$/, "");
}

export function isInstruction(sentence: string): boolean {
  return heard("heard-instructions").includes(bare(sentence.split(" ")[0]));
}

/** The instruction in the paragraph that is nearest above a question's number, or "". */
export function instructionOver(label: Mark, paragraphs: Paragraph[]): string {
  const above = paragraphs.filter(({ end, left }) => end < label.baseline && left < label.right + 3 * label.size);
  const [nearest] = above.sort((a, b) => b.end - a.end);
  return nearest?.text.split(/(?<=[.:!?])\s+|\n/).findLast(isInstruction) ?? "";
}

/** "Round each number to the nearest 10." and "347" make "Round 347 to the nearest 10". */
export function instructed(instruction: string, question: string): string {
  const words = instruction.replace(/[.:]$/, "").split(" ");
  const start = words.findIndex((word) => heard("heard-each").includes(bare(word)));
  if (start < 0) return [words.join(" ") + (words.length > 1 ? ":" : ""), question].join(" ").trim();
  const standsIn = (word: string) => [...heard("heard-each"), ...heard("heard-each-thing")].includes(bare(word));
  const end = words.findIndex((word, index) => index > start && !standsIn(word));
  return [...words.slice(0, start), question, ...(end < 0 ? [] : words.slice(end))].join(" ");
}
