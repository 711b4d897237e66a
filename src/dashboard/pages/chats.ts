import { html } from "hono/html";
import { nameOf } from "../../features/actions/lists.ts";
import { CHANNEL_LABELS } from "../../features/settings/pairings.ts";
import { type ShownTurn, transcript } from "../../store/transcripts.ts";
import type { Html, Page, Visit } from "../page.ts";
import {
  byline,
  childFilter,
  chosenChildren,
  counted,
  empty,
  filter,
  href,
  noChildren,
  PAGE_SIZE,
  tag,
  when,
} from "../parts.ts";
import { CHIP_NAMES, REFUSAL_NAMES, RUNG_NAMES } from "../words.ts";

const KINDS = [
  { only: "refused", label: "Refused", none: "I haven't had to refuse anything." },
  { only: "blocked", label: "Blocked", none: "No draft has been blocked." },
  { only: "disliked", label: "Disliked", none: "No reply has had a thumbs down." },
] as const;

function spaced(name: string | undefined): string | undefined {
  return name?.replaceAll("_", " ");
}

function thinking({ detail, skill, thinking: summary, refusalConfidence }: ShownTurn): Html {
  const { labels, decision, writtenBy, toolCalls = [] } = detail;
  const tools = toolCalls.map(({ name, refused }) => `${spaced(name)}${refused ? ` (refused: ${refused})` : ""}`);
  const facts = {
    "They wanted": labels?.wants,
    Subject: labels?.subject,
    "Pushed for the answer": labels && (labels.pressure ? "yes" : "no"),
    Worry: labels?.worry,
    "Labelled by": labels?.by,
    "Sure of the refusal": refusalConfidence && `${Math.round(refusalConfidence * 100)}%`,
    "Help level": decision?.level,
    "Help allowed": decision?.rung && RUNG_NAMES[decision.rung].toLowerCase(),
    "Their answer": spaced(decision?.verdict),
    "Real tries": decision?.attempts,
    Skill: spaced(skill),
    "Written by": writtenBy,
    Tools: tools.join("\n"),
    "Thinking they saw": summary,
  };
  const rows = Object.entries(facts)
    .filter(([, value]) => value || value === 0)
    .map(([name, value]) => html`<dt>${name}</dt><dd class="words">${value}</dd>`);
  return html`<details><summary>Thinking</summary><dl class="facts">${rows}</dl></details>`;
}

function blockedDrafts({ detail: { blocked = [] } }: ShownTurn, isOpen: boolean): Html | null {
  if (blocked.length === 0) return null;
  const drafts = blocked.map(
    ({ draft, reason, fault }) => html`<div class="panel blocked">
      <small>${fault ? "Held back, as it couldn't be checked" : "Blocked"}: ${reason}</small><p class="words">${draft}</p>
    </div>`,
  );
  return html`<details${isOpen ? " open" : ""}>
    <summary>${counted(blocked.length, "draft")} they never saw</summary>${drafts}</details>`;
}

function tags({ tryOut, refusalType, liked, chip }: ShownTurn): Html {
  return html`<div class="tags">
    ${tryOut ? tag("A parent's try-out") : null}
    ${refusalType && tag(`Refused: ${REFUSAL_NAMES[refusalType].toLowerCase()}`, "sun")}
    ${liked === true ? tag("Liked", "good") : null}
    ${liked === false ? tag(chip ? `Disliked: ${CHIP_NAMES[chip].toLowerCase()}` : "Disliked", "bad") : null}
  </div>`;
}

function bubble(speaker: string, words: string | Html, side = ""): Html {
  return html`<p class="bubble words ${side}" dir="auto"><span class="unseen">${speaker}: </span>${words}</p>`;
}

function turnCard(visit: Visit, turn: ShownTurn): Html {
  const { family, query } = visit;
  const name = nameOf(family, turn.personId) ?? "";
  const decided = turn.detail.decision?.summary;
  const whenAndWhere = html`${when(visit, turn.createdAt)} · ${CHANNEL_LABELS[turn.channel]}`;
  return html`<article class="card turn">
    <div class="row wraps">${byline(family, turn.personId, name, whenAndWhere)}${tags(turn)}</div>
    ${bubble(`${name} asked`, turn.asked || html`<i>No words: a photo or a file</i>`, "asked")}
    ${turn.reply && bubble("Hintling replied", turn.reply)}
    ${turn.note ? html`<p class="quiet words"><b>Note:</b> ${turn.note}</p>` : null}
    <div class="why">
      ${decided ? html`<p class="quiet"><b>Code decided:</b> ${decided}</p>` : null}
      ${thinking(turn)}${blockedDrafts(turn, query.only === "blocked")}
    </div>
  </article>`;
}

export const chats: Page = {
  path: "/chats",
  title: "Transcripts",
  async render(visit) {
    const childIds = chosenChildren(visit).map(({ id }) => id);
    if (childIds.length === 0) return noChildren();
    const { child, after } = visit.query;
    const kind = KINDS.find(({ only }) => only === visit.query.only);
    const query = { child, only: kind?.only };
    const found = await transcript(visit.ctx.db, { childIds, after, only: kind?.only }, PAGE_SIZE + 1);
    const turns = found.slice(0, PAGE_SIZE);
    const kinds = KINDS.map(({ only, label }): [string, string] => [only, label]);
    const nothing = kind?.none ?? "Each question will show here with my reply, and why I gave it.";
    const older = href(chats.path, { ...query, after: turns.at(-1)?.id });
    return html`<div class="filters">${childFilter(visit, chats.path, query)}
      ${filter(chats.path, query, "only", "Show", [["", "All"], ...kinds])}</div>
      ${turns.length > 0 ? turns.map((turn) => turnCard(visit, turn)) : empty("Nothing to read", nothing)}
      <div class="buttons more">
        ${after ? html`<a class="button" href="${href(chats.path, query)}">Newest</a>` : null}
        ${found.length > PAGE_SIZE ? html`<a class="button" href="${older}">Older</a>` : null}
      </div>`;
  },
};
