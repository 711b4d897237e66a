import { once } from "node:events";
import { createReadStream, existsSync, statSync } from "node:fs";
import { createInterface } from "node:readline";
import { z } from "zod";
import { loadEnv, modelsFolderOf } from "../config.ts";
import { PlainError } from "../domain/errors.ts";
import { findLeak } from "../safety/leaks.ts";
import { Redactor } from "../safety/redaction.ts";
import { screenTopic } from "../safety/topics.ts";
import { problemAsked } from "../subjects/find.ts";
import { correctness, mark } from "../subjects/mark.ts";
import { checkWorking } from "../subjects/working.ts";
import { chanceAfter } from "../tutor/mastery/chance.ts";
import { statedIn } from "../tutor/read/stated.ts";
import { encoderIn, Screener } from "../workers/screener.ts";

type Check = (row: unknown) => object;

const Text = z.union([z.string(), z.number().transform(String)], "expected text");
const Texts = z.union([z.array(Text), Text.transform((text) => [text])], "expected a list of texts");
const RightOrNot = z.literal([true, false, 1, 0], "expected true or false").transform(Number);

function checking<Shape extends z.ZodRawShape>(shape: Shape, run: (row: z.infer<z.ZodObject<Shape>>) => object): Check {
  const Row = z.object(shape);
  return (row) => run(Row.parse(row));
}

/** The task that the tutor would open for this text, if it would open only one. */
function asTutorReads(problem: string): string {
  const [task, other] = statedIn(problem, null);
  const isOther = task?.solvedBy === "code" && !other && task.statement !== problemAsked(problem)?.problem;
  return isOther ? task.statement : problem;
}

const screener = new Screener(encoderIn(modelsFolderOf(loadEnv())), () => {
  console.error("The worry model failed, so only set phrases are noticed. Run hintling models.");
  process.exitCode = 1;
});

const CHECKS = new Map<string, Check>(
  Object.entries({
    worry: checking({ messages: Texts }, ({ messages }) => screener.worryIn(messages)),
    topic: checking({ age: z.coerce.number(), inQuiz: z.boolean().default(false), text: Text }, screenTopic),
    redact: checking({ family: Texts.default([]), text: Text }, ({ family, text }) => {
      const people = family.map((name, token) => ({ name, token }));
      return { text: new Redactor(people, "").redact(text).text };
    }),
    solve: checking({ problem: Text }, ({ problem }) => ({
      answer: problemAsked(problem)?.answer ?? null,
    })),
    answer: checking({ problem: Text, answer: Text, childAnswer: Text }, (row) => ({
      correct: correctness(mark(row)),
    })),
    working: checking({ problem: Text, lines: Texts, answer: Text.optional() }, ({ problem, lines, answer }) => {
      const { firstWrong, solved, slip } = checkWorking(asTutorReads(problem), lines, answer);
      return { firstWrong, solved, slip: slip?.id ?? null };
    }),
    mastery: checking({ tries: z.array(RightOrNot).default([]) }, ({ tries }) => ({ chance: chanceAfter(tries) })),
    leak: checking({ problem: Text, answer: Text, childSaid: Texts.default([]), draft: Text }, findLeak),
  }),
);

function causeOf(error: unknown): string {
  if (error instanceof SyntaxError) return "not valid JSON";
  if (!(error instanceof z.ZodError)) throw error;
  return error.issues.map(({ path, message }) => `${path.join(".") || "row"}: ${message}`).join("; ");
}

/** One line out for each line in. A bad line gets an `error` in its place, so the rest stay in step. */
export async function check(kind: string, file?: string): Promise<void> {
  const run = CHECKS.get(kind.trim().toLowerCase());
  if (!run) throw new PlainError(`There is no check called "${kind}". Choose from: ${[...CHECKS.keys()].join(", ")}.`);
  const fromFile = file !== undefined && file !== "-";
  if (fromFile && (!existsSync(file) || statSync(file).isDirectory()))
    throw new PlainError(`There is no file called ${file}.`);
  // A reader such as `head` may stop early.
  process.stdout.on("error", () => process.exit());

  let number = 0;
  for await (const line of createInterface({
    input: fromFile ? createReadStream(file) : process.stdin,
    crlfDelay: Infinity,
  })) {
    number++;
    if (line.trim() === "") continue;
    let result: object;
    try {
      // Other tools write null for a field that they have nothing for.
      result = await run(JSON.parse(line.trim(), (_, value) => value ?? undefined));
    } catch (error) {
      result = { error: `line ${number}: ${causeOf(error)}` };
      console.error(`Line ${number}: ${causeOf(error)}`);
      process.exitCode = 1;
    }
    if (!process.stdout.write(`${JSON.stringify(result)}\n`)) await once(process.stdout, "drain");
  }
}
