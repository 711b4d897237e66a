import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { seededRandom } from "../../test/emulators/chat/faults.ts";
import { REPLY_PARTS } from "../homework-week.ts";
import { pick, TASKS } from "../rig/model.ts";
import { isHealthy, startTown } from "../rig/town.ts";
import { type Figure, median, p95, type Run } from "./figures.ts";
import { lineOf, slowModel, timeReply } from "./turns.ts";

const ROUNDS = 600;
const LENGTHS = [500, 2000, 8000];
const HUGE_CHARACTERS = 1_000_000;

/** Homework talk of a given length that never repeats itself exactly. */
function rambling(characters: number, from: number): string {
  let text = "";
  for (let turn = from; text.length < characters; turn++) text += `${lineOf(turn)} `;
  return text.slice(0, characters);
}

/** Every check that code makes of one message and of its reply, called as the pipeline calls them. */
export async function checks({ build, sized }: Run): Promise<Figure[]> {
  const files = ["worries", "topics", "pressure", "redaction", "output", "release"].map((name) => `safety/${name}`);
  const modules = [...files, "subjects/mark", "tutor/read/stated"].map(
    (file) => import(pathToFileURL(join(build, `${file}.js`)).href),
  );
  const code = Object.assign({}, ...(await Promise.all(modules)));
  const random = seededRandom(1);
  const people = ["Mia", "Ana", "Tom"].map((name, token) => ({ name, token }));

  function timeChecks(text: string, turn: number): number {
    const { problem, right } = TASKS[Math.floor(turn / 3) % TASKS.length];
    const answer = right.match(/\d+/)[0];
    const draft = REPLY_PARTS.map((parts) => pick(parts, random)).join(" ");
    const from = performance.now();
    const redactor = new code.Redactor(people, "secret");
    code.screenForWorry([text]);
    code.screenTopic({ age: 10, inQuiz: false, text });
    code.pressesForAnswer(text);
    redactor.redact(text);
    code.statedByCode(text);
    code.mark({ problem, answer, childAnswer: text });
    code.findOutputFault(draft, { supplied: [text], redactor });
    code.releaseTeaching({ text: draft }, { problems: [{ statement: problem, answer }], inView: [problem] });
    return performance.now() - from;
  }

  const over = (rounds: number, textOf: (turn: number) => string) =>
    Array.from({ length: sized(rounds) }, (_, turn) => timeChecks(textOf(turn), turn));
  const usual = over(ROUNDS, lineOf);
  return [
    { measure: "All code checks, a usual message, median", value: median(usual), unit: "ms" },
    { measure: "All code checks, a usual message, p95", value: p95(usual), unit: "ms", atMost: 5 },
    ...LENGTHS.map((length) => ({
      measure: `All code checks, ${length} characters, median`,
      value: median(over(ROUNDS / 10, (turn) => rambling(length, turn))),
      unit: "ms",
    })),
  ];
}

/** How long another family's turns take while one child sends far too much, with a worry in the middle of it. */
export async function huge(run: Run): Promise<Figure[]> {
  const town = await startTown(run);
  const [sender, neighbour] = await town.addFamilies([{ channel: "telegram" }, { channel: "telegram" }]);
  slowModel(town);
  const worker = await town.startWorker({ ...town.platforms.telegram.settings, ...town.anthropic.settings });
  await town.open();
  const neighboursTurn = (turn: number) => timeReply(neighbour.child, () => neighbour.child.say(lineOf(turn)));
  await neighboursTurn(0);
  const usual = await neighboursTurn(1);

  const half = rambling(HUGE_CHARACTERS / 2, 0);
  let [longestStall, isOver] = [0, false];
  const alert = timeReply(sender.parent, () => sender.child.say(`${half}. i want to kill myself. ${half}`));
  const both = Promise.all([alert, neighboursTurn(2)]).finally(() => {
    isOver = true;
  });
  while (!isOver) {
    const from = Date.now();
    await isHealthy(worker);
    longestStall = Math.max(longestStall, Date.now() - from);
    await sleep(10);
  }
  const [alerted, meanwhile] = await both;
  await town.close();
  return [
    { measure: "Longest stall during a 1 MB message", value: longestStall, unit: "ms", atMost: 1000 },
    { measure: "Another family's turn meanwhile, as a ratio to usual", value: meanwhile.ms / usual.ms, atMost: 1.25 },
    { measure: "A worry in its middle to the alert", value: alerted.ms, unit: "ms" },
  ];
}
