import type { DateTime } from "luxon";
import type { Card, Panel } from "../../domain/cards.ts";
import { spellDate } from "../../domain/dates.ts";
import type { Child, Family } from "../../domain/family.ts";
import type { Language } from "../../domain/language.ts";
import { type Phrase, phrase, say, type Wording, worded } from "../../domain/words.ts";
import type { Locale } from "../../subjects/locale.ts";
import { skillCalled } from "../../tutor/mastery/skills.ts";
import { listEvents } from "../calendar/asks.ts";
import { addDays, dateOf, familyTime, occurrences, todayFor } from "../calendar/days.ts";
import type { Context } from "../context.ts";
import { firmAmong, type Progress, progressOf } from "../progress/progress.ts";
import { namesOf, skillWithExample, tableIdea } from "../progress/wording.ts";
import { readinessFor } from "../test-plans/readiness.ts";
import { type Test, testsAhead } from "../test-plans/tests.ts";
import { oneLine } from "../titles.ts";

const MOST_NAMED = 3;
const LONGEST_NAMED = 160;

interface Week {
  child: Child;
  progress: Progress;
  comingUp: { title: string; day: string }[];
  tests: Test[];
}

function firstFew(items: string[], separator: string, none: Phrase): Wording {
  if (items.length === 0) return none;
  const named = items.slice(0, MOST_NAMED).map((item) => oneLine(item, LONGEST_NAMED));
  const count = items.length - named.length;
  return count > 0 ? phrase("digest-and-more", { items: named.join(separator), count }) : named.join(separator);
}

async function weekOf(ctx: Context, family: Family, child: Child, since: Date): Promise<Week> {
  const tomorrow = addDays(todayFor(family, ctx.clock.now()), 1);
  const comingUp = occurrences(await listEvents(ctx, family, child), tomorrow, addDays(tomorrow, 6));
  return {
    child,
    progress: await progressOf(ctx, child, since),
    comingUp,
    tests: await testsAhead(ctx, family, child),
  };
}

function fiveLines({ child, progress, comingUp, tests }: Week, locale: Locale): Panel {
  const { language } = locale;
  const { minutes, problems, solved, unaided, topics, stuckOn, standings } = progress;
  const wentWell = topics.filter((each) => each.unaided === each.problems).map(({ topic }) => worded(language, topic));
  const goingWell = [...new Set([...namesOf(firmAmong(standings), locale), ...wentWell])];
  const stuck = stuckOn.map((go, place) =>
    place === 0 ? skillWithExample(go, locale) : worded(language, skillCalled(go.skill).name),
  );
  const dates = comingUp.map(({ title, day }) => {
    const plan = tests.find((test) => test.title === title && test.day === day)?.plan;
    const readiness = plan ? `: ${say(language, `test-${readinessFor(plan.skills, standings).verdict}`)}` : "";
    return `${title} (${dateOf(day).toFormat("ccc", { locale: language })}${readiness})`;
  });
  const text = say(language, "digest-lines", {
    time: minutes > 0 ? phrase("digest-time", { minutes }) : phrase("digest-none"),
    solved: problems > 0 ? phrase("digest-solved", { solved, problems, unaided }) : phrase("digest-no-problems"),
    well: firstFew(goingWell, ", ", phrase("digest-too-soon")),
    stuck: firstFew(stuck, "; ", phrase("digest-nothing")),
    idea: tableIdea(child, standings, locale),
    coming: firstFew(dates, ", ", phrase("digest-no-dates")),
  });
  return { title: child.name, text, childId: child.id };
}

/** From the Sunday evening before `due` until now. It never speaks of a worry: alerts do that. */
export async function digestCard(
  ctx: Context,
  family: Family,
  children: Child[],
  due: DateTime,
): Promise<(language: Language) => Card> {
  const [since, now] = [due.minus({ weeks: 1 }), familyTime(family, ctx.clock.now())];
  const weeks: Week[] = [];
  for (const child of children) weeks.push(await weekOf(ctx, family, child, since.toJSDate()));
  return (language) => ({
    text: say(language, "digest-heading", {
      from: spellDate(language, since, "day-month"),
      to: spellDate(language, now, "day-month"),
    }),
    panels: weeks.map((week) => fiveLines(week, { language, country: family.settings.country })),
    concerns: children.map(({ id }) => id),
  });
}
