import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import type { Config } from "./config.ts";
import { PlainError } from "./domain/errors.ts";

const EVERY_INTERFACE = ["0.0.0.0", "::"];
/** Longer than browsers and proxies keep a connection idle, so that one is never closed under their next request. */
const KEEP_ALIVE_MS = 125_000;

/** The address that a phone on the home network would use, when the server listens there. */
function reachableHost(host: string): string {
  if (!EVERY_INTERFACE.includes(host)) return host.includes(":") ? `[${host}]` : host;
  const addresses = Object.values(networkInterfaces()).flatMap((each) => each ?? []);
  const outward = addresses
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address);
  return outward.find((address) => address.startsWith("192.168.")) ?? outward[0] ?? "127.0.0.1";
}

export function publicUrlOf(config: Config, port = config.port): string {
  return config.publicUrl ?? `http://${reachableHost(config.host)}:${port}`;
}

/** Takes the port before anything slow is opened. Until it has routes, every request is told to wait. */
export async function bind({ host, port }: Config): Promise<{ server: Server; port: number }> {
  const server = createServer((_, response) => response.writeHead(503, { "retry-after": "1" }).end("Starting"));
  server.keepAliveTimeout = KEEP_ALIVE_MS;
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "EADDRINUSE")
      throw new PlainError(`PORT ${port} is in use. Is Hintling already running? Stop it, or set another PORT.`);
    if (code === "EACCES") throw new PlainError(`PORT ${port} needs special rights. Choose one above 1024.`);
    throw new PlainError(
      `HOST ${host} is not an address of this computer. Use 127.0.0.1, or 0.0.0.0 for the home network.`,
    );
  }
  return { server, port: (server.address() as AddressInfo).port };
}
