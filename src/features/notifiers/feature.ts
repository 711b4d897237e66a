import { button, type Card } from "../../domain/cards.ts";
import { PlainError } from "../../domain/errors.ts";
import { type Adult, sameName } from "../../domain/family.ts";
import { heard, phrase, say } from "../../domain/words.ts";
import type { Context } from "../context.ts";
import type { Feature, Request } from "../feature.ts";
import { notifiersOf } from "./pings.ts";
import { addEmail, addNtfy, maySetUp, removeNotifiers, type SetUp, testNotifiers } from "./set-up.ts";

const WISHES = ["ntfy", "test", "off"] as const;

function wishIn(word: string): (typeof WISHES)[number] | undefined {
  return WISHES.find((wish) => heard(`heard-notify-${wish}`).some((known) => sameName(known, word)));
}

async function ownerNamed(tx: Context, { family, person }: Request, name: string): Promise<Adult> {
  const named = name === "" ? person : family.people.find((one) => one.role !== "child" && sameName(one.name, name));
  if (!named || named.role === "child") throw new PlainError(phrase("notify-unknown-adult", { name }));
  if (!(await maySetUp(tx, person, named))) throw new PlainError(phrase("notify-their-own", { name: named.name }));
  return named;
}

async function overview(tx: Context, { owner }: SetUp, { language }: Request): Promise<Card> {
  const listed = (await notifiersOf(tx, owner)).map(
    ({ channel, name }) => `${say(language, `channel-${channel}`)} (${name})`,
  );
  const now = listed.length > 0 ? phrase("notify-some", { list: listed.join(", ") }) : phrase("notify-none");
  const choices = listed.length > 0 ? WISHES : (["ntfy"] as const);
  return {
    text: say(language, "notify-overview", { now }),
    buttons: choices.map((wish) => [button(say(language, `notify-button-${wish}`), "notify", wish)]),
  };
}

/** `[NAME] ntfy|ADDRESS|test|off`, in any order. */
async function carryOut(tx: Context, request: Request, text: string): Promise<Card | undefined> {
  const { family, person: asker, language } = request;
  if (asker.role === "child") return undefined;
  const words = text
    .split(/[\s,<>]+/)
    .filter((word) => word !== "" && !heard("heard-notify-filler").includes(word.toLowerCase()));
  const address = words.find((word) => word.includes("@"));
  const wish = words.map(wishIn).find(Boolean);
  if (!address && !wish) return overview(tx, { family, asker, owner: asker }, request);

  const name = words.filter((word) => word !== address && !wishIn(word)).join(" ");
  const setUp = { family, asker, owner: await ownerNamed(tx, request, name) };
  if (wish === "off") {
    await removeNotifiers(tx, setUp);
    return { text: say(language, "notify-removed") };
  }
  if (address) return addEmail(tx, setUp, address.replace(/^mailto:|\.$/gi, ""));
  if (wish === "ntfy") return addNtfy(tx, setUp);
  await testNotifiers(tx, setUp);
  return { text: say(language, "notify-test-sent") };
}

export const notifiers: Feature = {
  commands: [
    {
      name: "notify",
      usage: phrase("notify-usage"),
      description: phrase("notify-command"),
      roles: ["parent", "adult"],
      run: (request) => request.commit((tx) => carryOut(tx, request, request.text)),
    },
  ],
  presses: [
    {
      verb: "notify",
      roles: ["parent", "adult"],
      run: (request, [wish = ""]) => request.commit((tx) => carryOut(tx, request, wish)),
    },
  ],
};
