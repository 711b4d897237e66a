import { html } from "hono/html";
import type { Language } from "../domain/language.ts";
import { phrase, phraseOr, say, type Wording, worded } from "../domain/words.ts";
import { nameOf } from "../features/actions/lists.ts";
import type { ShownTurn } from "../store/transcripts.ts";
import type { Html, Visit } from "./page.ts";
import { byline, tag, when } from "./parts.ts";

/** How a turn records a press. */
const PRESS = /^\[(\w+) button\]$/;

/** One of the labels that a turn keeps, in words. */
function label(stored: string | undefined): Wording | undefined {
  return stored && phraseOr(`page-label-${stored.replace(/[ _]/g, "-")}`, stored.replaceAll("_", " "));
}

function factsOf(
  { detail, skill, thinking, refusalConfidence }: ShownTurn,
  language: Language,
): Record<string, Wording | undefined> {
  const { labels, decision, writtenBy, toolCalls = [] } = detail;
  const tools = toolCalls.map(({ name, refused }) => {
    const tool = name.replaceAll("_", " ");
    return refused ? say(language, "page-fact-tool-refused", { tool, why: refused }) : tool;
  });
  return {
    wants: label(labels?.wants),
    subject: labels && phrase(`subject-name-${labels.subject}`),
    pressure: labels && label(labels.pressure ? "yes" : "no"),
    worry: label(labels?.worry),
    labelled: label(labels?.by),
    sure: refusalConfidence?.toLocaleString(language, { style: "percent" }),
    level: decision?.level && phrase(`level-name-${decision.level}`),
    rung: decision?.rung && phrase(`rung-name-${decision.rung}`),
    verdict: label(decision?.verdict),
    tries: decision?.attempts?.toString(),
    skill: phraseOr(`skill-name-${skill}`, skill.replaceAll("_", " ")),
    writer: label(writtenBy),
    tools: tools.join("\n"),
    thinking: thinking ?? undefined,
  };
}

function facts(turn: ShownTurn, language: Language): Html {
  const rows = Object.entries(factsOf(turn, language)).map(
    ([name, value]) =>
      value && html`<dt>${say(language, `page-fact-${name}`)}</dt><dd class="words">${worded(language, value)}</dd>`,
  );
  return html`<details><summary>${say(language, "page-turn-thinking")}</summary><dl class="facts">${rows}</dl></details>`;
}

function blockedDrafts({ language, query }: Visit, { detail: { blocked = [] } }: ShownTurn): Html | null {
  if (blocked.length === 0) return null;
  const drafts = blocked.map(({ draft, reason, fault }) => {
    const heading = say(language, fault ? "page-turn-unchecked" : "page-chats-blocked");
    return html`<div class="panel blocked">
      <small>${heading}: ${worded(language, reason)}</small><p class="words">${draft}</p>
    </div>`;
  });
  return html`<details${query.only === "blocked" ? " open" : ""}>
    <summary>${say(language, "page-turn-drafts", { count: blocked.length })}</summary>${drafts}</details>`;
}

function tags({ tryOut, refusalType, liked, chip }: ShownTurn, language: Language): Html {
  const joined = (...ids: (string | null)[]): string => ids.flatMap((id) => (id ? [say(language, id)] : [])).join(": ");
  return html`<div class="tags">
    ${tryOut ? tag(say(language, "page-try-out")) : null}
    ${refusalType && tag(joined("page-chats-refused", `refusal-name-${refusalType}`), "sun")}
    ${liked === true ? tag(say(language, "page-chats-liked"), "good") : null}
    ${liked === false ? tag(joined("page-chats-disliked", chip && `feedback-${chip}`), "bad") : null}
  </div>`;
}

function bubble(speaker: string, words: string | Html, side = ""): Html {
  return html`<p class="bubble words ${side}" dir="auto"><span class="unseen">${speaker}: </span>${words}</p>`;
}

function askedIn({ asked }: ShownTurn, language: Language): string | Html {
  const button = label(PRESS.exec(asked)?.[1]);
  if (button) return html`<i>${say(language, "page-turn-pressed", { button })}</i>`;
  return asked || html`<i>${say(language, "page-turn-no-words")}</i>`;
}

function remark(heading: string, words: string): Html {
  return html`<p class="quiet words"><b>${heading}:</b> ${words}</p>`;
}

/** One exchange, with why it went as it did. `link` goes under the reply. */
export function turnCard(visit: Visit, turn: ShownTurn, link: Html | null): Html {
  const { family, language } = visit;
  const name = nameOf(family, turn.personId) ?? "";
  const decided = turn.detail.decision?.summary;
  const whenAndWhere = html`${when(visit, turn.createdAt)} · ${say(language, `channel-${turn.channel}`)}`;
  return html`<article class="card turn">
    <div class="row wraps">${byline(family, turn.personId, name, whenAndWhere)}${tags(turn, language)}</div>
    ${bubble(say(language, "page-turn-asked", { name }), askedIn(turn, language), "asked")}
    ${turn.reply && bubble(say(language, "page-turn-replied"), turn.reply)}
    ${turn.note && remark(say(language, "page-turn-note"), turn.note)}${link}
    <div class="why">
      ${decided && remark(say(language, "page-turn-decided"), worded(language, decided))}
      ${facts(turn, language)}${blockedDrafts(visit, turn)}
    </div>
  </article>`;
}
