import { createTransport } from "nodemailer";
import { z } from "zod";
import { NOTIFY_TIMEOUT_MS, type Notifier, type Pinged } from "./notifier.ts";

export interface EmailSettings {
  /** Such as smtps://user:password@host:465. */
  url: string;
  from: string;
}

const Failure = z.object({ code: z.string().optional(), responseCode: z.number().optional() }).catch({});

/** In SMTP a code of 500 or more is final. */
function outcomeOf(error: unknown): Pinged {
  const { code = "an error", responseCode = 0 } = Failure.parse(error);
  const reason = `The server at SMTP_URL gave ${code}${responseCode ? ` (${responseCode})` : ""}.`;
  return { outcome: responseCode >= 500 ? "refused" : "retry", reason };
}

export function createEmail({ url, from }: EmailSettings): Notifier {
  const patience = { connectionTimeout: NOTIFY_TIMEOUT_MS, socketTimeout: NOTIFY_TIMEOUT_MS };
  const transport = createTransport({ url, ...patience });
  return {
    name: "email",
    notify(address, { title, text, isUrgent, link }) {
      const sending = transport.sendMail({
        from: { name: "Hintling", address: from },
        to: { name: "", address },
        subject: title,
        text: link ? `${text}\n\n${link.label}: ${link.url}` : text,
        priority: isUrgent ? "high" : "normal",
        headers: { "Auto-Submitted": "auto-generated" },
      });
      return sending.then(() => ({ outcome: "delivered" }), outcomeOf);
    },
  };
}
