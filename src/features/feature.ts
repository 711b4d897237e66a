import type { Card } from "../domain/cards.ts";
import type { Child, Family, Person } from "../domain/family.ts";
import type { Language } from "../domain/language.ts";
import type { Address, Attachment, CommandSummary, Incoming } from "../domain/messages.ts";
import type { Role } from "../domain/people.ts";
import type { RefusalType } from "../domain/refusals.ts";
import type { TurnDetail } from "../domain/turns.ts";
import { type Wording, worded } from "../domain/words.ts";
import type { Caller } from "../gateway/skill.ts";
import type { Checked } from "../safety/checked.ts";
import type { Cue } from "../tutor/moves.ts";
import type { Context } from "./context.ts";

/** What a feature adds to the buddy. The pipeline checks roles, screens for worry and gates before calling any of it. */
export interface Feature {
  commands?: Command[];
  presses?: Press[];
  activities?: Activity[];
  routines?: Routine[];
}

/** A card that code wrote, or a message that has already passed a fuller check. */
export type Reply = Card | Checked;

/** One thing that a paired person sent. Throw a `PlainError` to give up and reply with its message. */
export interface Request {
  ctx: Context;
  person: Person;
  family: Family;
  language: Language;
  /** Where the reply goes: their private chat, unless the handler is fit for a group. */
  address: Address;
  /** A command's arguments, or the whole of a message. */
  text: string;
  attachments: Attachment[];
  about: Incoming["about"];
  /** The same each time this message is tried, so it serves as an idempotency key. Also the id of its turn. */
  id: string;
  /** For `ctx.models`. */
  caller: Caller;
  /**
   * Does `work`, sends the reply that it returns and marks the message handled, all or nothing and at most once.
   * Call it once, after any slow work. With a `note` the exchange is recorded as a turn, and can take feedback.
   */
  commit(work: (tx: Context) => Promise<Reply | undefined>, note?: TurnNote): Promise<void>;
}

/** A request that may be read, and not yet answered. */
export type Asking = Omit<Request, "commit">;

export interface TurnNote {
  skill: string;
  /** What the person asked, where that is not their text: a button's label, say. */
  asked?: string;
  problemId?: string;
  detail?: TurnDetail;
  /** Code read the message as nothing but schoolwork, so it need not be withheld around a worry about home. */
  plainSchoolwork?: boolean;
  refusal?: { type: RefusalType; confidence: number };
}

/** A handler either commits, or commits nothing and gives a cue for the tutor to answer. */
export type Handled = Promise<void> | Promise<Cue | undefined>;

interface Handler {
  roles: Role[];
  /** Its reply is fit for a group. Otherwise it is answered in private. */
  inGroups?: boolean;
  /** For a child it waits until quiet hours are over. */
  keepsQuietHours?: boolean;
}

export interface Command extends Handler {
  name: string;
  description: Wording;
  /** How its arguments are written, such as `NAME AGE`; empty when it takes none. */
  usage: Wording;
  run(request: Request): Handled;
}

export interface Press extends Handler {
  verb: string;
  /** Anyone can send any `args`: check that what they name belongs to `request.family`. */
  run(request: Request, args: string[]): Handled;
}

/** Something other than tutoring that a plain message may be: a wish for a quiz, a date for the calendar. */
export interface Activity {
  roles: Role[];
  /** Code's judgement of whether this message is its business. Changes nothing and calls no model. */
  claim(request: Asking): Promise<Claim | null>;
}

export interface Claim {
  respond(request: Request): Handled;
}

/** Runs in one process at a time, and once on waking however many runs were slept through. May be run twice. */
export interface Routine {
  name: string;
  everyMs: number;
  run(ctx: Context): Promise<void>;
}

export function reply(request: Request, message: Reply, note?: TurnNote): Promise<void> {
  return request.commit(async () => message, note);
}

export function summaryOf({ name, description, usage }: Command, language: Language): CommandSummary {
  return { name, description: worded(language, description), usage: worded(language, usage) };
}

/** For a handler whose only role is `child`. */
export function childIn({ person }: Pick<Request, "person">): Child {
  if (person.role !== "child") throw new Error("A child's handler was run for an adult");
  return person;
}
