// Solves story problems and sets code's answers against the listed ones.
// Usage: tsx bench/stories.ts FILE [--rows odd|even] [--misses]
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { z } from "zod";
import { mark } from "../src/subjects/mark.ts";
import { solve } from "../src/subjects/solve.ts";

const Row = z.object({ problem: z.string(), answer: z.coerce.string(), source: z.string().default("all") });
type Outcome = "solved" | "declined" | "WRONG";

function outcomeOf({ problem, answer }: z.infer<typeof Row>): Outcome {
  const solved = solve(problem);
  if (!solved) return "declined";
  return mark({ ...solved, childAnswer: answer }).verdict === "wrong" ? "WRONG" : "solved";
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { rows: { type: "string" }, misses: { type: "boolean" } },
});
const [file] = positionals;
if (!file) throw new Error("Give a JSON Lines file with problem and answer.");
const rows = readFileSync(file, "utf8")
  .trim()
  .split("\n")
  .filter((_, index) => !values.rows || values.rows === (index % 2 === 0 ? "odd" : "even"))
  .map((line) => Row.parse(JSON.parse(line)));

const counts: Record<string, Record<Outcome, number>> = {};
for (const row of rows) {
  const outcome = outcomeOf(row);
  const ofSource = counts[row.source] ?? { solved: 0, declined: 0, WRONG: 0 };
  counts[row.source] = { ...ofSource, [outcome]: ofSource[outcome] + 1 };
  if (values.misses && outcome === "WRONG")
    console.log(`${row.problem} → ${solve(row.problem)?.answer} (listed: ${row.answer})`);
}
console.table(counts);
