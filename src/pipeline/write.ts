import type { ProposedAction } from "../domain/proposals.ts";
import type { TurnDetail } from "../domain/turns.ts";
import { tutor } from "../skills/tutor.ts";
import type { Alarm } from "./alert.ts";
import { check } from "./check.ts";
import { DECLINED_WORRY } from "./understand/labels.ts";
import { briefFor } from "./write/brief.ts";
import { type BuiltIn, builtInReply } from "./write/built-in.ts";
import { codePanel, type Desk } from "./write/desk.ts";
import { isOnlyMarking, planSummary, showProgress } from "./write/thinking.ts";
import { stage } from "./write/tools.ts";

/** A first draft and one rewrite. */
const MOST_DRAFTS = 2;

export interface Written extends BuiltIn {
  pinned: string | null;
  proposal: ProposedAction | null;
  detail: Required<Pick<TurnDetail, "writtenBy" | "toolCalls" | "blocked">>;
}

function wantsModel({ occasion, teaching }: Desk): boolean {
  if (!occasion.ctx.models.hasModel || teaching.kind === "choose" || isOnlyMarking(teaching)) return false;
  // With no answer to guard, code could not stop the model from giving it.
  return teaching.kind !== "help" || teaching.problem.solvedBy !== "nobody";
}

/** The model's draft if it passes the check, or its one rewrite; otherwise the built-in tutor's reply. */
export async function write(desk: Desk, alarm: Alarm): Promise<Written> {
  const { occasion, understanding, teaching } = desk;
  const { ctx, person, family, caller } = occasion;
  const detail: Written["detail"] = { writtenBy: "model", toolCalls: [], blocked: [] };

  if (wantsModel(desk)) {
    if (family.settings.thinking !== "off")
      showProgress(occasion, planSummary(teaching, person.age, understanding.language));
    const panel = codePanel(desk);
    const brief = await briefFor(desk, panel !== null);
    for (let draft = 0; draft < MOST_DRAFTS; draft++) {
      const answer = await ctx.models.call(tutor, { ...brief, rewrite: detail.blocked.at(-1)?.reason ?? null }, caller);
      if (answer.outcome === "refused") await alarm.raise(DECLINED_WORRY);
      const strayTools = answer.outcome === "answered" ? (answer.strayTools ?? []) : [];
      const strays = strayTools.map((name) => ({ name, input: null }));
      const staged = await stage(desk, [...(answer.toolCalls ?? []), ...strays], panel !== null);
      detail.toolCalls.push(...staged.calls);
      await alarm.raise(staged.worry);
      if (alarm.isUrgent || answer.outcome !== "answered") break;

      const { release, shown, prose } = await check(desk, {
        raw: answer.output.reply,
        staged,
        codePanel: panel,
        brief,
      });
      if (release.outcome === "pass") {
        return {
          message: release.message,
          hint: prose,
          asDecided: true,
          pinned: staged.pinned,
          proposal: staged.proposal,
          detail,
        };
      }
      detail.blocked.push({ draft: shown, reason: release.reason, fault: release.outcome === "unavailable" });
      if (release.outcome === "unavailable") break;
    }
  }
  const blocked = detail.blocked.length > 0;
  const builtIn = await builtInReply(desk, blocked);
  return {
    ...builtIn,
    pinned: null,
    proposal: null,
    detail: { ...detail, writtenBy: blocked ? "fixed reply" : "built-in tutor" },
  };
}
