import { type Button, button } from "../../domain/cards.ts";
import { LIMITS } from "../../domain/limits.ts";
import type { Problem } from "../../domain/problems.ts";
import { phrase, say } from "../../domain/words.ts";
import type { Stage } from "../../domain/writing.ts";
import { countWords } from "../../subjects/writing/prose.ts";
import { says } from "../hearing.ts";
import type { TaskMove } from "../moves.ts";
import { closed, coachingOf, fixed, type Note, type Offer, type Plan, planOf, sentences } from "../plan/plan.ts";
import { isOpen, type Scene } from "../scene.ts";
import { draftNotes, draftPanel, lengthLine, pointersPanel, shortfall } from "./feedback.ts";
import {
  atStage,
  briefOf,
  countBorrowed,
  draftAfter,
  isBefore,
  latestDraft,
  type WritingMove,
  withDraft,
  withReply,
  writingOf,
} from "./state.ts";

// The writing coach. Code keeps the stage, the drafts and the counts. A model, if there is one, reads the writing.

const PROMPTS_A_STAGE = 3;
/** A stage that is only talk ends after this many replies, if the child has not moved on by then. */
const REPLIES_BEFORE_MOVING_ON: Partial<Record<Stage, number>> = { brief: 1, ideas: 3, plan: 3 };
const AFTER: Partial<Record<Stage, Stage>> = { brief: "ideas", ideas: "plan", plan: "draft", draft: "revise" };

interface Turn extends Partial<Pick<Plan, "above" | "talk">> {
  /** The built-in tutor's words before its question. */
  lead?: string;
  panels?: Offer["panels"];
  marking?: string;
  notes?: Note[];
}

function buttonsFor({ language }: Scene, task: Problem): Button[][] {
  const step = (name: string): Button => button(say(language, `writing-label-${name}`), "writing", task.id, name);
  const hint = button(say(language, "tutor-label-hint"), "hint", task.id);
  if (latestDraft(task) !== "") return [[hint, step("proofread"), step("finish")]];
  return [[hint, step(isBefore(task, "draft") ? "next" : "finish")]];
}

/** The stage's questions, those not yet asked first. A story needs other questions than an essay. */
export function writingPrompts(scene: Scene, task: Problem): Offer[] {
  const { stage } = writingOf(task);
  const form = says(task.statement, "heard-writing-story") ? "story" : "other";
  const id = stage === "draft" && latestDraft(task) !== "" ? "writing-ask-more" : `writing-ask-${stage}`;
  const texts = Array.from({ length: PROMPTS_A_STAGE }, (_, turn) => say(scene.language, id, { turn, form }));
  const buttons = buttonsFor(scene, task);
  return texts
    .toSorted((a, b) => task.hints.lastIndexOf(a) - task.hints.lastIndexOf(b))
    .map((text) => {
      const asked = { kind: "open", question: text, expects: null, isSure: false } as const;
      return fixed(text, `think-writing-${stage}`, { buttons, asked, hint: text });
    });
}

function coached(scene: Scene, task: Problem, turn: Turn = {}): Plan {
  const { lead, panels, marking = null, notes = [], above = [], talk = {} } = turn;
  const { stage } = writingOf(task);
  const offers = writingPrompts(scene, task).map((offer) => ({ ...offer, text: sentences(lead, offer.text), panels }));
  const standing = fixed("", `think-writing-${stage}`, { buttons: buttonsFor(scene, task) });
  const all: Note[] = [...notes, ...(scene.tooHard ? (["too_hard"] as const) : [])];
  const coaching = coachingOf("writing", standing, { marking, notes: all });
  return planOf(phrase(`did-writing-${stage}`), { task, offers, coaching, above, talk });
}

function movedOn(task: Problem): Problem {
  const next = AFTER[writingOf(task).stage];
  return next && (next !== "revise" || latestDraft(task) !== "") ? atStage(task, next) : task;
}

/** At the draft stage, unless it is past that. */
function drafting(task: Problem): Problem {
  return isBefore(task, "draft") ? atStage(task, "draft") : task;
}

function afterReply(task: Problem, text: string): Problem {
  const replied = withReply(task, text);
  const { stage, replies } = writingOf(replied);
  return replies >= (REPLIES_BEFORE_MOVING_ON[stage] ?? Infinity) ? movedOn(replied) : replied;
}

function refusing({ language, talk }: Scene): Plan {
  const refusal = say(language, "tutor-material-too-long", { most: LIMITS.materialWords });
  return planOf(phrase("did-material-refused"), { offers: [fixed(refusal, "think-material", { asked: talk.asked })] });
}

function planFinish(scene: Scene, task: Problem): Plan {
  const { language, now, inGroup } = scene;
  const done = closed(atStage(task, "finished"), "solved", now);
  const [words, borrowed] = [countWords(latestDraft(task)), countBorrowed(task)];
  if (words === 0) {
    const offers = [fixed(say(language, "writing-finished-unseen"), "think-done")];
    return planOf(phrase("did-writing-finished-unseen"), { task: done, offers });
  }
  const keep = button(say(language, "writing-label-portfolio"), "portfolio", task.id);
  const text = sentences(
    say(language, "writing-finished", { drafts: writingOf(task).draftCount }),
    lengthLine(language, done),
    !inGroup && say(language, "writing-offer-portfolio"),
  );
  const offers = [fixed(text, "think-done", { buttons: inGroup ? [] : [[keep]] })];
  const percent = Math.round((100 * borrowed) / words);
  return planOf(phrase("did-writing-finished", { words, borrowed, percent }), { task: done, offers });
}

function planDraft(scene: Scene, move: WritingMove): Plan {
  const { language } = scene;
  const draft = draftAfter(move);
  if (countWords(draft) > LIMITS.materialWords) return refusing(scene);
  const drafted = withDraft(move.task, draft);
  if (move.isFinal) return planFinish(scene, drafted);
  const isUnderWay = shortfall(drafted) > countWords(draft) / 2;
  const task = atStage(drafted, isUnderWay ? "draft" : "revise");
  const pointers = pointersPanel(language, draft, move.flaws ?? []);
  return coached(scene, task, {
    lead: say(language, drafted === move.task ? "writing-same-draft" : "writing-got-draft"),
    above: [draftPanel(language, task)],
    panels: pointers ? [pointers] : [],
    marking: draftNotes(task),
    talk: { material: null },
  });
}

function planProofreading(scene: Scene, { task, flaws }: WritingMove): Plan {
  const { language } = scene;
  const pointers = pointersPanel(language, latestDraft(task), flaws ?? []);
  const found = pointers ? "writing-proofread-found" : "writing-proofread-clean";
  const text = say(language, flaws ? found : "writing-proofread-unable");
  const offer = fixed(text, "think-writing-revise", {
    panels: pointers ? [pointers] : [],
    buttons: buttonsFor(scene, task),
  });
  return planOf(phrase("did-writing-proofread"), { task, offers: [offer] });
}

export function planWriting(scene: Scene, move: WritingMove): Plan {
  const { language } = scene;
  const { task, text } = move;
  if (!isOpen(task)) return planOver(scene, task);
  switch (move.step) {
    case "begin":
      return coached(scene, task, { lead: say(language, "writing-begin"), talk: { material: null } });
    case "await":
      return coached(scene, drafting(task));
    case "brief": {
      const briefed = { ...task, passage: [task.passage, text].filter(Boolean).join("\n\n") };
      if (countWords(briefOf(briefed)) > LIMITS.materialWords) return refusing(scene);
      const lead = say(language, "writing-got-brief");
      return coached(scene, isBefore(task, "ideas") ? movedOn(briefed) : briefed, { lead });
    }
    case "reply":
      return coached(scene, afterReply(task, text), { lead: say(language, "writing-noted") });
    case "plan": {
      const planned = withReply(drafting(task), text);
      return coached(scene, planned, { lead: say(language, "writing-got-plan") });
    }
    case "draft":
      return planDraft(scene, move);
    case "next":
      return coached(scene, movedOn(task));
    case "proofread":
      return planProofreading(scene, move);
    case "finish":
      return planFinish(scene, task);
  }
}

function planOver({ language }: Scene, task: Problem): Plan {
  const over = say(language, task.closedAs === "parent" ? "tutor-parent-closed" : "tutor-already-done");
  return planOf(phrase("did-finished"), { task, offers: [fixed(over, "think-done")] });
}

/** What a message could do to any task, done to a piece of writing. There is no answer, so there is no ladder. */
export function planOnWriting(scene: Scene, move: TaskMove): Plan {
  const { task } = move;
  if (!isOpen(task)) return planOver(scene, task);
  if (move.kind === "stuck" && move.wants === "answer") {
    return coached(scene, task, { lead: say(scene.language, "writing-your-words"), notes: ["pressure"] });
  }
  if (move.kind === "about") return coached(scene, task, { notes: ["question_about_work"] });
  return coached(scene, "text" in move ? afterReply(task, move.text) : task);
}
