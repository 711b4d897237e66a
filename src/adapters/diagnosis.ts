/** What `hintling setup` and `hintling doctor` learn of a bot. */
export interface Diagnosis {
  /** Null when the token could not be confirmed. */
  botName: string | null;
  /** Opens a chat with the bot, or invites it to a server. */
  link: string | null;
  findings: Finding[];
}

export interface Finding {
  level: "problem" | "warning";
  /** Names what is wrong and the mend. */
  text: string;
}

export function unusable(text: string): Diagnosis {
  return { botName: null, link: null, findings: [{ level: "problem", text }] };
}
