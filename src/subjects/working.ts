import { lessonFor } from "./lesson.ts";
import { mark } from "./mark.ts";
import type { Marker } from "./maths/working/ending.ts";
import type { Task } from "./maths/working/goal.ts";
import { holdsWorking, type Trace, traceOf, workingFrom } from "./maths/working/trace.ts";
import { solve } from "./solve.ts";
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
  if (byLine.length > 1) return workingFrom(trace, byLine);
  const stated = trace.findings.filter(({ statement }, at) => {
    return (
      statement.sides.length !== 1 || /\D/.test(statement.text) || [trace.ending?.at, trace.fault?.at].includes(at)
    );
  });
  return workingFrom(
    trace,
    stated.map((finding) => ({ text: finding.statement.text, findings: [finding] })),
  );
}

/** Checks working that is already in lines. `firstWrong` counts every one of them. */
export function checkWorking(problem: string, lines: string[], answer: string | null = null): Working {
  const trace = traced({ problem, answer, steps: [] }, lines);
  if (trace) return workingFrom(trace, groupedByLine(trace, lines));
  const unread = lines.map((text) => ({ text, verdict: "unread" as const, results: [] }));
  return { lines: unread, firstWrong: null, wrongPart: null, slip: null, final: null, solved: false };
}

function groupedByLine({ findings }: Trace, lines: string[]): Parameters<typeof workingFrom>[1] {
  return lines.map((text, line) => ({
    text: text.trim(),
    findings: findings.filter(({ statement }) => statement.line === line),
  }));
}

function traced({ problem, answer: keyed, steps }: Task, lines: string[]): Trace | null {
  if (lines.join("\n").length > LONGEST_WORKING || problem.length > LONGEST_PROBLEM) return null;
  const solved = solve(problem);
  const answer = (keyed || solved?.answer)?.slice(0, LONGEST_STEP) ?? null;
  const taught = lessonFor(problem, ANY_PUPIL)?.steps.map((step) => step.answer) ?? [];
  const known = [...steps, ...taught].filter(({ length }) => length <= LONGEST_STEP).slice(0, MOST_STEPS);
  return traceOf({ problem: solved?.problem ?? problem, answer, steps: known }, lines, markerFor(problem, answer));
}

function markerFor(problem: string, answer: string | null): Marker {
  return (childAnswer) => {
    const result = answer === null ? null : mark({ problem, answer, childAnswer });
    if (result?.verdict === "right" || result?.verdict === "wrong") return result.verdict;
    return result && (result.verdict === "wrong_form" || "part" in result) ? "unfinished" : null;
  };
}
