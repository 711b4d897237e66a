// Times /export of 200,000 rows on the embedded database, from the command to the last file's arrival.
//   npm run build && npx tsx bench/export.ts

import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join as joinPath } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { strFromU8, unzipSync } from "fflate";
import { sql } from "kysely";
import { openStore } from "../src/store/open.ts";
import { startTelegram } from "../test/emulators/telegram/index.ts";
import { addChild, ask, join } from "../test/support/people.ts";
import { startBuilt } from "./built.ts";

const ROWS = 200_000;

/** Turns of three calls each, with a summary on every turn and feedback on one in sixteen. */
async function fillLedger(home: string): Promise<void> {
  const { db, close } = await openStore({ home, databaseUrl: null });
  await sql`
    insert into ledger (id, family_id, person_id, conversation_id, message_id, skill, provider, model, outcome,
      tokens_in, tokens_out, cache_read_tokens, cost_micros, latency_ms, reasoning_summary, idempotency_key,
      zdr_confirmed, created_at, expires_at)
    select case when is_turn then message else left(md5('call' || n), 16) end, family_id, people.id,
      'telegram:12345678', message, skill, 'anthropic', 'claude-sonnet-5-5',
      case when is_turn then 'model_turn' else 'answered' end,
      1000 + random() * 900, random() * 300, 900, random() * 4000, random() * 3000,
      case when is_turn then 'Asked a guiding question, and kept the answer back.' end,
      message || ':' || skill || ':' || left(md5(n::text), 8), false, at, at + interval '18 months'
    from people, generate_series(0, ${Math.floor((ROWS * 4) / 3) - 1}::int) as n, lateral (
      select left(md5((n / 4)::text), 16) as message, n % 4 = 3 as is_turn,
        (array['understand', 'tutor', 'check', 'tutor'])[n % 4 + 1] as skill,
        now() - interval '1 year' + n * interval '61.37 seconds' as at
    ) as made
    where role = 'child'`.execute(db);
  await sql`
    insert into turns (id, person_id, conversation_id, session_id, channel, try_out, skill, asked, reply, detail,
      withheld, created_at, expires_at)
    select id, person_id, conversation_id, 'session', 'telegram', false, skill, 'asked', 'reply', '{}', false,
      created_at, expires_at
    from ledger where outcome = 'model_turn'`.execute(db);
  await sql`insert into feedback (turn_id, liked, created_at) select id, true, created_at from turns where id like '0%'`.execute(
    db,
  );
  await close();
}

async function residentMegabytes(pid: number): Promise<number> {
  const { stdout } = await promisify(execFile)("ps", ["-o", "rss=", "-p", String(pid)]);
  return (Number(stdout) * 1024) / 1e6;
}

/** To the second. On a busy machine this says more than the clock does. */
async function processorSeconds(pid: number): Promise<number> {
  const { stdout } = await promisify(execFile)("ps", ["-o", "time=", "-p", String(pid)]);
  return stdout.split(":").reduce((seconds, part) => seconds * 60 + Number(part), 0);
}

function rowsIn({ name, bytes }): number {
  const csv = name.endsWith(".zip") ? Object.values(unzipSync(bytes))[0] : bytes;
  return strFromU8(csv).trimEnd().split("\r\n").length - 1;
}

const home = mkdtempSync(joinPath(tmpdir(), "hintling-export-"));
const telegram = await startTelegram();
const settings = { HINTLING_HOME: home, ...telegram.settings };
let hintling = await startBuilt(settings);
const parent = await join(telegram.user("Ana"), hintling.pairingCode, "parent");
await addChild(parent, telegram.user("Mia"), { name: "Mia", age: 9 });
await hintling.stop();
await fillLedger(home);
hintling = await startBuilt(settings);
await ask(parent, "/budget", "This month");
await sleep(5000);

const before = await residentMegabytes(hintling.pid);
const busyBefore = await processorSeconds(hintling.pid);
let peak = before;
const sampling = setInterval(async () => {
  peak = Math.max(peak, await residentMegabytes(hintling.pid));
}, 200);
const started = Date.now();
await parent.say("/export");
const isLastPart = ({ text, files }) => files.length > 0 && (!text.includes("Part") || /Part (\d+) of \1\./.test(text));
const last = await parent.next(isLastPart, 120_000);
clearInterval(sampling);

const parts = parent.received.filter(({ files }) => files.length > 0);
const files = parts.flatMap((part) => part.files);
console.table({
  rows: files.reduce((sum, file) => sum + rowsIn(file), 0),
  files: files.length,
  "megabytes sent": Math.round(files.reduce((sum, file) => sum + file.bytes.length, 0) / 1e5) / 10,
  "seconds to the first file": (parts[0].at - started) / 1000,
  "seconds to the last file": (last.at - started) / 1000,
  "processor seconds": (await processorSeconds(hintling.pid)) - busyBefore,
  "megabytes resident before": Math.round(before),
  "extra megabytes at the peak": Math.round(peak - before),
});
await sleep(200);
await hintling.stop();
await telegram.close();
rmSync(home, { recursive: true });
