import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join as joinPath } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { parse } from "dotenv";
import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { saveSettings } from "../../src/cli/setup/env-file.ts";
import { lockFolder, socketPath } from "../../src/store/lock.ts";
import { startAnthropic } from "../emulators/anthropic/index.ts";
import { COMMAND, freshInstall, runHintling, startHintling } from "../support/built.ts";
import { scripted } from "../support/models.ts";
import { addChild, addParent, ask, join, startPlatform } from "../support/people.ts";

const [ENTER, UP, CTRL_C] = ["\r", "\x1b[A", "\x03"];
const AS_TERMINAL =
  "data:text/javascript,process.stdin.isTTY=process.stdout.isTTY=true;process.stdin.setRawMode=()=>{};process.stdout.columns=200";

/** Runs `hintling setup` on pipes that claim to be a terminal. Each step waits for some words, then presses keys. */
async function runSetup(env, steps) {
  const child = spawn(process.execPath, ["--import", AS_TERMINAL, ...COMMAND, "setup"], {
    env: { TZ: "Europe/London", LANG: "en_GB.UTF-8", ...env },
  });
  onTestFinished(() => child.kill("SIGKILL"));
  const closed = once(child, "close");
  let screen = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (chunk) => {
      screen += stripVTControlCharacters(chunk);
    });
  }
  let read = 0;
  for (const [words, keys] of steps) {
    await expect.poll(() => screen.slice(read)).toContain(words);
    read = screen.length;
    child.stdin.write(keys);
  }
  child.stdin.end();
  return { code: (await closed)[0], screen };
}

async function emulated(channel, options) {
  const platform = await startPlatform(channel, null, options);
  onTestFinished(() => platform.close());
  return platform;
}

const codeIn = (text) => /Pairing code: (\w+)/.exec(text)[1];

describe("hintling setup", () => {
  test("checks each token, keeps what was there, and ends with a way in", async () => {
    const [telegram, discord, anthropic] = [
      await emulated("telegram"),
      await emulated("discord"),
      await startAnthropic(),
    ];
    onTestFinished(anthropic.close);
    const { TELEGRAM_BOT_TOKEN, DISCORD_BOT_TOKEN, ANTHROPIC_API_KEY, ...addresses } = {
      ...telegram.settings,
      ...discord.settings,
      ...anthropic.settings,
    };
    const env = { ...(await freshInstall()), ...addresses };
    const file = joinPath(env.HINTLING_HOME, ".env");
    writeFileSync(file, "\uFEFF# my notes\r\nLOG_LEVEL=warn\r\nhintling_language=fr\r\n", { mode: 0o644 });
    // The first family is made here, before its country is known.
    await (await startHintling(env)).stop();

    const { code, screen } = await runSetup(env, [
      ["Use Telegram?", "y"],
      ["Paste the Telegram", `123:wrong${ENTER}`],
      ["What next?", ENTER],
      ["Paste the Telegram", ` ${TELEGRAM_BOT_TOKEN} ${ENTER}`],
      ["Use Discord?", "y"],
      ["Paste the Discord", DISCORD_BOT_TOKEN + ENTER],
      ["Which AI model", ENTER],
      ["Paste your Anthropic", ANTHROPIC_API_KEY + ENTER],
      ["Which country", UP + ENTER],
      ["Is your time zone Europe/London?", "n"],
      ["nearest big city", `madrid${ENTER}`],
      ["Which language", UP + ENTER],
      ["Let phones at home", "n"],
    ]);
    expect(code).toBe(0);
    for (const words of [
      "refused the bot's token",
      "18 or over",
      "Anthropic sees",
      "plain HTTP",
      "hintling start",
      "▄",
    ]) {
      expect(screen).toContain(words);
    }
    expect(screen).toContain(`?start=${codeIn(screen)}`);
    for (const secret of [TELEGRAM_BOT_TOKEN, DISCORD_BOT_TOKEN, ANTHROPIC_API_KEY])
      expect(screen).not.toContain(secret);
    const saved = readFileSync(file, "utf8");
    expect(saved).toMatch(/^# my notes\r\nLOG_LEVEL=warn\r\nHINTLING_LANGUAGE=es\r\n/);
    expect(parse(saved)).toMatchObject({ TELEGRAM_BOT_TOKEN, DISCORD_BOT_TOKEN, ANTHROPIC_API_KEY });
    expect(statSync(file).mode & 0o777).toBe(0o600);

    await startHintling(env);
    const ana = await join(telegram.user("Ana"), codeIn(screen), "parent");
    await addChild(ana, telegram.user("Mia"), { name: "Mia", age: 9 });
    expect(telegram.user("Mia").received[0].text).toContain("¡Hola, Mia!");
    expect((await runHintling(["family", "list"], { env })).stdout).toContain("Family 1 (ES, Europe/Madrid)");

    const questions = ["Keep using Telegram?", "Paste the", "Keep using Discord?", "Paste the", "Which AI model"];
    const rest = ["Which country", "Is your time zone", "Which language", "Let phones"];
    const enterThroughout = [...questions, ...rest].map((words) => [words, ENTER]);
    expect((await runSetup(env, enterThroughout)).screen).toContain("already paired");
    expect(readFileSync(file, "utf8")).toBe(saved);
  }, 240_000);

  test("saves nothing when cancelled, and says so when there is no terminal", async () => {
    const env = await freshInstall();
    const { code, screen } = await runSetup(env, [
      ["Use Telegram?", "n"],
      ["Use Discord?", CTRL_C],
    ]);
    expect([code, screen]).toEqual([1, expect.stringContaining("Nothing was changed")]);
    expect(await runHintling(["setup"], { env })).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("needs a terminal"),
    });
    expect(existsSync(joinPath(env.HINTLING_HOME, ".env"))).toBe(false);
  });

  test("a saved setting reads back as it was given", async () => {
    const { HINTLING_HOME: home } = await freshInstall();
    const value = fc.string({ unit: fc.constantFrom(...'aZ9 #$=:/\\"-'), minLength: 1 });
    const settings = fc.dictionary(fc.constantFrom("ONE", "TWO", "THREE"), value);
    fc.assert(
      fc.property(settings, (changes) => {
        expect(parse(readFileSync(saveSettings(home, changes)))).toMatchObject({ ...changes });
      }),
      { seed: 7, numRuns: 50 },
    );
  });
});

describe("while the buddy runs", () => {
  test("doctor names what is wrong, pair lets a parent back in, and another family can join", async () => {
    const telegram = await emulated("telegram", { privacyMode: true });
    const env = { ...(await freshInstall()), ...telegram.settings };
    const hintling = await startHintling(env);
    const run = (...args) => runHintling(args, { env });
    const ana = await join(telegram.user("Ana"), hintling.code, "parent");
    await addChild(ana, telegram.user("Mia"), { name: "Mia", age: 9 });
    await ask(ana, "/addadult Gran", "/start");
    const well = await run("doctor");
    expect(well.stdout).toMatch(/warning +Family 1: Gran has not joined/);
    expect([well.code, well.stdout]).toEqual([0, expect.stringMatching(/warning +Family 1: No country/)]);
    expect(well.stdout).toContain("Privacy mode is on");

    await run("backup");
    await ana.blockBot();
    const ill = await run("doctor");
    expect([ill.code, ill.stdout]).toEqual([1, expect.stringMatching(/problem +Family 1: Ana cannot be messaged/)]);
    expect(ill.stdout).toContain("No alert can reach any adult");
    expect(ill.stdout).toMatch(/ok +Backups: the last/);

    const newPhone = await join(telegram.user("Ana's new phone"), codeIn((await run("pair")).stdout), "parent");
    await ask(newPhone, "/level Mia strict", "strict");
    await addParent(newPhone, telegram.user("Tom"), "Tom", "parent");
    expect(await run("pair")).toMatchObject({ code: 1, stderr: expect.stringMatching(/more than one parent.*Tom/s) });
    expect((await run("pair", "tom")).stdout).toContain("a device for Tom");

    const added = await run("family", "add", "--country", "fr", "--time-zone", "Europe/Paris");
    const zoe = await join(telegram.user("Zoé"), codeIn(added.stdout), "parent");
    await ask(zoe, "/level Mia strict", "haven't added a child");
    expect((await run("family", "list")).stdout).toContain("Family 2 (FR, Europe/Paris)\n  1. Zoé (parent): telegram");
    expect((await run("backup", "--family", "zoe")).stdout).toContain("1 family, 1 person");
    const notes = joinPath(env.HINTLING_HOME, "notes.txt");
    writeFileSync(notes, "mine");
    expect([(await run("backup", notes)).code, readFileSync(notes, "utf8")]).toEqual([1, "mine"]);
    expect((await run("backup", joinPath(notes, "..", "nowhere", "file"))).stderr).toContain("no such file or folder");
  }, 240_000);

  test("its socket is private, even when a long path puts it in the temporary folder", async () => {
    const install = await freshInstall({ embedded: true });
    const home = joinPath(install.HINTLING_HOME, "long".repeat(30));
    mkdirSync(home);
    renameSync(joinPath(install.HINTLING_HOME, "database"), joinPath(home, "database"));
    const env = { ...install, HINTLING_HOME: home };
    const hintling = await startHintling(env);
    expect(readdirSync(home)).not.toContain("lock.sock");
    expect(statSync(socketPath(home)).mode & 0o077).toBe(0);
    expect((await runHintling(["family", "list"], { env })).stdout).toContain("Family 1");
    await hintling.stop();
  });

  test("a command waits for a Hintling that is not answering yet", async () => {
    const env = await freshInstall({ embedded: true });
    const opening = await lockFolder(env.HINTLING_HOME);
    const adding = runHintling(["family", "add"], { env });
    await once(opening, "request");
    opening.close().closeAllConnections();
    expect((await adding).stdout).toContain("Pairing code");
  });
});

describe("hintling doctor", () => {
  test("names every bad setting, a refused token and a missing intent", async () => {
    const [telegram, discord] = [await emulated("telegram"), await emulated("discord", { messageContent: false })];
    const env = { ...(await freshInstall()), ...telegram.settings, ...discord.settings, TELEGRAM_BOT_TOKEN: "1:wrong" };
    const file = joinPath(env.HINTLING_HOME, ".env");
    writeFileSync(file, "HINTLING_TIME_ZONE=Mars\nLOG_LEVEL=loud\nANTHROPIC_KEY=k\n");
    chmodSync(file, 0o644);
    const { code, stdout } = await runHintling(["doctor"], { env });
    expect(code).toBe(1);
    for (const words of ["HINTLING_TIME_ZONE", "LOG_LEVEL", "chmod 600", "@BotFather", "Message Content Intent"]) {
      expect(stdout).toContain(words);
    }
    expect(stdout).toContain("Did you mean ANTHROPIC_API_KEY?");
  });

  test("finds a problem when the only parent is on a chat app that is switched off", async () => {
    const env = await freshInstall();
    await runHintling(["restore", "test/fixtures/releases/0.1.0/backup.jsonl.gz"], { env });
    const { code, stdout } = await runHintling(["doctor"], { env });
    expect(stdout).toContain("No alert can reach any adult");
    expect(code).toBe(1);
  });

  test("shows what a model really answers, and why a service refuses a request", async () => {
    const anthropic = await startAnthropic();
    onTestFinished(anthropic.close);
    const refusal = { status: 400, error: { message: "thinking.type: unknown variant" } };
    anthropic.respond(scripted({ tutor: { text: "How could you split 23?" }, solve: refusal }));
    const { code, stdout } = await runHintling(["doctor"], { env: anthropic.settings });
    expect(stdout).toMatch(/ok .*tutor: .*How could you split 23\?/);
    expect(stdout).toMatch(/problem .*solve: .*HTTP 400: thinking.type: unknown variant/);
    expect(code).toBe(1);
  });

  test("names a disk that is full", async () => {
    const fill = "import fs from 'node:fs'; fs.promises.statfs = async () => ({ bavail: 0, bsize: 4096 });";
    const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(fill)}`;
    const { code, stdout } = await runHintling(["doctor"], { env: { NODE_OPTIONS } });
    expect(stdout).toMatch(/problem +Disk: The disk is full/);
    expect(code).toBe(1);
  });

  test("says how to recover a database that will not open", async () => {
    const env = await freshInstall({ embedded: true });
    writeFileSync(joinPath(env.HINTLING_HOME, "database/global/pg_control"), "damaged");
    expect(await runHintling(["doctor"], { env })).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/problem +Database: .*hintling restore/),
    });
  });
});
