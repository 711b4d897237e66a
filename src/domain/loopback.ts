const LOOPBACK_NAMES = ["localhost", "127.0.0.1", "[::1]", "::1"];

/** Whether only this computer can reach a host of that name. */
export function isLoopback(name: string): boolean {
  return LOOPBACK_NAMES.includes(name.toLowerCase());
}
