import { select, startTown } from "../rig/town.ts";
import { Crowd, evenly } from "./crowd.ts";
import { type Figure, median, p95, type Run } from "./figures.ts";
import { slowModel } from "./turns.ts";

const FAMILIES = 30;
const LEDGER_ROWS = 1_000_000;
const RATE = 3;
const SECONDS = 30;

/** The rows of past turns are copies of real ones, with these columns changed. `n` counts the copies. */
const AGED = "- n * interval '1 hour' - interval '1 day'";
const COPIES = {
  ledger: { id: "id || n", created_at: `created_at ${AGED}` },
  turns: { id: "id || n", created_at: `created_at ${AGED}` },
  inbox: { id: "id || n", message_id: "message_id || '-' || n", received_at: `received_at ${AGED}` },
  outbox: { id: "id || n", topic: "topic || n", state: "'delivered'", created_at: `created_at ${AGED}` },
  problems: {
    id: "id || n",
    opened_at: `opened_at ${AGED}`,
    worked_at: `worked_at ${AGED}`,
    closed_at: `opened_at ${AGED}`,
  },
};

/** Grows every table that a turn adds to, in proportion, until the ledger has this many rows. */
async function growHistory(db, ledgerRows: number, originalsBefore: string): Promise<void> {
  const [{ rows, originals }] = await select(
    db,
    `select count(*) as rows, count(*) filter (where created_at between now() - interval '1 day' and '${originalsBefore}') as originals from ledger`,
  );
  const [first, last] = [Math.ceil(rows / originals), Math.ceil(ledgerRows / originals)];
  for (const [table, changes] of Object.entries(COPIES)) {
    const described = await select(
      db,
      `select column_name from information_schema.columns where table_name = '${table}'`,
    );
    const columns = described.map(({ columnName }) => columnName).filter((name) => name !== "seq");
    const born = Object.keys(changes).find((name) => name.endsWith("_at"));
    await select(
      db,
      `insert into ${table} (${columns}) select ${columns.map((name) => changes[name] ?? name)}
       from ${table}, generate_series(${first}, ${last}) as n
       where ${born} between now() - interval '1 day' and '${originalsBefore}'`,
    );
  }
  await select(db, "vacuum analyze");
  await select(db, "checkpoint");
}

/** The same few families with 100,000 ledger rows between them, then with a million. */
export async function history(run: Run): Promise<Figure[]> {
  const town = await startTown({ ...run, embedded: false });
  const crowd = new Crowd(await town.addFamilies(evenly(FAMILIES)));
  slowModel(town);
  await town.startWorker();
  await town.open();
  await crowd.chat(2 * RATE, run.sized(SECONDS));
  const originalsBefore = new Date().toISOString();

  async function timeWith(ledgerRows: number): Promise<number[]> {
    await town.withStore((db) => growHistory(db, ledgerRows, originalsBefore));
    return crowd.chat(RATE, run.sized(SECONDS));
  }
  const rows = run.sized(LEDGER_ROWS);
  const [short, long] = [await timeWith(rows / 10), await timeWith(rows)];
  await town.close();

  return [
    { measure: `Reply with ${rows / 10} ledger rows, p95`, value: p95(short), unit: "ms" },
    { measure: `Reply with ${rows} ledger rows, p95`, value: p95(long), unit: "ms" },
    { measure: "As a ratio", value: p95(long) / p95(short), atMost: 1.2 },
    { measure: "Reply with the shorter history, median", value: median(short), unit: "ms" },
    { measure: "Reply with the longer history, median", value: median(long), unit: "ms" },
  ];
}
