import { randomUUID } from "node:crypto";
import { buttonId, type SayOptions, type Seen, Transcript, type Upload } from "../platform.ts";
import { type Browser, ok } from "./browser.ts";

const FILES = {
  photo: { name: "photo.jpg", type: "image/jpeg" },
  pdf: { name: "worksheet.pdf", type: "application/pdf" },
  voice: { name: "voice.ogg", type: "audio/ogg" },
  calendar: { name: "school.ics", type: "text/calendar" },
  other: { name: "clip.mp4", type: "video/mp4" },
};

/** One chat on an open page: a person's own, or a parent's try-out of a child's. */
export class Chat extends Transcript {
  /** Empty until the browser is paired. */
  id = "";
  /** The progress lines shown so far. */
  readonly progress: string[] = [];
  readonly browser: Browser;
  #revision = 0;
  #undisplayed: string[] = [];

  constructor(owner: string, browser: Browser) {
    super(owner);
    this.browser = browser;
  }

  /** Starts on another chat, as the page does when its browser is paired afresh. */
  open(id: string): void {
    if (id !== this.id) [this.id, this.#revision, this.#undisplayed] = [id, 0, []];
  }

  async catchUp(): Promise<void> {
    const response = await ok(this.browser.request(`/chat/${this.id}/messages?since=${this.#revision}`));
    const { messages, more } = await response.json();
    for (const message of messages) {
      if (message.author === "buddy") {
        this.show(await this.#read(message));
        this.#undisplayed.push(message.id);
      }
      this.#revision = message.revision;
    }
    if (more) await this.catchUp();
  }

  async reportDisplayed(): Promise<void> {
    const ids = this.#undisplayed.splice(0);
    let recorded = ids.length === 0;
    try {
      while (!recorded) ({ recorded } = await (await this.post("displayed", { ids })).json());
    } catch {
      this.#undisplayed.push(...ids);
    }
  }

  post(what: string, body: object): Promise<Response> {
    return ok(this.browser.post(`/chat/${this.id}/${what}`, body));
  }

  async say(text: string, { replyTo }: SayOptions = {}): Promise<string> {
    const id = randomUUID();
    await this.post("messages", { id, text, replyTo });
    return id;
  }

  async edit(messageId: string, text: string): Promise<void> {
    await this.post(`messages/${messageId}/edits`, { text });
  }

  async attach({ kind, bytes, name, caption = "", albumId }: Upload, { replyTo }: SayOptions = {}): Promise<string> {
    const id = randomUUID();
    const form = new FormData();
    for (const [field, value] of Object.entries({ id, text: caption, albumId, replyTo })) {
      if (value !== undefined) form.set(field, value);
    }
    form.set("file", new File([bytes], name ?? FILES[kind].name, { type: FILES[kind].type }));
    await this.post("uploads", form);
    return id;
  }

  async press(message: Seen, label: string | RegExp): Promise<void> {
    await this.pressId(message, buttonId(message, label));
  }

  async pressId(message: Seen, button: string): Promise<void> {
    await this.post("presses", { id: randomUUID(), messageId: message.id, button });
  }

  async #read({ id, card }): Promise<Omit<Seen, "at">> {
    const panels = (card.panels ?? []).map(({ title, text }) => `${title}\n${text}`);
    const link = card.link && `${card.link.label}\n${card.link.url}`;
    const download = card.file && (await this.browser.request(`/chat/${this.id}/messages/${id}/file`));
    return {
      id,
      text: [card.text, ...panels, link].filter(Boolean).join("\n\n"),
      buttons: (card.buttons ?? []).flat().map(({ label, id }) => ({ label, id })),
      files: download?.ok ? [{ name: card.file.name, bytes: new Uint8Array(await download.arrayBuffer()) }] : [],
      pictures: card.picture ? [Buffer.from(card.picture.pngBase64, "base64")] : [],
      folded: card.folded?.text ?? null,
    };
  }
}
