import type { Prompt, SentPart } from "./provider.ts";

export interface Message {
  role: "user" | "assistant";
  parts: SentPart[];
}

/** Strictly in turn, user first and last, as many models' chat templates insist. The task opens the first. */
export function messagesOf({ sitting, parts }: Pick<Prompt, "sitting" | "parts">): Message[] {
  const talk = (sitting?.history ?? []).flatMap(({ asked, reply }): Message[] => [
    { role: "user", parts: [{ words: asked }] },
    { role: "assistant", parts: [{ words: reply }] },
  ]);
  const messages: Message[] = [...talk, { role: "user", parts }];
  return messages.map((message, index) =>
    index === 0 ? { ...message, parts: [...(sitting?.task ?? []), ...message.parts] } : message,
  );
}
