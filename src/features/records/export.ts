import type { DateTime } from "luxon";
import type { Card } from "../../domain/cards.ts";
import { PlainError } from "../../domain/errors.ts";
import { type Child, childrenOf, type Family, sameName } from "../../domain/family.ts";
import type { Language } from "../../domain/language.ts";
import { heard, say } from "../../domain/words.ts";
import { keepFile } from "../../store/files.ts";
import { familyTime } from "../calendar/days.ts";
import type { Request } from "../feature.ts";
import { tell } from "../tell.ts";
import { csvPages } from "./csv.ts";
import { pack } from "./pack.ts";
import { describePeriod, type Period, readPeriod } from "./period.ts";

interface Wanted {
  child?: Child;
  period?: Period;
}

const EVERYTHING = ["", ...heard("heard-period-all")];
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

export function readWanted(text: string, family: Family, now: DateTime, language: Language): Wanted {
  const words = text.split(/[\s,]+/).filter(Boolean);
  for (const { child, rest } of words.length > MOST_WORDS ? [] : readings(words, family)) {
    if (EVERYTHING.includes(rest.join(" ").toLowerCase())) return { child };
    const period = readPeriod(rest, now, language);
    if (period) return { child, period };
  }
  const names = childrenOf(family).map(({ name }) => name);
  throw new PlainError(
    [
      say(language, "records-unclear"),
      ...(names.length > 0 ? [say(language, "records-children", { names: names.join(", ") })] : []),
      say(language, "records-periods"),
    ].join("\n"),
  );
}

export async function sendExport(request: Request): Promise<void> {
  const { ctx, family, person, language, address } = request;
  const now = familyTime(family, ctx.clock.now());
  const { child, period } = readWanted(request.text, family, now, language);
  const pages = csvPages(
    ctx.db,
    { family, person },
    {
      personId: child?.id,
      from: period?.from.toJSDate(),
      until: period?.until.toJSDate(),
    },
  );

  const whose = child?.name ?? say(language, "records-your-family");
  const scope = period ? `${whose}, ${describePeriod(period, language)}` : whose;
  const cards: Card[] = [];
  const files = pack(`hintling-${now.toISODate()}`, pages, ctx.channels.uploadBytes(address.channel));
  for await (const { name, mediaType, bytes, rows } of files) {
    const fileId = await keepFile(ctx.db, person.id, bytes, ctx.clock.now());
    const text = say(language, "records-file", { scope, rows });
    cards.push({ text, file: { name, mediaType, fileId }, concerns: [child?.id ?? family.id] });
  }

  const parts = cards.map((card, index) => ({
    ...card,
    text: `${card.text} ${say(language, "records-part", { part: index + 1, parts: cards.length })}`,
  }));
  await request.commit(async (tx) => {
    for (const card of parts.slice(0, -1)) await tell(tx, family, person, card, { to: address });
    return cards.length > 1 ? parts.at(-1) : cards[0];
  });
}
