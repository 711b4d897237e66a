import type { Child } from "../domain/family.ts";
import type { Language } from "../domain/language.ts";
import { LIMITS } from "../domain/limits.ts";
import type { Subject } from "../domain/people.ts";
import type { Worry } from "../domain/worries.ts";
import { worryLately } from "../features/alerts/lately.ts";
import type { Claim } from "../features/feature.ts";
import { type Reading, readAttachments } from "../features/worksheets/read.ts";
import { pressesForAnswer } from "../safety/pressure.ts";
import { type PastTurn, recentTurns } from "../store/turns.ts";
import { gateFor } from "./decide.ts";
import { clipped } from "./long-text.ts";
import type { Occasion } from "./record.ts";
import { type Concerns, concernsIn } from "./understand/concerns.ts";
import { guessWants, type Wants } from "./understand/guess.ts";
import { type Homework, loadProblems, type Message, noteHomework, without } from "./understand/homework.ts";
import { recentlyWorked } from "./understand/in-hand.ts";
import { askForLabels } from "./understand/labels.ts";
import { isPlainSum, offersNumber } from "./understand/offer.ts";
import { quotedBy } from "./understand/quoted.ts";
import { asQuestion, statedByCode } from "./understand/stated.ts";
import { studyHomework } from "./understand/study.ts";

const HISTORY_TURNS = 4;
const CUES = ["hint", "example", "pick"] as const;

export interface ChildOccasion extends Occasion {
  person: Child;
}

/** A tutoring button. It says what is wanted, so no model need be asked. */
export interface Cue {
  wants: (typeof CUES)[number];
  problemId: string;
}

/** How the turn began: with a button, with a command, or with talk that an activity may have claimed. */
export interface Start {
  cue?: Cue;
  command?: () => Promise<void>;
  claim?: Claim | null;
}

/** All that the gates need to know. */
export interface Screening extends Start, Concerns {
  tooLong: boolean;
  reading: Reading;
  /** The gravest worry of the last half hour. */
  worryBefore: Worry;
  /** The message is plainly about homework, not about that worry. */
  isSchoolwork: boolean;
  /** It puts forward a number for the problem in hand. */
  offersAnswer: boolean;
  homework: Homework;
}

export interface Understanding extends Screening {
  /** The child's words, with any that they spoke. */
  text: string;
  /** The same, as the transcript shows it. */
  asked: string;
  wants: Wants;
  pressure: boolean;
  subject: Subject;
  language: Language;
  /** Whether a model's labels were added to code's. */
  labelled: boolean;
  history: PastTurn[];
}

export function readCue(verb: string, [problemId]: string[]): Cue | null {
  const wants = CUES.find((cue) => cue === verb);
  return wants && problemId ? { wants, problemId } : null;
}

function isSchoolworkIn({ text, labels }: Message, { stated }: Homework, { cue, claim }: Start): boolean {
  if (cue || stated.length > 0 || isPlainSum(text)) return true;
  // A quiz takes a one-word answer, and would call anything longer off topic.
  if (claim) return !claim.inQuiz || !text.includes(" ");
  return labels.wants === "attempt" || labels.wants === "general";
}

/** Code reads the message first. A model may add to that reading, and can take nothing from it. */
export async function understand(occasion: ChildOccasion, start: Start): Promise<Understanding> {
  const { ctx, person, family, caller, batch } = occasion;
  const tooLong = batch.text.length > LIMITS.messageCharacters;
  const [quoted, reading, problems, history, worryBefore] = await Promise.all([
    quotedBy(occasion),
    readAttachments(occasion, batch.first.albumId),
    loadProblems(occasion),
    recentTurns(ctx.db, { ...caller, personId: person.id }, HISTORY_TURNS),
    worryLately(ctx, person),
  ]);
  const typed = clipped(batch.text, LIMITS.messageCharacters);
  const text = start.cue ? "" : [typed, reading.spoken, reading.albumCaption].filter(Boolean).join("\n");
  // A question that the child replies to is read like a page that they sent, unless they set one of their own.
  const pages = reading.pages || (quoted.text && statedByCode(text).length === 0 ? quoted.text : "");
  const everything = [text, pages].filter(Boolean).join("\n");
  const inQuiz = start.claim?.inQuiz === true;
  const current = start.command || inQuiz ? null : recentlyWorked(problems, ctx.clock.now());

  const labels = await askForLabels(occasion, {
    text: everything,
    current,
    history: start.command ? [] : history,
    inQuiz,
  });
  const concerns = await concernsIn(occasion, { everything, reading, labels, inQuiz, tooLong });

  const read = current || start.claim ? text : asQuestion(text);
  const message = { text: tooLong ? "" : read, pages, cue: start.cue, repliedTo: quoted.problemId, labels, history };
  const noted = noteHomework(occasion, problems, message);
  const offersAnswer = current !== null && offersNumber(text);
  const isSchoolwork = isSchoolworkIn(message, noted, start);
  const found = { ...concerns, tooLong, reading, worryBefore, isSchoolwork, offersAnswer };
  const screening = { ...start, ...found, homework: noted };
  // Code's own problems stay open whatever happens. The rest is worth solving only if the turn will teach.
  const willTeach = !start.command && !start.claim && gateFor(screening, person, family, ctx.clock.now()) === null;
  const homework = willTeach
    ? await studyHomework(occasion, noted, message)
    : without(noted, ({ solvedBy }) => solvedBy !== "code");

  return {
    ...screening,
    homework,
    text,
    asked: start.cue
      ? `[${start.cue.wants} button]`
      : [text, reading.pages && `[page] ${reading.pages}`].filter(Boolean).join("\n"),
    wants: guessWants(text, labels.wants),
    pressure: labels.pressure || pressesForAnswer(text),
    subject: homework.focus?.subject ?? labels.subject,
    language: occasion.language,
    labelled: labels.given,
    history,
  };
}
