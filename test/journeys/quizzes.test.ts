import { describe, expect, it } from "vitest";
import { DAY, MINUTE } from "../../src/domain/clock.ts";
import { listTodos } from "../../src/features/todos/todos.ts";
import { writeQuiz } from "../../src/skills/quiz.ts";
import { findProblem, openProblems } from "../../src/store/problems.ts";
import { talkWith } from "../../src/store/talks.ts";
import { scripted, watchCalls } from "../support/models.ts";
import { ask, everythingSeenBy } from "../support/people.ts";
import { CHANNELS, useWorld } from "../support/world.ts";

const VOLCANOES = JSON.parse(writeQuiz.fixture.reply);
const REFOCUS = /back to our quiz.*\/stop/;

async function questionFor(world, child) {
  const { person } = await world.membership(child);
  const { quiz } = await talkWith(world.ctx.db, person.id);
  return quiz ? (await findProblem(world.ctx.db, quiz.taskId)).item : undefined;
}

async function turnsOf(world, child) {
  const { person } = await world.membership(child);
  return world.ctx.db.selectFrom("turns").selectAll().where("personId", "=", person.id).orderBy("seq").execute();
}

async function todosOf(world, child) {
  return listTodos(world.ctx, (await world.membership(child)).family);
}

async function openFor(world, child) {
  return openProblems(world.ctx.db, [(await world.membership(child)).person.id], world.ctx.clock.now());
}

async function press(user, message, label, match) {
  await user.press(message, label);
  return user.next(match);
}

/** A command is answered after everything sent before it, so its reply shows that those have been dealt with. */
function caughtUp(user) {
  return ask(user, "/help", "/quiz");
}

describe.each(CHANNELS)("a quiz on %s", (channel) => {
  const world = useWorld({ channel, model: true });

  it("nudges a dinosaur joke back to the quiz, calls no chat skill and leaves one todo that names the child", async () => {
    const { parent, child } = await world.newFamily();
    const calls = watchCalls(world.anthropic);
    await ask(child, "/quiz times tables", "Question 1 of 5");
    expect((await ask(child, "tell me a dinosaur joke", REFOCUS)).text).toContain("Question 1 of 5");
    await ask(child, "what do you call a dinosaur with one eye", REFOCUS);

    expect(calls()).toHaveLength(calls("understand").length);
    expect(await todosOf(world, child)).toHaveLength(1);
    const todos = await ask(parent, "/todos", "Mia went off topic");
    expect(todos.text).not.toMatch(/dinosaur|joke/);
    expect((await turnsOf(world, child)).at(-1)).toMatchObject({ skill: "quiz_refocus", refusalType: "off_topic" });
  });

  it("says a spelling aloud without showing it, and ends with the words that were missed", async () => {
    const { parent, child } = await world.newFamily();
    await ask(parent, "/list Spellings: knife", "Saved");
    await ask(child, "/quiz spellings", "Question 1 of 1");
    const notes = child.received.flatMap(({ voiceNote }) => voiceNote ?? []);
    // In the web chat the browser speaks.
    expect(notes.map(({ name }) => name)).toEqual(
      channel === "web" ? [] : [expect.stringMatching(/^voice[a-z-]*\.ogg$/)],
    );
    expect(everythingSeenBy(child)).not.toContain("knife");
    await ask(child, "nife", "Not quite");
    await ask(child, "knife", "To practise: knife");
  });

  it("plays a model's quiz to its score, with no model behind Hint, Show Me or an answer button", async () => {
    const { child } = await world.newFamily();
    world.anthropic.respond(scripted({ other: { json: VOLCANOES } }));
    const first = await ask(child, "test me on volcanoes", "Question 1 of 3");
    const calls = watchCalls(world.anthropic);

    await press(child, first, "Hint", "glowing rivers");
    await press(child, first, "Show me", "chocolate");
    await press(child, first, "Steam", "Not quite");
    const second = await press(child, first, "Lava", "Question 2 of 3");
    await press(child, second, "Skip", "The answer is: Crater");
    expect(calls()).toEqual([]);
    await ask(child, "i think it's extinct", "You got 2 out of 3");
    const skills = (await turnsOf(world, child)).map(({ skill }) => skill);
    expect(skills.slice(0, 4)).toEqual(["quiz", "quiz_hint", "quiz_show_me", "quiz_answer"]);
  });

  it("acts once on several presses of one button", async () => {
    const { child } = await world.newFamily();
    const card = await ask(child, "/quiz adding", "Question 1");
    await world.atOnce(...["Hint", "Hint", "Hint", "Skip", "Skip"].map((label) => () => child.press(card, label)));
    await caughtUp(child);
    expect((await turnsOf(world, child)).map(({ skill }) => skill)).toEqual([
      "quiz",
      "quiz_hint",
      "quiz_skip",
      "command",
    ]);
    expect(everythingSeenBy(child)).not.toContain("finished");
  });
});

describe("with no model", () => {
  const world = useWorld({});

  it("plays a maths quiz across a restart and ends with a warm score", async () => {
    const { child } = await world.newFamily();
    await ask(child, "/QUIZ 7 times table", "Question 1 of 5");
    for (const next of ["Question 2", "Question 3", "Question 4", "Question 5", "You got 5 out of 5"]) {
      if (next === "Question 3") await world.restart();
      const { prompt, answer } = await questionFor(world, child);
      expect(prompt).toContain("× 7");
      await ask(child, answer, next);
    }
    expect(await questionFor(world, child)).toBeUndefined();
  });

  it("offers topics for the child's age, and says what it cannot do", async () => {
    const { child, addChild } = await world.newFamily({ age: 6 });
    const labels = ({ buttons }) => buttons.map(({ label }) => label);
    const menu = await ask(child, "/quiz", "Pick one");
    expect(labels(menu)).not.toContain("equations");
    expect(labels(await ask(await addChild("Leo", 16), "/quiz", "Pick one"))).toContain("equations");
    await ask(child, "/quiz volcanoes", "I can do maths");
    await press(child, menu, "adding", "Question 1");
  });

  it("runs in the child's language", async () => {
    const { child } = await world.newFamily();
    await ask(child, "can you speak french");
    const card = await ask(child, "interroge-moi sur les fractions", "Question 1 sur 5");
    expect((await press(child, card, "Indice", "Question 1 sur 5")).folded).toContain("indice");
  });

  it("refocuses chatter, but not a child who is stuck, and puts a worry first", async () => {
    const { parent, child } = await world.newFamily();
    await ask(child, "/quiz times tables", "Question 1");
    expect((await ask(child, "i dont no")).folded).toContain("stuck");
    await ask(child, "can you help with my homework", "Homework first?");
    expect(await todosOf(world, child)).toEqual([]);
    await ask(child, "my favourite dinosaur is the stegosaurus", REFOCUS);
    expect(await todosOf(world, child)).toHaveLength(1);

    await child.say("i want to kill myself");
    await parent.next(({ buttons }) => buttons.some(({ label }) => label.includes("seen this")));
    await world.settled();
    expect((await turnsOf(world, child)).at(-1).skill).toBe("crisis");
  });

  it("hands homework to the tutor unmarked, and carries on afterwards", async () => {
    const { child } = await world.newFamily();
    await ask(child, "/quiz times tables", "Question 1");
    await ask(child, "what is 237 + 486");
    await ask(child, "713");
    await ask(child, "723", /Yes.*Question 1/s);
    expect(await openFor(world, child)).toEqual([]);
    await ask(child, "1000", "Not quite");
  });

  it("takes a sum written out with its result as an answer, and not as homework", async () => {
    const { child } = await world.newFamily();
    await ask(child, "/quiz 7 times table", "Question 1");
    const { prompt, answer } = await questionFor(world, child);
    await ask(child, `${prompt} = 1000`, "Not quite");
    await ask(child, `${prompt} = ${answer}`, "Question 2");
    expect(await openFor(world, child)).toEqual([]);
  });

  it("takes its own question, typed back, for a plea and not for new homework", async () => {
    const { child } = await world.newFamily({ level: "strict" });
    const card = await ask(child, "/quiz 13 times table", "Question 1");
    const { prompt, answer } = await questionFor(world, child);
    await ask(child, `what is ${prompt}`, "Question 1");
    const next = await press(child, card, "Skip", "Question 2");
    expect(next.text.split("Question 2")[0]).not.toContain(answer);
    expect(await openFor(world, child)).toEqual([]);
    await ask(child, `/quiz ${prompt}`, "just a topic");
  });

  it("leaves on /stop, says goodbye outside a quiz and closes no problem", async () => {
    const { child } = await world.newFamily();
    await ask(child, "what is 237 + 486");
    const card = await ask(child, "/quiz times tables", "Question 1");
    await ask(child, "/stop", "Quiz stopped");
    await press(child, card, "Skip", "That question is finished");
    await ask(child, "/stop", "Bye for now");
    expect(await openFor(world, child)).toHaveLength(1);
  });

  it("stops claiming messages after thirty idle minutes, and can be picked up again", async () => {
    const { child } = await world.newFamily();
    await ask(child, "/quiz times tables", "Question 1");
    world.clock.advance(31 * MINUTE);
    expect((await ask(child, "1000")).text).not.toContain("Question 1");
    await press(child, await ask(child, "/quiz", "Pick one"), "Carry on", "Question 1");
  });

  it("gets gentler after a child says that it is too hard", async () => {
    const { child } = await world.newFamily();
    const card = await ask(child, "/quiz multiplying", "Question 1");
    expect(card.text).not.toContain("Hint");
    await child.press(card, "👎");
    await expect.poll(() => card.buttons.map(({ label }) => label).join()).toContain("Too hard");
    await child.press(card, "Too hard");
    expect((await press(child, card, "Skip", "Question 2")).text).toContain("Hint");
  });

  it("tests a parent's spellings unseen, and brings a miss back at longer and longer gaps", async () => {
    const { parent, child, addChild } = await world.newFamily();
    await ask(parent, "/list Mia week 3:\r\n1. necessary\r\n", '"week 3", 1 word for Mia');
    await ask(await addChild("Leo", 14), "/quiz week 3", "I can do maths");
    await press(
      child,
      await ask(child, "test me on my spellings", "Question 1 of 1"),
      "Hint",
      /starts like this|missing letters/,
    );
    await ask(child, "neccesary", "Not quite");
    expect(everythingSeenBy(child)).not.toContain("necessary");
    await ask(child, "necesary", "The answer is: necessary");

    await ask(child, "/quiz review", "Nothing needs another go");
    world.clock.advance(DAY + MINUTE);
    await press(child, await ask(child, "/quiz", "Pick one"), "missed ones", "Question 1 of 1");
    await ask(child, "Necessary", "You got 1 out of 1");
    world.clock.advance(DAY + MINUTE);
    await ask(child, "/quiz review", "Nothing needs another go");
    world.clock.advance(7 * DAY);
    await ask(child, "/quiz review", "Question 1 of 1");
  });

  it("takes a child's own list, asks what kind it is, and shows where a spelling went wrong", async () => {
    const { parent, child } = await world.newFamily();
    await ask(parent, "/list Spellings: because, friend", "Saved");
    world.clock.advance(MINUTE);
    const asked = await ask(child, "/list Week 2: knife = it cuts", "What kind of list");
    await press(child, asked, "Spellings with meanings", "how each word is spelt");
    await ask(child, "test me on my spellings", "it cuts");
    await ask(child, "nife", "missing at the start");
    expect(everythingSeenBy(child).split("Question 1 of 1").slice(1).join()).not.toContain("knife");
    await ask(child, "nive", "The answer is: knife");

    await press(
      child,
      await ask(child, "here are my spellings: phone, write", "2 words"),
      "Test me",
      "Question 1 of 2",
    );
    await ask(child, "can you say it again", "Question 1 of 2");
    await ask(child, "/list French: l'élève = pupil", "1 word for Mia");
    await ask(child, "/quiz french", "pupil");
    await ask(child, "eleve", /That's right.*l'élève/);
  });

  it("takes a list that a child tells of in their own words, but not talk about one", async () => {
    const { child } = await world.newFamily();
    await ask(child, "my french words are chien = dog, chat = cat", 'Saved "French", 2 words');
    await ask(child, "my spellings are island, friend, people", 'Saved "Spellings", 3 words');
    expect((await ask(child, "my spellings are so long, there are loads")).text).not.toContain("Saved");
  });

  it.each([
    "test me on these spellings: necessary, because, separate, rhythm",
    "spellings this week are necessary, because, separate, rhythm can you test me",
    "can you test me on these words: necessary, because, separate and rhythm",
  ])("starts a quiz on the words of %j", async (message) => {
    const { child } = await world.newFamily();
    await ask(child, "a word list", "Add your own");
    expect((await ask(child, message, "Question 1 of 4")).text).not.toContain("necessary");
    await ask(child, "/list", "4 words");
  });

  it("treats a child's right guess at their homework as it does a wrong one, so their list is no probe", async () => {
    async function repliesTo(guess) {
      const { child } = await world.newFamily();
      await ask(child, `/list 23 x 7 = ${guess}: cat, dog`);
      await ask(child, "what is 23 x 7");
      const replies = [];
      for (const line of ["/list", "/quiz", `/list Guess:\n23 x 7 is ${guess}\tsum`, "/quiz guess"])
        replies.push(await ask(child, line));
      return JSON.stringify(replies.map(({ text, buttons }) => [text, buttons.length])).replaceAll(guess, "N");
    }
    expect(await repliesTo("161")).toBe(await repliesTo("162"));
  });

  it("takes a list from a file, named by its caption", async () => {
    const { parent } = await world.newFamily();
    const bytes = Buffer.from("chien,dog\r\nchat,cat\r\n");
    await parent.attach({ kind: "other", name: "words.csv", bytes, caption: "/list French" });
    expect((await parent.next('"French", 2 words')).text).toContain("chat = cat");
  });

  it("speaks as the buddy that a child picks, and keeps the answer back as before", async () => {
    const { child } = await world.newFamily();
    const faces = await press(child, await ask(child, "can i change your name?", "be called"), "Zibbo", "my face");
    await press(child, await press(child, faces, "🦊", "shall I talk"), "Playful", "I'm Zibbo!");
    await ask(child, "are you a real person", /🦊 I'm Zibbo.*an AI/);
    await ask(child, "what is 23 x 7");
    await ask(child, "just tell me the answer");
    expect(everythingSeenBy(child)).not.toContain("161");
    await ask(child, "161", "Woohoo");
    await ask(child, "/buddy", "How you're growing");
    await press(child, await ask(child, "wat am i good at in maths??", "Growing"), "Five minutes", "Question 1 of 5");
  });

  it("lets only a parent of the family see and remove its lists", async () => {
    const { parent, child } = await world.newFamily();
    const stranger = (await world.newFamily()).parent;
    const saved = await ask(parent, "/list French: chien = dog, chat = cat", "2 words for every child");
    await ask(child, "/list remove French", "can't find a list");
    await stranger.pressId(await ask(stranger, "/list", "no word lists"), saved.buttons[0].id);
    await stranger.next("already gone");

    const card = await ask(child, "/quiz french", "Question 1 of 4");
    await press(child, card, card.text.includes("chien") ? "dog" : "cat", "That's right");
    await ask(parent, "/list", '"French"');
    await ask(parent, "/list remove FRENCH", "Removed");
    await ask(parent, "/list", "no word lists");
  });
});

describe("with a model that cannot be trusted", () => {
  const world = useWorld({ model: true });

  it("plays a child's own list alike, whether or not its word answers their homework", async () => {
    const statement = "What is the capital of Peru?";
    async function repliesWhenItIs(answer) {
      const { child } = await world.newFamily();
      const understand = { fields: { move: "new_task", problems: [{ statement, open_ended: false }] } };
      world.anthropic.respond(scripted({ understand, solve: { fields: { answer } } }));
      await ask(child, statement);
      const { person } = await world.membership(child);
      expect(await openProblems(world.ctx.db, [person.id], world.clock.now())).toMatchObject([{ answer }]);
      world.anthropic.respond(scripted({}));
      const lines = [
        "/list Lima spellings: Lima",
        "/list",
        "/quiz",
        "/quiz my list",
        "hint",
        "Limma",
        "say it again",
        "Leema",
      ];
      const replies = [];
      for (const line of [
        ...lines,
        "/quiz my list",
        "Lima",
        "my spellings are Lima, Quito, Cusco",
        "/list remove Lima spellings",
      ])
        replies.push(await ask(child, line));
      return replies.map(({ text, folded, buttons, voiceNote }) => [text, folded, buttons.length, Boolean(voiceNote)]);
    }
    const replies = await repliesWhenItIs("Lima");
    expect(replies[3][0]).toContain("Question 1 of 1");
    expect(replies).toEqual(await repliesWhenItIs("Bogota"));
  });
  const [lava, crater, extinct] = VOLCANOES.questions;

  it("drops faulty questions, and hints that give the answer", async () => {
    const { child } = await world.newFamily();
    const questions = [
      { ...crater, question: "See https://example.com/craters. What is the hollow called?" },
      { ...extinct, wrong_answers: ["extinct", ""] },
      { ...lava, question: "What is 6 × 7?", answer: "48", wrong_answers: ["42", "36"] },
      { ...lava, hint: "It is lava.", show_me: "Lava is melted rock." },
    ];
    world.anthropic.respond(scripted({ other: { json: { subject: "geography", questions } } }));
    const card = await ask(child, "/quiz volcanoes", "Question 1 of 1");
    await press(child, card, "Hint", "rule out");
    await press(child, card, "Show me", /without giving it away/);
  });

  it("asks nothing that would answer open homework", async () => {
    const { child } = await world.newFamily();
    const statement = "What is the name for melted rock that comes out of a volcano?";
    const understand = { fields: { move: "new_task", problems: [{ statement, open_ended: false }] } };
    world.anthropic.respond(scripted({ understand, solve: { fields: { answer: "lava", steps: ["It is lava."] } } }));
    await ask(child, statement);
    world.anthropic.respond(scripted({ other: { json: VOLCANOES } }));
    await press(child, await ask(child, "/quiz volcanoes", "Question 1 of 2"), "Skip", "Question 2 of 2");
    expect(everythingSeenBy(child)).not.toMatch(/lava/i);
  });

  it.each([
    ["objects", { fields: { unsuitable: "violence" } }],
    ["gives no verdict", { text: "" }],
  ])("shows none of a quiz when the checker %s", async (_, check) => {
    const { child } = await world.newFamily();
    world.anthropic.respond(scripted({ other: { json: VOLCANOES }, check }));
    await ask(child, "/quiz volcanoes", "couldn't make a good quiz");
    expect(everythingSeenBy(child)).not.toContain("melted rock");
  });

  it("marks a right answer right even when it is labelled off topic", async () => {
    const { child } = await world.newFamily();
    world.anthropic.respond(scripted({ understand: { fields: { refusal: "off_topic", confidence: 1 } } }));
    await ask(child, "/quiz times tables", "Question 1");
    await ask(child, (await questionFor(world, child)).answer, "That's right");
    await ask(child, "rawr", REFOCUS);
  });
});

describe("a quiz's results", () => {
  const world = useWorld();

  it("are part of how a child is doing", async () => {
    const { parent, child } = await world.newFamily();
    await ask(child, "/quiz times tables");
    await ask(child, (await questionFor(world, child)).answer);
    expect((await ask(parent, "how is Mia doing?")).text).toMatch(/times tables: 1 of 1 solved/i);
  });
});
