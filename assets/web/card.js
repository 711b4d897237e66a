import { newId } from "./api.js";
import { button, el, icon, iconButton } from "./dom.js";

const THUMBS = new Map([
  ["👍", "helpful"],
  ["👎", "notHelpful"],
]);
const WEB_ADDRESS = /^https?:\/\//i;
const QR_SIZE = 168;
const DOUBLE_TAP_MS = 700;

const SCAN = "Scan this with the camera of the phone or tablet that you want to pair.";
const SCAN_LOCAL =
  "For now this link opens only on this computer. To let phones on your Wi-Fi in, set HOST=0.0.0.0, restart Hintling and send /pair with the name.";

function paragraph(text) {
  return text && el("p", { dir: "auto" }, text);
}

function panel({ title, text }) {
  return el("section", { class: "panel" }, el("strong", {}, title), paragraph(text));
}

function fold({ title, text }) {
  return el("details", {}, el("summary", { "data-key": "fold" }, title), paragraph(text));
}

function picture({ pngBase64, description }) {
  return el("img", { class: "picture", src: `data:image/png;base64,${pngBase64}`, alt: description });
}

function qrCode({ image, local }) {
  const code = el("img", { class: "picture", src: image, alt: "QR code of the link", width: QR_SIZE, height: QR_SIZE });
  return el("figure", { class: "qr" }, code, el("figcaption", {}, local ? SCAN_LOCAL : SCAN));
}

function link({ label, url }, words) {
  if (!WEB_ADDRESS.test(url)) return paragraph(`${label}\n${url}`);
  async function copy({ target }) {
    await navigator.clipboard.writeText(url);
    target.textContent = words.copied;
  }
  const open = el("a", { class: "button", href: url, target: "_blank", rel: "noreferrer", "data-key": "link" }, label);
  return el("div", { class: "link" }, open, navigator.clipboard && button({ click: copy }, words.copy));
}

function file({ id, author, card, isPhoto }, { api }) {
  const { name } = card.file;
  if (author === "buddy") return el("a", { class: "button", href: api.fileUrl(id) }, icon("download"), name);
  const label = paragraph(`📎 ${name}`);
  if (!isPhoto) return label;
  // Files are kept for a day, and after that only the name is left.
  const error = ({ target }) => target.replaceWith(label);
  return el("img", { class: "picture", src: api.fileUrl(id), alt: name, loading: "lazy", error });
}

function choice(message, { label, id, tone }, { words, press }) {
  // A press keeps its id until just after it gets through, so a double tap or a second try counts once.
  let pressId = newId();
  async function click({ currentTarget }) {
    if (!(await press(pressId, message.id, id))) return;
    setTimeout(() => {
      pressId = newId();
    }, DOUBLE_TAP_MS);
    for (const other of currentTarget.parentElement?.children ?? []) {
      other.classList.toggle("pressed", other === currentTarget);
    }
  }
  const thumb = THUMBS.get(label);
  const look = thumb ? { class: "quiet thumb", "aria-label": words[thumb] } : { class: `button ${tone ?? ""}` };
  return button({ ...look, "data-key": id, click }, label);
}

function time(createdAt, language) {
  const date = new Date(createdAt);
  const day = date.toDateString() === new Date().toDateString() ? {} : { day: "numeric", month: "short" };
  const locale = navigator.language.startsWith(language) ? navigator.language : language;
  const written = date.toLocaleString(locale, { ...day, hour: "numeric", minute: "2-digit" });
  return el("time", { datetime: createdAt }, written);
}

function bubble(message, pane) {
  const { card, about, qr, author } = message;
  const rows = (card.buttons ?? []).map((row) => row.filter(({ label }) => !THUMBS.has(label)));
  const choices = (row) => row.map((option) => choice(message, option, pane));
  return el(
    "div",
    { class: "bubble" },
    el("span", { class: "unseen" }, `${author === "buddy" ? "Hintling" : pane.words.you}:`),
    about && el("blockquote", {}, about.text),
    paragraph(card.text),
    (card.panels ?? []).map(panel),
    card.picture && picture(card.picture),
    qr && qrCode(qr),
    card.link && link(card.link, pane.words),
    card.file && file(message, pane),
    card.folded && fold(card.folded),
    rows.filter((row) => row.length > 0).map((row) => el("div", { class: "choices" }, choices(row))),
  );
}

/** What goes inside a message's element. `pane` has the chat's `words` and `api`, and `press`, `reply` and `edit`. */
export function drawMessage(message, pane) {
  const { words } = pane;
  const { card, author, createdAt } = message;
  const thumbs = (card.buttons ?? []).flat().filter(({ label }) => THUMBS.has(label));
  // Editing a command would not run it again.
  const isEditable = author === "person" && !card.text.startsWith("/");
  const footer = el(
    "footer",
    {},
    time(createdAt, words.language),
    thumbs.map((thumb) => choice(message, thumb, pane)),
    author === "buddy" && iconButton("reply", words.reply, () => pane.reply(message)),
    isEditable && iconButton("edit", words.edit, () => pane.edit(message)),
  );
  return [bubble(message, pane), footer];
}

/** A message that the server does not have yet. With `failure`, it waits to be tried again or removed. */
export function drawUnsent({ text, about, file }, pane, failure) {
  const { words } = pane;
  const footer = failure
    ? [
        el("span", { role: "alert" }, failure.reason),
        button({ click: failure.retry }, words.retry),
        iconButton("close", words.remove, failure.remove),
      ]
    : [words.sending];
  return [bubble({ author: "person", card: { text, file }, about }, pane), el("footer", {}, footer)];
}
