import { describe, expect, it } from "vitest";
import { sitting } from "../../../test/support/sitting.ts";
import { DAY } from "../../domain/clock.ts";
import { pointersPanel } from "./feedback.ts";
import { countBorrowed, latestDraft, withDraft, withTutorsWords } from "./state.ts";

const OPENING =
  "It was a dark night and the wind was howling round the old lighthouse. Sam climbed the 99 steps with his torch. How many more could there be? At the top the lamp had gone out.";
const ENDING =
  "He found the spare bulb under a pile of ropes and screwed it in. Far out at sea a ship turned away from the rocks. Everybody cheered when he got home.";

function stageOf(child) {
  return child.scene.tasks[0].writing.stage;
}

it("says when there are more mistakes than it points at, and only then", () => {
  const flaws = ["wos", "dak", "nite", "wnd", "stepps"].map((words) => ({ kind: "spelling", words }));
  expect(pointersPanel("en", OPENING, flaws).text).toMatch(/“wnd”\nThere are more/);
  expect(pointersPanel("en", OPENING, flaws.slice(1)).text).toMatch(/“stepps”$/);
});

describe("with no model", () => {
  it("goes from the brief to a finished piece, over two days", () => {
    const child = sitting();
    const stages = [
      "i have to write a story about a lighthouse, 70 words",
      "my teacher and it has to be exciting",
      "a boy called sam who wants to save a ship",
      "the lamp brakes",
      "on a cliff at night",
      "1. sam climbs up\n2. lamp is broke\n3. he fixes it",
      OPENING,
    ].map((text) => child.say(text) && stageOf(child));
    expect(stages).toEqual(["brief", "ideas", "ideas", "ideas", "plan", "draft", "draft"]);
    expect(child.turns.at(-1).text).toContain("You have 36 words. The task asks for about 70. That leaves 34 to go.");

    child.wait(DAY);
    expect(child.say(`heres the next bit: ${ENDING} is that ok?`).text).toContain("0 changed, 3 new, 0 cut");
    expect(child.scene.tasks).toMatchObject([{ passage: null, writing: { stage: "revise" } }]);
    expect(latestDraft(child.scene.tasks[0])).toBe(`${OPENING}\n\n${ENDING}`);

    const last = child.say("im done");
    expect(last.buttons.map(({ label }) => label)).toEqual(["Add to my portfolio"]);
    expect(child.scene.tasks[0]).toMatchObject({ closedAs: "solved", writing: { stage: "finished" } });
    expect(new Set(child.turns.map(({ text }) => text)).size).toBe(child.turns.length);
  });

  it.each([
    "i need to write an essay on macbeth",
    "Write a persuasive letter to your headteacher",
    "can u help with my poem",
    "tengo que escribir una redacción sobre mi verano",
    "je dois écrire une lettre au maire",
    "ich muss einen Aufsatz schreiben",
  ])("sees that %j sets a piece of writing", (text) => {
    expect(sitting().say(text).plan.task.writing.stage).toBe("brief");
  });

  it.each(["write 3/4 as a decimal", "write a poem with the answer in it", "i read a good story today"])(
    "sees that %j does not",
    (text) => {
      const child = sitting();
      child.say("23 x 7");
      child.say(text);
      expect(child.scene.tasks.filter(({ writing }) => writing)).toEqual([]);
    },
  );

  it.each([
    [`can you check my story\n${OPENING} ${ENDING}`],
    ["can you check my story", `${OPENING} ${ENDING}`],
    [`${OPENING.replace("How many more could there be? ", "")} ${ENDING}`, "can you check my story"],
  ])("takes a finished story as a draft, however it is handed in (%#)", (...messages) => {
    const child = sitting();
    for (const text of messages) child.say(text);
    expect(child.scene.tasks).toMatchObject([{ passage: null, writing: { stage: "revise", draftCount: 1 } }]);
  });

  it("leaves the story for a sum, and comes back when more of it is sent", () => {
    const child = sitting();
    child.say(`check my story:\n${OPENING}`);
    expect(child.say("what is 23 x 7").plan.task.answer).toBe("161");
    expect(child.say(OPENING.replace("dark", "moonless")).text).toContain("1 changed");
  });

  it("will not write it, and refuses a draft past the limit without losing the last", () => {
    const child = sitting();
    child.say(`check my story:\n${OPENING}`);
    expect(child.say("can you write the ending for me").text).toContain("I won't write it for you");
    expect(child.say("Waves rolled in. ".repeat(1660)).text).toContain("5,000 words");
    expect(latestDraft(child.scene.tasks[0])).toBe(OPENING);
  });
});

it("counts as the tutor's only the words that the tutor used first", () => {
  const child = sitting();
  child.say(`check my story:\n${OPENING}`);
  const told = withTutorsWords(child.scene.tasks[0], 'I like "the wind was howling". Was it as black as spilt ink?');
  expect(countBorrowed(told)).toBe(0);
  expect(countBorrowed(withDraft(told, `${OPENING} The sea looked as black as spilt ink.`))).toBe(5);
});

it.each([
  ["It is bad.", "instead of it is bad: The word shows his guilt.", "The word shows his guilt.", "redraft"],
  ["It is bad.", "instead of it is bad: The word shows his deep guilt.", "The word shows his deep guilt.", null],
  ["Je suis douze ans.", "avoir? so j'ai douze ans", "j'ai douze ans", "redraft"],
  ["Je suis douze ans.", "oh ok j'ai douze ans", "j'ai douze ans", "redraft"],
  ["He feared the dark.", "He feared one thing: the dark.", "He feared one thing: the dark.", "redraft"],
  ["He ran home fast.", "So he ran home.", "So he ran home.", "redraft"],
])("mends %j with only the writing in %j", (before, message, after, move) => {
  const child = sitting();
  child.say(`check my story:\n${OPENING} ${before}`);
  child.say(message, move ? { move } : undefined);
  expect(latestDraft(child.scene.tasks[0])).toBe(`${OPENING} ${after}`);
});

it("says that a finished piece is short, without asking for more", () => {
  const child = sitting();
  child.say("i have to write a story about a lighthouse, 300 words");
  child.say(OPENING);
  expect(child.say("im done").text).toContain("The task asks for about 300. Yours is 264 under.");
});

describe("a question on a passage", () => {
  const passage = `${OPENING}\n\n${ENDING}`.replace("How many more could there be? ", "");
  const question = "Find and copy the words that tell you where the bulb was kept.";

  it.each(["spare", "i think its spare"])("for one word takes %j, and no copied phrase", (word) => {
    const statement = "Find and copy a word that means extra.";
    const child = sitting({ keyFor: () => ({ answer: "spare" }) });
    child.say(passage);
    child.say(statement, { move: "new_task", subject: "english", problems: [{ statement }] });
    expect(child.say("the spare bulb").text).toContain("just one word");
    expect(child.say(word).plan.mark).toBe("right");
  });

  it("is hinted by where to look, and its phrase is kept back", () => {
    const child = sitting({ keyFor: () => ({ answer: "under a pile of ropes" }) });
    child.say(passage);
    child.say(question, { move: "new_task", subject: "english", problems: [{ statement: question }] });
    const hint = child.press("Hint").text;
    expect(hint).toContain("paragraph 2");
    expect(hint).not.toContain("ropes");
    expect(child.say("under a pile of ropes").plan.mark).toBe("right");
  });
});

describe("an answer in words", () => {
  function asked(subject, statement, key, verdict) {
    const child = sitting({ keyFor: () => key, opinionOn: () => ({ verdict, missing: null }) });
    child.say(statement, { move: "new_task", subject, problems: [{ statement }] });
    return (text) => child.say(text, { move: "answer", subject, quote: text }).plan.mark;
  }

  it.each([
    ["translate: my sister is small", "ma sœur est petite", "ma sœur est petit"],
    ["put in the passé composé: elle (aller) au cinéma", "elle est allée au cinéma", "elle a allé au cinéma"],
    ["perfect tense of ich spiele Tennis", "ich habe Tennis gespielt", "ich habe gespielt Tennis"],
  ])("to %j needs its endings and its order", (statement, answer, nearly) => {
    const mark = asked("languages", statement, { answer }, "not_yet");
    expect([mark(nearly), mark(answer)]).toEqual(["wrong", "right"]);
  });

  it.each(["songs so they dont give up", "what they needed was cheering up"])("may be %j", (text) => {
    const key = { answer: "morale", points: ["Music keeps up morale."] };
    expect(asked("english", "Why did he keep the banjo?", key, "right")(text)).toBe("right");
  });
});
