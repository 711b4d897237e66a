import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { freshDatabase } from "../../../test/support/database.ts";
import { visibleText } from "../../domain/cards.ts";
import { privateChat } from "../../domain/messages.ts";
import { replaceEvents } from "../../store/events.ts";
import { findFamily, insertFamily, insertPerson } from "../../store/families.ts";
import { openStore } from "../../store/open.ts";
import { previewOf } from "../actions/cards.ts";
import { listProposals } from "../actions/decide.ts";
import { nameOf } from "../actions/lists.ts";
import { chores } from "../chores/feature.ts";
import { calendar } from "./feature.ts";

const WEDNESDAY = new Date("2027-01-13T12:00Z");
const SAMS_EVENTS = [
  { title: "Science test", day: "2027-01-19" },
  { title: "Maths test", day: "2027-01-25" },
  { title: "Swimming", day: "2027-01-07", weekly: true },
];
let database = null;
let store = null;

beforeAll(async () => {
  database = await freshDatabase();
  store = await openStore(database);
});
afterAll(() => store.close().then(database.remove));

/** The proposal, with whose it is, or the reply that one message gets in a new family. */
async function outcomeOf(speaker, message) {
  const { db } = store;
  const familyId = await insertFamily(db, { country: "GB", timeZone: "Europe/London" }, WEDNESDAY);
  const people = { Ana: await insertPerson(db, { familyId, role: "parent", name: "Ana", age: null }, WEDNESDAY) };
  for (const name of ["Sam", "Kit", "April", "Will"]) {
    people[name] = await insertPerson(db, { familyId, role: "child", name, age: 9 }, WEDNESDAY);
  }
  const plain = {
    childId: people.Sam.id,
    lastDay: null,
    time: null,
    endTime: null,
    weekly: false,
    skipped: [],
    isReminder: false,
    origin: null,
  };
  await replaceEvents(
    db,
    familyId,
    [],
    SAMS_EVENTS.map((event) => ({ ...plain, ...event, id: familyId + event.title })),
  );
  const ctx = { db, clock: { now: () => WEDNESDAY }, channels: { names: [] } };
  const family = await findFamily(db, familyId);
  const [, name, text] = /^(?:\/(\w+) )?(.*)/.exec(message);
  let card = { text: "unclaimed" };
  const commit = async (work) => {
    card = await work(ctx);
  };
  const request = {
    ctx,
    family,
    person: people[speaker],
    language: "en",
    address: privateChat("web", "1"),
    text,
    attachments: [],
    commit,
  };
  if (name) await [...calendar.commands, ...chores.commands].find((command) => command.name === name).run(request);
  else await (await calendar.activities.at(-1).claim(request))?.respond(request);
  const [proposal] = await listProposals(ctx, family, "waiting");
  const outcome = proposal
    ? `${nameOf(family, proposal.childId) ?? "All"}: ${previewOf(proposal, "en").text}`
    : visibleText(card).join("\n");
  return outcome.replace(/ 2027/g, "");
}

describe("moving from one day to another", () => {
  it.each([
    ["Sam", "move my science test from Tuesday to Thursday"],
    ["Sam", "my science test has moved from Tuesday to Thursday"],
    ["Sam", "move my test on Tuesday to Thursday"],
    ["Sam", "cambia mi science test del martes al jueves"],
    ["Ana", "move the science test from Tue to Thu"],
    ["Ana", "/calendar move science test from Tuesday to Thursday"],
    ["Ana", "/calendar move test from 19 January to 21 January"],
    ["Ana", "/calendar move test from 19 jan to 21 jan"],
    ["Ana", "/calendar move test from 19/1 to 21/1"],
    ["Ana", "/calendar move test from the 19th to the 21st"],
    ["Ana", "/calendar move science test from 25 to 21 January"],
  ])("understands %s's %j", async (speaker, text) => {
    expect(await outcomeOf(speaker, text)).toBe("Sam: Science test: Tuesday 19 January → Thursday 21 January");
  });

  it.each([
    ["test from 25 January to 20 January", "Maths test: Monday 25 January → Wednesday 20 January"],
    ["science test from 2pm to 3pm", "→ Tuesday 19 January at 15:00"],
    ["science test to 1 to 3 February", "→ Monday 1 February to Wednesday 3 February"],
    ["science test from Tuesday to Monday", "Which do you mean?\nMonday 18 January\nMonday 25 January"],
    ["swimming from 21 January to Friday", "Just once · Friday 22 January\nEvery week · Friday 15 January"],
  ])("moves %j", async (words, expected) => {
    expect(await outcomeOf("Ana", `/calendar move ${words}`)).toContain(expected);
  });
});

describe("removing from a repeat", () => {
  it.each([
    ["Sam", "my swimming on Thursday is cancelled", "Just once · Swimming: Thursday 14 January\nEvery week"],
    ["Sam", "swimming is cancelled tomorrow", "Just once · Swimming: Thursday 14 January\nEvery week"],
    ["Ana", "/calendar remove Sam swimming 21 January", "Just once · Sam, Swimming: Thursday 21 January\nEvery week"],
    ["Ana", "/calendar remove swimming every Thursday", "Sam: Swimming: Thursday 7 January, every week"],
    ["Ana", "/calendar remove swimming 22 January", "can't find that"],
  ])("does not guess how much %s means by %j", async (speaker, text, expected) => {
    expect(await outcomeOf(speaker, text)).toContain(expected);
  });
});

describe("adding with an end", () => {
  it.each([
    ["drama club every Monday until 29 March", "All: Drama club: Monday 18 January, every week until Monday 29 March"],
    ["sleepover Friday to Sunday", "All: Sleepover: Friday 15 January to Sunday 17 January"],
    ["Kit camp from Monday to Wednesday", "Kit: Camp: Monday 18 January to Wednesday 20 January"],
    ["Sam swimming every Thursday until 4 March", "→ Thursday 7 January, every week until Thursday 4 March"],
    ["camp 25 January to 20 January", "a later last day"],
    ["drama every Monday until half term", "a later last day"],
  ])("keeps or asks for the end of %j", async (words, expected) => {
    expect(await outcomeOf("Ana", `/calendar add ${words}`)).toContain(expected);
  });
});

describe("a title with a word about time in it", () => {
  it.each([
    ["parents' evening on 3 March", "Parents' evening: Wednesday 3 March"],
    ["coffee morning Friday", "Coffee morning: Friday 15 January"],
    ["coffee morning on Friday morning at 8", "Coffee morning: Friday 15 January at 08:00"],
    ["Pancake Tuesday 9 Feb", "Pancake Tuesday: Tuesday 9 February"],
    ["Wacky Wednesday on 3 March", "Wacky Wednesday: Wednesday 3 March"],
    ["quiz night tomorrow at 7pm", "Quiz night: Thursday 14 January at 19:00"],
    ["May half term 31 May to 4 June", "May half term: Monday 31 May to Friday 4 June"],
    ["Good Friday service on 26 March", "Good Friday service: Friday 26 March"],
    ["Friday night football on 12 March", "Friday night football: Friday 12 March"],
    ["after school club every Monday", "After school club: Monday 18 January, every week"],
    ["Saturday school on Friday", "Saturday school: Friday 15 January"],
    ["scout weekend 5 to 7 March", "Scout weekend: Friday 5 March to Sunday 7 March"],
    ["camp until Friday", "Camp: Wednesday 13 January to Friday 15 January"],
    ["disco on Friday from 4pm to 7pm", "Disco: Friday 15 January at 16:00–19:00"],
    ["disco Friday 4-7pm", "Disco: Friday 15 January at 16:00–19:00"],
    ["dentist Tuesday the 9th of March", "Dentist: Tuesday 9 March"],
  ])("keeps %j whole", async (words, expected) => {
    expect(await outcomeOf("Sam", `/calendar add ${words}`)).toBe(`Sam: ${expected}`);
  });
});

describe("asking for some days", () => {
  it.each([
    ["June", /^Coming up:\n• Swimming: Thursday 3 June[\s\S]*24 June[^•]*$/],
    ["next month", /^Coming up:\n• Swimming: Thursday 4 February[\s\S]*25 February[^•]*$/],
    ["Kit next week", /^Nothing is on/],
    ["maths", /^Coming up:\n• Maths test[^•]*$/],
    ["whenever", /^I found nothing called that/],
  ])("shows just %j", async (words, expected) => {
    expect(await outcomeOf("Ana", `/calendar ${words}`)).toMatch(expected);
  });
});

describe("a name that is also a word", () => {
  it.each([
    ["remind Sam to pack PE kit on 14 January at 8pm", "Sam: ⏰ Pack PE kit"],
    ["remind will to call Sam tomorrow at 8pm", "Will: ⏰ Call Sam"],
    ["/calendar add wash PE Kit on Friday", "All: Wash PE Kit"],
    ["/calendar add dentist on April 5", "All: Dentist"],
    ["/calendar add dentist for April on 5 April", "April: Dentist"],
    ["/calendar add Easter break March 29 - April 9", "All: Easter break: Monday 29 March to Friday 9 April"],
    ["/calendar add we will visit grandma on Sunday", "All: We will visit grandma"],
    ["/calendar Will dentist on Friday", "Will: Dentist"],
    ["add kit's party on Friday", "Kit: Party"],
    ["/chore rake leaves, I will pay $2", "Whose chore is it?"],
    ["/chore Will rake leaves, I will pay $2", "Will: Rake leaves (reward: $2)"],
  ])("finds whose %j is", async (text, expected) => {
    expect(await outcomeOf("Ana", text)).toContain(expected);
  });
});
