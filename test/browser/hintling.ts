import { spawn } from "node:child_process";
import { once } from "node:events";
import type { BrowserContextOptions, Locator, Page } from "playwright-core";
import { vi } from "vitest";
import { COMMAND } from "../support/built.ts";
import { freshDatabase } from "../support/database.ts";
import { DESKTOP, launchChromium, PHONE } from "./chromium.ts";

const JOIN_LINK = /http:\/\/\S+\/join\/\w+/;

/** The built command with no family yet, and no token or key, and a Chromium to visit it with. */
export async function startHintling() {
  const database = await freshDatabase({ migrated: true });
  const browser = await launchChromium();
  /** Script errors and refusals by the content security policy, from every page. */
  const faults: string[] = [];
  let output = "";

  function run(port: string) {
    const { home, databaseUrl } = database;
    const env = {
      PATH: process.env.PATH,
      HINTLING_MODEL_HUB: "off",
      HINTLING_HOME: home,
      PORT: port,
      DATABASE_URL: databaseUrl ?? undefined,
    };
    const child = spawn(process.execPath, [...COMMAND, "start"], { cwd: home, env });
    for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
    return { child, exited: once(child, "exit") };
  }

  let running = run("0");
  const link = await vi.waitFor(
    () => output.match(JOIN_LINK)?.[0] ?? Promise.reject(new Error(`No link was printed:\n${output}`)),
    { timeout: 90_000 },
  );

  async function stop() {
    running.child.kill("SIGTERM");
    await running.exited;
  }

  return {
    link,
    url: new URL(link).origin,
    faults,
    stop,
    startAgain() {
      running = run(new URL(link).port);
    },
    /** A browser with no cookies. */
    async open(url: string, options: BrowserContextOptions = DESKTOP): Promise<Page> {
      const page = await (await browser.newContext(options)).newPage();
      page.setDefaultTimeout(60_000);
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("console", (line) => line.text().includes("Content Security Policy") && faults.push(line.text()));
      await page.goto(url);
      return page;
    },
    async close() {
      await browser.close();
      await stop();
      await database.remove();
    },
  };
}

export type Hintling = Awaited<ReturnType<typeof startHintling>>;

export function ownPane(page: Page): Locator {
  return page.locator(".pane.own");
}

export function replies(pane: Locator): Locator {
  return pane.locator(".message.buddy .bubble");
}

export async function say(pane: Locator, text: string): Promise<void> {
  await pane.locator("textarea").fill(text);
  await pane.locator("textarea").press("Enter");
}

/** The buddy's first message after `act`, or its first that has these words. */
export async function replyTo(
  pane: Locator,
  act: string | (() => Promise<unknown>),
  hasText?: string | RegExp,
): Promise<Locator> {
  const candidates = replies(pane).filter({ hasText });
  const reply = candidates.nth(await candidates.count());
  await (typeof act === "string" ? say(pane, act) : act());
  await reply.waitFor();
  return reply;
}

export async function becomeParent(hintling: Hintling, name: string): Promise<Page> {
  const page = await hintling.open(hintling.link);
  await page.getByLabel("Your first name").fill(name);
  await page.getByRole("button", { name: "Let's go" }).click();
  await page.getByText("This is a test alert").waitFor();
  // The last of the welcome, which would otherwise be taken for the reply to what comes next.
  await page.getByText("Which country are you in?").waitFor();
  return page;
}

export async function inviteChild(parent: Page, name: string): Promise<string> {
  const invitation = await replyTo(ownPane(parent), `/addchild ${name} 9`, "/start");
  return invitation.getByRole("link").getAttribute("href");
}

export async function joinOnPhone(hintling: Hintling, link: string): Promise<Page> {
  const page = await hintling.open(link, PHONE);
  await page.getByRole("button").click();
  await replies(ownPane(page)).first().waitFor();
  return page;
}
