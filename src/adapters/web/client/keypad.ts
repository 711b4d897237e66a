import type { Language } from "../../../domain/language.ts";
import { button, el } from "./dom.ts";
import { withMaths } from "./maths.ts";
import { say } from "./words.ts";

/** A key writes `before` and `after` round whatever is selected. Its name is the message `client-key-NAME`. */
const KEYS = [
  { name: "fraction", face: "1/2", after: "/" },
  { name: "squared", face: "x^2", after: "²" },
  { name: "power", face: "x^n", after: "^" },
  { name: "root", face: "√x", before: "√" },
  { name: "open", face: "(", before: "(" },
  { name: "close", face: ")", after: ")" },
  { name: "plus", face: "+", after: " + " },
  { name: "minus", face: "−", after: "−" },
  { name: "times", face: "×", after: " × " },
  { name: "divide", face: "÷", after: " ÷ " },
  { name: "equals", face: "=", after: " = " },
  { name: "line", face: "↵", after: "\n" },
];

export interface Keypad {
  toggle: HTMLElement;
  element: HTMLElement;
  /** Shows the draft as it will look. */
  preview(): void;
}

/** Keys for the maths that a phone's keyboard hides. They write plain text, which the tutor reads as typed. */
export function createKeypad(language: Language, input: HTMLTextAreaElement): Keypad {
  // Focus stays in the box, so a phone keeps its keyboard up.
  const mousedown = (event: Event): void => event.preventDefault();

  function press({ before = "", after = "" }: { before?: string; after?: string }): void {
    const { selectionStart, selectionEnd, value } = input;
    const selected = value.slice(selectionStart, selectionEnd);
    const needsBrackets = /[^\w.,]/.test(selected) && /[/²^√]/.test(before + after);
    input.setRangeText(
      before + (needsBrackets ? `(${selected})` : selected) + after,
      selectionStart,
      selectionEnd,
      "end",
    );
    input.dispatchEvent(new Event("input"));
    input.focus();
  }

  const keys = KEYS.map((key) => {
    const label = say(language, `client-key-${key.name}`);
    return button({ "aria-label": label, title: label, mousedown, click: () => press(key) }, withMaths(key.face));
  });
  const draft = el("p", { class: "draft", "aria-hidden": "true" });
  const label = say(language, "client-keypad");
  const element = el("div", { class: "keypad", role: "group", "aria-label": label, hidden: true }, draft, keys);
  const toggle = button(
    { class: "quiet", "aria-label": label, title: label, "aria-expanded": "false", mousedown, click },
    withMaths("√x"),
  );

  function click(): void {
    element.hidden = !element.hidden;
    toggle.setAttribute("aria-expanded", String(!element.hidden));
    preview();
  }

  function preview(): void {
    const parts = element.hidden ? [] : withMaths(input.value);
    draft.replaceChildren(...(parts.some((part) => typeof part !== "string") ? parts : []));
  }

  return { toggle, element, preview };
}
