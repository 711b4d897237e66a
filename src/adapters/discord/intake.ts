import { setMaxListeners } from "node:events";
import { type APIInteraction, InteractionResponseType, MessageFlags, type REST, Routes } from "discord.js";
import { pause } from "../../domain/bell.ts";
import type { Log } from "../../domain/log.ts";
import type { Incoming } from "../../domain/messages.ts";
import type { Receive } from "../channel.ts";
import { editFilter } from "../edits.ts";
import { backOff, persist } from "../patience.ts";
import { logFields } from "./api.ts";
import { CatchUp, type Reading } from "./catch-up.ts";
import { Lanes } from "./lanes.ts";
import { type Message, type Reader, readInteraction, readMessage } from "./receive.ts";

/** Leaves most of each second's requests for replies. */
const CATCH_UP_GAP_MS = 50;
const HELD_UP_MS = 200;

const DEFER_PRESS = { type: InteractionResponseType.DeferredMessageUpdate };
const DEFER_COMMAND = {
  type: InteractionResponseType.DeferredChannelMessageWithSource,
  data: { flags: MessageFlags.Ephemeral },
};

/** Takes events from the gateway to the store. Discord sends each just once, so they are held until they are stored. */
export class Intake {
  /** Whether the last try at storing failed. */
  stuck = false;
  readonly #given: Reading & { log: Log };
  readonly #receive: Receive;
  readonly #stop: AbortSignal;
  readonly #lanes = new Lanes();
  readonly #passChanges = editFilter();
  #catchUp: CatchUp;

  constructor(given: Reading & { log: Log }, receive: Receive, stop: AbortSignal) {
    this.#given = given;
    this.#receive = receive;
    this.#stop = stop;
    // Every chat that is waiting for the store listens for the stop.
    setMaxListeners(0, stop);
    this.#catchUp = new CatchUp(given, false);
  }

  /** Reads every paired account's private chat. One that fails goes to the back, and holds up no other. */
  async afterLogin(reader: Reader, nothingMissed: boolean): Promise<void> {
    const catchUp = new CatchUp(this.#given, nothingMissed);
    this.#catchUp = catchUp;
    let behind = await persist(() => this.#given.memory.accountIds(), this.#stop);
    for (let round = 1; behind.length > 0; round += 1) {
      for (const accountId of behind.filter((id) => !catchUp.isLevel(id))) {
        if (this.#stop.aborted || this.#catchUp !== catchUp) return;
        const reading = this.#lanes.run(accountId, () => this.#readMissed(accountId, reader));
        await Promise.all([Promise.race([reading, pause(1000, this.#stop)]), pause(CATCH_UP_GAP_MS, this.#stop)]);
      }
      behind = behind.filter((id) => !catchUp.isLevel(id));
      await pause(backOff(round), this.#stop);
    }
  }

  async message(message: Message, kind: "message" | "edit", reader: Reader): Promise<void> {
    const incoming = readMessage(message, kind, reader);
    if (!incoming) return;
    // While it waits behind a message that cannot be stored, it is still screened.
    const screening = setInterval(() => {
      if (this.stuck) this.#receive(incoming, new Error("The store is failing")).catch(() => clearInterval(screening));
    }, HELD_UP_MS);
    await this.#storeInTurn(incoming, message, reader).finally(() => clearInterval(screening));
  }

  async #storeInTurn(incoming: Incoming, message: Message, reader: Reader): Promise<void> {
    const { address, accountId, kind } = incoming;
    if (address.isGroup) return this.#lanes.run(address.chatId, () => this.#store(incoming));

    this.#given.direct.learn(accountId, message.channel_id);
    await this.#lanes.run(accountId, async () => {
      await this.#readMissed(accountId, reader);
      await this.#store(incoming);
      // While stopping, an earlier message may have been given up, and the bookmark must stay behind it.
      if (kind === "message" && !this.#stop.aborted) await this.#catchUp.passed(accountId, message.id);
    });
  }

  /** Discord allows three seconds, so the acknowledgement cannot wait for the store. `rest` should retry by itself. */
  async interaction(interaction: APIInteraction, rest: REST): Promise<void> {
    const incoming = readInteraction(interaction);
    if (!incoming) return;
    const { id, token, application_id, channel } = interaction;
    if (channel && !incoming.address.isGroup) this.#given.direct.learn(incoming.accountId, channel.id);
    const isPress = incoming.kind === "press";
    await Promise.all([
      rest.post(Routes.interactionCallback(id, token), { body: isPress ? DEFER_PRESS : DEFER_COMMAND, auth: false }),
      this.#lanes.run(incoming.address.chatId, () => this.#store(incoming)),
    ]);
    // The real reply comes as an ordinary message, so the "thinking" placeholder is tidied away.
    if (!isPress) await rest.delete(Routes.webhookMessage(application_id, token), { auth: false });
  }

  finished(): Promise<void> {
    return this.#lanes.finished();
  }

  /** Never rejects: a live message must not wait on history that cannot be read just now. */
  async #readMissed(accountId: string, reader: Reader): Promise<void> {
    if (this.#stop.aborted || this.#catchUp.isLevel(accountId)) return;
    try {
      await this.#catchUp.read(accountId, async (message) => {
        const incoming = readMessage(message, "message", reader);
        if (incoming) await this.#store(incoming);
      });
    } catch (error) {
      this.#given.log.warn(logFields(error), "A Discord chat could not be caught up on yet");
    }
  }

  #store(incoming: Incoming): Promise<void> {
    return persist(async () => {
      try {
        await this.#passChanges(incoming, this.#receive);
        this.stuck = false;
      } catch (error) {
        if (!this.stuck) this.#given.log.error(logFields(error), "A Discord message could not be stored");
        this.stuck = true;
        throw error;
      }
    }, this.#stop);
  }
}
