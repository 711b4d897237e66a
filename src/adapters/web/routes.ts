import { Hono } from "hono";
import { getCookie } from "hono/cookie";
import { HTTPException } from "hono/http-exception";
import { z } from "zod";
import type { Clock } from "../../domain/clock.ts";
import { PlainError } from "../../domain/errors.ts";
import { DEVICE_COOKIE, type WebChat, type WebChatPort } from "../../domain/web-chat.ts";
import { say } from "../../domain/words.ts";
import type { Receive } from "../channel.ts";
import { draw, fileHeaders } from "./draw.ts";
import { createReceiver, Edit, Id, Message, Press, tooBig } from "./receive.ts";
import { readUploadForm } from "./uploads.ts";

type InChat = { Variables: { chat: WebChat; token: string } };

const Count = z.coerce.number().pipe(z.int32().min(0)).optional();
const Range = z.object({ before: Count, since: Count });
const Upload = Message.extend({ file: z.file() });
const Displayed = z.object({ ids: z.array(Id).max(500) });

async function read<T>(schema: z.ZodType<T>, input: unknown): Promise<T> {
  const parsed = schema.safeParse(await Promise.resolve(input).catch(() => undefined));
  if (!parsed.success) throw new HTTPException(400, { message: z.prettifyError(parsed.error) });
  return parsed.data;
}

/** Everything that a page does in one chat, under /chat/:chatId. */
export function chatRoutes(options: { port: WebChatPort; receive: Receive; clock: Clock }): Hono<InChat> {
  const { port } = options;
  const receiver = createReceiver(options);
  const routes = new Hono<InChat>();

  routes.onError((error, c) => {
    if (error instanceof PlainError) return c.text(error.in(c.var.chat.language), 422);
    throw error;
  });

  routes.use(async (c, next) => {
    const token = getCookie(c, DEVICE_COOKIE);
    const viewer = await port.viewer(token);
    if (!token || !viewer) return c.text("This browser is not paired.", 401);
    const chat = [viewer.own, ...viewer.tryOuts].find(({ id }) => id === c.req.param("chatId"));
    if (!chat) return c.text("You have no such chat.", 404);
    c.set("chat", chat);
    c.set("token", token);
    return next();
  });

  routes.get("/messages", async (c) => {
    const { messages, more } = await port.history(c.var.chat.id, await read(Range, c.req.query()), c.var.token);
    return c.json({ messages: await Promise.all(messages.map(draw)), more });
  });

  routes.get("/messages/:id/file", async (c) => {
    const message = await port.find(c.var.chat, await read(Id, c.req.param("id")), c.var.token);
    const file = message?.card.file;
    const bytes = file && (await port.file(file.fileId));
    if (!bytes) return c.text(say(c.var.chat.language, "web-file-expired"), 404);
    return c.body(new Uint8Array(bytes), 200, fileHeaders(file));
  });

  routes.post("/messages", async (c) => {
    await receiver.message(c.var.chat, await read(Message, c.req.json()));
    return c.body(null, 204);
  });

  routes.post("/uploads", async (c) => {
    const form = await readUploadForm(c.req.raw).catch(() => null);
    if (form?.isCutShort) {
      const typed = Message.safeParse(form.fields).data;
      if (typed) await receiver.caption(c.var.chat, typed);
      return c.text(tooBig().in(c.var.chat.language), 413, { Connection: "close" });
    }
    const { file, ...typed } = await read(Upload, form?.fields);
    await receiver.upload(c.var.chat, typed, file as File);
    return c.body(null, 204);
  });

  routes.post("/messages/:id/edits", async (c) => {
    const { text } = await read(Edit, c.req.json());
    await receiver.edit(c.var.chat, await read(Id, c.req.param("id")), text);
    return c.body(null, 204);
  });

  routes.post("/presses", async (c) => {
    await receiver.press(c.var.chat, await read(Press, c.req.json()));
    return c.body(null, 204);
  });

  routes.post("/displayed", async (c) => {
    const { ids } = await read(Displayed, c.req.json());
    return c.json({ recorded: await port.displayed(c.var.chat.id, ids) });
  });

  return routes;
}
