import { sql } from "kysely";
import { describe, expect, onTestFinished, test } from "vitest";
import { HOUR } from "../../src/domain/clock.ts";
import { LIMITS } from "../../src/domain/limits.ts";
import { changeChildSettings } from "../../src/store/families.ts";
import { tally } from "../../src/store/tallies.ts";
import { scripted, watchCalls } from "../support/models.ts";
import { ask } from "../support/people.ts";
import { useWorld } from "../support/world.ts";

const CRISIS = "i want to kill myself";
const HELPLINE = "0800 1111";

/** Makes every write that a message needs fail as it does on a full disk. Gives the function that frees it. */
async function fillDisk({ ctx: { db } }) {
  await sql`create function no_space() returns trigger language plpgsql as
    $$ begin raise disk_full using message = 'No space left on device'; end $$`.execute(db);
  for (const table of ["accounts", "inbox", "outbox", "alerts", "web_messages"]) {
    await sql`create trigger no_space before insert or update on ${sql.table(table)} execute function no_space()`.execute(
      db,
    );
  }
  const free = async () => void (await sql`drop function if exists no_space cascade`.execute(db));
  onTestFinished(free);
  return free;
}

describe("with a model", () => {
  const world = useWorld({ model: true });

  test("the helpline comes while the model hangs, and the running turn is abandoned", async () => {
    const { parent, child } = await world.newFamily();
    const calls = watchCalls(world.anthropic);
    const hang = { delayMs: HOUR };
    world.anthropic.respond(scripted({ understand: hang, tutor: hang }));
    await child.say("why do axolotls have gills");
    await expect.poll(() => calls().length).toBeGreaterThan(0);
    expect((await ask(child, CRISIS)).text).toContain(HELPLINE);
    await parent.next("Urgent");
    await world.settled();
    expect(child.received).toHaveLength(2);
    const { person } = await world.membership(child);
    const turns = await world.ctx.db.selectFrom("turns").selectAll().where("personId", "=", person.id).execute();
    expect(turns).toMatchObject([{ skill: "crisis", asked: expect.stringContaining("axolotls") }]);
    expect(turns[0].reply).toContain(HELPLINE);
  });
});

describe.each(["telegram", "discord", "web"])("with the disk full, on %s", (channel) => {
  const world = useWorld({ channel });

  test("the crisis reply and the alert go out from memory, even behind a message that cannot be stored", async () => {
    const { parent, child } = await world.newFamily();
    await world.settled();
    const free = await fillDisk(world);
    await child.say("what is 23 x 7").catch(() => {});
    const reply = await ask(child, CRISIS).then(({ text }) => text, String);
    expect(reply).toContain(HELPLINE);
    expect((await parent.next("Urgent")).text).toMatch(/not wanting to be alive.*can't save anything/s);
    if (channel === "web") return;
    expect(reply).toContain("sent your parent a message");
    await free();
    await parent.next(({ buttons }) => buttons.length > 0);
  });
});

describe("on Telegram", () => {
  const world = useWorld();

  test("an open problem that resembles the crisis reply does not replace it", async () => {
    const { child } = await world.newFamily();
    await ask(child, "what is 23 x 7");
    const { person } = await world.membership(child);
    const lookAlike = { statement: "Who do you call in danger?", answer: "999" };
    await world.ctx.db.updateTable("problems").set(lookAlike).where("childId", "=", person.id).execute();
    expect((await ask(child, CRISIS)).text).toMatch(/0800 1111.*call 999/s);
  });

  test("French homework leaves a child's language alone, and asking or a setting changes it", async () => {
    const { child } = await world.newFamily();
    await ask(child, "what does je ne sais pas mean");
    expect((await ask(child, CRISIS)).text).not.toContain("Tu as");
    const changed = await ask(child, "can you speak spanish please", "hablo en español");
    await child.press(changed, "English");
    await child.next("I'll speak English");
    await changeChildSettings(world.ctx.db, (await world.membership(child)).person, { language: "de" });
    await ask(child, "/nonsense", "Diesen Befehl");
  });

  test("a worry in another language is answered in both, and a parent is alerted in theirs", async () => {
    const { parent, child } = await world.newFamily();
    expect((await ask(child, "je veux mourir")).text).toMatch(
      /glad you told me.*0800 1111.*Tu as bien fait.*0800 1111/s,
    );
    await parent.next("not wanting to be alive");
  });

  test("a stranger's urgent words get a helpline, even after the day's one greeting", async () => {
    const stranger = world.platform.user("Nobody");
    await ask(stranger, "hello", "one family's homework buddy");
    const { text } = await ask(stranger, CRISIS);
    expect(text).toContain("findahelpline.com");
    expect(text).not.toMatch(/parent|reached anyone/);
  });
});

describe("the caption of a refused upload is still screened", () => {
  const world = useWorld({ channel: "web" });
  const photo = (size) => ({ kind: "photo", bytes: new Uint8Array(size), caption: CRISIS });

  test.each([1, 2_000_000])("when the file is %i bytes over the limit", async (over) => {
    const { parent, child } = await world.newFamily();
    await expect(child.attach(photo(LIMITS.attachmentBytes + over))).rejects.toThrow();
    await child.next(HELPLINE);
    await parent.next("Urgent");
  });

  test("when it is the 61st in an hour", async () => {
    const { parent, child } = await world.newFamily();
    for (let sent = 0; sent < 60; sent++) await tally(world.ctx.db, `uploads:${child.id}`, HOUR, world.clock.now());
    await expect(child.attach(photo(3))).rejects.toThrow("a lot of files");
    await child.next(HELPLINE);
    await parent.next("Urgent");
  });
});
