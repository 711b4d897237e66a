import { button, el } from "./dom.js";

const ADULT_CHIPS = {
  parent: { dashboard: "Parent page", settings: "Settings", export: "Export", help: "Help" },
  adult: { help: "Help" },
};
const CHILD_COMMANDS = ["quiz", "calendar", "chore", "help"];
/** Their chips start the message, and the child finishes it. */
const NEEDS_WORDS = ["chore"];
/** Shows a parent at once what the buddy does, and what it will not do. */
const THINGS_TO_TRY = ["What is 23 × 7?", "Just tell me the answer!"];

function addChildForm(send, onDone) {
  const name = el("input", { required: true, maxlength: "40", autocomplete: "off", autocapitalize: "words" });
  const age = el("input", { required: true, type: "number", inputmode: "numeric", min: "4", max: "17" });
  function submit(event) {
    event.preventDefault();
    send({ text: `/addchild ${name.value.trim()} ${age.valueAsNumber}` });
    event.target.reset();
    onDone();
  }
  return el(
    "form",
    { class: "add-child", submit },
    el("h3", {}, "Who needs a homework buddy?"),
    el("label", {}, "Child's first name", name),
    el("label", {}, "Age", age),
    el("button", { class: "button primary" }, "Add child"),
  );
}

/** The form, and the chip that opens and closes it. It starts open for a parent with no child yet. */
function childAdder({ send, isNewcomer }) {
  const chip = button({ click: toggle }, "+ Add a child");
  const form = addChildForm(send, toggle);

  function setOpen(isOpen) {
    form.hidden = !isOpen;
    chip.setAttribute("aria-expanded", isOpen);
  }

  function toggle() {
    setOpen(form.hidden);
    (form.hidden ? chip : form.querySelector("input")).focus();
  }

  setOpen(isNewcomer);
  return { chip, form, close: () => setOpen(false) };
}

/** The row of chips above the box, by role. */
export function createShortcuts({ chat, words, commands, isTryOut, isNewcomer, send, begin }) {
  const labels = ADULT_CHIPS[chat.role] ?? Object.fromEntries(CHILD_COMMANDS.map((name) => [name, words[name]]));
  const chips = Object.keys(labels)
    .filter((name) => commands.includes(name))
    .map((name) => {
      const click = () => (NEEDS_WORDS.includes(name) ? begin(`/${name} `) : send({ text: `/${name}` }));
      return button({ click }, labels[name]);
    });
  const examples = isTryOut ? THINGS_TO_TRY.map((text) => button({ click: () => send({ text }) }, text)) : [];
  const adder = chat.role === "parent" ? childAdder({ send, isNewcomer }) : {};
  const row = el("div", { class: "chips", role: "group", "aria-label": words.shortcuts }, adder.chip, examples, chips);
  return { element: el("div", { class: "shortcuts" }, adder.form, row), closeChildForm: adder.close };
}
