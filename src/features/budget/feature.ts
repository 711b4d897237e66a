import { DateTime } from "luxon";
import type { Card } from "../../domain/cards.ts";
import type { Family } from "../../domain/family.ts";
import { changeFamilySettings } from "../../store/families.ts";
import type { Context } from "../context.ts";
import { type Feature, type Request, reply } from "../feature.ts";
import { HOW_TO_SET, readCapChange } from "./caps.ts";
import { dollars } from "./money.ts";
import { spendingOf } from "./spending.ts";

async function budgetCard(ctx: Context, family: Family, heading: string): Promise<Card> {
  const { caps, timeZone } = family.settings;
  const { monthUsd, monthEndsAt, lastHourUsd, skills } = await spendingOf(ctx, family);
  const renews = DateTime.fromJSDate(monthEndsAt, { zone: timeZone }).toFormat("d MMMM", { locale: "en" });
  const lines = [
    heading,
    `This month: ${dollars(monthUsd)} of ${dollars(caps.monthlyUsd)}, starting again on ${renews}.`,
    `Last hour: ${dollars(lastHourUsd)} of ${dollars(caps.hourlyUsd)}.`,
    `Each session: up to ${dollars(caps.sessionUsd)}.`,
    "",
    ctx.models.hasModel
      ? "At 80% of a cap I move to the cheapest model. At the cap I stop spending, and still help with sums and equations."
      : "No model is set up, so nothing is being spent.",
    HOW_TO_SET,
  ];
  const bySkill = skills.map(({ name, usd }) => `${name}: ${dollars(usd)}`).join("\n");
  return { text: lines.join("\n"), ...(bySkill && { folded: { title: "This month, by skill", text: bySkill } }) };
}

async function showOrSetBudget(request: Request): Promise<void> {
  const { ctx, family, text } = request;
  if (!text.trim()) return reply(request, await budgetCard(ctx, family, "Your family's budget"));
  const caps = { ...family.settings.caps, ...readCapChange(text) };
  await request.commit(async (tx) => {
    await changeFamilySettings(tx.db, family, { caps });
    return budgetCard(tx, { ...family, settings: { ...family.settings, caps } }, "Done. Here is your budget now.");
  });
}

export const budget: Feature = {
  commands: [
    {
      name: "budget",
      description: "See what models have cost, or set a cap",
      usage: "[month|hour|session] [DOLLARS]",
      roles: ["parent"],
      run: showOrSetBudget,
    },
  ],
};
