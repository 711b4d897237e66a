import { NOTIFY_TIMEOUT_MS, type Notifier, type Ping } from "./notifier.ts";

const LOUDEST = 5;
const USUAL = 3;

export interface NtfySettings {
  url: string;
  token: string | null;
}

function bodyOf(topic: string, { title, text, isUrgent, link }: Ping): object {
  const opens = link && {
    click: link.url,
    actions: [{ action: "view", label: link.label, url: link.url, clear: true }],
  };
  return { topic, title, message: text, priority: isUrgent ? LOUDEST : USUAL, ...opens };
}

/** The address is a topic on the one server that the operator chose. */
export function createNtfy({ url, token }: NtfySettings): Notifier {
  const headers = { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) };
  return {
    name: "ntfy",
    async notify(topic, ping) {
      const request = { method: "POST", headers, body: JSON.stringify(bodyOf(topic, ping)) };
      const response = await fetch(url, { ...request, signal: AbortSignal.timeout(NOTIFY_TIMEOUT_MS) }).catch(
        () => null,
      );
      if (!response) return { outcome: "retry", reason: "The server at NTFY_URL did not answer." };
      await response.body?.cancel();
      if (response.ok) return { outcome: "delivered" };
      const mayPass = response.status === 429 || response.status >= 500;
      return { outcome: mayPass ? "retry" : "refused", reason: `The server at NTFY_URL answered ${response.status}.` };
    },
  };
}
