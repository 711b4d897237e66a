import { startDiscord } from "../emulators/discord/index.ts";
import { matches } from "../emulators/platform.ts";
import { startTelegram } from "../emulators/telegram/index.ts";
import { startWebPlatform } from "../emulators/web/index.ts";

// What people do in a chat. Nothing here reaches into the product, so it also serves tests of the built command.

export function startPlatform(channel, webUrl, options = {}) {
  if (channel === "web") return startWebPlatform(webUrl);
  return channel === "telegram" ? startTelegram(options) : startDiscord(options);
}

/** Says something and gives the first reply that matches. What had arrived before is no reply to it. */
export async function ask(user, text, match = () => true) {
  const before = user.received.length;
  await user.say(text);
  const isReply = (message) => user.received.includes(message, before) && matches(message, match);
  return user.next(Object.assign(isReply, { toString: () => String(match) }));
}

export function codeIn(message) {
  return /\/start (\w+)/.exec(message.text)[1];
}

export async function join(user, code, role) {
  await ask(user, `/start ${code}`, /Hintling/);
  // The test alert, in whichever language the family has.
  if (role !== "child") await user.next(({ buttons }) => buttons.length > 0);
  return user;
}

export async function addChild(parent, user, { name, age, level }) {
  const code = codeIn(await ask(parent, `/addchild ${name} ${age}`, "/start"));
  await Promise.all([join(user, code, "child"), level && ask(parent, `/level ${name} ${level}`, level)]);
  return user;
}

export async function addParent(parent, user, name, role) {
  return join(user, codeIn(await ask(parent, `/add${role} ${name}`, "/start")), role);
}

/** All that a person could have read, buttons and folded text included. */
export function everythingSeenBy(user) {
  return user.received
    .flatMap(({ text, folded, buttons }) => [text, folded, ...buttons.map(({ label }) => label)])
    .join("\n");
}
