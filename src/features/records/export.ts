import { DateTime } from "luxon";
import type { Card } from "../../domain/cards.ts";
import { PlainError } from "../../domain/errors.ts";
import { type Child, childrenOf, type Family, sameName } from "../../domain/family.ts";
import { keepFile } from "../../store/files.ts";
import type { Request } from "../feature.ts";
import { tell } from "../tell.ts";
import { csvPages } from "./csv.ts";
import { pack } from "./pack.ts";
import { describePeriod, type Period, readPeriod } from "./period.ts";

interface Wanted {
  child?: Child;
  period?: Period;
}

const EVERYTHING = ["", "all", "everything", "everyone", "all time", "csv"];
const MOST_WORDS = 20;

/** Each way to read the words as a child's name at either end, longest name first, or as no name at all. */
function* readings(words: string[], family: Family): Generator<{ child?: Child; rest: string[] }> {
  const named = (name: string[]) => childrenOf(family).find((child) => sameName(child.name, name.join(" ")));
  if (words.length === 0) yield { rest: words };
  for (let length = words.length; length > 0; length -= 1) {
    const before = named(words.slice(0, length));
    if (before) yield { child: before, rest: words.slice(length) };
    // "May" alone is the child of that name, and "May 2026" is the month.
    if (length === words.length) yield { rest: words };
    const after = named(words.slice(-length));
    if (after) yield { child: after, rest: words.slice(0, -length) };
  }
}

export function readWanted(text: string, family: Family, now: DateTime): Wanted {
  const words = text.split(/[\s,]+/).filter(Boolean);
  for (const { child, rest } of words.length > MOST_WORDS ? [] : readings(words, family)) {
    if (EVERYTHING.includes(rest.join(" ").toLowerCase())) return { child };
    const period = readPeriod(rest, now);
    if (period) return { child, period };
  }
  const names = childrenOf(family).map(({ name }) => name);
  throw new PlainError(
    [
      "I couldn't tell which child or period you meant. Send /export on its own for everything.",
      ...(names.length > 0 ? [`Children: ${names.join(", ")}.`] : []),
      "Periods: today, last week, this month, 30 days, March, 2026-03-01 to 2026-03-15.",
    ].join("\n"),
  );
}

export async function sendExport(request: Request): Promise<void> {
  const { ctx, family, person, address } = request;
  const now = DateTime.fromJSDate(ctx.clock.now(), { zone: family.settings.timeZone });
  const { child, period } = readWanted(request.text, family, now);
  const pages = csvPages(ctx.db, family, {
    personId: child?.id,
    from: period?.from.toJSDate(),
    until: period?.until.toJSDate(),
  });

  const scope = `${child?.name ?? "your family"}${period ? `, ${describePeriod(period)}` : ""}`;
  const cards: Card[] = [];
  const files = pack(`hintling-${now.toISODate()}`, pages, ctx.channels.uploadBytes(address.channel));
  for await (const { name, mediaType, bytes, rows } of files) {
    const fileId = await keepFile(ctx.db, person.id, bytes, ctx.clock.now());
    const text = `The record for ${scope}: ${rows.toLocaleString("en")} ${rows === 1 ? "row" : "rows"}.`;
    cards.push({ text, file: { name, mediaType, fileId } });
  }

  const parts = cards.map((card, index) => ({ ...card, text: `${card.text} Part ${index + 1} of ${cards.length}.` }));
  await request.commit(async (tx) => {
    for (const card of parts.slice(0, -1)) await tell(tx, family, person, card, { to: address });
    return cards.length > 1 ? parts.at(-1) : cards[0];
  });
}
