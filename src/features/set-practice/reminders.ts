import { button } from "../../domain/cards.ts";
import { type Child, childrenOf, type Family, languageOf } from "../../domain/family.ts";
import { say } from "../../domain/words.ts";
import { findFamily } from "../../store/families.ts";
import { familiesWithPractice, type SetPractice } from "../../store/set-practice.ts";
import type { Context } from "../context.ts";
import { describeRound, goesFor, mayRemind, once, reportRounds } from "../practice/rounds.ts";
import { tell, tellParents } from "../tell.ts";
import { practiceName } from "./actions.ts";
import { currentPractice, dueAt } from "./schedule.ts";

/** Once, and nothing follows if it is ignored: no streak is kept, and nobody is told of a day missed. */
async function remind(ctx: Context, family: Family, child: Child, { id, task }: SetPractice): Promise<void> {
  const due = dueAt(family, task, ctx.clock.now());
  if (!due || !(await mayRemind(ctx, family, child))) return;
  const language = languageOf(family, child);
  const text = say(language, "practice-reminder", { what: practiceName(task) });
  const buttons = [[button(say(language, "practice-start"), "practicego", id)]];
  await once(ctx, child, `${id}:${due.toISODate()}`, async (tx) => {
    const doneAlready = await goesFor(tx, child, id, due.startOf("day").toJSDate());
    if (doneAlready.length === 0) await tell(tx, family, child, { text, buttons });
  });
}

function report(ctx: Context, family: Family, child: Child, { id, task }: SetPractice): Promise<void> {
  return reportRounds(ctx, child, id, (tx, goes) =>
    tellParents(tx, family, (language) => {
      const result = describeRound(goes, { language, country: family.settings.country });
      const text = say(language, "practice-result", { name: child.name, what: practiceName(task), result });
      return { text, concerns: [child.id] };
    }),
  );
}

export async function followSetPractice(ctx: Context): Promise<void> {
  for (const familyId of await familiesWithPractice(ctx.db)) {
    const family = await findFamily(ctx.db, familyId);
    if (!family) continue;
    for (const child of childrenOf(family)) {
      for (const practice of await currentPractice(ctx, family, child.id)) {
        await remind(ctx, family, child, practice);
        await report(ctx, family, child, practice);
      }
    }
  }
}
