import { button, type Card } from "../../domain/cards.ts";
import { PlainError } from "../../domain/errors.ts";
import { type Child, childrenOf, type Family, type Person, sameName } from "../../domain/family.ts";
import type { Language } from "../../domain/language.ts";
import type { Role } from "../../domain/people.ts";
import { heard, type Phrase, phrase, say } from "../../domain/words.ts";
import { accountsOf } from "../../store/accounts.ts";
import { insertPerson } from "../../store/families.ts";
import { cardsSentTo } from "../../store/traces.ts";
import type { Context } from "../context.ts";
import type { Command, Request } from "../feature.ts";
import { OLDEST, YOUNGEST } from "../settings/ages.ts";
import { childNamed, LONGEST_NAME, tidyName } from "./names.ts";
import { invite } from "./pairing.ts";

/** "9", "age 9", "(9)", "9yo", "9 years old". */
const AGE = new RegExp(
  String.raw`[\s,(]*(?:(?<!\p{L})(?:${heard("heard-age-before").join("|")})\s+)?(?<![\p{L}\d.])(\d{1,3})` +
    String.raw`\s*(?:${heard("heard-age-after").join("|")})?(?![\p{L}\d])[\s,.)]*`,
  "iu",
);

async function invitationCard(tx: Context, person: Person, opening: Phrase, language: Language): Promise<Card> {
  const { code, link } = await invite(tx, person);
  const isWebOnly = tx.channels.names.every((name) => name === "web");
  return {
    text: say(language, isWebOnly ? "invite-card-web" : "invite-card", { opening, code }),
    link: { label: say(language, "invite-link"), url: link },
    concerns: [person.id],
  };
}

function readNameAndAge(text: string): { name: string; age: number } {
  const line = text.replace(/\s+/g, " ").trim();
  const age = line.length <= 2 * LONGEST_NAME ? AGE.exec(line) : null;
  const name = age ? line.replace(age[0], " ").trim() : "";
  if (!age || !/\p{L}/u.test(name) || /\d/.test(name) || [...name].length > LONGEST_NAME) {
    throw new PlainError(phrase("invite-child-unreadable"));
  }
  if (Number(age[1]) < YOUNGEST || Number(age[1]) > OLDEST) {
    throw new PlainError(
      phrase("invite-child-out-of-range", { youngest: YOUNGEST, oldest: OLDEST, age: Number(age[1]) }),
    );
  }
  return { name: tidyName(name), age: Number(age[1]) };
}

/** Adding a child twice changes nothing. Another age may be a slip, so it is only offered. */
async function knownChildCard(tx: Context, child: Child, age: number, language: Language): Promise<Card> {
  const { id, name } = child;
  const card = await invitationCard(tx, child, phrase("invite-child-known", { name, age: child.age }), language);
  if (age === child.age) return card;
  const change = button(say(language, "invite-change-age", { age }), "set", "age", id, age);
  return { ...card, text: `${say(language, "invite-age-kept", { name, age })}\n\n${card.text}`, buttons: [[change]] };
}

export const addChild: Command = {
  name: "addchild",
  usage: phrase("invite-name-and-age"),
  description: phrase("invite-child-command"),
  roles: ["parent"],
  async run(request) {
    const { family } = request;
    const { name, age } = readNameAndAge(request.text);
    const known = childrenOf(family).find((child) => sameName(child.name, name));
    await request.commit(async (tx) => {
      if (known) return knownChildCard(tx, known, age, request.language);
      const child = await insertPerson(tx.db, { familyId: family.id, role: "child", name, age }, tx.clock.now());
      const opening = phrase("invite-child-added", { name, age });
      return invitationCard(tx, child, opening, request.language);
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

function inviteAdult(request: Request, role: Exclude<Role, "child">, opening: Phrase): Promise<void> {
  const { family } = request;
  const name = tidyName(request.text);
  return request.commit(async (tx) => {
    // Two people who shared a place would share a role and a chat, so only one kept for this name is used again.
    const kept = await stillInvited(tx, family, name);
    const adult =
      kept?.role === role
        ? kept
        : await insertPerson(tx.db, { familyId: family.id, role, name, age: null }, tx.clock.now());
    return invitationCard(tx, adult, opening, request.language);
  });
}

export const addParent: Command = {
  name: "addparent",
  usage: phrase("invite-optional-name"),
  description: phrase("invite-parent-command"),
  roles: ["parent"],
  run: (request) => inviteAdult(request, "parent", phrase("invite-parent")),
};

export const addAdult: Command = {
  name: "addadult",
  usage: phrase("invite-optional-name"),
  description: phrase("invite-adult-command"),
  roles: ["parent"],
  run: (request) => inviteAdult(request, "adult", phrase("invite-adult")),
};

async function pairableNamed(ctx: Context, family: Family, name: string): Promise<Person> {
  const named = family.people.filter((one) => sameName(one.name, name));
  if (named.length === 0 || named.some(({ role }) => role === "child")) return childNamed(family, name);
  const invited = await stillInvited(ctx, family, name);
  if (invited) return invited;
  throw new PlainError(phrase("invite-already-joined", { name }));
}

export const pair: Command = {
  name: "pair",
  usage: phrase("invite-optional-name"),
  description: phrase("invite-pair-command"),
  roles: ["parent", "adult"],
  async run(request) {
    const { ctx, person, family, text } = request;
    // A parent needs no name for themselves, so one that they share with a child means the child.
    const isOwnName = sameName(text, person.name) && !childrenOf(family).some(({ name }) => sameName(name, text));
    const forOther = text !== "" && person.role === "parent" && !isOwnName;
    const owner = forOther ? await pairableNamed(ctx, family, tidyName(text)) : person;
    const opening = forOther ? phrase("invite-pair-other", { name: owner.name }) : phrase("invite-pair-self");
    await request.commit((tx) => invitationCard(tx, owner, opening, request.language));
  },
};
