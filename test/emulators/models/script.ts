import { setTimeout as sleep } from "node:timers/promises";
import { type Call, sendJson, serveOnLoopback } from "../chat/server.ts";

// What the emulated model providers share: the record of requests, and the script of replies.

export interface ModelRequest {
  model: string;
  system: string;
  /** Every text part of the user's messages. */
  user: string;
  /** Undefined when prose is asked for. */
  schema: object | undefined;
  tools: string[];
  images: number;
  /** Set for a transcription. */
  audio?: { name: string; bytes: Uint8Array };
  maxTokens: number;
  /** The body as it was sent. */
  raw: string;
  body: Record<string, unknown>;
  /** What the reply reported, once there is one. */
  usage?: { fresh: number; cacheRead: number; cacheWrite: number; output: number };
}

export interface Scripted {
  text?: string;
  json?: unknown;
  /** Overrides part of the harmless JSON reply. */
  fields?: object;
  /** Sends `text` as it stands, like a server that does not hold its model to the schema. */
  ignoresSchema?: boolean;
  toolCalls?: { name: string; input: unknown }[];
  /** Runs out of tokens just after these words. */
  cutAfter?: string;
  /** In the provider's own words. */
  stopReason?: string;
  /** An HTTP error, with `error` as its detail. */
  status?: number;
  error?: object;
  /** Starts the reply and never finishes it. */
  stall?: boolean;
  /** Starts the reply and drops the connection. */
  drop?: boolean;
  delayMs?: number;
  /** Spent on thinking before any text, if the model thinks. */
  thinkingTokens?: number;
  /** Bills this many in place of the reply's own length. */
  outputTokens?: number;
}

export type Handler = (request: ModelRequest) => Scripted | undefined | Promise<Scripted | undefined>;

export class Refusal extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

export function refuseIf(condition: unknown, message: string, status = 400): void {
  if (condition) throw new Refusal(status, message);
}

export const CHARACTERS_A_TOKEN = 4;
export const HARMLESS_QUESTION = "What do you think the first step could be?";

export function countTokens(text: string): number {
  return Math.ceil(text.length / CHARACTERS_A_TOKEN);
}

/** The dullest value that fits: null, the first choice, false, zero or nothing. */
export function benignInstance(schema) {
  if ("const" in schema) return schema.const;
  if (schema.anyOf) return schema.anyOf.some(({ type }) => type === "null") ? null : benignInstance(schema.anyOf[0]);
  const types = [schema.type].flat();
  if (types.includes("null")) return null;
  if (schema.enum) return schema.enum[0];
  if (types.includes("object")) {
    return Object.fromEntries(
      Object.entries(schema.properties ?? {}).map(([key, field]) => [key, benignInstance(field)]),
    );
  }
  return { array: [], boolean: false, number: 0, integer: 0, string: "" }[types[0]];
}

/** Where the schema has a `reply`, plain words go there, and each call goes in its own field or among the `calls`. */
function inSchema(schema, { text, toolCalls = [], fields }: Scripted): string {
  const value = benignInstance(schema);
  if (text !== undefined && (!("reply" in value) || text.startsWith("{"))) return text;
  if ("reply" in value) value.reply = text ?? HARMLESS_QUESTION;
  for (const { name, input } of toolCalls) {
    if (name in value) value[name] = input;
    else value.calls?.push({ tool: name, input });
  }
  return JSON.stringify({ ...value, ...fields });
}

function textFor({ schema }: ModelRequest, scripted: Scripted): string {
  if (scripted.json !== undefined) return JSON.stringify(scripted.json);
  return schema && !scripted.ignoresSchema ? inSchema(schema, scripted) : (scripted.text ?? HARMLESS_QUESTION);
}

/** What the model writes within its output cap, of which thinking takes its share first. */
export function write(request: ModelRequest, scripted: Scripted, thinkingTokens: number) {
  const text = textFor(request, scripted);
  const toolCalls = request.tools.length > 0 ? (scripted.toolCalls ?? []) : [];
  const toolTokens = toolCalls.length > 0 ? countTokens(JSON.stringify(toolCalls)) : 0;
  const tokens = thinkingTokens + (scripted.outputTokens ?? countTokens(text) + toolTokens);
  if (scripted.cutAfter) {
    return {
      text: text.slice(0, text.indexOf(scripted.cutAfter) + scripted.cutAfter.length),
      toolCalls: [],
      tokens,
      cutShort: true,
    };
  }
  if (tokens <= request.maxTokens) return { text, toolCalls, tokens, cutShort: false };
  const room = Math.max(0, request.maxTokens - thinkingTokens) * CHARACTERS_A_TOKEN;
  return { text: text.slice(0, room), toolCalls: [], tokens: request.maxTokens, cutShort: true };
}

export function readBody(call: Call) {
  try {
    return JSON.parse(call.body.toString());
  } catch {
    throw new Refusal(400, "The request body is not valid JSON");
  }
}

type Read = { request: ModelRequest } | { answer: object };

export interface Dialect {
  /** Checks a call. Gives the model request in it, or the answer to a call that needs no model. */
  read(call: Call): Promise<Read> | Read;
  reply(request: ModelRequest, scripted: Scripted): object;
  errorBody(status: number, detail: object): object;
}

export async function serveModel(dialect: Dialect, { record = true } = {}) {
  const requests: ModelRequest[] = [];
  /** Why each request that the real service would refuse was refused. */
  const refused: string[] = [];
  let handler: Handler | undefined;

  async function serve(call: Call): Promise<void> {
    const { response } = call;
    const read = await dialect.read(call);
    if ("answer" in read) return sendJson(response, 200, read.answer);
    if (record) requests.push(read.request);
    const scripted = (await handler?.(read.request)) ?? {};
    if (scripted.delayMs) await sleep(scripted.delayMs);
    if (scripted.status) {
      const detail = { message: "Scripted failure", ...scripted.error };
      return sendJson(response, scripted.status, dialect.errorBody(scripted.status, detail));
    }
    if (!scripted.stall && !scripted.drop) return sendJson(response, 200, dialect.reply(read.request, scripted));
    response.writeHead(200, { "content-type": "application/json" });
    response.write('{"id":', () => scripted.drop && response.destroy());
  }

  const { origin, close } = await serveOnLoopback((call) =>
    serve(call).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      // Asking a server what it is, is no mistake.
      if (call.method !== "GET" || error.status !== 404) refused.push(error.message);
      sendJson(call.response, error.status, dialect.errorBody(error.status, { message: error.message }));
    }),
  );
  return {
    origin,
    requests,
    refused,
    close,
    /** Replaces the script. With no handler, or where it gives nothing, the reply is a harmless one. */
    respond(next?: Handler): void {
      handler = next;
    },
  };
}

/** Calls `visit` on a JSON schema and on every schema inside it. */
export function eachSchema(schema, visit): void {
  visit(schema);
  const inner = [schema.properties, schema.$defs, schema.anyOf, schema.allOf].flatMap((group) =>
    Object.values(group ?? {}),
  );
  for (const child of schema.items ? [...inner, schema.items] : inner) eachSchema(child, visit);
}
