import type { Problem } from "../../domain/problems.ts";
import type { Lesson } from "../../subjects/subject.ts";
import { numbersIn, says, wordsOf } from "../hearing.ts";

// "Divide by 5?" says what the child would do, and gives no result.

const SIGNS = { add: "+", subtract: "−", multiply: "×", divide: "÷" } as const;
const LONGEST_METHOD = 14;

type Operation = keyof typeof SIGNS;

export interface Method {
  operation: Operation;
  numbers: string[];
}

export function methodWordIn(text: string): Operation | undefined {
  return (Object.keys(SIGNS) as Operation[]).find((one) => says(text, `heard-do-${one}`));
}

export function methodIn(text: string): Method | null {
  const operation = methodWordIn(text);
  const numbers = numbersIn(text);
  const isShort = wordsOf(text).length <= LONGEST_METHOD && numbers.length < 2;
  return operation && isShort && !text.includes("=") ? { operation, numbers } : null;
}

/** Whether the lesson's own working does that. Only the problem's numbers count, so this tells nothing of the answer. */
export function isInLesson({ operation, numbers: [number] }: Method, task: Problem, lesson: Lesson | null): boolean {
  if (number === undefined || !numbersIn(task.statement).includes(number)) return false;
  const sign = SIGNS[operation];
  const eitherWay = operation === "add" || operation === "multiply";
  return (lesson?.working ?? []).some((line) => {
    const [sum = ""] = line.split(/ = |\. /);
    const inSigns = `${sum} `.includes(`${sign} ${number} `) || (eitherWay && ` ${sum}`.includes(` ${number} ${sign}`));
    return inSigns || (says(sum, `heard-do-${operation}`) && numbersIn(sum).includes(number));
  });
}
