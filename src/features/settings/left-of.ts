import { type Button, type Card, type Panel, visibleText } from "../../domain/cards.ts";
import { readCommand } from "../../domain/commands.ts";
import { type Child, childrenOf, type Family, sameName } from "../../domain/family.ts";
import { childrenMeantIn, withoutChild } from "../actions/wording.ts";

// What stays of an adult's message when a child is removed. A card says whom it concerns. Only what a person typed,
// or a card that does not say, is judged by its words, and there a name must be used as a name: "20 May" is not May.

interface Removal {
  family: Family;
  child: Child;
}

function names({ family, child }: Removal, text: string): boolean {
  // In "/addchild May 9" nothing but a name can come first.
  const args = readCommand(text)?.args;
  if (args && withoutChild(args, child) !== args) return true;
  // Each line of a list may open with a name, once its number or bullet is off.
  const lines = text.split("\n").map((line) => line.replace(/^(?:\d+\.|•) /, ""));
  return lines.some((line) => childrenMeantIn(family, line).some(({ id }) => id === child.id));
}

function namesSibling({ family, child }: Removal, text: string): boolean {
  return childrenOf(family).some((other) => other.id !== child.id && names({ family, child: other }, text));
}

/** A text that opens with the child and turns to no sibling is theirs throughout. */
function isAllTheirs(removal: Removal, text: string): boolean {
  const [opening = ""] = text.split("\n");
  return names(removal, opening) && !namesSibling(removal, text);
}

function textLeft(removal: Removal, text: string): string {
  const paragraphs = text.split("\n\n").filter((paragraph) => !isAllTheirs(removal, paragraph));
  const lines = paragraphs.join("\n\n").split("\n");
  return lines.filter((line) => !names(removal, line)).join("\n");
}

function panelsLeft(removal: Removal, panel: Panel): Panel[] {
  const ownerId = panel.childId ?? childrenOf(removal.family).find(({ name }) => sameName(name, panel.title))?.id;
  if (ownerId) return ownerId === removal.child.id ? [] : [panel];
  const text = textLeft(removal, panel.text);
  return text || !panel.text ? [{ ...panel, text }] : [];
}

function isTheirButton(removal: Removal, { id, label }: Button): boolean {
  return id.includes(removal.child.id) || names(removal, label);
}

function shareOf(removal: Removal, card: Card): "none" | "part" | "all" {
  const { id } = removal.child;
  if (card.concerns) {
    if (!card.concerns.includes(id)) return "none";
    return card.concerns.every((one) => one === id) ? "all" : "part";
  }
  const text = visibleText(card).join("\n");
  if (isAllTheirs(removal, text)) return "all";
  return names(removal, text) || (card.buttons ?? []).flat().some((one) => one.id.includes(id)) ? "part" : "none";
}

/** The same card if it is not about the child, null if it is about them alone, and otherwise the rest of it. */
export function leftOf(card: Card, family: Family, child: Child): Card | null {
  const removal = { family, child };
  const share = shareOf(removal, card);
  if (share !== "part") return share === "none" ? card : null;
  const rows = card.buttons?.map((row) => row.filter((one) => !isTheirButton(removal, one)));
  const left = {
    ...card,
    text: textLeft(removal, card.text),
    panels: card.panels?.flatMap((panel) => panelsLeft(removal, panel)),
    folded: card.folded && panelsLeft(removal, card.folded)[0],
    buttons: rows?.filter((row) => row.length > 0),
    concerns: card.concerns?.filter((id) => id !== child.id),
  };
  return left.text || left.panels?.length ? left : null;
}
