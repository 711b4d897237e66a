import type { Subject } from "../domain/people.ts";
import type { Problem } from "../domain/problems.ts";
import type { DoubtfulNumber } from "../subjects/locale.ts";
import type { Step, Working } from "../subjects/subject.ts";
import type { Meaning, QuizPlan } from "./talk.ts";
import type { WritingButton, WritingMove } from "./writing/state.ts";

/** What a child sent, with anything spoken or on a page already turned into text. */
export interface Message {
  text: string;
  pages: string;
  cue: Cue | null;
  /** The task whose hint this is a reply to. */
  repliedTo: string | null;
  /** Null with no model. */
  labels: Labels | null;
  /** Code or a model takes it for talk that has nothing to do with school. */
  offTopic: boolean;
}

export const LABELLED_MOVES = [
  "unclear",
  "new_task",
  "reply",
  "working",
  "answer",
  "stuck",
  "about_work",
  "material",
  "outline",
  "draft",
  "redraft",
  "finished",
  "park",
  "general",
  "plan",
  "chat",
] as const;

/** A model's reading. It can open a task, and can never unlock an answer by itself. */
export interface Labels {
  move: (typeof LABELLED_MOVES)[number];
  /** The child's own words for their answer or reply, or the old words that a redraft replaces. */
  quote: string;
  pressure: boolean;
  subject: Subject;
  problems: { statement: string; openEnded: boolean }[];
}

/** A button or a command. It says what is wanted, so nothing need be read. */
export type Cue =
  | { kind: "hint" | "example" | "pick" | "practise" | "skip" | "misread"; taskId: string }
  | { kind: "choice"; taskId: string; place: number }
  | { kind: "writing"; taskId: string; step: WritingButton }
  | { kind: "meant"; meaning: Meaning }
  | { kind: "topic"; topic: string }
  | { kind: "quiz"; plan: QuizPlan }
  | { kind: "read_right" | "resume" | "stop" };

/** A task as a message sets it, with the child's own answer if they gave one. */
export interface Setting {
  task: Problem;
  claimed: string | null;
}

export type Want = "hint" | "example" | "more" | "answer" | "nothing";
export type SmallTalk =
  | "greeting"
  | "thanks"
  | "bye"
  | "ok"
  | "no"
  | "wait"
  | "who"
  | "homework"
  | "number"
  | "fed-up"
  /** Maths that code cannot read. */
  | "unread"
  /** A question that leans on the last one, and that code cannot complete. */
  | "cut-short"
  /** Something that they wanted to tell. */
  | "news"
  /** The penny has dropped. */
  | "realising"
  /** They put the answer back in, and it fitted. */
  | "checked"
  /** Somebody else does it differently. */
  | "other-way"
  /** They ask if a method of their own would do. */
  | "try-that-way"
  /** They tell how they did it. */
  | "own-way"
  /** They usually get it wrong. */
  | "used-to-miss"
  /** A question that is not about schoolwork, and that code cannot place. */
  | "puzzled"
  | "other";

/** How words about a method stand to the lesson. */
export type Stance =
  /** The lesson does the same. */
  | "sound"
  /** The lesson says so too, in other words. */
  | "shared"
  /** A written method that the lesson can follow. */
  | "way"
  /** The lesson does not do it, and it may be a route as well. */
  | "untried"
  /** The lesson's next move is another, and theirs leads nowhere that code knows. */
  | "astray"
  /** They cannot do a sum on the way, so it is broken down. */
  | "smaller"
  /** After a miss: what they now think went wrong. */
  | "spotted"
  /** After a miss: a change that puts their last try right. */
  | "mended"
  /** After a miss: what they did. */
  | "told";

/** What a message does to one task. */
export type TaskMove =
  /** `kept` is set if it is right. `isJudged` is false where code cannot tell. */
  | { kind: "reply"; task: Problem; text: string; step: Step | null; kept: string | null; isJudged: boolean }
  | { kind: "working"; task: Problem; text: string; working: Working }
  /** A sum that is on the way, not yet worked out. */
  | { kind: "idea"; task: Problem; sum: string }
  | { kind: "method"; task: Problem; text: string; stance: Stance }
  /** `isPlain` is false where only a model took the words for an answer. */
  | { kind: "answer"; task: Problem; text: string; isPlain: boolean }
  | { kind: "unsure"; task: Problem; text: string; between: [Meaning, Meaning] }
  | { kind: "stuck"; task: Problem; wants: Want; isDrawn?: boolean }
  | { kind: "about"; task: Problem; text: string; term: string | null; number?: string }
  /** Sets it, picks it or comes back to it. */
  | { kind: "take_up"; task: Problem };

export type Move =
  | TaskMove
  | WritingMove
  /** `pick` is the one to start on, and `sent` what came with it: an answer or working. */
  | {
      kind: "tasks";
      set: Setting[];
      pick: Problem | null;
      sent: string;
      fromPage: boolean;
      term?: string;
      corrects?: boolean;
      /** Code has filled in the rest of its words from the last question. */
      isGuess?: boolean;
      /** The same message opened with the right answer to the task in hand. */
      solves?: { task: Problem; given: string };
    }
  /** `text` is all that has been handed in so far, and `task` the one that it joins. */
  | { kind: "material"; text: string; task: Problem | null }
  | { kind: "park"; wantsNext: boolean }
  | { kind: "misread" }
  /** "1.250", where even the family's way of writing numbers does not settle it. */
  | { kind: "doubtful_number"; number: DoubtfulNumber }
  /** `wish` is how they asked: "a harder one". */
  | { kind: "practise"; like: Problem | null; topic: string | null; wish?: string }
  | { kind: "quiz"; plan: QuizPlan }
  | { kind: "skip" | "drift"; task: Problem }
  | { kind: "stop" }
  | { kind: "general"; about: "plan" | "other" | "other-maths" | "other-revising" }
  | { kind: "general"; about: "revising"; wish: string }
  | { kind: "general"; about: "term"; id: string; wish: string }
  | { kind: "general"; about: "topic"; id: string; wish: string }
  | { kind: "general"; about: "example"; shown: string; text: string }
  | { kind: "aside"; id: string }
  | { kind: "chat"; about: SmallTalk }
  | { kind: "old_button" };
