const MEGABYTE = 1024 * 1024;

/** What one person may send. Each is well above real homework; past it comes a quick, kind refusal. */
export const LIMITS = {
  messageCharacters: 8000,
  /** A passage, draft or notes from a child, in one message or several. */
  materialWords: 5000,
  materialCharacters: 50_000,
  /** In one message. As many again are kept in mind from before it, the latest first. */
  problems: 500,
  attachmentBytes: 20 * MEGABYTE,
  pixels: 64_000_000,
  pages: 12,
  words: 5000,
  voiceSeconds: 120,
  messagesAMinute: 90,
} as const;
