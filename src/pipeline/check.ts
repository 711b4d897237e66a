import { type Card, visibleText } from "../domain/cards.ts";
import { type Phrase, say } from "../domain/words.ts";
import { checkDraft, tidyProse } from "../features/drafts.ts";
import { findGhostWriting } from "../safety/output/ghost-writing.ts";
import { withoutReasoning } from "../safety/output.ts";
import { type Guard, type Release, releaseTeaching } from "../safety/release.ts";
import type { TutorInput } from "../skills/tutor.ts";
import { sentencesEchoed } from "../subjects/writing/prose.ts";
import type { Coaching } from "../tutor/plan/plan.ts";
import { statedByCode } from "../tutor/read/stated.ts";
import { clipped } from "./long-text.ts";
import type { ChildOccasion } from "./record.ts";
import type { Staged } from "./write/tools.ts";

const LONGEST_SAID = 600;
const PLAN = /<plan>([^<]*)<\/plan>/i;

export interface Draft {
  /** The model's reply as it came, tokens and all. */
  raw: string;
  staged: Staged;
  brief: TutorInput;
  /** The child's own words for the piece of writing in hand, if there is one. */
  own: string[] | null;
}

export interface Checking {
  release: Release;
  /** All of the draft that the child would have seen. */
  shown: string;
}

/** A problem that the model pins is open from this very draft. */
function withPinned(guard: Guard, { pinned }: Staged): Guard {
  const fresh = statedByCode(pinned ?? "").filter(({ statement }) => !guard.inView.includes(statement));
  const problems = fresh.map(({ statement, answer = null }) => ({ statement, answer }));
  return { ...guard, problems: [...problems, ...guard.problems] };
}

/** Reads everything that the model had a hand in: its words, each card, the picture's labels, the buttons and its plan. */
export async function check(
  occasion: ChildOccasion,
  draft: Draft,
  coaching: Coaching,
  guard: Guard,
): Promise<Checking> {
  const { language, family } = occasion;
  const { raw, staged, brief, own } = draft;
  const given = [
    brief.message,
    brief.problem,
    brief.material,
    brief.draft,
    brief.context,
    ...brief.history.map(({ asked }) => asked),
  ];
  const supplied = given.filter((text) => text !== null);
  const faults: Phrase[] = [];
  function tidy(text: string): string {
    const tidied = tidyProse(occasion, text, supplied);
    if (tidied.fault) faults.push(tidied.fault);
    return tidied.text;
  }

  const visible = withoutReasoning(raw);
  const plan = family.settings.thinking === "model" ? PLAN.exec(visible)?.[1] : undefined;
  const written = visible.replace(PLAN, "").trim();
  const panels = staged.panels.map(({ title, text }) => ({ title, text: tidy(text) }));
  // A model that says it all on a card has still said something.
  const hasCard = panels.length > Number(staged.pinned !== null);
  const card: Card = {
    text: written === "" && hasCard ? say(language, "tutor-what-next") : tidy(written),
    panels: [...panels, ...(coaching.panel ? [coaching.panel] : [])],
    picture: staged.picture,
    folded: plan ? { title: say(language, "thinking-title"), text: tidy(plan) } : undefined,
    buttons: coaching.offer.buttons.map((row) => row.filter(({ id }) => !id.startsWith("pick:"))),
  };
  const shown = visibleText({ ...card, buttons: [] }).join("\n");

  const prose = [card.text, ...panels.map(({ text }) => text)].join("\n");
  const fault = faults[0] ?? (own && findGhostWriting(prose, [...own, ...supplied]));
  if (fault) return { shown, release: { outcome: "block", reason: fault } };
  const guarding = withPinned(guard, staged);
  // A proposal's words come back to the child in its notice, so they are read with the rest.
  const proposal = staged.proposal && releaseTeaching({ text: Object.values(staged.proposal).join(" ") }, guarding);
  if (proposal && proposal.outcome !== "pass") return { shown, release: proposal };
  const childSaid = [brief.message, ...sentencesEchoed(brief.draft ?? "", prose)].map((text) =>
    clipped(text, LONGEST_SAID),
  );
  return { shown, release: await checkDraft(occasion, card, guarding, { marking: brief.marking, childSaid }) };
}
