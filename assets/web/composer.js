import { el, icon, iconButton } from "./dom.js";

const LARGEST_FILE_BYTES = 20 * 1024 * 1024;
const FILE_TYPES = "image/*,application/pdf,audio/*,text/calendar,.ics";

/** The box to write in, with whatever is being replied to, edited or attached. */
export function createComposer({ words, send, saveEdit, complain }) {
  let files = [];
  let about;
  /** The message being edited, and the draft that it pushed aside. */
  let editing;

  const attached = el("div");
  const input = el("textarea", {
    rows: "1",
    dir: "auto",
    enterkeyhint: "send",
    placeholder: words.placeholder,
    "aria-label": words.write,
    input: fit,
    keydown,
    paste: (event) => attach(event.clipboardData.files),
  });
  const picker = el("input", { type: "file", accept: FILE_TYPES, multiple: true, hidden: true, change: pick });
  const pickButton = iconButton("camera", words.attach, () => picker.click());
  const sendButton = el("button", { class: "button primary", "aria-label": words.send }, icon("send"));
  const row = el("div", { class: "row" }, pickButton, picker, input, sendButton);
  const element = el("form", { class: "composer", submit }, attached, row);

  function fit() {
    input.style.height = "";
    if (input.value) input.style.height = `${input.scrollHeight + 2}px`;
  }

  function tag(text, label, remove) {
    return el("div", { class: "attached" }, el("span", {}, text), iconButton("close", label, remove));
  }

  function refresh(text = input.value) {
    const tags = files.map((file) => tag(`📎 ${file.name}`, `${words.remove}: ${file.name}`, () => detach(file)));
    if (about) tags.unshift(tag(`${words.replying}: ${about.text}`, words.cancel, cancel));
    attached.replaceChildren(...(editing ? [tag(words.editing, words.cancel, cancel)] : tags));
    pickButton.hidden = editing !== undefined;
    input.value = text;
    fit();
    input.focus();
  }

  function cancel() {
    const draft = editing?.draft;
    about = undefined;
    editing = undefined;
    refresh(draft);
  }

  function attach(picked) {
    if (picked.length === 0) return;
    const fitting = [...picked].filter(({ size }) => size <= LARGEST_FILE_BYTES);
    complain(fitting.length < picked.length ? words.tooBig : "");
    files.push(...fitting);
    refresh();
  }

  function detach(file) {
    files = files.filter((other) => other !== file);
    refresh();
  }

  function pick() {
    attach(picker.files);
    picker.value = "";
  }

  function keydown(event) {
    if (event.key === "Escape") cancel();
    if (event.key === "Enter" && !event.shiftKey && !event.isComposing) submit(event);
  }

  async function submit(event) {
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
    /** Puts a command in front of whatever is already written. */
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
