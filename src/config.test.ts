import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadEnv, readConfig } from "./config.ts";

function homeWith(envFile) {
  const home = mkdtempSync(join(tmpdir(), "hintling-"));
  writeFileSync(join(home, ".env"), envFile);
  return home;
}

test("runs on loopback with nothing set", () => {
  expect(readConfig({})).toMatchObject({
    host: "127.0.0.1",
    port: 4870,
    databaseUrl: null,
    telegram: null,
    discord: null,
  });
});

test.each([
  ["PORT", "eighty"],
  ["PORT", "70000"],
  ["HOST", "http://me"],
  ["PUBLIC_URL", "hintling.local"],
  ["DATABASE_URL", "mysql://root:hunter2@localhost/db"],
  ["TELEGRAM_BOT_TOKEN", "hunter2"],
  ["TELEGRAM_WEBHOOK_SECRET", "hunter2hunter2hunter2"],
  ["HINTLING_TIME_ZONE", "Narnia"],
])("a bad %s gets one line that names it and never repeats it", (name, value) => {
  expect(() => readConfig({ [name]: value })).toThrow(new RegExp(`^${name} (should|needs) [^\\n]+$`));
  expect(() => readConfig({ [name]: value })).not.toThrow(/hunter2/);
});

test("a .env saved on Windows works, and the environment wins over it", () => {
  const HINTLING_HOME = homeWith(
    '\ufeffTELEGRAM_BOT_TOKEN = "12:ab-c" \r\n# note\r\nport=5000\r\nHOST=0.0.0.0\r\nDATABASE_URL=\r\n',
  );
  const config = readConfig(loadEnv({ HINTLING_HOME, HOST: "::1" }));
  expect(config).toMatchObject({ telegram: { token: "12:ab-c" }, port: 5000, host: "::1", databaseUrl: null });
});

test("a .env in another encoding is refused by name", () => {
  const HINTLING_HOME = homeWith(Buffer.from("\ufeffPORT=5000", "utf16le"));
  expect(() => loadEnv({ HINTLING_HOME })).toThrow(/not saved as UTF-8/);
});

test.each([
  "DATABASE_URL=postgres://kid:12#34@127.0.0.1:5432/hintling",
  "export database_url = postgres://kid:hunter2#@db/hintling # ours\r\n",
  'DATABASE_URL="postgres://kid:#hunter2@db/hintling"',
  "DATABASE_URL=postgres://kid:12/hunter2@db/hintling",
  "DATABASE_URL=postgres://kid:12?hunter2@db/hintling",
])("a sign that would cut %j short is named", (line) => {
  const read = () => readConfig(loadEnv({ HINTLING_HOME: homeWith(line) }));
  expect(read).toThrow(/^DATABASE_URL has a #.*%23/);
  expect(read).not.toThrow(/hunter2/);
});

test.each(["postgres://kid:12%2334@db:5432/hintling", "postgres://db:5432/hintling?user=kid@home"])(
  "%s is read whole, without the comment after it",
  (url) => {
    const HINTLING_HOME = homeWith(`DATABASE_URL=${url} # ask me@home`);
    expect(readConfig(loadEnv({ HINTLING_HOME })).databaseUrl).toBe(url);
  },
);
