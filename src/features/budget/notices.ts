import type { Family } from "../../domain/family.ts";
import type { Language } from "../../domain/language.ts";
import { phrase, say } from "../../domain/words.ts";
import type { Notice } from "../../gateway/notices.ts";
import type { Context } from "../context.ts";
import { tellParents } from "../tell.ts";
import { dollars } from "./money.ts";

function wording(notice: Notice, language: Language): string {
  switch (notice.kind) {
    case "cap_near":
    case "cap_reached": {
      const limit = dollars(notice.limitUsd, language);
      return say(language, `budget-${notice.kind}`, { cap: phrase(`budget-cap-${notice.cap}`), limit });
    }
    case "skill_budget": {
      const period = phrase(`budget-period-${notice.period}`);
      return say(language, "budget-skill-spent", {
        skill: notice.skill,
        period,
        limit: dollars(notice.limitUsd, language),
      });
    }
    case "account": {
      const provider = phrase(`budget-provider-${notice.provider}`);
      return say(language, "budget-account", { trouble: phrase(`budget-trouble-${notice.trouble}`, { provider }) });
    }
    case "misfit":
      return say(language, `upkeep-misfit-${notice.trouble}`);
    case "faults":
      return say(language, "budget-faults");
  }
}

export function budgetNotice(ctx: Context, family: Family, notice: Notice): Promise<void> {
  return tellParents(ctx, family, (language) => ({ text: wording(notice, language) }));
}
