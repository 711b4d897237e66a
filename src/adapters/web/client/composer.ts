import type { Language } from "../../../domain/language.ts";
import type { Message, Unsent } from "./api.ts";
import { el, icon, iconButton } from "./dom.ts";
import { createKeypad } from "./keypad.ts";
import { say } from "./words.ts";

const LARGEST_FILE_BYTES = 20 * 1024 * 1024;
const FILE_TYPES = "image/*,application/pdf,audio/*,text/calendar,.ics,.heic,.docx,.txt,.csv,.tsv";

/** What was in the box when it was sent. */
export interface Written {
  text: string;
  about?: Unsent["about"];
  files?: File[];
}

interface ComposerOptions {
  language: Language;
  hasKeypad: boolean;
  send(written: Written): void;
  /** Whether it was saved. */
  saveEdit(messageId: string, text: string): Promise<boolean>;
  complain(text: string): void;
}

export interface Composer {
  element: HTMLElement;
  focus(): void;
  /** Puts a command in front of whatever is already written. */
  begin(command: string): void;
  reply(message: Message): void;
  edit(message: Message): void;
}

/** The box to write in, with whatever is being replied to, edited or attached. */
export function createComposer({ language, hasKeypad, send, saveEdit, complain }: ComposerOptions): Composer {
  let files: File[] = [];
  let about: Unsent["about"];
  /** The message being edited, and the draft that it pushed aside. */
  let editing: { id: string; draft: string } | undefined;

  const attached = el("div");
  const input = el("textarea", {
    rows: "1",
    dir: "auto",
    enterkeyhint: "send",
    placeholder: say(language, "client-placeholder"),
    "aria-label": say(language, "client-write"),
    input: fit,
    keydown,
    paste: (event: ClipboardEvent) => attach([...(event.clipboardData?.files ?? [])]),
  });
  const picker = el("input", { type: "file", accept: FILE_TYPES, multiple: true, hidden: true, change: pick });
  const pickButton = iconButton("camera", say(language, "client-attach"), () => picker.click());
  const sendButton = el(
    "button",
    { class: "button primary", "aria-label": say(language, "client-send") },
    icon("send"),
  );
  const keypad = hasKeypad ? createKeypad(language, input) : null;
  const row = el("div", { class: "row" }, pickButton, picker, keypad?.toggle, input, sendButton);
  const element = el("form", { class: "composer", submit }, attached, keypad?.element, row);

  function fit(): void {
    keypad?.preview();
    input.style.height = "";
    if (input.value) input.style.height = `${input.scrollHeight + 2}px`;
  }

  function tag(text: string, label: string, remove: () => void): HTMLElement {
    return el("div", { class: "attached" }, el("span", {}, text), iconButton("close", label, remove));
  }

  function refresh(text = input.value): void {
    const tags = files.map((file) =>
      tag(`📎 ${file.name}`, `${say(language, "client-remove")}: ${file.name}`, () => detach(file)),
    );
    if (about)
      tags.unshift(tag(`${say(language, "client-replying")}: ${about.text}`, say(language, "client-cancel"), cancel));
    attached.replaceChildren(
      ...(editing ? [tag(say(language, "client-editing"), say(language, "client-cancel"), cancel)] : tags),
    );
    pickButton.hidden = editing !== undefined;
    input.value = text;
    fit();
    input.focus();
  }

  function cancel(): void {
    const draft = editing?.draft;
    about = undefined;
    editing = undefined;
    refresh(draft);
  }

  function attach(picked: File[]): void {
    if (picked.length === 0) return;
    const fitting = picked.filter(({ size }) => size <= LARGEST_FILE_BYTES);
    complain(fitting.length < picked.length ? say(language, "client-too-big") : "");
    files.push(...fitting);
    refresh();
  }

  function detach(file: File): void {
    files = files.filter((other) => other !== file);
    refresh();
  }

  function pick(): void {
    attach([...(picker.files ?? [])]);
    picker.value = "";
  }

  function keydown(event: KeyboardEvent): void {
    if (event.key === "Escape") cancel();
    if (event.key === "Enter" && !event.shiftKey && !event.isComposing) submit(event);
  }

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    const text = input.value.trim();
    if (editing) {
      if (text && (await saveEdit(editing.id, text))) cancel();
      return;
    }
    if (!text && files.length === 0) return;
    send({ text, about, files });
    files = [];
    about = undefined;
    refresh("");
  }

  return {
    element,
    focus: () => input.focus(),
    begin: (command) => refresh(input.value.startsWith(command) ? input.value : command + input.value),
    reply({ id, card }) {
      cancel();
      about = { messageId: id, text: card.text };
      refresh();
    },
    edit({ id, card }) {
      editing = { id, draft: editing?.draft ?? input.value };
      refresh(card.text);
    },
  };
}
