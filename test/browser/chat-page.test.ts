import { readFile } from "node:fs/promises";
import type { Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, it, onTestFinished } from "vitest";
import { DESKTOP, PHONE } from "./chromium.ts";
import {
  becomeParent,
  type Hintling,
  inviteChild,
  joinOnPhone,
  ownPane,
  replies,
  replyTo,
  say,
  startHintling,
} from "./hintling.ts";

let hintling: Hintling;
let parent: Page;

beforeAll(async () => {
  hintling = await startHintling();
  parent = await becomeParent(hintling, "Ana");
});
afterEach(() => expect(hintling.faults.splice(0)).toEqual([]));
afterAll(() => hintling?.close());

async function child(name) {
  const page = await joinOnPhone(hintling, await inviteChild(parent, name));
  onTestFinished(() => page.context().close());
  return { page, pane: ownPane(page), sent: page.locator(".message.person:not(.sending, .failed) .bubble > p") };
}

function focused(page) {
  return page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
}

async function tabBackTo(page, name) {
  for (let presses = 0; presses < 30 && (await focused(page)) !== name; presses++) {
    await page.keyboard.press("Shift+Tab");
  }
  expect(await focused(page)).toBe(name);
}

it("works by keyboard alone, and keeps the keyboard's place as messages come", async () => {
  const page = await hintling.open(await inviteChild(parent, "Kit"), DESKTOP);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  const pane = ownPane(page);
  await replies(pane).first().waitFor();
  await page.keyboard.type("what is 34 x 6");
  const hint = await replyTo(pane, () => page.keyboard.press("Enter"));
  expect(await focused(page)).toBe("Message");
  expect(await page.getByRole("log", { name: "Messages" }).getAttribute("aria-live")).toBe("polite");

  await tabBackTo(page, "Show thinking");
  await page.keyboard.press("Enter");
  expect(await hint.locator("details p").isVisible()).toBe(true);

  await tabBackTo(page, "Edit");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("8");
  expect(await (await replyTo(pane, () => page.keyboard.press("Enter"))).textContent()).toMatch(/34 [x×] 8/);
  expect(await pane.locator(".person p").allInnerTexts()).toEqual(["what is 34 x 8"]);

  await tabBackTo(page, "Reply");
  await page.keyboard.press("Enter");
  await page.keyboard.type("272");
  await page.keyboard.press("Enter");
  await pane.locator(".person blockquote").waitFor();
});

it("keeps markup in a message, a name or a file's name as text", async () => {
  const markup = '<script>document.title = "ran"</script><img src=x onerror="document.title = `ran`"> 2*3*4';
  const { page, pane, sent } = await child("<b>Bo</b>");
  await say(pane, markup);
  await page
    .locator("[type=file]")
    .setInputFiles({ name: "<b>.pdf", mimeType: "application/pdf", buffer: Buffer.of(1) });
  await say(pane, "");
  await expect.poll(() => sent.allInnerTexts()).toEqual([markup, "📎 <b>.pdf"]);
  await page.reload();
  await expect.poll(() => sent.allInnerTexts()).toEqual([markup, "📎 <b>.pdf"]);
  expect(await replies(pane).first().innerText()).toContain("<b>Bo</b>");
  for (const each of [page, parent]) expect(await each.locator("body :is(script, b, [onerror])").count()).toBe(0);
});

it("writes maths with the keypad, typesets it, and copies it as it was typed", async () => {
  const { page, pane, sent } = await child("Noor");
  await pane.getByRole("button", { name: "Maths keys" }).tap();
  for (const step of ["3", "Fraction", "4", "Plus", "Square root", "9", "New line", "5", "Squared"]) {
    await (/\d/.test(step) ? pane.locator("textarea").press(step) : pane.getByRole("button", { name: step }).tap());
  }
  expect(await pane.locator("textarea").inputValue()).toBe("3/4 + √9\n5²");
  expect(await pane.locator(".draft math").count()).toBe(3);
  await replyTo(pane, () => pane.getByRole("button", { name: "Send" }).tap());
  const [top, bottom] = await Promise.all([0, 1].map((nth) => sent.locator("mfrac mn").nth(nth).boundingBox()));
  expect(bottom.y).toBeGreaterThan(top.y + top.height);

  await sent.first().tap();
  await sent.first().selectText();
  await page.keyboard.press("ControlOrMeta+C");
  await pane.locator("textarea").press("ControlOrMeta+V");
  expect(await pane.locator("textarea").inputValue()).toBe("3/4 + √9\n5²");
});

it("shows a photo that was sent with its caption", async () => {
  const { page, pane, sent } = await child("Pia");
  const buffer = await readFile("assets/web/icon-192.png");
  await page.locator("[type=file]").setInputFiles({ name: "sheet.png", mimeType: "image/png", buffer });
  await replyTo(pane, "number 7");
  await expect.poll(() => sent.allInnerTexts()).toEqual(["number 7"]);
  await expect.poll(() => page.getByAltText("sheet.png").evaluate((image) => image.naturalWidth)).toBe(192);
});

it("keeps a message that could not be sent, over a reload too, and sends it once", async () => {
  const { page, pane, sent } = await child("Ravi");
  await page.route("**/messages", (route) => route.abort());
  await say(pane, "what is 12 x 13");
  await page.getByText("Not sent.").waitFor();
  await page.reload();
  await page.getByText("Not sent.").waitFor();
  await page.unroute("**/messages");
  // The page also tries again when its stream opens, which after the reload may be still to come.
  await replyTo(pane, () => page.locator(".failed .button").evaluateAll(([retry]) => retry?.click()));
  await page.reload();
  await expect.poll(() => sent.allInnerTexts()).toEqual(["what is 12 x 13"]);
});

it("pages back through a long history", async () => {
  const { page, pane, sent } = await child("Zoe");
  const texts = Array.from({ length: 45 }, (_, index) => `word${index}`);
  for (const text of texts) await say(pane, text);
  await expect.poll(() => sent.count()).toBe(texts.length);
  await page.reload();
  // The slower the typing, the more replies come between, and the more pages there are.
  await page.getByRole("button", { name: "Earlier messages" }).waitFor();
  for (let shown = await sent.count(); shown < texts.length; shown = await sent.count()) {
    await page.getByRole("button", { name: "Earlier messages" }).click();
    await expect.poll(() => sent.count()).toBeGreaterThan(shown);
  }
  expect(await sent.allInnerTexts()).toEqual(texts);
});

it("marks an alert unread until its tab is shown, and keeps focus in it when the buddy changes it", async () => {
  const { pane } = await child("Una");
  await parent.setViewportSize(PHONE.viewport);
  onTestFinished(() => parent.setViewportSize(DESKTOP.viewport));
  await parent.getByRole("button", { name: "Try Una's chat" }).click();
  await say(pane, "i have no friends");
  await expect.poll(() => parent.title()).toMatch(/^\(\d+\) Hintling$/);
  await parent.getByRole("button", { name: "Your chat" }).click();
  await expect.poll(() => parent.title()).toBe("Hintling");
  const alert = parent.locator(".message", { hasText: "Una wrote" }).first();
  await alert.getByRole("button", { name: "I've seen this" }).press("Enter");
  await alert.getByText("Seen by you").waitFor();
  expect(await alert.evaluate((element) => element === document.activeElement)).toBe(true);
});

it("pairs by a typed code with no JavaScript", async () => {
  const invitation = await replyTo(ownPane(parent), "/addchild Noor 11", "/start");
  const [, code] = (await invitation.innerText()).match(/\/start (\w+)/);
  const page = await hintling.open(hintling.url, { javaScriptEnabled: false });
  await page.getByLabel("Your code").fill(` ${code.slice(0, 5).toLowerCase()}-${code.slice(5)} `);
  await page.getByRole("button", { name: "Come in" }).click();
  await page.getByRole("heading", { name: "Hi, Noor!" }).waitFor();
  await page.getByRole("button", { name: "Let's go" }).click();
  await page.waitForURL(`${hintling.url}/`);
  expect(await page.context().cookies()).toMatchObject([{ httpOnly: true, sameSite: "Lax" }]);
});

it("offers a manifest that Chromium accepts, with its icons", async () => {
  const { url, errors, data } = await (await parent.context().newCDPSession(parent)).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const icons = await Promise.all(JSON.parse(data).icons.map(({ src }) => fetch(new URL(src, url))));
  expect(icons.map(({ headers }) => headers.get("content-type").split("/")[0])).toEqual(["image", "image", "image"]);
});

it("says a spelling without showing it, and reads any reply aloud", async () => {
  const { page, pane } = await child("Noor");
  await page.evaluate(() => {
    window.spoken = [];
    speechSynthesis.speak = ({ text }) => window.spoken.push(text);
  });
  const spoken = () => page.evaluate(() => window.spoken);
  await replyTo(ownPane(parent), "/list Noor spellings: knife = Cut it with a knife", "Saved");
  const question = await replyTo(pane, "test me on my spellings");
  await question.getByRole("button", { name: "Hear the word" }).click();
  expect(await spoken()).toEqual(Array(2).fill("The word is: knife.\nCut it with a knife.\nknife"));

  await replyTo(pane, "nife");
  await pane.getByRole("button", { name: "Read aloud" }).last().click();
  expect((await spoken()).at(-1)).toContain("Not quite");
  expect(await page.content()).not.toContain("knife");
});

it("stops with pages open, and they carry on by themselves after a restart", async () => {
  const { page, pane, sent } = await child("Eli");
  await hintling.stop();
  await say(pane, "what is 56 + 27");
  await page.getByText("Can't reach Hintling").waitFor();
  await replyTo(pane, async () => hintling.startAgain());
  expect(await sent.allInnerTexts()).toEqual(["what is 56 + 27"]);
  expect(await replies(pane).count()).toBe(2);
});
