import { hostname } from "node:os";
import { Hono } from "hono";
import { describe, expect, it } from "vitest";
import { guard } from "./guard.ts";

const AT_HOME = { host: "127.0.0.1", publicUrl: "http://127.0.0.1:4870" };

/** Asks a guarded app in memory: nothing is sent anywhere. */
function ask(headers, { settings = AT_HOME, method = "GET", path = "/", body = undefined } = {}) {
  const app = new Hono().use(guard(settings)).all("*", (c) => c.text("in"));
  return app.request(path, { method, body, headers: { host: "127.0.0.1:4870", ...headers } });
}

describe("the guard", () => {
  it.each([
    ["localhost:4870", 200],
    ["LOCALHOST", 200],
    ["[::1]:4870", 200],
    ["stranger.example:4870", 403],
    ["localhost.stranger.example", 403],
    ["localhost@stranger.example", 403],
    ["not a host", 403],
  ])("answers the host %s with %i", async (host, status) => {
    expect((await ask({ host })).status).toBe(status);
  });

  it("answers to this machine's name only when it is open to the network", async () => {
    const host = `${hostname().split(".")[0]}.local:4870`;
    const settings = { ...AT_HOME, host: "0.0.0.0" };
    expect((await ask({ host })).status).toBe(403);
    expect((await ask({ host }, { settings })).status).toBe(200);
    expect((await ask({ host: "stranger.example" }, { settings })).status).toBe(403);
  });

  it("works behind a proxy, whether or not that passes the host on", async () => {
    const options = { settings: { ...AT_HOME, publicUrl: "https://home.example" }, method: "POST" };
    for (const host of ["home.example", "127.0.0.1:4870"]) {
      expect((await ask({ host, origin: "https://home.example" }, options)).status).toBe(200);
    }
  });

  it.each([
    ["http://127.0.0.1:4870", 200],
    ["http://127.0.0.1:3000", 403],
    ["https://stranger.example", 403],
    ["null", 403],
  ])("answers a form from %s with %i", async (origin, status) => {
    expect((await ask({ origin }, { method: "POST" })).status).toBe(status);
  });

  it("lets another site link to a page, but not load one unseen", async () => {
    const from = (dest) => ask({ "sec-fetch-site": "cross-site", "sec-fetch-dest": dest });
    expect((await from("document")).status).toBe(200);
    expect((await from("image")).status).toBe(403);
  });

  it("forbids inline script, framing and caching", async () => {
    const { headers } = await ask({});
    expect(headers.get("content-security-policy")).toMatch(/default-src 'none'; script-src 'self'; style-src 'self';/);
    expect(headers.get("content-security-policy")).toContain("frame-ancestors 'none'");
    expect(headers.get("cache-control")).toBe("no-store");
  });

  it("takes a big body only as an upload", async () => {
    const post = (path, megabytes) => ask({}, { method: "POST", path, body: new Uint8Array(megabytes * 2 ** 20) });
    expect((await post("/join", 1)).status).toBe(413);
    expect((await post("/chat/abc/uploads", 1)).status).toBe(200);
  });
});
