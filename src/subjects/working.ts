import { lessonFor, lessonOn } from "./lesson.ts";
import { mark } from "./mark.ts";
import type { Marker } from "./maths/working/endings/ending.ts";
import type { Task } from "./maths/working/goal.ts";
import { type Line, reportOn } from "./maths/working/report.ts";
import { holdsWorking, type Trace, traceOf } from "./maths/working/trace.ts";
import { type Reading, readProblem } from "./solve.ts";
import type { Working } from "./subject.ts";

/** Longer working than this is not read. */
const LONGEST_WORKING = 2000;
const LONGEST_PROBLEM = 1000;
const LONGEST_STEP = 200;
const MOST_STEPS = 20;
const ANY_PUPIL = { age: 11, language: "en", found: {} } as const;

/**
 * Checks the working in one chat message. Null when it holds none: a bare answer, a question or chat.
 * A message on several lines keeps those that hold maths. On one line, each statement counts as a line.
 */
export function readWorking(task: Task, text: string): Working | null {
  const lines = text.split(/\r\n?|\n/);
  const trace = traced(task, lines);
  if (!trace || !holdsWorking(trace)) return null;
  const byLine = groupedByLine(trace, lines).filter(({ findings }) => findings.length > 0);
  return reportOn(trace, byLine.length > 1 ? byLine : oneForEachStatement(trace));
}

/** Checks working that is already in lines. `firstWrong` counts every one of them. */
export function checkWorking(problem: string, lines: string[], answer: string | null = null): Working {
  const trace = traced({ problem, answer, steps: [] }, lines);
  if (trace) return reportOn(trace, groupedByLine(trace, lines));
  const unread = lines.map((text) => ({ text, verdict: "unread" as const, results: [] }));
  return { lines: unread, firstWrong: null, wrongPart: null, slip: null, final: null, solved: false };
}

function groupedByLine({ findings }: Trace, lines: string[]): Line[] {
  return lines.map((text, line) => ({
    text: text.trim(),
    findings: findings.filter(({ statement }) => statement.line === line),
  }));
}

/** A number in passing ("take 3 from both sides") is no line. */
function oneForEachStatement({ findings, ending, fault }: Trace): Line[] {
  const stated = findings.filter(
    ({ statement }, at) =>
      statement.relations.length > 0 ||
      !/^[\p{L} ]*[\d.,]+$/u.test(statement.text) ||
      at === ending?.at ||
      at === fault?.at,
  );
  return stated.map((finding) => ({ text: finding.statement.text, findings: [finding] }));
}

function traced({ problem, answer: keyed, steps }: Task, lines: string[]): Trace | null {
  if (lines.join("\n").length > LONGEST_WORKING || problem.length > LONGEST_PROBLEM) return null;
  const reading = readProblem(problem);
  const answer = (keyed || reading?.solved.answer)?.slice(0, LONGEST_STEP) ?? null;
  const taught = reading ? taughtIn(reading) : { steps: [], slips: [] };
  const known = [...steps, ...taught.steps].filter(({ length }) => length <= LONGEST_STEP).slice(0, MOST_STEPS);
  const task = {
    problem: reading?.solved.problem ?? problem,
    wording: problem,
    answer,
    steps: known,
    slips: taught.slips,
  };
  return traceOf(task, lines, markerFor(problem, answer));
}

/** What the task's lesson finds on the way, and those of its slips whose hints are safe to show. */
function taughtIn(reading: Reading): Required<Pick<Task, "steps" | "slips">> {
  const lesson = lessonFor(reading.solved.problem, ANY_PUPIL) ?? lessonOn(reading, ANY_PUPIL);
  const sums = reading.topic.readsSentences ? lesson.working.filter((line) => /^[\d(π√]/.test(line)) : [];
  const isSafe = ({ id }: { id: string }): boolean => lesson.slips.some((safe) => safe.id === id);
  return {
    steps: [...lesson.steps.map(({ answer }) => answer), ...sums],
    slips: reading.exercise.teach(ANY_PUPIL).slips.filter(isSafe),
  };
}

function markerFor(problem: string, answer: string | null): Marker {
  return (childAnswer) => {
    const result = answer === null ? null : mark({ problem, answer, childAnswer });
    if (result?.verdict === "right" || result?.verdict === "wrong") return result.verdict;
    return result && (result.verdict === "wrong_form" || "part" in result) ? "unfinished" : null;
  };
}
