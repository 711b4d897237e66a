import { childrenOf, languageOf } from "../../domain/family.ts";
import { digest } from "../../domain/ids.ts";
import { standInFor } from "../../domain/stand-ins.ts";
import type { Caller, Invitee, Refused, Viewer, WebChatPort } from "../../domain/web-chat.ts";
import { signal } from "../../store/db.ts";
import { findFile } from "../../store/files.ts";
import { type Context, transact } from "../context.ts";
import { announceDevice } from "../family/new-device.ts";
import { checkCode, PAIRING_REFUSALS, pairAccount } from "../family/pairing.ts";
import { findLogin, loginsIn, pairDevice, signOut } from "./devices.ts";
import { chatOf, displayed, find, history, hold, post, revise, show } from "./messages.ts";

/** A progress line is not stored: it rides on the signal, after the chat's id and a line break. */
const LONGEST_PROGRESS = 500;

async function viewer(ctx: Context, deviceToken: string | undefined): Promise<Viewer | null> {
  const login = await findLogin(ctx, "chat", deviceToken);
  if (!login) return null;
  const { person, family, device } = login;
  const children = person.role === "parent" ? childrenOf(family) : [];
  return {
    own: chatOf(family, person, person.role === "child" ? device.id : null),
    tryOuts: children.map((child) => chatOf(family, { ...child, id: standInFor(child.id) })),
  };
}

/** When the database fails, a browser is taken to be whose it last was, so that a child's urgent words are still heard. */
function rememberingViewers(ctx: Context): WebChatPort["viewer"] {
  const known = new Map<string, Viewer>();
  return async (deviceToken) => {
    const key = digest(deviceToken ?? "");
    const found = await viewer(ctx, deviceToken).catch((error) => known.get(key) ?? Promise.reject(error));
    if (found) known.set(key, found);
    else known.delete(key);
    return found;
  };
}

async function invitee(ctx: Context, code: string, { browser, address }: Caller): Promise<Invitee | Refused> {
  const checked = await checkCode(ctx, code, address);
  if (checked.outcome !== "paired") return { refusal: PAIRING_REFUSALS[checked.outcome] };
  const { person, family } = checked;
  const signedIn = new Map((await loginsIn(ctx, browser)).map((login) => [login.person.id, login.person]));
  signedIn.delete(person.id);
  const displaces = [...signedIn.values()].map(({ name, role }) => ({ name, role }));
  return { name: person.name, role: person.role, language: languageOf(family, person), displaces };
}

function pair(ctx: Context, code: string, name: string, caller: Caller): ReturnType<WebChatPort["pair"]> {
  return transact(ctx, async (tx) => {
    const joining = { code, channel: "web", accountId: null, accountName: name, guesser: caller.address } as const;
    const pairing = await pairAccount(tx, joining);
    if (pairing.outcome !== "paired") return { refusal: PAIRING_REFUSALS[pairing.outcome] };
    const deviceToken = await pairDevice(tx, pairing.person, caller.browser);
    if (pairing.person.role === "child") await announceDevice(tx, pairing.family, pairing.person);
    return { deviceToken };
  });
}

export function webChatPort(ctx: Context): WebChatPort {
  return {
    viewer: rememberingViewers(ctx),
    invitee: (code, caller) => invitee(ctx, code, caller),
    pair: (code, name, caller) => pair(ctx, code, name, caller),
    signOut: (browser) => signOut(ctx, browser),
    history: (chatId, range, deviceToken) => history(ctx, chatId, range, deviceToken),
    find: (chat, messageId, deviceToken) => find(ctx, chat, messageId, deviceToken),
    file: async (fileId) => (await findFile(ctx.db, fileId))?.bytes ?? null,
    hold: (chat, written) => hold(ctx, chat, written),
    show: (chat, messageId, card) => show(ctx, chat, messageId, card),
    post: (to, messageId, card, file) => post(ctx, to, messageId, card, file),
    revise: (chatId, messageId, card) => revise(ctx, chatId, messageId, card),
    showProgress: (chatId, line) => signal(ctx.db, "web", `${chatId}\n${line.slice(0, LONGEST_PROGRESS)}`),
    displayed: (chatId, messageIds) => displayed(ctx, chatId, messageIds),
    watch: (hear) =>
      ctx.signals.on("web", (payload) => {
        const [chatId = "", ...line] = payload.split("\n");
        hear({ chatId, progress: line.join(" ") || null });
      }),
  };
}
