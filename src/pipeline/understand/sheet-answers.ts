import type { Problem } from "../../domain/problems.ts";
import { findProblems } from "../../subjects/maths/find.ts";
import { mark } from "../../subjects/maths/mark.ts";
import { splitWorksheet, type WorksheetItem } from "../../subjects/maths/worksheet.ts";
import { saysAny, wordsOf } from "./guess.ts";

const ONE_ITEM = /^(?:(?:q|question|number|#) ?(\d{1,3}[a-z]?)(?: is| ?[):=])|(\d{1,3}[a-z]?)\)) ?(.+)$/i;
const LONGEST_ANSWER = 6;
const NO_ANSWER = ["hard", "tricky", "next", "help", "stuck", "wrong", "confusing"];

function itemsIn(text: string): WorksheetItem[] {
  const [, named, bracketed, answer] = ONE_ITEM.exec(text) ?? [];
  const listed = splitWorksheet(text);
  return listed.length === 0 && answer ? [{ number: (named ?? bracketed ?? "").toLowerCase(), text: answer }] : listed;
}

function answers({ statement, answer }: Problem, text: string): boolean {
  const { verdict } = mark({ problem: statement, answer: answer ?? "", childAnswer: text });
  if (verdict === "right") return true;
  const isShort = wordsOf(text).length <= LONGEST_ANSWER && !saysAny(text, NO_ANSWER);
  return verdict !== "no_answer" && isShort && findProblems(text).length === 0;
}

/** "1) 42  2) 12" answers the worksheet that is open. It does not set a new one. */
export function sheetAnswers(text: string, known: Problem[]): { problem: Problem; claimed: string }[] {
  const items = itemsIn(text);
  const answered = items.flatMap(({ number, text: claimed }) => {
    const problem = known.findLast((one) => one.number === number);
    return problem && answers(problem, claimed) ? [{ problem, claimed }] : [];
  });
  const isMost = 2 * answered.length > items.length;
  return isMost ? answered.filter(({ problem }) => problem.closedAt === null) : [];
}
