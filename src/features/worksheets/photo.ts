import { phrase } from "../../domain/words.ts";
import { type Page, readPage } from "../../skills/read-page.ts";
import { readableMaths } from "../../subjects/maths/readable.ts";
import type { Photographed } from "../../workers/pages/photo.ts";
import type { Item, Sheet } from "../../workers/pages/sheet.ts";
import { mayAsk } from "./feature.ts";
import type { Asking, Part } from "./part.ts";

/** With less than this share of its ink read, a page is handwriting or a blur, and the rest is not to be trusted. */
const LEGIBLE = 0.5;
const NEARLY_ALL = 0.9;

function isEmpty({ prose, items }: Sheet): boolean {
  return prose === "" && items.length === 0;
}

function needsSecondLook(photo: Photographed): boolean {
  return isEmpty(photo) || !photo.isProseSure || photo.legibility < NEARLY_ALL || photo.items.some(({ sure }) => !sure);
}

function asSheet({ other_text, problems }: Page): Sheet {
  const items = problems.map(({ number, text }): Item => {
    const label = /\d{1,3}[a-z]?|[a-z]$/i.exec(number.replace(/[^a-z0-9]/gi, ""))?.[0] ?? "";
    const line = readableMaths(text)
      .replace(/\s+/g, " ")
      .replace(/ ?=[ _?]*$/, "");
    return { number: label.toLowerCase(), text: line, sure: !text.includes("[?]") };
  });
  const unnumbered = items.filter(({ number }) => number === "").map(({ text }) => text);
  const prose = [readableMaths(other_text), ...unnumbered].join("\n").trim();
  return { prose, isProseSure: true, items: items.filter(({ number }) => number !== "") };
}

/** What was read for certain here stands, so a model cannot fill in the answers on a blank sheet. */
function combined(local: Sheet, seen: Sheet): Sheet {
  const only = ({ items }: Sheet, number: string) => {
    const same = items.filter((item) => item.number === number);
    return same.length === 1 ? same[0] : undefined;
  };
  const items = seen.items.map((item) => {
    const printed = only(local, item.number);
    return printed?.sure && only(seen, item.number) && !/[a-z]/.test(item.number) ? printed : item;
  });
  const skipped = local.items.filter(
    ({ number, sure }) => sure && !seen.items.some((item) => item.number.startsWith(number)),
  );
  return { ...seen, items: [...items, ...skipped] };
}

/** Takes what this computer read in a photo, and asks a model about the rest if the family allows it. */
export async function lookAt({ ctx, family, caller }: Asking, photo: Photographed): Promise<Part> {
  const isLegible = !isEmpty(photo) && photo.legibility >= LEGIBLE;
  const alone: Part = isLegible ? { sheet: photo, fromPhoto: true } : { unread: phrase("unread-photo-unclear") };
  if (!needsSecondLook(photo) || !ctx.models.hasModel) return alone;
  if (!family.settings.photos) {
    if (!(await mayAsk(ctx, family, "photos"))) return alone;
    return isLegible ? { ...alone, wants: "photos" } : { unread: phrase("unread-photos-asked"), wants: "photos" };
  }
  const answer = await ctx.models.call(readPage, { jpeg: photo.jpeg }, caller);
  if (answer.outcome === "refused") return { unread: phrase("unread-declined"), declined: true };
  const seen = answer.outcome === "answered" ? asSheet(answer.output) : null;
  if (!seen || isEmpty(seen)) return alone;
  return { sheet: isLegible ? combined(photo, seen) : seen, fromPhoto: true };
}
