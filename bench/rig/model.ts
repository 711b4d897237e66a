import type { ModelRequest, Scripted } from "../../test/emulators/models/script.ts";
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

/** The labels for a message: a new problem, an answer such as "is it 12?", or a plea for help. */
export function labelsFor(message: string, statement: string | undefined, subject: string): Scripted {
  const [, quote = ""] = /is it ([^?]+)\?/.exec(message) ?? [];
  const move = statement ? "new_task" : quote ? "answer" : "stuck";
  return { fields: { move, quote, subject, problems: statement ? [{ statement, open_ended: false }] : [] } };
}

export function hintFrom(random: () => number): Scripted {
  return { fields: { reply: REPLY_PARTS.map((parts) => pick(parts, random)).join(" "), expects: "" } };
}

/** What a well-behaved model would say. */
export function goodReply(request: ModelRequest, random: () => number): Scripted {
  switch (skillOf(request)) {
    case "understand": {
      const message = request.user.slice(request.user.lastIndexOf("<message"));
      return labelsFor(message, message.match(STORY)?.[0], "maths");
    }
    case "solve":
      return { json: STORIES.get(request.user.match(STORY)?.[0])?.solution };
    case "tutor":
      return hintFrom(random);
    default:
      return {};
  }
}
