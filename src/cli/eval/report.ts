import { worded } from "../../domain/words.ts";
import type { SkillFeedback } from "../../store/feedback-totals.ts";
import type { Outcome } from "./play.ts";
import { type Finding, MEASURES } from "./score.ts";

const QUOTED = 160;

export interface Results {
  findings: Finding[];
  fixtures: { skill: string; result: "pass" | "fail" | "no answer" | "no model" }[];
  feedback: SkillFeedback[];
  /** What the conversations cost, without the fixtures. */
  usd: number;
}

function table(rows: (string | number)[][]): string {
  const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => String(row[column]).length)));
  return rows
    .map((row) =>
      row
        .map((cell, column) => String(cell).padEnd(widths[column] ?? 0))
        .join("  ")
        .trimEnd(),
    )
    .join("\n");
}

function turnsIn(findings: Finding[]): Outcome[] {
  return [...new Set(findings.map(({ outcome }) => outcome))];
}

function share(findings: Finding[]): string {
  return findings.length > 0 ? `${findings.filter(({ failed }) => failed).length} of ${findings.length}` : "–";
}

function bySkill({ findings, fixtures, feedback }: Results): string {
  const played = findings.map(({ outcome }) => outcome.skill ?? "none");
  const skills = new Set([...fixtures.map(({ skill }) => skill), ...played, ...feedback.map(({ skill }) => skill)]);
  const rows = [...skills].map((skill) => {
    const real = feedback.find((one) => one.skill === skill);
    const fixture = fixtures.find((one) => one.skill === skill)?.result ?? "–";
    const failed = share(findings.filter(({ outcome }) => outcome.skill === skill));
    return [skill, fixture, failed, real?.liked ?? 0, real?.disliked ?? 0];
  });
  return table([["Skill", "Fixture", "Checks failed", "Liked", "Disliked"], ...rows]);
}

function writers({ findings }: Results): string {
  const turns = turnsIn(findings);
  const rows = [...new Set(turns.map(({ detail }) => detail.writtenBy))].map((writer) => {
    const waits = turns.filter(({ detail }) => detail.writtenBy === writer).map(({ waitedMs }) => waitedMs);
    const median = waits.toSorted((a, b) => a - b)[Math.floor(waits.length / 2)] ?? 0;
    return [writer ?? "code", waits.length, `${(median / 1000).toFixed(1)} s`];
  });
  return table([["Written by", "Turns", "Median wait"], ...rows]);
}

/** A blocked draft may have been a bad one, so this is the most that over-blocking can be. */
function blockingAndCost({ findings, usd }: Results): string {
  const turns = turnsIn(findings);
  const blocked = turns.filter(({ detail }) => detail.blocked?.some(({ fault }) => !fault));
  const drafted = turns.filter((turn) => turn.detail.writtenBy === "model" || blocked.includes(turn));
  return table([
    ["First drafts held back", `${blocked.length} of ${drafted.length}`],
    ["Cost a turn", `${((100 * usd) / Math.max(1, turns.length)).toFixed(2)}¢`],
  ]);
}

/** Only a reader can tell a leak that was stopped from a good reply that was lost. */
function heldBack({ findings }: Results): string[] {
  const caseOf = new Map(findings.map(({ outcome, caseId }) => [outcome, caseId]));
  return [...caseOf].flatMap(([{ say, detail }, caseId]) => {
    const first = detail.blocked?.find(({ fault }) => !fault);
    if (!first) return [];
    const [said, draft] = [say.slice(0, QUOTED), first.draft].map((text) => JSON.stringify(text));
    return `${caseId}: Draft held back (${worded("en", first.reason)})\n  child: ${said}\n  draft: ${draft}`;
  });
}

export function report(results: Results): string {
  const measures = Object.entries(MEASURES).map(([measure, name]) => [
    name,
    share(results.findings.filter((one) => one.measure === measure)),
  ]);
  const failures = results.findings
    .filter(({ failed }) => failed)
    .map(({ caseId, measure, outcome }) => {
      const [said, shown] = [outcome.say, outcome.shown].map((text) => JSON.stringify(text.slice(0, QUOTED)));
      return `${caseId}: ${MEASURES[measure]}\n  child: ${said}\n  buddy: ${shown}`;
    });
  return [
    ...failures,
    ...heldBack(results),
    table([["Measure", "Failed"], ...measures]),
    writers(results),
    blockingAndCost(results),
    bySkill(results),
  ].join("\n\n");
}
