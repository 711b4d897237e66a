// Solves and marks a book of algebra exercises, typed and as LaTeX.
// Usage: tsx bench/textbook.ts FILE [--rows odd|even] [--misses]
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { z } from "zod";
import { mark } from "../src/subjects/mark.ts";
import { solve } from "../src/subjects/solve.ts";

const Row = z.object({ problem: z.string(), latex: z.string(), answer: z.string(), wrong: z.string() });
type Outcome = "solved and marked" | "not read" | "not judged" | "book's form refused" | "DISAGREES" | "WRONG PASSED";

/** The book's answer must be marked right against code's own, and the row's wrong answer must not. */
function outcomeOf(question: string, { answer, wrong }: z.infer<typeof Row>): Outcome {
  const solved = solve(question);
  if (!solved) return "not read";
  const [forAnswer, forWrong] = [answer, wrong].map((childAnswer) => mark({ ...solved, childAnswer }).verdict);
  if (forAnswer === "wrong") return "DISAGREES";
  if (forWrong === "right" || forWrong === "wrong_form") return "WRONG PASSED";
  if (forAnswer === "wrong_form") return "book's form refused";
  return forAnswer === "right" && forWrong === "wrong" ? "solved and marked" : "not judged";
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { rows: { type: "string" }, misses: { type: "boolean" } },
});
const [file] = positionals;
if (!file) throw new Error("Give a JSON Lines file with problem, latex, answer and wrong.");
const rows = readFileSync(file, "utf8")
  .trim()
  .split("\n")
  .filter((_, index) => !values.rows || values.rows === (index % 2 === 0 ? "odd" : "even"))
  .map((line) => Row.parse(JSON.parse(line)));

for (const notation of ["typed", "LaTeX"]) {
  const counts: Partial<Record<Outcome, number>> = {};
  for (const row of rows) {
    const question = notation === "typed" ? row.problem : `${row.problem.split(" ")[0]} $$${row.latex}$$`;
    const outcome = outcomeOf(question, row);
    counts[outcome] = (counts[outcome] ?? 0) + 1;
    if (values.misses && outcome !== "solved and marked")
      console.log(`  ${outcome}: ${question} → ${solve(question)?.answer} (the book has ${row.answer})`);
  }
  const share = ((100 * (counts["solved and marked"] ?? 0)) / rows.length).toFixed(1);
  console.log(`${notation}: ${share}% of ${rows.length}`, counts);
}
