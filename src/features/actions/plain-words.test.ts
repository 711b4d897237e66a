import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { freshDatabase } from "../../../test/support/database.ts";
import { visibleText } from "../../domain/cards.ts";
import { privateChat } from "../../domain/messages.ts";
import { replaceEvents } from "../../store/events.ts";
import { findFamily, insertFamily, insertPerson } from "../../store/families.ts";
import { openStore } from "../../store/open.ts";
import { calendar } from "../calendar/feature.ts";
import { chores } from "../chores/feature.ts";
import { portfolio } from "../portfolio/feature.ts";
import { previewOf } from "./cards.ts";
import { listProposals } from "./decide.ts";

const WEDNESDAY = new Date("2026-03-11T12:00Z");
const ACTIVITIES = [calendar, chores, portfolio].flatMap(({ activities }) => activities);
let database = null;
let store = null;

beforeAll(async () => {
  database = await freshDatabase();
  store = await openStore(database);
});
afterAll(() => store.close().then(database.remove));

/** What comes of one message, in a new family with piano on Monday: the proposal, the reply, or null if unclaimed. */
async function outcomeOf(text, role = "child") {
  const { db } = store;
  const familyId = await insertFamily(db, { country: "GB", timeZone: "Europe/London" }, WEDNESDAY);
  const mia = await insertPerson(db, { familyId, role: "child", name: "Mia", age: 9 }, WEDNESDAY);
  const ana = await insertPerson(db, { familyId, role: "parent", name: "Ana", age: null }, WEDNESDAY);
  const piano = { title: "Piano exam", day: "2026-03-16", lastDay: null, time: "16:00", weekly: false, skipped: [] };
  await replaceEvents(db, familyId, [], [{ ...piano, id: familyId, childId: mia.id, isReminder: false, origin: null }]);
  const ctx = { db, clock: { now: () => WEDNESDAY }, channels: { names: [] } };
  const family = await findFamily(db, familyId);
  const person = role === "child" ? mia : ana;
  const caller = { conversationId: "chat", sessionId: "session" };
  const request = {
    ctx,
    person,
    family,
    language: "en",
    address: privateChat("web", "1"),
    text,
    attachments: [],
    caller,
  };
  for (const activity of ACTIVITIES.filter(({ roles }) => roles.includes(role))) {
    const claim = await activity.claim(request);
    if (!claim) continue;
    let card = null;
    const commit = async (work) => {
      card = await work(ctx);
    };
    await claim.respond({ ...request, commit });
    const [proposal] = await listProposals(ctx, family, "waiting");
    return proposal ? `${proposal.kind} ${previewOf(proposal, "en").text}` : visibleText(card).join("\n");
  }
  return null;
}

describe("plain words, with no model", () => {
  it.each([
    ["my science test is on Friday", "calendar_add Science test: Friday 13 March 2026"],
    ["Hi! I’ve got a spelling test tomorrow 😬", "calendar_add Spelling test: Thursday 12 March"],
    ["my history essay is due on 20/3", "calendar_add History essay due: Friday 20 March"],
    ["maths homework due monday", "calendar_add Maths homework due: Monday 16 March"],
    ["on Friday we have a school trip", "calendar_add School trip: Friday 13 March"],
    ["i have swimming every tuesday at 4", "Swimming: Tuesday 17 March 2026 at 16:00, every week"],
    [
      "can you remind me to pack my PE kit tomorrow at 7am please",
      "⏰ Pack my PE kit: Thursday 12 March 2026 at 07:00",
    ],
    ["remind me at 5pm to read", "⏰ Read: Wednesday 11 March 2026 at 17:00"],
    ["put Gran's birthday on the calendar for 3 April", "Gran's birthday: Friday 3 April"],
    ["add spelling test on Friday", "calendar_add Spelling test: Friday 13 March"],
    ["add sleepover on Saturday", "calendar_add Sleepover: Saturday 14 March"],
    ["add dentist to my calendar", "I need its name and one day"],
    ["my test is next Friday", "Which do you mean?\nFriday 13 March 2026\nFriday 20 March 2026"],
    ["move my piano exam to Thursday", "→ Thursday 12 March 2026 at 16:00"],
    ["my piano exam has been moved to 5pm", "→ Monday 16 March 2026 at 17:00"],
    ["my piano exam is cancelled", "calendar_remove Piano exam"],
    ["my piano exam is on Monday at 4pm", "on the calendar already"],
    ["whats due this week", "Nothing is on the calendar"],
    ["What's due next week?", "Piano exam: Monday 16 March"],
    ["do i have anything on monday", "Piano exam"],
    ["when is my piano exam?", "Piano exam: Monday 16 March"],
    ["tengo examen de ciencias el viernes", "Examen de ciencias: Friday 13 March"],
    ["recuérdame leer cada martes a las 17:00", "Leer: Tuesday 17 March 2026 at 17:00, every week"],
    ["j'ai un contrôle de maths vendredi", "Contrôle de maths: Friday 13 March"],
    ["rappelle-moi de lire chaque mardi à 17h", "Lire: Tuesday 17 March 2026 at 17:00, every week"],
    ["Ich habe am Freitag einen Mathetest", "Mathetest: Friday 13 March"],
    ["Erinnere mich jeden Dienstag um 17 Uhr an Lesen", "Lesen: Tuesday 17 March 2026 at 17:00, every week"],
    ["Was steht nächste Woche an?", "Piano exam"],
    ["can I wash the car for £3?", "chore Wash the car (reward: £3)"],
    ["if I tidy my room can I have 30 minutes of screen time", "Tidy my room (reward: 30 minutes of screen time)"],
    ["can i get 50p for feeding the cat", "Feeding the cat (reward: 50p)"],
    ["¿Puedo lavar el coche por 3 €?", "Lavar el coche (reward: 3 €)"],
    ["Je peux laver la voiture pour 3 euros ?", "Laver la voiture (reward: 3 euros)"],
    ["Darf ich für 3 Euro das Auto waschen?", "Das Auto waschen (reward: 3 Euro)"],
    ["put my poem in my portfolio:\nThe sea is grey", "portfolio Poem"],
  ])("understands a child's %j", async (text, expected) => {
    expect(await outcomeOf(text)).toContain(expected);
  });

  it.each([
    ["Mia has a dentist appointment on Friday at 3pm", "Dentist appointment: Friday 13 March 2026 at 15:00"],
    ["Mia's spelling test is on Friday", "calendar_add Spelling test: Friday 13 March"],
    ["remind Mia to practise tomorrow at 5pm", "⏰ Practise: Thursday 12 March"],
    ["add spelling test on Friday", "calendar_add Spelling test: Friday 13 March"],
    ["move Mia's piano exam to Friday", "calendar_move"],
    ["what does Mia have next week?", "Piano exam"],
  ])("understands a parent's %j", async (text, expected) => {
    expect(await outcomeOf(text, "parent")).toContain(expected);
  });

  it.each([
    "what is 3/4 of 12",
    "my homework is 3/4",
    "Sam's test is on Friday, how many days is that?",
    "Sam's test is on Friday",
    "Sam has a test on Friday",
    "my test is on Friday, how many days is that?",
    "I have a test tomorrow can you help me",
    "I have maths homework today",
    "I'm scared about the test tomorrow",
    "help with homework due tomorrow",
    "I don't have a test on Friday",
    "a car wash costs £3. How much do 4 cost?",
    "can I wash 4 cars for £3 each",
    "can I use a table for 12",
    "if I wash the car for £3 how much do I have",
    "remove the brackets",
    "add 3 days to Friday",
    "add two weeks on Friday",
    "add 1/2 to 3/4",
    "move my science test from Tuesday to Thursday",
    "move the decimal point to the left",
    "remind me how to add fractions",
    "when is the battle of Hastings",
    "what's on the moon",
    "what is happening in chapter 3",
    "what is due process",
    "the play is set in March",
    "translate: I have a test on Friday",
  ])("leaves %j to the tutor", async (text) => {
    expect(await outcomeOf(text)).toBeNull();
  });
});
