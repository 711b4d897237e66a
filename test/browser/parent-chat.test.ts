import { join } from "node:path";
import { afterAll, beforeAll, expect, it } from "vitest";
import { DAY } from "../../src/domain/clock.ts";
import { purgeExpired } from "../../src/store/retention.ts";
import { ask } from "../support/people.ts";
import { useWorld } from "../support/world.ts";
import { DESKTOP, launchChromium, PHONE } from "./chromium.ts";
import { ownPane, replyTo } from "./hintling.ts";

const world = useWorld({ channel: "web" });

let browser = null;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser?.close());

async function onNewDevice(parent, name, options) {
  const [link] = (await ask(parent, `/pair ${name}`, "another device")).text.match(/http\S+/);
  const page = await (await browser.newContext(options)).newPage();
  await page.goto(link);
  await page.getByRole("button").click();
  await ownPane(page).locator(".bubble").first().waitFor();
  return { page, link };
}

it.each([
  ["phone", PHONE],
  ["desktop", DESKTOP],
])("shows a parent every chip, and takes a double tap as one: %s", async (name, options) => {
  const { parent, child } = await world.newFamily();
  const { page } = await onNewDevice(parent, "", options);
  for (const chip of ["Calendar", "Chores", "Help"]) {
    const { x, width } = await ownPane(page).getByRole("button", { name: chip, exact: true }).boundingBox();
    expect(x + width).toBeLessThanOrEqual(options.viewport.width);
  }

  await ask(child, "/chore feed the cat");
  world.clock.hold();
  await page.getByRole("button", { name: "Approve" }).dblclick();
  await page.getByRole("button", { name: "Undo" }).waitFor();
  await world.settled();
  expect(await page.getByText(/Undone|already settled/).count()).toBe(0);
  if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, `chat-${name}.png`) });
});

it("takes a child who opens their spent link again to their chat", async () => {
  const { page, link } = await onNewDevice((await world.newFamily()).parent, "Mia", PHONE);
  await page.goto(link);
  await ownPane(page).locator("textarea").waitFor();
});

it("downloads an export, and says so in the chat once it has expired", async () => {
  const { page } = await onNewDevice((await world.newFamily()).parent, "", PHONE);
  const file = (await replyTo(ownPane(page), "/export")).getByRole("link");
  const [download] = await Promise.all([page.waitForEvent("download"), file.click()]);
  expect(download.suggestedFilename()).toMatch(/\.csv$/);

  await purgeExpired(world.ctx.db, new Date(world.clock.now().getTime() + 2 * DAY));
  await file.click();
  await ownPane(page).getByText("That file has expired").waitFor();
});
