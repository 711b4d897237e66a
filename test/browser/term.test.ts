import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, it } from "vitest";
import { chanceFrom } from "../../bench/learning/chance.ts";
import { DAY, earlier } from "../../src/domain/clock.ts";
import { insertTries } from "../../src/store/tries.ts";
import { visibleTurns } from "../../src/store/turns.ts";
import { lessonFor } from "../../src/subjects/lesson.ts";
import { generateProblem } from "../../src/subjects/practice.ts";
import { topicsForAge } from "../../src/subjects/topics.ts";
import { ask } from "../support/people.ts";
import { useWorld } from "../support/world.ts";
import { DESKTOP, launchChromium, PHONE } from "./chromium.ts";

// Set SCREENSHOTS to a folder to keep the pictures and the printed page.

const world = useWorld({ now: "2026-03-23T16:00:00Z" });
const AGE = 10;
const DAYS = 88;
const OTHER_SKILLS = { spelling: "english", volcanoes: "geography", "the-tudors": "history", plants: "science" };

/** A new skill every few days. Most get better as the term goes on, and every fifth stays hard. */
function simulatedTerm(now) {
  const chance = chanceFrom(1);
  const skills = [...Object.keys(OTHER_SKILLS), ...topicsForAge(AGE).map(({ id }) => id)];
  return Array.from({ length: DAYS * 4 }, (_, count) => {
    const day = Math.floor(count / 4);
    const place = Math.floor(chance() * Math.min(skills.length, 6 + day / 3));
    const skill = skills[place];
    const question = generateProblem(skill, AGE, count)?.problem ?? "";
    const task = {
      taskId: `t${count}`,
      at: earlier(now, (DAYS - day) * DAY),
      skill,
      question,
      help: null,
      quizId: null,
    };
    const known = { ...task, subject: OTHER_SKILLS[skill] ?? "maths" };
    if (chance() < (place % 5 === 4 ? 0.3 : 0.5 + day / 180)) return { ...known, outcome: "right" };
    const slip = lessonFor(question, { age: AGE, language: "en", found: {} })?.slips[0];
    return { ...known, outcome: "wrong", given: slip?.value ?? null, slip: slip?.id ?? null };
  });
}

let browser = null;
let parent = null;

beforeAll(async () => {
  browser = await launchChromium();
  const family = await world.newFamily({ age: AGE });
  parent = family.parent;
  await ask(family.child, "what is 2/3 + 1/4");
  await ask(family.child, "3/7");
  await parent.press(await ask(parent, "7 times table for Mia, every school day at 5", "17:00"), "Approve");
  await family.child.say("I have a fractions test on Friday 27 March");
  await parent.press(await parent.next("27 March"), "Approve");
  await family.child.next("It's a yes");
  await ask(family.child, "help me revise for my test", "Your plan");
  const { person } = await world.membership(family.child);
  const turn = await visibleTurns(world.ctx.db).select("id").where("personId", "=", person.id).executeTakeFirst();
  await insertTries(world.ctx.db, person.id, turn.id, simulatedTerm(world.clock.now()));
}, 300_000);
afterAll(() => browser?.close());

it.each([
  ["phone", PHONE],
  ["desktop", DESKTOP],
])("shows a term's skills on a %s, and prints its summary on one page", async (name, options) => {
  const page = await (await browser.newContext(options)).newPage();
  const folder = process.env.SCREENSHOTS;
  async function look(what, words) {
    await page.getByText(words).first().waitFor();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(options.viewport.width);
    if (folder) await page.screenshot({ path: join(folder, `term-${name}-${what}.png`), fullPage: true });
  }
  await page.goto((await ask(parent, "/dashboard", "/parent/enter/")).text.match(/http\S+/)[0]);
  await page.getByRole("button", { name: "Open the parent page" }).click();
  await look("week", "Two minutes at the table");
  await page.getByRole("link", { name: "Skills" }).click();
  await look("skills", "Over the weeks");
  expect(await page.locator("main").innerText()).toMatch(/answered .+ \(.+\).*Fractions test.*Monday to Friday/s);
  await page.getByRole("link", { name: "Term summary" }).click();
  await look("summary", "homework and practice at home");

  for (const format of ["A4", "Letter"]) {
    const pdf = await page.pdf({ format });
    if (folder) writeFileSync(join(folder, `term-${format}.pdf`), pdf);
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
  }
});
