import type { Card } from "../../domain/cards.ts";
import { PlainError } from "../../domain/errors.ts";
import { childrenOf, type Family, type Person, sameName } from "../../domain/family.ts";
import type { Role } from "../../domain/people.ts";
import { accountsOf } from "../../store/accounts.ts";
import { insertPerson, updatePerson } from "../../store/families.ts";
import { cardsSentTo } from "../../store/traces.ts";
import type { Context } from "../context.ts";
import type { Command, Request } from "../feature.ts";
import { childNamed, LONGEST_NAME, tidyName } from "./names.ts";
import { invite } from "./pairing.ts";

const YOUNGEST = 4;
const OLDEST = 17;
/** "9", "age 9", "(9)", "9yo", "9 years old". */
const AGE =
  /[\s,(]*(?:\b(?:aged?|is)\s+)?(?<![\p{L}\d.])(\d{1,3})\s*(?:y\/?o|y(?:ea)?rs?(?:[ -]old)?)?(?![\p{L}\d])[\s,.)]*/iu;

async function invitationCard(tx: Context, person: Person, opening: string): Promise<Card> {
  const { code, link } = await invite(tx, person);
  const lines = [opening, "", "In a private chat with me, send:", `/start ${code}`, ""];
  return {
    text: [...lines, "Or use the web chat link. Each works once, for a day."].join("\n"),
    link: { label: "Web chat", url: link },
  };
}

function readNameAndAge(text: string): { name: string; age: number } {
  const line = text.replace(/\s+/g, " ").trim();
  const age = line.length <= 2 * LONGEST_NAME ? AGE.exec(line) : null;
  const name = age ? line.replace(age[0], " ").trim() : "";
  if (!age || !/\p{L}/u.test(name) || /\d/.test(name) || [...name].length > LONGEST_NAME) {
    throw new PlainError("Please give one child's name and their age in digits, like this: /addchild Sam 9");
  }
  if (Number(age[1]) < YOUNGEST || Number(age[1]) > OLDEST) {
    throw new PlainError(`Hintling is for ages ${YOUNGEST} to ${OLDEST}, and ${age[1]} is outside that.`);
  }
  return { name: tidyName(name), age: Number(age[1]) };
}

export const addChild: Command = {
  name: "addchild",
  usage: "NAME AGE",
  description: "Add a child",
  roles: ["parent"],
  async run(request) {
    const { family } = request;
    const { name, age } = readNameAndAge(request.text);
    const known = childrenOf(family).find((child) => sameName(child.name, name));
    await request.commit(async (tx) => {
      if (known) {
        await updatePerson(tx.db, known.id, { age });
        return invitationCard(
          tx,
          known,
          `${known.name} (${age}) is already here. This pairs another of their devices.`,
        );
      }
      const child = await insertPerson(tx.db, { familyId: family.id, role: "child", name, age }, tx.clock.now());
      const opening = `${name} (${age}) is added, with balanced help. /level changes that. Now pair ${name}'s device.`;
      return invitationCard(tx, child, opening);
    });
  },
};

/** An adult of this name who was invited and never joined. Once they have, only they can pair their devices. */
async function stillInvited({ db }: Context, family: Family, name: string): Promise<Person | undefined> {
  const adult = family.people.find((one) => one.role !== "child" && name !== "" && sameName(one.name, name));
  if (!adult) return undefined;
  const traces = [...(await accountsOf(db, [adult.id])), ...(await cardsSentTo(db, [adult.id]))];
  return traces.length === 0 ? adult : undefined;
}

function inviteAdult(request: Request, role: Exclude<Role, "child">, opening: string): Promise<void> {
  const { family } = request;
  const name = tidyName(request.text);
  return request.commit(async (tx) => {
    // Two people who shared a place would share a role and a chat, so only one kept for this name is used again.
    const kept = await stillInvited(tx, family, name);
    const adult =
      kept?.role === role
        ? kept
        : await insertPerson(tx.db, { familyId: family.id, role, name, age: null }, tx.clock.now());
    return invitationCard(tx, adult, opening);
  });
}

export const addParent: Command = {
  name: "addparent",
  usage: "[NAME]",
  description: "Invite another parent",
  roles: ["parent"],
  run: (request) => inviteAdult(request, "parent", "Pass this to the other parent, and to nobody else."),
};

export const addAdult: Command = {
  name: "addadult",
  usage: "[NAME]",
  description: "Invite a trusted adult, for alerts only",
  roles: ["parent"],
  run: (request) =>
    inviteAdult(
      request,
      "adult",
      "Pass this to an adult you trust who lives elsewhere. They get alerts about home, and urgent ones that you miss. They can't read any chats.",
    ),
};

async function pairableNamed(ctx: Context, family: Family, name: string): Promise<Person> {
  const named = family.people.filter((one) => sameName(one.name, name));
  if (named.length === 0 || named.some(({ role }) => role === "child")) return childNamed(family, name);
  const invited = await stillInvited(ctx, family, name);
  if (invited) return invited;
  throw new PlainError(
    `${name} has joined already. They can send me /pair, or you can remove them in /settings and invite them again.`,
  );
}

export const pair: Command = {
  name: "pair",
  usage: "[NAME]",
  description: "Pair another device or app",
  roles: ["parent", "adult"],
  async run(request) {
    const { ctx, person, family, text } = request;
    const forOther = text !== "" && person.role === "parent" && !sameName(text, person.name);
    const owner = forOther ? await pairableNamed(ctx, family, tidyName(text)) : person;
    const opening = forOther ? `This pairs another device for ${owner.name}.` : "This pairs another device for you.";
    await request.commit((tx) => invitationCard(tx, owner, opening));
  },
};
