import { Bell, pause } from "../../domain/bell.ts";
import { earlier, MINUTE, SECOND } from "../../domain/clock.ts";
import type { Family, Person } from "../../domain/family.ts";
import { type Account, type AccountKey, allAccounts } from "../../store/accounts.ts";
import { childIdsWithHomeWorry } from "../../store/alerts.ts";
import { allFamilies, type Membership } from "../../store/families.ts";
import type { Context } from "../context.ts";
import { HOME_OPEN_MS } from "./lately.ts";

/** Who is who and how each is reached, kept in memory for a day when the database fails. */
export class Roster {
  #families: Family[] = [];
  #accounts: Account[] = [];
  #worriedAboutHome = new Set<string>();

  /** Keeps what it had if the database cannot be read. */
  async refresh({ db, clock }: Pick<Context, "db" | "clock">): Promise<void> {
    const reading = Promise.all([
      allFamilies(db),
      allAccounts(db),
      childIdsWithHomeWorry(db, earlier(clock.now(), HOME_OPEN_MS)),
    ]);
    const read = await reading.catch(() => null);
    if (!read) return;
    [this.#families, this.#accounts] = read;
    this.#worriedAboutHome = new Set(read[2]);
  }

  async keepFresh(ctx: Context, stop: AbortSignal): Promise<void> {
    const bell = new Bell();
    const stopListening = ctx.signals.on("roster", bell.ring);
    while (!stop.aborted) {
      await this.refresh(ctx);
      await pause(SECOND, stop);
      await bell.sleep(MINUTE, stop);
    }
    stopListening();
  }

  memberWith({ channel, accountId }: AccountKey): Membership | null {
    const account = this.#accounts.find((one) => one.channel === channel && one.accountId === accountId);
    for (const family of this.#families) {
      const person = family.people.find(({ id }) => id === account?.personId);
      if (person) return { person, family };
    }
    return null;
  }

  accountsOf({ id }: Person): Account[] {
    return this.#accounts.filter(({ personId }) => personId === id);
  }

  hasWorryAboutHome({ id }: Person): boolean {
    return this.#worriedAboutHome.has(id);
  }

  noteWorryAboutHome({ id }: Person): void {
    this.#worriedAboutHome.add(id);
  }
}
