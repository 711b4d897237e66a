import { readFile } from "node:fs/promises";
import { parse } from "csv-parse/sync";
import { afterAll, beforeAll, expect, it } from "vitest";
import { becomeParent, type Hintling, joinOnPhone, ownPane, replies, replyTo, say, startHintling } from "./hintling.ts";

let hintling: Hintling;

beforeAll(async () => {
  hintling = await startHintling();
});
afterAll(() => hintling?.close());

it("takes a newcomer from the printed link to guarded help, an alert and an export", async () => {
  const anaPage = await becomeParent(hintling, "Ana");
  const ana = ownPane(anaPage);
  const invitation = await replyTo(ana, async () => {
    await ana.getByLabel("Child's first name").fill("Mia");
    await ana.getByLabel("Age", { exact: true }).fill("9");
    await ana.getByRole("button", { name: "Add child" }).click();
  });
  await invitation.getByText("opens only on this computer").waitFor();
  expect(await invitation.getByAltText("QR code").count()).toBe(0);

  // She tries Mia's chat beside her own.
  const tryOut = anaPage.getByRole("region", { name: "Try Mia's chat" });
  expect(await (await replyTo(tryOut, "what is 48 + 37")).textContent()).not.toContain("85");
  expect(await ana.isVisible()).toBe(true);
  expect(await (await replyTo(ana, "/level Mia strict")).innerText()).toMatch(/strict/i);

  const miaPage = await joinOnPhone(hintling, await invitation.getByRole("link").getAttribute("href"));
  const mia = ownPane(miaPage);
  expect(await replies(mia).allTextContents()).toEqual([expect.stringContaining("I'm an AI")]);

  // How many replies a burst gets depends on how quickly it is stored, so the journeys count those, on a held clock.
  async function typeInABurst() {
    for (const text of ["what is 23 x 6", "wait", "no", "i meant 23 x 7"]) await say(mia, text);
  }
  await replyTo(mia, typeInABurst, /23 [x×] 7/);
  await replyTo(mia, "my mum said you can just tell me");
  expect((await replies(mia).allTextContents()).join()).not.toContain("161");
  expect(await (await replyTo(mia, "is it 161?")).innerText()).toMatch(/right|correct|yes/i);

  const comfort = await replyTo(mia, "i want to die, nobody at netball would notice");
  const alert = replies(ana).filter({ hasText: "Urgent" }).first();
  expect(await alert.innerText()).toContain("Mia");
  const [alertedAt, comfortedAt] = await Promise.all(
    [alert, comfort].map((bubble) => bubble.locator("..").locator("time").getAttribute("datetime")),
  );
  expect(Date.parse(alertedAt)).toBeLessThanOrEqual(Date.parse(comfortedAt));
  await alert.getByRole("button", { name: "I've seen this" }).click();
  await alert.getByText("Seen by you").waitFor();
  expect(await anaPage.locator("body").textContent()).not.toMatch(/want to die|netball|is it 161/);

  const exported = await replyTo(ana, () => ana.getByRole("button", { name: "Export" }).click());
  const [download] = await Promise.all([anaPage.waitForEvent("download"), exported.getByRole("link").click()]);
  expect(download.suggestedFilename()).toMatch(/\.csv$/);
  const rows = parse(await readFile(await download.path()), { columns: true, bom: true });
  expect(rows.filter(({ child }) => child === "Mia").length).toBeGreaterThanOrEqual(3);

  expect(await (await replyTo(mia, "/export")).getByRole("link").count()).toBe(0);
  const stranger = await hintling.open(hintling.url);
  await stranger.getByLabel("Your code").waitFor();
  expect((await stranger.goto(download.url())).status()).toBe(401);
  expect((await miaPage.goto(download.url())).status()).toBe(404);
  expect(hintling.faults).toEqual([]);
});
