import type { Card } from "../../../domain/cards.ts";
import type { Language } from "../../../domain/language.ts";
import { type ChatApi, type Message, newId, type Unsent } from "./api.ts";
import { button, type Child, el, icon, iconButton } from "./dom.ts";
import { withMaths } from "./maths.ts";
import { HAS_VOICE, readAloud, saySpelling } from "./voice.ts";
import { say } from "./words.ts";

const THUMBS = new Map([
  ["👍", "client-helpful"],
  ["👎", "client-not-helpful"],
]);
const WEB_ADDRESS = /^https?:\/\//i;
const QR_SIZE = 168;
const PRESS_ID_KEPT_MS = 700;

/** The chat that a message is drawn in, and what its buttons do there. */
export interface Setting {
  language: Language;
  api: ChatApi;
  /** Whether it got through. */
  press(pressId: string, messageId: string, button: string): Promise<boolean>;
  reply(message: Message): void;
  edit(message: Message): void;
}

interface Failure {
  reason: string;
  retry(): void;
  remove(): void;
}

type Part<Name extends keyof Card> = NonNullable<Card[Name]>;
type Choice = Part<"buttons">[number][number];

function paragraph(text: string): Child {
  return text && el("p", { dir: "auto" }, withMaths(text));
}

function hearButton(spoken: string, language: Language): HTMLElement {
  const click = (): void => saySpelling(spoken, language);
  const hear = button({ "data-key": "hear", click }, icon("speaker"), say(language, "client-hear-word"));
  return el("div", { class: "choices" }, hear);
}

function panel({ title, text, spoken }: Part<"panels">[number], language: Language): HTMLElement {
  const hear = HAS_VOICE && spoken && hearButton(spoken, language);
  return el("section", { class: "panel" }, el("strong", {}, title), paragraph(text), hear);
}

function fold({ title, text }: Part<"folded">): HTMLElement {
  return el("details", {}, el("summary", { "data-key": "fold" }, title), paragraph(text));
}

function picture({ pngBase64, description }: Part<"picture">): HTMLElement {
  return el("img", { class: "picture", src: `data:image/png;base64,${pngBase64}`, alt: description });
}

function qrCode({ image }: NonNullable<Message["qr"]>, language: Language): Child {
  if (!image) return paragraph(say(language, "client-scan-local"));
  const alt = say(language, "client-qr");
  const code = el("img", { class: "picture", src: image, alt, width: QR_SIZE, height: QR_SIZE });
  return el("figure", { class: "qr" }, code, el("figcaption", {}, say(language, "client-scan")));
}

function link({ label, url }: Part<"link">, language: Language): Child {
  if (!WEB_ADDRESS.test(url)) return paragraph(`${label}\n${url}`);
  const copier = button({ click: copy }, say(language, "client-copy"));
  async function copy(): Promise<void> {
    await navigator.clipboard.writeText(url);
    copier.textContent = say(language, "client-copied");
  }
  const open = el("a", { class: "button", href: url, target: "_blank", rel: "noreferrer", "data-key": "link" }, label);
  return el("div", { class: "link" }, open, navigator.clipboard && copier);
}

function fileLabel(name: string): HTMLElement {
  return el("p", { dir: "auto" }, `📎 ${name}`);
}

/** Files are kept for a day. The link is tried first, so that a dead one explains itself and the chat stays. */
function download(url: string, name: string): HTMLElement {
  async function click(event: Event): Promise<void> {
    event.preventDefault();
    const response = await fetch(url).catch(() => null);
    if (!response) return;
    if (!response.ok) return link.replaceWith(el("p", { role: "alert" }, `📎 ${name}\n${await response.text()}`));
    await response.body?.cancel();
    el("a", { href: url, download: name }).click();
  }
  const link = el("a", { class: "button", href: url, download: name, click }, icon("download"), name);
  return link;
}

function file({ id, author, isPhoto }: Message, name: string, api: ChatApi): HTMLElement {
  if (author === "buddy") return download(api.fileUrl(id), name);
  if (!isPhoto) return fileLabel(name);
  // Files are kept for a day, and after that only the name is left.
  const error = (): void => photo.replaceWith(fileLabel(name));
  const photo = el("img", { class: "picture", src: api.fileUrl(id), alt: name, loading: "lazy", error });
  return photo;
}

function choice(message: Message, { label, id, tone }: Choice, { language, press }: Setting): HTMLElement {
  // A press keeps its id until just after it gets through, so a double tap or a second try counts once.
  let pressId = newId();
  async function click(): Promise<void> {
    if (!(await press(pressId, message.id, id))) return;
    setTimeout(() => {
      pressId = newId();
    }, PRESS_ID_KEPT_MS);
    for (const other of element.parentElement?.children ?? []) {
      other.classList.toggle("pressed", other === element);
    }
  }
  const thumb = THUMBS.get(label);
  const look = thumb ? { class: "quiet thumb", "aria-label": say(language, thumb) } : { class: `button ${tone ?? ""}` };
  const element = button({ ...look, "data-key": id, click }, label);
  return element;
}

function time(createdAt: string, language: Language): HTMLElement {
  const date = new Date(createdAt);
  const day: Intl.DateTimeFormatOptions =
    date.toDateString() === new Date().toDateString() ? {} : { day: "numeric", month: "short" };
  const locale = navigator.language.startsWith(language) ? navigator.language : language;
  const written = date.toLocaleString(locale, { ...day, hour: "numeric", minute: "2-digit" });
  return el("time", { datetime: createdAt }, written);
}

function bubble(speaker: string, about: Unsent["about"], ...content: Child[]): HTMLElement {
  const said = el("span", { class: "unseen" }, `${speaker}:`);
  return el("div", { class: "bubble" }, said, about && el("blockquote", {}, about.text), content);
}

function content(message: Message, pane: Setting): Child {
  const { card, qr } = message;
  const rows = (card.buttons ?? []).map((row) => row.filter(({ label }) => !THUMBS.has(label)));
  const choices = (row: Choice[]) => row.map((option) => choice(message, option, pane));
  return [
    paragraph(card.text),
    (card.panels ?? []).map((one) => panel(one, pane.language)),
    card.picture && picture(card.picture),
    qr && qrCode(qr, pane.language),
    card.link && link(card.link, pane.language),
    card.file && file(message, card.file.name, pane.api),
    card.folded && fold(card.folded),
    rows.filter((row) => row.length > 0).map((row) => el("div", { class: "choices" }, choices(row))),
  ];
}

/** What goes inside a message's element. */
export function drawMessage(message: Message, pane: Setting): HTMLElement[] {
  const { language } = pane;
  const { card, author, createdAt } = message;
  const thumbs = (card.buttons ?? []).flat().filter(({ label }) => THUMBS.has(label));
  // Editing a command would not run it again.
  const isEditable = author === "person" && !card.text.startsWith("/");
  const footer = el(
    "footer",
    {},
    time(createdAt, language),
    thumbs.map((thumb) => choice(message, thumb, pane)),
    author === "buddy" &&
      HAS_VOICE &&
      iconButton("speaker", say(language, "client-read-aloud"), () => readAloud(card, language)),
    author === "buddy" && iconButton("reply", say(language, "client-reply"), () => pane.reply(message)),
    isEditable && iconButton("edit", say(language, "client-edit"), () => pane.edit(message)),
  );
  const speaker = author === "buddy" ? "Hintling" : say(language, "client-you");
  return [bubble(speaker, message.about, content(message, pane)), footer];
}

/** A message that the server does not have yet. With `failure`, it waits to be tried again or removed. */
export function drawUnsent({ text, about, file }: Unsent, language: Language, failure?: Failure): HTMLElement[] {
  const footer = failure
    ? [
        el("span", { role: "alert" }, failure.reason),
        button({ click: failure.retry }, say(language, "client-retry")),
        iconButton("close", say(language, "client-remove"), failure.remove),
      ]
    : [say(language, "client-sending")];
  const said = bubble(say(language, "client-you"), about, paragraph(text), file && fileLabel(file.name));
  return [said, el("footer", {}, footer)];
}
