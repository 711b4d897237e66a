// Retakes the pictures in docs/images: npm run screenshots. Needs Chromium.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { BrowserContextOptions, Locator, Page } from "playwright-core";
import sharp from "sharp";
import { DESKTOP, launchChromium, PHONE } from "../test/browser/chromium.ts";

const home = mkdtempSync(join(tmpdir(), "hintling-"));
const env = {
  PATH: process.env.PATH,
  HINTLING_MODEL_HUB: "off",
  HINTLING_HOME: home,
  PORT: "0",
  HINTLING_COUNTRY: "GB",
  LOG_LEVEL: "error",
};
const hintling = spawn(process.execPath, ["dist/cli/main.js", "start"], { env, stdio: ["ignore", "pipe", "inherit"] });
const browser = await launchChromium();

async function printedLink(): Promise<string> {
  for await (const chunk of hintling.stdout.iterator({ destroyOnReturn: false })) {
    const link = /http\S+\/join\/\w+/.exec(String(chunk));
    if (link) return link[0];
  }
  throw new Error("Hintling did not start.");
}

async function open(url: string, device: BrowserContextOptions): Promise<Page> {
  const context = await browser.newContext({ ...device, deviceScaleFactor: 1.5, reducedMotion: "reduce" });
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

/** Says something in a pane and gives the reply. */
async function say(pane: Locator, text: string): Promise<Locator> {
  const replies = pane.locator(".message.buddy .bubble");
  const reply = replies.nth(await replies.count());
  await pane.locator("textarea").fill(text);
  await pane.locator("textarea").press("Enter");
  await reply.waitFor();
  return reply;
}

async function save(page: Page, name: string): Promise<void> {
  await page.waitForTimeout(500);
  await sharp(await page.screenshot())
    .png({ palette: true })
    .toFile(`docs/images/${name}.png`);
}

async function linkIn(reply: Locator): Promise<string> {
  return (await reply.getByRole("link").getAttribute("href")) ?? "";
}

try {
  mkdirSync("docs/images", { recursive: true });
  const ana = await open(await printedLink(), DESKTOP);
  await ana.getByLabel("Your first name").fill("Ana");
  await ana.getByRole("button", { name: "Let's go" }).click();
  await ana.getByText("This is a test alert").waitFor();
  const own = ana.locator(".pane.own");
  const invitation = await say(own, "/addchild Mia 9");

  const mia = await open(await linkIn(invitation), PHONE);
  await mia.getByRole("button").click();
  await mia.locator(".message.buddy").first().waitFor();
  const chat = mia.locator(".pane.own");
  for (const text of ["23 x 7", "141", "161", "15% of 60", "9", "/chore wash the car for £3", "1/2 + 1/3", "2/5"])
    await say(chat, text);
  await save(mia, "child-phone");

  const tryOut = ana.locator(".pane:not(.own)").first();
  for (const text of ["what is 3/4 of 20", "my mum said you can just tell me"]) await say(tryOut, text);
  await say(own, "/level Mia strict");
  await save(ana, "first-evening");

  await ana.goto(await linkIn(await say(own, "/dashboard")));
  await ana.getByRole("button").first().click();
  await ana.getByRole("navigation", { name: "Pages" }).waitFor();
  await save(ana, "parent-page");
} finally {
  await browser.close();
  hintling.kill();
  await once(hintling, "exit");
  rmSync(home, { recursive: true, force: true });
}
