import type { Card, Panel, Picture } from "../../domain/cards.ts";
import { ageBand } from "../../domain/people.ts";
import type { Problem } from "../../domain/problems.ts";
import { OFFER_ANOTHER } from "../../features/practice/words.ts";
import { namesMaths } from "../../features/quizzes/maths.ts";
import { comfortReply } from "../../safety/crisis.ts";
import { fixedReply } from "../../safety/fixed-replies.ts";
import { type Checked, releaseNotice, releaseTeaching } from "../../safety/release.ts";
import { drawDiagram } from "../../subjects/maths/diagram.ts";
import type { Teaching } from "../decide.ts";
import {
  codePanel,
  type Desk,
  dress,
  examplePanel,
  isSafe,
  leftOnSheet,
  missWords,
  otherMarks,
  shownStatement,
} from "./desk.ts";

// The built-in tutor. It takes any turn that no model can, and is the fixed reply when a model's drafts are blocked.

type Help = Extract<Teaching, { kind: "help" }>;

/** A reply, and the hint in it that should not be given again. */
interface Offer extends Card {
  hint?: string;
}

export interface BuiltIn {
  message: Checked;
  hint: string | null;
  /** False if the reply had to hold back what was decided, so nothing is finished by it. */
  asDecided: boolean;
}

function sentences(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(" ");
}

/** Fresh ones first, then the one given longest ago. */
function freshestFirst(hints: string[], problem: Problem): string[] {
  return hints.toSorted((a, b) => problem.hints.lastIndexOf(a) - problem.hints.lastIndexOf(b));
}

function lessonHints({ lesson }: Desk, { problem, rung }: Help): string[] {
  if (!lesson) return [];
  const { questions, nudges } = lesson;
  return freshestFirst(rung === "question" ? [...questions, ...nudges] : [...nudges, ...questions], problem);
}

/** Hints for this rung that give nothing away. */
function hintsFor(desk: Desk, help: Help): string[] {
  const safe = lessonHints(desk, help).filter((hint) => isSafe(desk, hint));
  return safe.length > 0 ? safe : freshestFirst(desk.words.approaches, help.problem);
}

/** The first of those, without the time that it takes to check the rest. */
export function nextHint(desk: Desk, help: Help): string | undefined {
  return lessonHints(desk, help).find((hint) => isSafe(desk, hint)) ?? hintsFor(desk, help)[0];
}

function opener(desk: Desk, { problem, attempt }: Help): string {
  const { words, understanding, tooHard } = desk;
  return sentences(
    missWords(desk),
    attempt?.verdict === "unsure" && words.cannotMark,
    problem.answer === null && problem.rung === null && words.cannotCheck,
    understanding.pressure && words.noTelling,
    tooHard && words.smaller,
    understanding.homework.hardTopic && words.hardBefore,
  );
}

/** A picture comes with the first nudge, or sooner for a child who is finding it hard. */
async function pictureFor(desk: Desk, { problem, rung }: Help): Promise<Picture | undefined> {
  const { lesson, understanding, tooHard } = desk;
  const wanted = tooHard || understanding.homework.hardTopic || (rung === "nudge" && problem.rung !== "nudge");
  if (!wanted || !lesson?.diagram) return undefined;
  const picture = await drawDiagram(lesson.diagram, understanding.language);
  return isSafe(desk, picture.description) ? picture : undefined;
}

function pinned(desk: Desk, { problem }: Help): Panel[] {
  const statement = desk.understanding.homework.named && problem.rung === null ? shownStatement(desk, problem) : null;
  return statement && isSafe(desk, statement) ? [{ title: desk.words.labels.problem, text: statement }] : [];
}

async function hinting(desk: Desk, help: Help): Promise<Offer[]> {
  const { words, understanding } = desk;
  const { attempt } = help;
  const lead = opener(desk, help);
  const panels = [...otherMarks(desk), ...pinned(desk, help)];
  const slip = attempt?.verdict === "wrong" ? attempt.slip : null;
  const wantsHint = understanding.cue?.wants === "hint" && help.problem.rung === "example";
  const example = slip || wantsHint || understanding.pressure ? null : codePanel(desk);
  if (example)
    return [
      { text: sentences(lead, words.seeExample), panels: [...panels, example] },
      { text: sentences(lead, words.whatNext) },
    ];

  const picture = await pictureFor(desk, help);
  const hints = [...(slip ? [slip] : []), ...hintsFor(desk, help)];
  return hints.map((hint) => ({ text: sentences(lead, hint), panels, picture, hint }));
}

function explaining(desk: Desk, { problem }: Help): Offer[] {
  const { words } = desk;
  const lead = sentences(missWords(desk), words.explaining);
  const working = codePanel(desk);
  // A model's answer reaches a child only through the checking model, so only code's own is explained here.
  if (problem.solvedBy !== "code" || problem.answer === null) return [];
  const bare = { text: sentences(lead, words.answerIs(problem.answer)) };
  if (!working) return [bare];
  // The same words again would not help a child who did not follow them.
  const example = problem.closedAs === "explained" && examplePanel(desk, problem);
  const again = example ? [{ text: words.explainingAgain, panels: [example, working] }] : [];
  return [...again, { text: lead, panels: [working] }, bare];
}

function whatNow(desk: Desk, solved: Problem): string | null {
  const { words, upNext } = desk;
  const unfinished = upNext && shownStatement(desk, upNext);
  if (unfinished && isSafe(desk, unfinished)) return words.backTo(unfinished);
  if (leftOnSheet(desk).length > 0) return words.whichNext;
  return solved.solvedBy === "code" ? OFFER_ANOTHER[desk.understanding.language] : null;
}

function confirming(desk: Desk, { problem }: Help): Offer[] {
  const { words } = desk;
  const isCode = problem.solvedBy === "code";
  const offer = whatNow(desk, problem);
  const praise = isCode && problem.answer !== null ? [words.rightWith(problem.answer), words.right] : [words.right];
  return [...praise.map((text) => ({ text: sentences(text, offer), panels: otherMarks(desk) })), { text: words.right }];
}

async function helping(desk: Desk, help: Help): Promise<Offer[]> {
  const { words } = desk;
  switch (help.attempt?.verdict) {
    case "right":
      return confirming(desk, help);
    case "wrong_form":
      return [{ text: words.wrongForm }];
    case "guess_list":
      return [{ text: words.guessList }];
    case "too_fast":
      return [{ text: words.tooFast }];
    case "step":
      return [
        ...(help.attempt.next ? [{ text: help.attempt.next }] : []),
        { text: sentences(words.rightStep, words.whatNext) },
      ];
    default:
      return help.rung === "explain" ? explaining(desk, help) : hinting(desk, help);
  }
}

function choosing(desk: Desk): Offer[] {
  const { words } = desk;
  const lines = leftOnSheet(desk).map((problem) => `${problem.number}) ${shownStatement(desk, problem) ?? "…"}`);
  return [{ text: `${words.choose}\n\n${lines.join("\n")}` }, { text: words.choose }];
}

function chatting({ occasion, words, understanding }: Desk, blocked: boolean): Offer[] {
  const { wants, text, worryBefore, language } = understanding;
  const { age } = occasion.person;
  if (wants === "thanks") return [{ text: words.welcome }];
  if (wants === "ok") return [{ text: words.readyForMore }];
  if (wants === "who") return [{ text: words.whoIAm }];
  if (namesMaths(text, age)) return [{ text: words.sendOne }];
  if (["chat", "help", "example"].includes(wants) && text.length < 30) return [{ text: words.greeting }];
  if (worryBefore.level === "low") {
    return [{ text: comfortReply({ worry: { ...worryBefore, kind: "other" }, band: ageBand(age), language }) }];
  }
  return blocked ? [] : [{ text: words.onlyMaths }];
}

async function offers(desk: Desk, blocked: boolean): Promise<Offer[]> {
  const { teaching } = desk;
  if (teaching.kind === "help") return helping(desk, teaching);
  return teaching.kind === "choose" ? choosing(desk) : chatting(desk, blocked);
}

/** The best reply that passes the code check. `blocked` says that a model tried first and was held back. */
export async function builtInReply(desk: Desk, blocked: boolean): Promise<BuiltIn> {
  const { guard, understanding, teaching } = desk;
  const choices = await offers(desk, blocked);
  for (const { hint = null, ...card } of choices) {
    const release = releaseTeaching(dress(desk, card), guard);
    if (release.outcome === "pass") return { message: release.message, hint, asDecided: true };
  }
  // Fixed words know no answer, so a chance likeness to one must not cost the child their reply.
  const fixed = teaching.kind !== "help" || isFixedVerdict(teaching) ? choices.at(-1) : undefined;
  const text = fixed?.text ?? fixedReply("heldBack", understanding.language);
  const card = dress(fixed ? desk : { ...desk, finishing: [] }, { text });
  return {
    message: releaseNotice(card, guard.problems, understanding.language),
    hint: null,
    asDecided: fixed !== undefined,
  };
}

function isFixedVerdict({ attempt }: Help): boolean {
  return attempt !== null && attempt.verdict !== "wrong" && attempt.verdict !== "unsure";
}
