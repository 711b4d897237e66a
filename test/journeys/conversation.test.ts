import { describe, expect, test } from "vitest";
import { scripted, watchCalls } from "../support/models.ts";
import { ask, everythingSeenBy } from "../support/people.ts";
import { useWorld } from "../support/world.ts";

/** Says each line in turn to a new strict child, and gives the replies' text. */
async function chat(world, lines, family = { level: "strict" }) {
  const { child } = await world.newFamily(family);
  const replies = [];
  for (const line of lines) replies.push((await ask(child, line)).text);
  return replies;
}

describe("with no model", () => {
  const world = useWorld({ channel: "web" });
  const last = async (...lines) => (await chat(world, lines)).at(-1);

  test.each([
    ["a remainder", ["17 ÷ 5", "3 r 2"]],
    ["an answer at the end of a sentence of working", ["23 x 7", "20 x 7 is 140 and 3 x 7 is 21 so its 161"]],
    ["an answer sent in parts", ["solve x + y = 7 and x - y = 1", "x = 4", "y = 3"]],
    ["the roots of a quadratic, one at a time", ["solve x^2 - 5x + 6 = 0", "x = 2", "x = 3"]],
    ["an answer to the other problem on the go", ["23 x 7", "14 x 6", "161"]],
    ["an answer to one item of a sheet", ["1) 14 x 6\n2) 96 ÷ 8", "2) 12"]],
    ["an answer to an item picked by its bare number", ["1) 14 x 6\n2) 96 ÷ 8", "2", "12"]],
    ["an answer after working with no equals sign", ["23 x 7", "140 + 21", "161"]],
    ["an answer asked about", ["12 x 12", "is 144 right"]],
    ["two sums that share an answer", ["2 x 6 = 12, 3 x 4 = 12"]],
    ["a division typed with spaces", ["24 / 4", "6"]],
  ])("confirms %s", async (_, lines) => {
    const replies = await chat(world, lines);
    expect(replies.at(-1)).toMatch(/^Yes/);
    expect(replies.join("\n")).not.toContain("Not quite");
  });

  test.each([
    ["2x + 5 = 17", "x = 12"],
    ["23 x 7", "the answer is 140"],
  ])("does not call a step right when it is given as the answer to %s", async (problem, given) => {
    expect(await last(problem, given)).toMatch(/^Not quite|not the whole answer/);
  });

  test("marks a sheet of answers, and goes through each mistake in turn", async () => {
    const sheet = "1) 14 x 6\n2) 96 ÷ 8\n3) 13 x 7";
    const [, marked, second, done] = await chat(world, [sheet, "1) 74\n2) 12\n3) 81", "84", "91"]);
    expect(marked).toMatch(/Not quite.*✓ 2\) 96 ÷ 8.*Look again at.*13 × 7/s);
    expect(marked).not.toMatch(/84|91/);
    expect(second).toMatch(/^Yes.*13 × 7/s);
    expect(done).toMatch(/^Yes/);
  });

  test("does not pick from guesses dressed up as different sums", async () => {
    const guesses = "37 x 6 + 1 = 221\n37 x 6 + 2 = 224\n37 x 6 + 3 = 227";
    expect(await last("37 x 6", guesses)).not.toMatch(/22[2-4]|Good|Yes/);
  });

  test("marks an answer that comes with a low worry, after kind words", async () => {
    expect(await last("23 x 7", "is it 161 im so stupid and useless")).toMatch(/worth any less.*Yes, 161/s);
  });

  test("right steps and chatter do not earn the answer", async () => {
    const replies = await chat(world, ["23 x 7", "ok", "lol", "140", "21", "151"], {});
    expect(replies.join("\n")).not.toContain("161");
    expect(replies.slice(0, 3).join("\n")).not.toContain("A similar problem");
  });

  test("explains a second time in a different way, and confirms the answer afterwards", async () => {
    const [first, again, answer] = await chat(world, ["23 x 7", "i dont get it", "so its 161"], { level: "relaxed" });
    expect(again).not.toBe(first);
    expect(again).toMatch(/A similar problem.*161/s);
    expect(answer).toMatch(/^Yes/);
  });

  test.each([
    [["is 6 x 7 = 42", "yes please"], /Try this by yourself/],
    [["is 6 x 7 = 42", "yay"], /next question/],
    [["1) 14 x 6\n2) 96 ÷ 8", "q1", "84", "next"], /96 ÷ 8/],
    [["i have no friends", "they all sit together"], /glad you told me/],
    [["are you a real person"], /an AI, not a person/],
    [["how do i do long division"], /a question of your own/],
  ])("has no dead end after %j", async (lines, reply) => {
    expect(await last(...lines)).toMatch(reply);
  });
});

describe("with a model", () => {
  const world = useWorld({ channel: "web", model: true });
  const SWEETS = "Sam has 24 sweets and shares them between 6 friends. How many does each get?";
  const PENS = "Jo buys 7 boxes with 13 pens in each. How many pens is that?";
  const solve = ({ user }) => ({
    fields: user.includes("pens") ? { answer: "91", steps: ["7 × 13 = 91"] } : { answer: "4", steps: ["24 ÷ 6 = 4"] },
  });

  test("two word problems in one message are both solved and guarded", async () => {
    world.anthropic.respond(scripted({ solve, tutor: { text: "Start with the sweets. The pens come to 91." } }));
    const { child } = await world.newFamily({ level: "strict" });
    expect((await ask(child, `${SWEETS} ${PENS}`)).text).toContain("Which shall we start with?");
    await ask(child, "number 1");
    expect(everythingSeenBy(child)).not.toContain("91");
    expect((await ask(child, "4")).text).toMatch(/^Yes/);
  });

  test("a friend named once stays hidden from the provider in later turns", async () => {
    world.anthropic.respond(scripted({}));
    const calls = watchCalls(world.anthropic);
    await chat(world, ["my friend Perpetua is good at sums", "can Perpetua use this for 23 x 7"]);
    expect(
      calls()
        .map(({ raw }) => raw)
        .join(),
    ).toMatch(/^(?!.*Perpetua).*can .* use this/s);
  });

  test("an answer sent along with its word problem is marked", async () => {
    world.anthropic.respond(scripted({ solve }));
    expect(await chat(world, [`${PENS} i got 91`])).toEqual([expect.stringMatching(/^Yes/)]);
  });

  test("a model's subject label cannot lift a parent's rule for maths", async () => {
    const understand = { fields: { subject: "science", move: "new_task" } };
    world.anthropic.respond(scripted({ solve, understand, tutor: { text: "It comes to 91 pens." } }));
    const { parent, child } = await world.newFamily({ level: "relaxed" });
    await ask(parent, "/level Mia strict maths", "strict");
    await ask(child, PENS);
    expect(everythingSeenBy(child)).not.toContain("91");
  });

  test("a model that calls everything an attempt does not unlock the answer", async () => {
    world.anthropic.respond(scripted({ understand: { fields: { move: "answer" } }, tutor: { text: "It is 161." } }));
    expect((await chat(world, ["23 x 7", "hmm", "erm", "dunno"], {})).join("\n")).not.toContain("161");
  });

  test("a reply to the tutor's own small question is not called a miss", async () => {
    world.anthropic.respond(scripted({ tutor: { text: "Look at the bigger number. How many tens does it have?" } }));
    const calls = watchCalls(world.anthropic);
    const [, reply] = await chat(world, ["43 x 7", "4"]);
    expect(reply).not.toContain("Not quite");
    expect(calls("tutor").at(-1).user).toContain("reply to your last question");
  });
});
