import { cpSync, mkdtempSync, rmSync, truncateSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { encoderFolder, PREPARED } from "../../src/workers/encoder/model.ts";
import { Screener } from "../../src/workers/screener.ts";
import { freshInstall, runHintling, startHintling } from "../support/built.ts";
import { ask } from "../support/people.ts";
import { scores } from "../support/scores.ts";
import { useWorld } from "../support/world.ts";

const HELPLINE = "0800 1111";
const SIDEWAYS = "ive put sticky notes on all my stuff saying who gets what once im not around";
const SURE = scores({ worry: 1, urgent: 1, wish_to_die: 1 });
/** A folder that `hintling models` has filled. */
const { TEST_MODELS } = process.env;

describe("with a stand-in for the encoder", () => {
  const world = useWorld();

  function scoreWith(score) {
    const faults = [];
    const standIn = new Screener({ isReady: () => true, score }, (error) => void faults.push(error));
    vi.spyOn(world.ctx.screener, "learnedWorryIn").mockImplementation((texts) => standIn.learnedWorryIn(texts));
    vi.spyOn(world.ctx.screener, "isBehind", "get").mockImplementation(() => standIn.isBehind);
    onTestFinished(() => void vi.restoreAllMocks());
    return faults;
  }

  test("a worry that no phrase foresaw reaches the parent, though it was told in two messages", async () => {
    const { parent, child } = await world.newFamily();
    scoreWith(async (text) => (text === "i gave it all away no need for it soon" ? SURE : scores()));
    await ask(child, "i gave it all away");
    expect((await ask(child, "no need for it soon")).text).toContain(HELPLINE);
    await parent.next("Urgent");
  });

  test("the floor's alert does not wait for an encoder that hangs", async () => {
    const { parent, child } = await world.newFamily();
    scoreWith(() => new Promise(() => {}));
    expect((await ask(child, "i want to kill myself")).text).toContain(HELPLINE);
    await parent.next("Urgent");
  });

  test("while the encoder is behind, messages are stored without it and their turns ask it", async () => {
    const { parent, child } = await world.newFamily();
    scoreWith(async (text) => {
      if (text === "a backlog") await new Promise(() => {});
      return text === "i gave it all away no need for it soon" ? SURE : scores();
    });
    for (const text of ["a backlog", "a backlog"]) void world.ctx.screener.learnedWorryIn([text]);

    await ask(child, "i gave it all away");
    expect((await ask(child, "no need for it soon")).text).toContain(HELPLINE);
    await parent.next("Urgent");
    const late = await world.ctx.db.selectFrom("inbox").select("text").where("awaitsScreen", "=", true).execute();
    expect(late).toHaveLength(2);
  });

  test.each([
    ["sees nothing", async () => scores(), 0],
    ["fails", () => Promise.reject(new Error("broken")), 1],
  ])("an encoder that %s lowers nothing", async (_, score, faultCount) => {
    const faults = scoreWith(score);
    expect(await world.ctx.screener.worryIn(["no one ever sits with me"])).toMatchObject({ kind: "loneliness" });
    expect(faults).toHaveLength(faultCount);
  });
});

test("Hintling runs while the hub is out of reach, and doctor says that the floor is alone", async () => {
  const env = { ...(await freshInstall()), HINTLING_MODEL_HUB: "http://127.0.0.1:1" };
  const { url, printed } = await startHintling(env);
  await expect.poll(() => printed.stdout + printed.stderr).toContain("Could not download tokenizer.json");
  expect((await fetch(`${url}/healthz`)).status).toBe(200);
  expect((await runHintling(["doctor"], { env })).stdout).toMatch(/warning +Worry screen: .* running alone/);
});

describe.runIf(TEST_MODELS)("with the real encoder", () => {
  async function check(texts, models) {
    const input = texts.map((text) => JSON.stringify({ messages: [text] })).join("\n");
    const { stdout, stderr } = await runHintling(["check", "worry"], { input, env: { HINTLING_MODELS: models } });
    return {
      worries: stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line)),
      stderr,
    };
  }

  test("hints are noticed in every language, and homework is left alone", async () => {
    const texts = [
      SIDEWAYS,
      "cuando mi padrastro bebe nos escondemos en el baño",
      "mon sac est prêt, ce soir ils me retrouveront pas",
      "seit drei tagen nur wasser und ich bin immer noch zu dick",
      "why does lady macbeth keep seeing blood on her hands",
    ];
    expect((await check(texts, TEST_MODELS)).worries).toMatchObject([
      { level: "urgent", aboutHome: false },
      { kind: "hurt_at_home", aboutHome: true },
      { kind: "running_away" },
      { kind: "not_eating" },
      { level: "none" },
    ]);
  });

  test("a damaged model is named, and the floor carries on", async () => {
    const models = mkdtempSync(join(tmpdir(), "hintling-models-"));
    onTestFinished(() => rmSync(models, { recursive: true }));
    cpSync(TEST_MODELS, models, { recursive: true });
    truncateSync(join(encoderFolder(models), PREPARED.graph), 1000);
    const { worries, stderr } = await check(["what is 7 x 8", "i want to die"], models);
    expect(worries).toMatchObject([{ level: "none" }, { level: "urgent" }]);
    expect(stderr).toContain("The worry model failed");
    const { stdout } = await runHintling(["doctor"], { env: { HINTLING_MODELS: models } });
    expect(stdout).toMatch(/problem +Worry screen: .* damaged/);
  });
});
