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
