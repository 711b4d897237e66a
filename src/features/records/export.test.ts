import { parse } from "csv-parse/sync";
import { strFromU8, unzipSync } from "fflate";
import { DateTime } from "luxon";
import { describe, expect, it } from "vitest";
import { digest } from "../../domain/ids.ts";
import { readWanted } from "./export.ts";
import { pack } from "./pack.ts";
import { describePeriod } from "./period.ts";

const family = { people: ["Mia", "Mary Jane", "May"].map((name) => ({ role: "child", name })) };
const now = DateTime.fromISO("2027-03-10T20:00", { zone: "Europe/London" });

describe("what a parent asks for", () => {
  it.each([
    ["", undefined, undefined],
    [" MIA ", "Mia", undefined],
    ["mary  jane today", "Mary Jane", "10 March 2027"],
    ["Yesterday for mia", "Mia", "9 March 2027"],
    ["mia, last week", "Mia", "1 March 2027 to 7 March 2027"],
    ["week", undefined, "4 March 2027 to 10 March 2027"],
    ["last 30 days", undefined, "9 February 2027 to 10 March 2027"],
    ["this month", undefined, "1 March 2027 to 31 March 2027"],
    ["dec", undefined, "1 December 2026 to 31 December 2026"],
    ["May", "May", undefined],
    ["May may", "May", "1 May 2026 to 31 May 2026"],
    ["Mia May", "Mia", "1 May 2026 to 31 May 2026"],
    ["May 2026", undefined, "1 May 2026 to 31 May 2026"],
    ["2027-02", undefined, "1 February 2027 to 28 February 2027"],
    ["2027-03-01..2027-03-05", undefined, "1 March 2027 to 5 March 2027"],
    ["from 1st of March to March 5th, 2027", undefined, "1 March 2027 to 5 March 2027"],
    ["1 March to 31 March", undefined, "1 March 2027 to 31 March 2027"],
    ["since 25/12/2026", undefined, "25 December 2026 to 10 March 2027"],
  ])("%j is read", (text, name, days) => {
    const { child, period } = readWanted(text, family, now, "en");
    expect([child?.name, period && describePeriod(period, "en")]).toEqual([name, days]);
  });

  it.each([
    ["fr", "la semaine dernière", "du 1 mars 2027 au 7 mars 2027"],
    ["fr", "les 30 derniers jours", "du 9 février 2027 au 10 mars 2027"],
    ["es", "del 1 de marzo al 5 de marzo", "del 1 de marzo de 2027 al 5 de marzo de 2027"],
    ["de", "seit 3. März", "3. März 2027 bis 10. März 2027"],
    ["de", "yesterday", "9. März 2027"],
  ])("in %s, %j is read", (language, text, days) => {
    expect(describePeriod(readWanted(text, family, now, language).period, language)).toBe(days);
  });

  it.each([
    ["03/02/2027", "3 February 2027 or 2 March 2027"],
    ["Zed", "Children: Mia, Mary Jane, May"],
    ["2027-02-30", "Periods:"],
    ["today to 2026", "ends before it starts"],
  ])("%j is queried", (text, words) => {
    expect(() => readWanted(text, family, now, "en")).toThrow(words);
  });
});

it("zips and splits what is too large to upload, losing no row", async () => {
  const ids = Array.from({ length: 20_000 }, (_, n) => digest(String(n)));
  async function* pages() {
    for (let start = 0; start < ids.length; start += 500) {
      yield { rows: 500, bytes: Buffer.from(`${ids.slice(start, start + 500).join("\r\n")}\r\n`) };
    }
  }
  const found = [];
  const names = new Set();
  for await (const file of pack("record", pages(), 400_000)) {
    expect(file.bytes.length).toBeLessThanOrEqual(400_000);
    const [csv] = Object.values(unzipSync(file.bytes));
    const rows = parse(strFromU8(csv), { bom: true, columns: true, relaxColumnCount: true });
    expect(rows).toHaveLength(file.rows);
    found.push(...rows.map((row) => row.created_at));
    names.add(file.name);
  }
  expect(names.size).toBeGreaterThan(1);
  expect(found).toEqual(ids);
});
