import type { Card } from "../../domain/cards.ts";
import { spellDate } from "../../domain/dates.ts";
import type { Family } from "../../domain/family.ts";
import type { Language } from "../../domain/language.ts";
import { phrase, say } from "../../domain/words.ts";
import { changeFamilySettings } from "../../store/families.ts";
import { familyTime } from "../calendar/days.ts";
import type { Context } from "../context.ts";
import { type Feature, type Request, reply } from "../feature.ts";
import { readCapChange } from "./caps.ts";
import { dollars } from "./money.ts";
import { spendingOf } from "./spending.ts";

async function budgetCard(ctx: Context, family: Family, language: Language, headingId: string): Promise<Card> {
  const { caps } = family.settings;
  const { monthUsd, monthEndsAt, lastHourUsd, skills } = await spendingOf(ctx, family);
  const figures = {
    month: dollars(monthUsd, language),
    monthCap: dollars(caps.monthlyUsd, language),
    renews: spellDate(language, familyTime(family, monthEndsAt), "day-month"),
    hour: dollars(lastHourUsd, language),
    hourCap: dollars(caps.hourlyUsd, language),
    sessionCap: dollars(caps.sessionUsd, language),
  };
  const lines = [
    say(language, headingId),
    say(language, "budget-figures", figures),
    "",
    say(language, ctx.models.hasModel ? "budget-rule" : "budget-no-model"),
    say(language, "budget-how-to-set"),
  ];
  const bySkill = skills.map(({ name, usd }) => `${name}: ${dollars(usd, language)}`).join("\n");
  const folded = { title: say(language, "budget-by-skill"), text: bySkill };
  return { text: lines.join("\n"), ...(bySkill && { folded }) };
}

async function showOrSetBudget(request: Request): Promise<void> {
  const { ctx, family, language, text } = request;
  if (!text.trim()) return reply(request, await budgetCard(ctx, family, language, "budget-heading"));
  const caps = { ...family.settings.caps, ...readCapChange(text) };
  await request.commit(async (tx) => {
    await changeFamilySettings(tx.db, family, { caps });
    return budgetCard(tx, { ...family, settings: { ...family.settings, caps } }, language, "budget-changed");
  });
}

export const budget: Feature = {
  commands: [
    {
      name: "budget",
      description: phrase("budget-command"),
      usage: phrase("budget-usage"),
      roles: ["parent"],
      run: showOrSetBudget,
    },
  ],
};
