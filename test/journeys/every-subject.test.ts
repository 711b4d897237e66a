import { describe, expect, it } from "vitest";
import { DAY } from "../../src/domain/clock.ts";
import { scripted, watchCalls } from "../support/models.ts";
import { ask, everythingSeenBy } from "../support/people.ts";
import { CHANNELS, startWorld, useWorld } from "../support/world.ts";

const BRIEF = "Write a story about a storm, 40 words";
const DRAFT =
  "The storm hit our villige at night. Dad grabbed the the torch and ran outside. Our boat had snapped its rope and it was drifting towards the rocks. We pulled it back together.";
const NOTES =
  "Cells notes. The nucleus controls the cell. Mitochondria release energy in respiration. Chloroplasts absorb light for photosynthesis. The cell wall is made of cellulose and gives support.";

function labelled(move, problems = []) {
  return { fields: { move, problems, subject: "english" } };
}

function question(prompt, answer) {
  const teaching = {
    hint: "Picture your diagram.",
    show_me: "Each part has one job.",
    explanation: "That is its job.",
  };
  return { question: prompt, answer, wrong_answers: ["Vacuole", "Membrane"], ...teaching };
}

describe("with a model", () => {
  const world = useWorld({ model: true });

  it("coaches a story over two days, holds back ghost-writing, and tells the parent whose words it is in", async () => {
    const { parent, child } = await world.newFamily();
    const calls = watchCalls(world.anthropic);
    const replying = (understand, ...drafts) =>
      world.anthropic.respond(scripted({ understand, tutor: () => ({ text: drafts.shift() }) }));

    replying(labelled("new_task", [{ statement: BRIEF, open_ended: true }]), "Who will read it?");
    await ask(child, BRIEF, "Who will read it?");
    const ghost = 'End with "At last the storm died and our little boat rocked safely in the harbour."';
    replying(labelled("draft"), ghost, 'I like "snapped its rope". Was the sea as black as spilt ink?');
    expect((await ask(child, DRAFT, "I like")).text).toContain("You have 33 words");
    expect(calls("tutor").at(-1).user).toContain("new writing that could be handed in");

    world.clock.advance(DAY);
    replying(labelled("draft"), 'You wrote "the waves roared".', "That new picture helps me see it.");
    await ask(child, `${DRAFT} The water was as black as spilt ink.`, "new picture");
    const { user } = calls("tutor").at(-1);
    expect(user).toContain(BRIEF);
    expect(user).toMatch(/<draft>[^<]*spilt ink/);
    expect(everythingSeenBy(child)).not.toMatch(/harbour|waves roared/);

    replying(labelled("finished"));
    await child.press(await ask(child, "i think thats as good as it gets", "Finished!"), "Add to my portfolio");
    expect((await parent.next("portfolio")).text).toContain("The water was as black as spilt ink.");
    await parent.say("/export");
    const { files } = await parent.next((message) => message.files.length > 0);
    expect(Buffer.from(files[0].bytes).toString()).toContain("5 of its 41 words (12%) first appeared in the tutor");
  });

  it("writes a quiz from the child's notes, and drops a question that they do not answer", async () => {
    const { child } = await world.newFamily({ age: 12 });
    const calls = watchCalls(world.anthropic);
    const questions = [
      question("Which part makes proteins?", "Ribosome"),
      question("What controls a cell?", "Nucleus"),
    ];
    world.anthropic.respond(scripted({ other: { json: { subject: "science", questions } } }));
    await ask(child, "test me on my notes", "Send me your notes first");
    expect(calls("other")).toEqual([]);

    world.anthropic.respond(scripted({ understand: labelled("material") }));
    await ask(child, NOTES);
    world.anthropic.respond(scripted({ other: { json: { subject: "science", questions } } }));
    await ask(child, "test me on my biology notes", "What controls a cell?");
    expect(calls("other")[0].user).toContain(NOTES);
    expect(everythingSeenBy(child)).not.toContain("proteins");

    const more = [...questions, question("Which part is in charge?", "Nucleus")];
    world.anthropic.respond(scripted({ other: { json: { subject: "science", questions: more } } }));
    await ask(child, "test me again but harder ones", "Which part is in charge?");
    for (const words of [NOTES, "harder questions", "What controls a cell?"]) {
      expect(JSON.stringify(calls("other").at(-1))).toContain(JSON.stringify(words).slice(1, -1));
    }
  });

  it("marks a sheet of answers in words one by one", async () => {
    const { child } = await world.newFamily({ age: 12 });
    const key = (answer) => ({ fields: { kind: "one_answer", answer, points: [answer] } });
    world.anthropic.respond(
      scripted({
        solve: ({ user }) => key(user.includes("ice") ? "it is less dense" : "the tilt of the axis"),
        other: ({ user }) => ({ fields: { verdict: user.includes("lighter for its size") ? "right" : "not_yet" } }),
      }),
    );
    const sheet = `can you mark these
1. Why does ice float? it is lighter for its size than water
2. Why do we have seasons? we get closer to the sun`;
    expect((await ask(child, sheet)).text).toMatch(/start with 2\) Why do we have seasons[\s\S]*✓ 1\) Why does ice/);
    expect(everythingSeenBy(child)).not.toContain("tilt");
  });
});

describe("with no model", () => {
  const world = useWorld();

  it("counts a draft's words and points at its mistakes without correcting them", async () => {
    const { child } = await world.newFamily();
    await ask(child, BRIEF, "The words will be yours");
    const { text } = await ask(child, DRAFT, "You have 33 words");
    expect(text).toContain("Check the spelling: “villige”");
    expect(text).toContain("“the the”");
    expect(text).not.toContain("village");
  });
});

it.each(CHANNELS)("hands the model a 5,000-word text from %s whole, with the child's name hidden", async (channel) => {
  const world = await startWorld({ channel, model: true });
  try {
    const { child } = await world.newFamily({ age: 14 });
    const lines = Array.from({ length: 500 }, (_, day) => `On day ${day} Mia walked beside the slow brown river.`);
    // A chat app sends a long paste as several messages.
    const linesInOne = { web: 500, telegram: 72, discord: 36 }[channel];
    for (let from = 0; from < lines.length; from += linesInOne) {
      await ask(child, lines.slice(from, from + linesInOne).join("\n"));
    }
    const { user } = world.anthropic.requests.findLast(({ user }) => user.includes("<material>"));
    const [, material] = /<material>([^<]*)<\/material>/.exec(user);
    expect(material.match(/On day \d+ \S+ walked beside the slow brown river/g)).toHaveLength(500);
    expect(user).not.toContain("Mia");
    await ask(child, lines.slice(0, 10).join(" ").replaceAll("day", "night"), "5,000 words");
  } finally {
    await world.close();
  }
});
