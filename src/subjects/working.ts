import { remembering } from "../domain/remembering.ts";
import { worded } from "../domain/words.ts";
import { readingAsked } from "./find.ts";
import { mark } from "./mark.ts";
import { bounded } from "./maths/algebra/engine/effort.ts";
import { formingEquations } from "./maths/algebra/forming/topic.ts";
import { storyProblems } from "./maths/topics/stories/story-problems.ts";
import type { Marker } from "./maths/working/endings/ending.ts";
import { USUAL_STYLE } from "./maths/working/reading/pieces.ts";
import { type Line, reportOn } from "./maths/working/report.ts";
import { isLoose } from "./maths/working/slips/find.ts";
import { goalOf, type Task } from "./maths/working/task.ts";
import { holdsWorking, type Trace, traceOf } from "./maths/working/trace.ts";
import { Secret } from "./secret.ts";
import { readProblem, typed } from "./solve.ts";
import type { Working } from "./subject.ts";
import { ANY_PUPIL } from "./subject.ts";

/** Longer working than this is not read. */
const LONGEST_WORKING = 2000;
const LONGEST_PROBLEM = 1000;
const LONGEST_STEP = 200;
const MOST_STEPS = 20;
/** A letter before a sign, or after one. The x of 4 x 3 is neither. */
const LETTER_IN_WORKING = /(?<![a-z])[a-z](?= ?[-+/=<>≤≥)²^])|(?<=[-+=] ?\d*)[a-z](?![a-z]| ?\d)/i;
const SUM_WITH_BOX = /^[^□a-z]*□[^□a-z]*$/i;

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

/** The equation that a question in words or with a box comes down to, where this working has algebra in it. */
export function equationBehind(problem: string, working: string): string | null {
  const [letter] = LETTER_IN_WORKING.exec(working) ?? [];
  if (!letter || !/[=<>≤≥]/.test(working)) return null;
  if (SUM_WITH_BOX.test(problem)) return problem.replace("□", letter);
  const { exercise, topic, solved } = readProblem(problem) ?? {};
  // A number riddle is read as a sum with a box.
  if (solved && SUM_WITH_BOX.test(solved.problem)) return solved.problem.replace("□", letter);
  // A story that is taught by arithmetic may be solved by algebra all the same.
  const formed =
    topic === storyProblems ? formingEquations.read({ text: problem, isAsked: true, written: problem }) : null;
  const { equationFor } = formed ?? exercise ?? {};
  return bounded(() => equationFor?.(working)) ?? null;
}

/** It asks for one expression in another form. Its working can be followed, whether or not code can solve it. */
export function isRewriting(problem: string): boolean {
  const goal = problem.length > LONGEST_STEP ? null : goalOf({ problem, answer: null, steps: [] }, USUAL_STYLE);
  return goal?.isRewriting ?? false;
}

/** The buggy rule behind a wrong answer that came with no working. One that fits many numbers by chance is no guide. */
export function slipInAnswer(problem: string, answer: string): Working["slip"] {
  const { slip } = checkWorking(problem, [`answer ${answer}`]);
  return slip && !isLoose(slip.id) ? slip : null;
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
  const equation = equationBehind(problem, lines.join("\n"));
  const taught = { ...taughtFor(problem), ...(equation && { problem: equation }) };
  const answer = (keyed || taught.answer)?.slice(0, LONGEST_STEP) ?? null;
  const known = [...steps, ...taught.steps].filter(({ length }) => length <= LONGEST_STEP).slice(0, MOST_STEPS);
  return traceOf({ ...taught, answer, steps: known }, lines, markerFor(problem, answer));
}

/** The task as code knows it: what its lesson finds on the way, and those of its slips whose hints are safe to show. */
const taughtFor = remembering(64, (wording): Task => {
  const reading = readingAsked(wording);
  if (!reading) return { problem: wording, answer: null, steps: [] };
  const { steps, working, slips } = reading.exercise.teach(ANY_PUPIL);
  const secret = new Secret(reading);
  const lines = reading.topic.readsSentences ? working.map((line) => worded("en", line)) : [];
  return {
    problem: reading.solved.problem,
    wording,
    answer: reading.solved.answer,
    steps: [...steps.map(({ answer }) => typed(answer)), ...lines.filter((line) => /^[\d(π√]/.test(line))],
    slips: slips.filter(({ value, hint }) => !secret.isSameAs(value) && !secret.isInHint(worded("en", hint))),
  };
});

function markerFor(problem: string, answer: string | null): Marker {
  return (childAnswer) => {
    const result = answer === null ? null : mark({ problem, answer, childAnswer });
    if (result?.verdict === "right" || result?.verdict === "wrong") return result.verdict;
    return result && (result.verdict === "wrong_form" || "part" in result) ? "unfinished" : null;
  };
}
