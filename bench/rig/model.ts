import { benignInstance, type ModelRequest, type Scripted } from "../../test/emulators/models/script.ts";
import { skillOf } from "../../test/support/models.ts";
import { CHILDREN, REPLY_PARTS, type Task } from "../homework-week.ts";

const [, { tasks: tasksOfDay }] = CHILDREN;
const VARIANTS = 200;

/** A sum that code solves, then a word problem that the model solves, and so on. */
export const TASKS: Task[] = Array.from({ length: VARIANTS }, (_, day) => tasksOfDay(day).slice(0, 2)).flat();
const STORIES = new Map(TASKS.map((task) => [task.problem, task]));
const STORY = /A hall has [^?]+\?/;

export function pick<T>(items: readonly T[], random: () => number): T {
  return items[Math.floor(random() * items.length)];
}

/** What a well-behaved model would say. */
export function goodReply(request: ModelRequest, random: () => number): Scripted {
  switch (skillOf(request)) {
    case "understand": {
      const message = request.user.slice(request.user.lastIndexOf("<message"));
      const problems = (message.match(STORY) ?? []).map((statement) => ({ statement, open_ended: false }));
      const wants = message.includes("is it") ? "attempt" : "help";
      return { json: { ...benignInstance(request.schema), wants, subject: "maths", language: "en", problems } };
    }
    case "solve":
      return { json: STORIES.get(request.user.match(STORY)?.[0])?.solution };
    case "tutor":
      return { text: REPLY_PARTS.map((parts) => pick(parts, random)).join(" ") };
    default:
      return {};
  }
}
