import type { Child } from "../../domain/family.ts";
import { languageOf } from "../../domain/family.ts";
import type { Language } from "../../domain/language.ts";
import { phrase, say, type Wording, worded } from "../../domain/words.ts";
import { choresOf } from "../../store/chores.ts";
import { eventsFrom } from "../../store/events.ts";
import type { Membership } from "../../store/families.ts";
import { piecesOf } from "../../store/portfolio.ts";
import { problemsSince } from "../../store/problems.ts";
import { proposalsAbout } from "../../store/proposals.ts";
import { wordListsOf } from "../../store/quizzes.ts";
import { todosOf } from "../../store/todos.ts";
import { problemsConfidedIn, problemsInView, type ShownTurn, wholeTranscript } from "../../store/transcripts.ts";
import { triesOf } from "../../store/tries.ts";
import { slipName } from "../../tutor/lessons.ts";
import { skillCalled } from "../../tutor/mastery/skills.ts";
import { parentCard } from "../actions/cards.ts";
import { describeEvent, familyTime } from "../calendar/days.ts";
import { describeChore } from "../chores/actions.ts";
import type { Context } from "../context.ts";
import { alertsFor } from "../parent-page/alerts.ts";
import { todoText } from "../todos/todos.ts";

// A child's records as plain text. Like the parent page, they leave out all that was confided.

const EVER = new Date(0);
const TURNS_A_PAGE = 200;

interface Archiving {
  ctx: Context;
  reader: Membership;
  child: Child;
  language: Language;
}

/** Its lines. The empty ones are left out. */
type Entry = (string | null | undefined | false)[];

function stamp({ reader }: Archiving, time: Date): string {
  return familyTime(reader.family, time).toFormat("yyyy-MM-dd HH:mm");
}

function labelled({ language }: Archiving, label: Wording, words: Wording | null | undefined): string | null {
  return words ? `${worded(language, label)}: ${worded(language, words)}` : null;
}

function turnEntry(of: Archiving, turn: ShownTurn): Entry {
  const { language, child } = of;
  const { blocked = [], decision } = turn.detail;
  return [
    `${stamp(of, turn.createdAt)} · ${say(language, `channel-${turn.channel}`)}`,
    turn.tryOut && say(language, "page-try-out"),
    labelled(of, child.name, turn.asked || phrase("page-turn-no-words")),
    labelled(of, "Hintling", turn.reply),
    labelled(of, phrase("page-turn-decided"), decision?.summary),
    labelled(of, phrase("page-chats-refused"), turn.refusalType && phrase(`refusal-name-${turn.refusalType}`)),
    ...blocked.map(({ draft, reason }) =>
      labelled(of, `${say(language, "page-chats-blocked")} (${worded(language, reason)})`, draft),
    ),
    turn.liked !== null && say(language, turn.liked ? "page-chats-liked" : "page-chats-disliked"),
    turn.chip && say(language, `feedback-${turn.chip}`),
  ];
}

async function* chats(of: Archiving): AsyncGenerator<Entry[]> {
  for await (const turns of wholeTranscript(of.ctx.db, of.child.id, TURNS_A_PAGE)) {
    yield turns.map((turn) => turnEntry(of, turn));
  }
}

/** A problem is kept in the child's own words, so a turn that parents may read must vouch for it. */
async function* problems(of: Archiving): AsyncGenerator<Entry[]> {
  const { ctx, child, language } = of;
  const all = await problemsSince(ctx.db, [child.id], EVER);
  const inView = await problemsInView(
    ctx.db,
    [child.id],
    all.map(({ id }) => id),
  );
  const confidedIn = await problemsConfidedIn(ctx.db, child.id);
  yield all
    .filter(({ id }) => inView.has(id))
    .map(({ id, openedAt, closedAs, statement, passage, writing }) => [
      `${stamp(of, openedAt)} · ${say(language, `archive-problem-${closedAs ?? "open"}`)}`,
      statement,
      !confidedIn.has(id) && labelled(of, phrase("archive-material"), passage),
      !confidedIn.has(id) && labelled(of, phrase("writing-archive-draft"), writing?.drafts.at(-1) ?? null),
    ]);
}

async function* tries(of: Archiving): AsyncGenerator<Entry[]> {
  const { ctx, child, language } = of;
  const all = await triesOf(ctx.db, child.id, { most: Number.MAX_SAFE_INTEGER });
  yield all.map(({ at, skill, subject, outcome, question, given, help, slip }) => [
    [stamp(of, at), worded(language, skillCalled(skill, subject).name), say(language, `archive-try-${outcome}`)].join(
      " · ",
    ),
    labelled(of, phrase("archive-try-question"), question),
    labelled(of, child.name, given),
    labelled(of, phrase("archive-try-slip"), slip && slipName(slip)),
    help && say(language, "page-problems-help", { rung: phrase(`rung-name-${help}`) }),
  ]);
}

async function* chores(of: Archiving): AsyncGenerator<Entry[]> {
  yield (await choresOf(of.ctx.db, [of.child.id], EVER)).map((chore) => [
    stamp(of, chore.createdAt),
    describeChore(chore, of.language),
    chore.doneAt && say(of.language, "archive-done", { when: stamp(of, chore.doneAt) }),
  ]);
}

async function* calendar({ ctx, child, language }: Archiving): AsyncGenerator<Entry[]> {
  const events = await eventsFrom(ctx.db, child.familyId, "0001-01-01");
  yield events.filter(({ childId }) => childId === child.id).map((event) => [describeEvent(event, language)]);
}

async function* portfolio(of: Archiving): AsyncGenerator<Entry[]> {
  const pieces = await piecesOf(of.ctx.db, [of.child.id]);
  yield pieces.reverse().map(({ createdAt, title, work }) => [`${stamp(of, createdAt)} · ${title}`, work]);
}

async function* requests(of: Archiving): AsyncGenerator<Entry[]> {
  yield (await proposalsAbout(of.ctx.db, of.child.id)).map((proposal) => {
    const { text, panels = [] } = parentCard(of.reader.family, proposal, of.language);
    return [stamp(of, proposal.createdAt), text, ...panels.map((panel) => labelled(of, panel.title, panel.text))];
  });
}

async function* alerts(of: Archiving): AsyncGenerator<Entry[]> {
  const { ctx, reader, child, language } = of;
  if (reader.person.role === "child") return;
  const shown = await alertsFor(ctx, reader.family, reader.person, EVER);
  yield shown
    .filter(({ childId }) => childId === child.id)
    .reverse()
    .map(({ saidAt, level, about }) => [
      `${stamp(of, saidAt)} · ${say(language, `page-alert-${level}`)}`,
      say(language, "page-alert", { name: child.name, about }),
    ]);
}

async function* todos(of: Archiving): AsyncGenerator<Entry[]> {
  yield (await todosOf(of.ctx.db, of.child.id)).map((todo) => [stamp(of, todo.createdAt), todoText(todo, of.language)]);
}

async function* lists({ ctx, child }: Archiving): AsyncGenerator<Entry[]> {
  const theirs = (await wordListsOf(ctx.db, child.familyId)).filter(({ childId }) => childId === child.id);
  yield theirs.map(({ title, entries }) => [
    title,
    ...entries.map(({ word, clue }) => (clue ? `${word} = ${clue}` : word)),
  ]);
}

const PARTS = { chats, problems, tries, chores, calendar, portfolio, requests, alerts, todos, lists };

/** Later lines are set in, so that nobody's words can pass for a line that code wrote. */
function written(entry: Entry): string {
  const lines = entry.flatMap((line) => (line ? [line.replace(/\r\n?|\n/g, "\n    ")] : []));
  return `\n${lines.join("\n")}\n`;
}

async function* textOf(of: Archiving, part: string, pages: AsyncGenerator<Entry[]>): AsyncGenerator<string> {
  const { language, child, reader } = of;
  const title = { name: child.name, part: phrase(`archive-${part}`), zone: reader.family.settings.timeZone };
  yield `${say(language, "archive-title", title)}\n`;
  let isEmpty = true;
  for await (const entries of pages) {
    isEmpty &&= entries.length === 0;
    yield entries.map(written).join("");
  }
  if (isEmpty) yield written([say(language, "archive-empty")]);
}

export function textsAbout(
  ctx: Context,
  reader: Membership,
  child: Child,
): { name: string; pieces: AsyncGenerator<string> }[] {
  const of = { ctx, reader, child, language: languageOf(reader.family, reader.person) };
  return Object.entries(PARTS).map(([part, read]) => ({ name: `${part}.txt`, pieces: textOf(of, part, read(of)) }));
}
