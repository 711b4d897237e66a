import { wordSet } from "../redaction/text.ts";

/** Just enough English grammar to tell sentences from words drawn out of a hat. */
const PARTS = {
  article: wordSet("the a an my your our their every"),
  subject: wordSet("i we he she they"),
  you: wordSet("you"),
  it: wordSet("it"),
  object: wordSet("me us them him"),
  have: wordSet("has have had does did"),
  be: wordSet("is are was were"),
  modal: wordSet("can could will would should must"),
  of: wordSet("of from into at with by"),
  to: wordSet("to"),
  preposition: wordSet("in on for"),
  and: wordSet("and or but"),
  link: wordSet("so because if then"),
  question: wordSet("what how why which"),
  verb: wordSet(`
    try add subtract multiply divide think take get make find see know tell solve put give look let
    carry use remember explain calculate need want ask read write go`),
  noun: wordSet("step half number answer sum fraction problem equation question part side total hint idea line amount"),
  praise: wordSet("good great nice"),
};
type Part = keyof typeof PARTS | "number" | "end";

/** What English hardly ever puts straight after each part of speech. */
const NEVER_NEXT: Partial<Record<Part, Part[]>> = {
  article: [
    "object",
    "have",
    "article",
    "subject",
    "you",
    "it",
    "be",
    "modal",
    "of",
    "to",
    "preposition",
    "and",
    "link",
    "question",
    "verb",
    "end",
  ],
  subject: [
    "object",
    "subject",
    "you",
    "it",
    "of",
    "to",
    "question",
    "noun",
    "number",
    "praise",
    "article",
    "link",
    "end",
  ],
  you: ["object", "subject", "you", "it", "of", "noun", "number", "praise"],
  object: ["object"],
  have: ["be", "modal", "of", "link", "question"],
  it: ["object", "subject", "it", "noun", "praise"],
  be: ["have", "be", "modal", "verb", "and"],
  modal: ["object", "be", "modal", "of", "to", "preposition", "and", "question", "noun", "praise", "link"],
  of: ["have", "subject", "be", "modal", "of", "to", "preposition", "and", "link", "verb", "end"],
  to: ["subject", "be", "modal", "of", "to", "preposition", "and", "link", "end"],
  preposition: ["have", "subject", "be", "modal", "of", "preposition", "and", "link", "verb"],
  and: ["and", "of", "end"],
  link: ["and", "of", "be", "end"],
  question: ["object", "question", "verb", "of", "and", "link"],
  verb: ["verb", "be", "modal", "link", "subject", "praise"],
  noun: ["object", "verb", "article", "praise", "it"],
  praise: ["object", "article", "subject", "you", "it", "be", "modal", "of", "question", "link"],
  number: ["verb", "praise", "it", "noun", "article"],
};

const CLAUSE_BREAK = /[^\p{L}\p{N} '’]+/u;
const SENTENCE_MARK = /[.?!,:;\n]/;

function partOf(word: string): Part | undefined {
  if (/^\d+$/.test(word)) return "number";
  return (Object.keys(PARTS) as (keyof typeof PARTS)[]).find((part) => PARTS[part].has(word));
}

/** Counts neighbours whose parts of speech are both known, and those among them that cannot be neighbours. */
function countPairs(text: string): { known: number; impossible: number } {
  const counts = { known: 0, impossible: 0 };
  const clauses = text.split(CLAUSE_BREAK).filter((clause) => clause.trim() !== "");
  for (const [clauseIndex, clause] of clauses.entries()) {
    const words = clause.trim().toLowerCase().split(/ +/);
    // "a" is as often a side, a variable, an option or Spanish.
    const parts = words.map((word) => (word === "a" && !/\bthe\b/i.test(clause) ? undefined : partOf(word)));
    if (clauseIndex === clauses.length - 1) parts.push("end");
    for (const [index, part] of parts.entries()) {
      const next = parts[index + 1];
      if (!part || !next) continue;
      counts.known += 1;
      if (NEVER_NEXT[part]?.includes(next)) counts.impossible += 1;
    }
  }
  return counts;
}

/** English only: in any other language too few words are known for this to say anything. */
export function isWordSalad(text: string): boolean {
  const { known, impossible } = countPairs(text);
  const isUnshaped = /^[a-z\d]/.test(text) && !SENTENCE_MARK.test(text.trim().slice(0, -1)) && !text.includes("?");
  if (isUnshaped) return impossible >= 2 && impossible >= known * 0.15;
  return impossible >= 3 && impossible >= known * (impossible === 3 ? 0.4 : 0.25);
}
