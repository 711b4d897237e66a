import { createHash, randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { download } from "./download.ts";

const MODEL = randomBytes(200_000);

async function hubThat(answers) {
  const folder = mkdtempSync(join(tmpdir(), "hintling-download-"));
  const server = createServer(answers).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => {
    server.close().closeAllConnections();
    rmSync(folder, { recursive: true });
  });
  const sha256 = createHash("sha256").update(MODEL).digest("hex");
  const wanted = { url: `http://127.0.0.1:${server.address().port}/model`, bytes: MODEL.length, sha256 };
  const file = join(folder, "model");
  const progress = [];
  return { folder, file, progress, fetch: () => download(wanted, file, (bytes) => progress.push(bytes)) };
}

test("a download that was cut short carries on where it stopped", async () => {
  const hub = await hubThat((request, response) => {
    response.writeHead(request.headers.range === "bytes=1000-" ? 206 : 400).end(MODEL.subarray(1000));
  });
  writeFileSync(`${hub.file}.part`, MODEL.subarray(0, 1000));
  await hub.fetch();
  expect(readFileSync(hub.file).equals(MODEL)).toBe(true);
  expect(hub.progress.at(-1)).toBe(MODEL.length);
});

test("it starts again when the server cannot carry on", async () => {
  const hub = await hubThat((_, response) => response.end(MODEL));
  writeFileSync(`${hub.file}.part`, "stale");
  await hub.fetch();
  expect(readFileSync(hub.file).equals(MODEL)).toBe(true);
});

test.each([
  ["other bytes", (_, response) => response.end(randomBytes(MODEL.length)), "checksum of model"],
  ["bytes without end", (_, response) => response.write(randomBytes(2 * MODEL.length)), "checksum of model"],
  ["a refusal", (_, response) => response.writeHead(403).end(), "it answered 403"],
])("nothing is kept from a server that sends %s", async (_, answers, cause) => {
  const hub = await hubThat(answers);
  await expect(hub.fetch()).rejects.toThrow(cause);
  expect(readdirSync(hub.folder)).toEqual([]);
});
