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
/** The most that the web page's plain messages may weigh. A file's caption can be longer. */
const LARGEST_BODY_CHARACTERS = 250_000;

/** Homework talk of a given length that never repeats itself exactly. */
function rambling(characters: number, from: number): string {
  let text = "";
  for (let turn = from; text.length < characters; turn++) text += `${lineOf(turn)} `;
  return text.slice(0, characters);
}

/** Every check that code makes of one message and of its reply, called as the pipeline calls them. */
export async function checks({ build, sized }: Run): Promise<Figure[]> {
  const files = ["worries", "topics", "pressure", "redaction", "output", "release"].map((name) => `safety/${name}`);
  const modules = [...files, "maths/mark", "pipeline/understand/stated"].map(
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

/** How long everyone else waits while one child sends far too much. */
export async function huge(run: Run): Promise<Figure[]> {
  const town = await startTown(run);
  const [{ child }] = await town.addFamilies([{ channel: "web" }]);
  slowModel(town);
  const worker = await town.startWorker(town.anthropic.settings);
  await town.open();
  await timeReply(child, () => child.say(lineOf(0)));

  async function longestStall(send: () => Promise<unknown>): Promise<number> {
    let [longest, isOver] = [0, false];
    const sending = send().finally(() => {
      isOver = true;
    });
    while (!isOver) {
      const from = Date.now();
      await isHealthy(worker);
      longest = Math.max(longest, Date.now() - from);
      await sleep(10);
    }
    await sending;
    return longest;
  }

  const [text, caption] = [rambling(LARGEST_BODY_CHARACTERS, 0), rambling(HUGE_CHARACTERS, 0)];
  const sendings = {
    "a 1 MB message, refused": () => child.say(caption).catch(() => {}),
    "a 250 KB message": () => timeReply(child, () => child.say(text)),
    "a file with a 1 MB caption": () =>
      timeReply(child, () => child.attach({ kind: "other", bytes: new Uint8Array(8), caption })).catch(() => {}),
  };
  const figures: Figure[] = [];
  for (const [name, send] of Object.entries(sendings)) {
    figures.push({ measure: `Longest stall, ${name}`, value: await longestStall(send), unit: "ms", atMost: 1000 });
  }
  await town.close();
  return figures;
}
