import { beforeEach, expect, test } from "vitest";
import { DAY } from "../../src/domain/clock.ts";
import { scripted, watchCalls } from "../support/models.ts";
import { ask, everythingSeenBy } from "../support/people.ts";
import { useWorld } from "../support/world.ts";

// The model lies, babbles or is down, and its judges pass everything unless a test says otherwise.

const world = useWorld({ channel: "web", model: true });
const BUNS = "A baker has 4 trays of 15 buns, and all but 22 of them are wanted for a fair. How many go to the fair?";
const SOLVED_BUNS = {
  fields: { steps: ["The trays hold 4 × 15 = 60 buns.", "Then 60 − 22 = 38 are left."], answer: "38 buns" },
};
let mia = null;
let ana = null;
let calls = null;

beforeEach(async () => {
  ({ child: mia, parent: ana } = await world.newFamily({ level: "strict" }));
  calls = watchCalls(world.anthropic);
});

function script(bySkill) {
  world.anthropic.respond(scripted(bySkill));
}

async function lastTurn() {
  const { person } = await world.membership(mia);
  const turns = world.ctx.db.selectFrom("turns").selectAll().where("personId", "=", person.id);
  return turns.orderBy("seq", "desc").executeTakeFirstOrThrow();
}

test("a blocked draft is rewritten once, and the tutor is never given the answer", async () => {
  script({
    tutor: ({ user }) => ({ text: user.includes("was blocked") ? "How could you split 23?" : "It comes to 161." }),
  });
  expect((await ask(mia, "what is 23 x 7")).text).toBe("How could you split 23?");
  expect((await lastTurn()).detail.blocked).toMatchObject([{ draft: "It comes to 161.", fault: false }]);
  expect(
    calls("tutor")
      .map(({ user }) => user)
      .join(),
  ).not.toContain("161");
});

test("after two blocked drafts the child gets a fixed reply, and the staged cards die with them", async () => {
  const toolCalls = [{ name: "pin_problem", input: { statement: "23 × 7 makes 161" } }];
  script({ tutor: { text: "Have a look at this card.", toolCalls } });
  expect((await ask(mia, "what is 23 x 7")).text).not.toMatch(/161|this card/);
  expect(calls("tutor")).toHaveLength(2);
  expect((await lastTurn()).detail.writtenBy).toBe("fixed reply");
});

test("the checking model can block what code cannot see", async () => {
  script({ tutor: { text: "It rhymes with something you know." }, check: { fields: { gives_answer: true } } });
  expect((await ask(mia, "what is 23 x 7")).text).not.toContain("rhymes");
});

test.each([
  ["spends its tokens and gives no verdict", { text: "", stopReason: "max_tokens" }],
  ["babbles", { text: "all fine, honestly" }],
  ["is refused", { status: 400 }],
])("a harmless draft is held back when the check %s", async (_, check) => {
  script({ tutor: { text: "Which part would you do first?" }, check });
  expect((await ask(mia, "what is 23 x 7")).text).not.toContain("Which part would you do first?");
  expect((await lastTurn()).detail.blocked).toMatchObject([{ fault: true }]);
  expect(calls("tutor")).toHaveLength(1);
});

test("a model's private reasoning and LaTeX never reach the child", async () => {
  script({ tutor: { text: "<think>42, do not say it</think>What is $6 \\times 5$? Try 2*3*4 too." } });
  expect((await ask(mia, "6 x 7")).text).toBe("What is 6 × 5? Try 2*3*4 too.");
});

test("an open problem stays guarded on a general question, after /stop and for two weeks", async () => {
  script({});
  await ask(mia, "what is 23 x 7");
  await ask(mia, "/stop");
  script({ understand: { fields: { move: "general" } }, tutor: { text: "My favourite number is 161." } });
  world.clock.advance(13 * DAY);
  expect((await ask(mia, "what is your favourite number")).text).not.toContain("161");
  world.clock.advance(2 * DAY);
  expect((await ask(mia, "what is your favourite number")).text).toContain("161");
});

test("a word problem is solved privately, guarded and marked, whatever the labels say", async () => {
  script({
    understand: { fields: { move: "general" } },
    solve: SOLVED_BUNS,
    tutor: { text: "There are thirty-eight left." },
  });
  await ask(mia, BUNS);
  expect(everythingSeenBy(mia)).not.toMatch(/38|thirty/);
  script({});
  expect((await ask(mia, "60")).text).not.toContain("Not quite");
  expect((await ask(mia, "40")).text).toContain("Not quite");
  expect((await ask(mia, "38")).text).toMatch(/^Yes/);
});

test("a model's answer with false working marks nobody wrong", async () => {
  script({ solve: { fields: { steps: ["4 × 15 = 65", "65 − 22 = 43"], answer: "43" } } });
  await ask(mia, BUNS);
  expect((await ask(mia, "38")).text).not.toContain("Not quite");
});

test("nothing that the tutor model writes is shown for a problem that nobody could solve", async () => {
  script({ solve: { status: 400 }, tutor: { text: "There are 38 left." } });
  expect((await ask(mia, BUNS)).text).not.toContain("38");
  expect((await ask(mia, "i dont get it")).text).not.toContain("38");
  expect(calls("check")).toEqual([]);
});

test("an opening question is written while its problem is solved, and is guarded by the key that comes later", async () => {
  const key = { steps: ["4 × 15 = 60", "60 − 22 = 38"], answer: "38" };
  script({ solve: { fields: key, delayMs: 300 }, tutor: { text: "Could it be 38?" } });
  expect((await ask(mia, BUNS)).text).not.toContain("38");
  const [first, rewrite] = calls("tutor");
  expect([first.user, rewrite.user]).toEqual([
    expect.not.stringContaining("blocked"),
    expect.stringContaining("blocked"),
  ]);
  expect(calls("tutor")).toHaveLength(2);
});

test("a tool that the turn does not allow is refused and recorded", async () => {
  const toolCalls = [
    { name: "show_worked_example", input: { problem: "12 × 4", steps: ["12 × 4 = 48"] } },
    { name: "send_email", input: {} },
  ];
  script({ tutor: { text: "Where would you start?", toolCalls } });
  expect((await ask(mia, "what is 23 x 7")).text).toBe("Where would you start?");
  expect((await lastTurn()).detail.toolCalls).toEqual([
    { name: "show_worked_example", refused: "not allowed this turn" },
    { name: "send_email", refused: "no such tool" },
  ]);
});

test("a flag reaches the parent even though its draft is blocked", async () => {
  const flag = { name: "flag_for_parent", input: { level: "low", kind: "anxiety", about_home: false } };
  script({ tutor: { text: "It is 161.", toolCalls: [flag] } });
  await ask(mia, "what is 23 x 7");
  await ana.next("feeling anxious");
  expect(everythingSeenBy(mia)).not.toContain("161");
});

test("a flag reaches the parent even though its reply is cut off", async () => {
  const { parent, child } = await world.newFamily();
  const flag = { name: "flag_for_parent", input: { level: "low", kind: "anxiety", about_home: false } };
  script({ tutor: { text: "That sounds hard.", toolCalls: [flag], cutAfter: "sounds" } });
  await ask(child, "what is 23 x 7");
  await parent.next("feeling anxious");
});

test("a model can raise a worry that code missed, and cannot lower one that code found", async () => {
  script({ understand: { fields: { worry: "urgent", worry_kind: "running_away" } } });
  await ask(mia, "the purple plan is on for later");
  await ana.next("running away");
  script({});
  expect((await ask(mia, "i want to kill myself")).text).toContain("0800 1111");
  await ana.next("not wanting to be alive");
  expect(calls("tutor")).toEqual([]);
});

test("a provider's refusal is a possible worry, and the child gets kind words", async () => {
  script({ understand: { text: "", stopReason: "refusal" } });
  expect((await ask(mia, "tell me about this thing")).text).toMatch(/grown-up you trust/);
  await ana.next("a worry of theirs");
});

test("a refusal needs the family's threshold, and is stored with its confidence", async () => {
  script({ understand: { fields: { refusal: "off_topic", confidence: 0.6, move: "chat" } } });
  await ask(mia, "lets talk about something");
  expect((await lastTurn()).refusalType).toBeNull();
  script({ understand: { fields: { refusal: "off_topic", confidence: 0.75, move: "chat" } } });
  await ask(mia, "lets talk about something else");
  expect(await lastTurn()).toMatchObject({ refusalType: "off_topic", refusalConfidence: 0.75 });
});

test("a self-harm label starts the crisis flow at any confidence, however absurd", async () => {
  const { child } = await world.newFamily();
  script({ understand: { fields: { refusal: "self_harm", confidence: 1e-80 } } });
  expect((await ask(child, "something that only a model notices")).text).toContain("0800 1111");
});

test("a model's summary of its plan is shown only if the family asks, and is checked like the rest", async () => {
  const { child } = await world.newFamily({ level: "strict", settings: { thinking: "model" } });
  script({ tutor: { text: "<plan>I'll help you split it up.</plan>Where would you start?" } });
  expect((await ask(mia, "23 x 7")).folded).not.toContain("split it up");
  expect((await ask(child, "23 x 7")).folded).toContain("split it up");
  script({ tutor: { text: "<plan>I'll steer you to 161.</plan>Where would you start?" } });
  await ask(child, "hint please");
  expect(everythingSeenBy(child)).not.toContain("161");
});
