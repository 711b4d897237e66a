import { z } from "zod";

export type JsonSchema = { type: "object"; [keyword: string]: unknown };

/** Providers refuse these or, as llama.cpp does, build a huge grammar from them. They are enforced on the reply. */
const BOUNDS = [
  "minimum",
  "maximum",
  "exclusiveMinimum",
  "exclusiveMaximum",
  "multipleOf",
  "minLength",
  "maxLength",
  "minItems",
  "maxItems",
  "format",
  "pattern",
] as const;

/** A small model will go on with a list until its tokens run out, unless its server's grammar ends it. */
const LONGEST_HELD_LIST = 8;

function simplify(node: z.core.JSONSchema.BaseSchema): void {
  const isWorthSaying = (bound: string): boolean =>
    bound in node && Math.abs(Number(node[bound])) !== Number.MAX_SAFE_INTEGER && !(bound === "pattern" && node.format);
  const bounds = BOUNDS.filter(isWorthSaying).map((bound) => `${bound} ${node[bound]}`);
  if (bounds.length > 0) node.description = `${node.description ?? ""} (${bounds.join(", ")})`.trim();
  const { maxItems } = node;
  for (const keyword of [...BOUNDS, "default", "readOnly"]) delete node[keyword];
  if (maxItems !== undefined && maxItems <= LONGEST_HELD_LIST) node.maxItems = maxItems;
  if (node.type === "object") {
    node.additionalProperties = false;
    // OpenAI refuses any optional field, and Anthropic more than a few.
    node.required = Object.keys(node.properties ?? {});
  }
  if (node.oneOf) {
    node.anyOf = node.oneOf;
    delete node.oneOf;
  }
}

/** The part of JSON Schema that a home server takes. Bounds move into descriptions, where the model still reads them. */
export function toJsonSchema(schema: z.ZodType): JsonSchema {
  const { $schema, ...json } = z.toJSONSchema(schema, { io: "input", override: (at) => simplify(at.jsonSchema) });
  if (json.type !== "object") throw new TypeError("Any output but prose must be an object");
  return { ...json, type: "object" };
}

const hostedForms = new WeakMap<JsonSchema, JsonSchema>();

/** The part that every hosted service takes. */
export function forHosted(schema: JsonSchema): JsonSchema {
  const hosted =
    hostedForms.get(schema) ??
    JSON.parse(JSON.stringify(schema, (keyword, value) => (keyword === "maxItems" ? undefined : value)));
  hostedForms.set(schema, hosted);
  return hosted;
}
