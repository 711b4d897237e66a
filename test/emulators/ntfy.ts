import { sendJson, serveOnLoopback } from "./chat/server.ts";

const TOPIC = /^[\w-]{1,64}$/;

/** An ntfy server that takes JSON at its root, as the real one does. */
export async function startNtfy(token: string) {
  const published = [];
  const { origin, close } = await serveOnLoopback(async ({ method, url, headers, body, response }) => {
    if (method !== "POST" || url.pathname !== "/") return sendJson(response, 404, { error: "page not found" });
    if (headers.authorization !== `Bearer ${token}`) return sendJson(response, 403, { error: "forbidden" });
    const message = JSON.parse(body.toString());
    const hasGoodActions = (message.actions ?? []).every(({ action, label, url }) => action && label && url);
    if (!TOPIC.test(message.topic) || !hasGoodActions) return sendJson(response, 400, { error: "invalid request" });
    published.push(message);
    sendJson(response, 200, { event: "message", ...message });
  });
  return { settings: { NTFY_URL: origin, NTFY_TOKEN: token }, published, close };
}
