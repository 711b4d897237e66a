import { type Card, type Panel, visibleText } from "../domain/cards.ts";
import { checkDraft, tidyProse } from "../features/drafts.ts";
import { withoutReasoning } from "../safety/output.ts";
import { type Release, releaseTeaching } from "../safety/release.ts";
import type { TutorInput } from "../skills/tutor.ts";
import { statedByCode } from "./understand/stated.ts";
import { type Desk, dress, otherMarks } from "./write/desk.ts";
import type { Staged } from "./write/tools.ts";

const PLAN = /<plan>([^<]*)<\/plan>/i;

export interface Draft {
  /** The model's reply as it came, tokens and all. */
  raw: string;
  staged: Staged;
  /** Code's verified example or working, to go under it. */
  codePanel: Panel | null;
  brief: TutorInput;
}

export interface Checking {
  release: Release;
  /** All that the child would have seen. */
  shown: string;
  /** The model's own words, tidied. */
  prose: string;
}

/** Reads everything the child would see: the text, each card, the picture's labels, the buttons and the plan. */
export async function check(desk: Desk, { raw, staged, codePanel, brief }: Draft): Promise<Checking> {
  const { occasion, teaching, words } = desk;
  const supplied = [brief.message, brief.problem, brief.context, ...brief.history.map(({ asked }) => asked)].filter(
    (text) => text !== null,
  );
  const faults: string[] = [];
  function tidy(text: string): string {
    const tidied = tidyProse(occasion, text, supplied);
    if (tidied.fault) faults.push(tidied.fault);
    return tidied.text;
  }

  const visible = withoutReasoning(raw);
  const plan = occasion.family.settings.thinking === "model" ? PLAN.exec(visible)?.[1] : undefined;
  const written = visible.replace(PLAN, "").trim();
  const panels = staged.panels.map(({ title, text }) => ({ title, text: tidy(text) }));
  // A model that says it all on a card has still said something.
  const hasCard = panels.some(({ title }) => title !== words.labels.problem);
  const prose = written === "" && hasCard ? words.whatNext : tidy(written);
  const isMiss = teaching.kind === "help" && teaching.attempt?.verdict === "wrong" && !teaching.attempt.aside;
  const body: Card = {
    text: isMiss ? `${words.notYet} ${prose}` : prose,
    panels: [...otherMarks(desk), ...panels, ...(codePanel ? [codePanel] : [])],
    picture: staged.picture,
  };
  const card = dress(desk, body, plan ? tidy(plan) : null);
  // A proposal's words come back to the child in its notice, so they are read with the rest.
  const proposed = Object.values(staged.proposal ?? {}).join(" ");
  const result = {
    shown: visibleText({ ...card, buttons: [], folded: plan ? card.folded : undefined }).join("\n"),
    prose,
  };

  const [fault] = faults;
  if (fault) return { ...result, release: { outcome: "block", reason: fault } };
  // A problem that the model pins is open from this very draft.
  const pinned = statedByCode(staged.pinned ?? "").filter(
    ({ statement }) => !desk.finishing.some((one) => one.statement === statement),
  );
  const guard = {
    ...desk.guard,
    problems: [...pinned.map(({ statement, answer = null }) => ({ statement, answer })), ...desk.guard.problems],
  };
  const proposal = staged.proposal && releaseTeaching({ text: proposed }, guard);
  if (proposal && proposal.outcome !== "pass") return { ...result, release: proposal };
  return { ...result, release: await checkDraft(occasion, card, guard, brief.marking) };
}
