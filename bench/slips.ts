// Sets each problem before the built-in tutor, sends a pupil's mistaken reply, and counts how it is met.
// Usage: tsx bench/slips.ts FILE [--replies]
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { z } from "zod";
import { sameValue } from "../src/subjects/mark.ts";
import { sitting } from "../test/support/sitting.ts";

const Row = z.object({ problem: z.string(), answer: z.coerce.string(), childAnswer: z.coerce.string() });
type Outcome = "slip named" | "only marked wrong" | "not marked" | "right after all" | "PRAISED";

/** A pupil may reach the listed answer by a poor route. */
function endsOn(answer: string, working: string): boolean {
  const [listed = "", reached = ""] = [answer, working].map((text) => text.match(/-?\d+(?:[./]\d+)?/g)?.at(-1));
  return sameValue(listed, reached);
}

function play({ problem, answer, childAnswer }: z.infer<typeof Row>): { outcome: Outcome; reply: string } {
  const child = sitting({ age: 13, country: "US" });
  child.say(problem);
  const { plan, text: reply } = child.say(childAnswer);
  if (plan.mark === "right" || plan.mark === "step")
    return { outcome: endsOn(answer, childAnswer) ? "right after all" : "PRAISED", reply };
  if (plan.mark !== "wrong") return { outcome: "not marked", reply };
  const isNamed = child.scene.tasks.some(({ tries }) => tries.some(({ slip }) => slip));
  return { outcome: isNamed ? "slip named" : "only marked wrong", reply };
}

const { values, positionals } = parseArgs({ allowPositionals: true, options: { replies: { type: "boolean" } } });
const [file] = positionals;
if (!file) throw new Error("Give a JSON Lines file with problem, answer and childAnswer.");

const counts: Record<Outcome, number> = {
  "slip named": 0,
  "only marked wrong": 0,
  "not marked": 0,
  "right after all": 0,
  PRAISED: 0,
};
for (const line of readFileSync(file, "utf8").trim().split("\n")) {
  const row = Row.parse(JSON.parse(line));
  const { outcome, reply } = play(row);
  counts[outcome] += 1;
  if (values.replies) console.log(JSON.stringify({ outcome, ...row, reply }));
}
console.table(counts);
