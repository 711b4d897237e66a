import type { Language } from "../../../domain/language.ts";
import type { Role } from "../../../domain/people.ts";
import type { WebChat } from "../../../domain/web-chat.ts";
import type { Written } from "./composer.ts";
import { button, el } from "./dom.ts";
import { say } from "./words.ts";

/** The commands that get a chip, which is labelled by the message `client-COMMAND`. */
const CHIPS: Record<Role, string[]> = {
  parent: ["dashboard", "calendar", "chores", "settings", "export", "help"],
  adult: ["help"],
  child: ["quiz", "calendar", "chore", "help"],
};
/** Their chips start the message, and the child finishes it. */
const NEEDS_WORDS = ["chore"];

interface ShortcutOptions {
  chat: WebChat;
  commands: string[];
  isTryOut: boolean;
  /** A parent with no child yet. */
  isNewcomer: boolean;
  send(written: Written): void;
  begin(command: string): void;
}

interface ChildAdder {
  chip: HTMLElement;
  form: HTMLElement;
  close(): void;
}

/** A child asks what is due, where a parent looks at the calendar. */
function labelOf(command: string, role: Role): string {
  return command === "calendar" && role === "parent" ? "client-family-calendar" : `client-${command}`;
}

/** Shows a parent at once what the buddy does, and what it will not do. */
function thingsToTry(language: Language): string[] {
  return [say(language, "client-try-sum"), say(language, "client-try-begging")];
}

function addChildForm(language: Language, send: ShortcutOptions["send"], onDone: () => void): HTMLFormElement {
  const name = el("input", { required: true, maxlength: "40", autocomplete: "off", autocapitalize: "words" });
  const age = el("input", { required: true, type: "number", inputmode: "numeric", min: "4", max: "17" });
  function submit(event: Event): void {
    event.preventDefault();
    send({ text: `/addchild ${name.value.trim()} ${age.valueAsNumber}` });
    form.reset();
    onDone();
  }
  const form = el(
    "form",
    { class: "add-child", submit },
    el("h3", {}, say(language, "client-add-child-title")),
    el("label", {}, say(language, "client-child-name"), name),
    el("label", {}, say(language, "client-child-age"), age),
    el("button", { class: "button primary" }, say(language, "client-add-child")),
  );
  return form;
}

/** The form, and the chip that opens and closes it. It starts open for a parent with no child yet. */
function childAdder({ chat, send, isNewcomer }: ShortcutOptions): ChildAdder {
  const chip = button({ click: toggle }, say(chat.language, "client-add-a-child"));
  const form = addChildForm(chat.language, send, toggle);

  function setOpen(isOpen: boolean): void {
    form.hidden = !isOpen;
    chip.setAttribute("aria-expanded", String(isOpen));
  }

  function toggle(): void {
    setOpen(Boolean(form.hidden));
    (form.hidden ? chip : form.querySelector("input"))?.focus();
  }

  setOpen(isNewcomer);
  return { chip, form, close: () => setOpen(false) };
}

/** The row of chips above the box, by role. */
export function createShortcuts(options: ShortcutOptions): { element: HTMLElement; closeChildForm(): void } {
  const { chat, commands, isTryOut, send, begin } = options;
  const { language } = chat;
  const chips = CHIPS[chat.role]
    .filter((name) => commands.includes(name))
    .map((name) => {
      const click = () => (NEEDS_WORDS.includes(name) ? begin(`/${name} `) : send({ text: `/${name}` }));
      return button({ click }, say(language, labelOf(name, chat.role)));
    });
  const examples = isTryOut ? thingsToTry(language).map((text) => button({ click: () => send({ text }) }, text)) : [];
  const adder = chat.role === "parent" ? childAdder(options) : null;
  const row = el(
    "div",
    { class: "chips", role: "group", "aria-label": say(language, "client-shortcuts") },
    adder?.chip,
    examples,
    chips,
  );
  return { element: el("div", { class: "shortcuts" }, adder?.form, row), closeChildForm: () => adder?.close() };
}
