import { QUESTIONS } from "../../src/safety/learned.ts";

/** The learned screen's scores: a clear no to every question but those given. */
export function scores(given = {}) {
  return { ...Object.fromEntries(QUESTIONS.map((question) => [question, -1])), ...given };
}
