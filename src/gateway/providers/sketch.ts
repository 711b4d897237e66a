import type { JsonSchema } from "../schema.ts";

interface Node {
  type?: string | string[];
  const?: unknown;
  enum?: unknown[];
  anyOf?: Node[];
  items?: Node;
  properties?: Record<string, Node>;
  description?: string;
}

function shapeOf(node: Node): string {
  if ("const" in node) return JSON.stringify(node.const);
  if (node.enum) return node.enum.map((choice) => JSON.stringify(choice)).join("|");
  if (node.anyOf) return node.anyOf.map(sketchOf).join(" | ");
  if (node.items) return `[${sketchOf(node.items)}]`;
  if (!node.properties) return [node.type].flat().join("|");
  const fields = Object.entries(node.properties).map(([name, field]) => `"${name}": ${sketchOf(field)}`);
  return `{${fields.join(", ")}}`;
}

function sketchOf(node: Node): string {
  return node.description ? `${shapeOf(node)} /* ${node.description} */` : shapeOf(node);
}

/** A schema as a model reads it best, in half the tokens: a home model's whole context may be 4,096. */
export function sketch(schema: JsonSchema): string {
  return sketchOf(schema);
}
