import { instructionUnder, splitWorksheet } from "../worksheet.ts";

/** "7x6= 9x4= 8x8=": the last sign has nothing after it, so none of them joins two sums. */
const BLANKS_IN_A_ROW = /^[^=\n]*\d ?=(?: [^=\n]*\d ?=)+\s*$/;
const BULLET = /^[ \t]*[-*•] (?=.*\n[ \t]*[-*•] )|(?<=\n)[ \t]*[-*•] /gm;

/** A worksheet's items are read one by one, each under the instruction at its top or foot: "Simplify:". */
export function passagesOf(message: string): string[] {
  const items = splitWorksheet(message);
  if (items.length === 0 && BLANKS_IN_A_ROW.test(message)) return message.split("=");
  if (items.length === 0) return [message.replace(BULLET, "")];
  const firstWord = items[0]?.text.split(" ")[0] ?? "";
  const [top = ""] = message.split(/(?:^|\s)\(?(?:\d{1,3}[a-z]?|[a-z])[.):]/i, 1);
  const heading = top.length < message.indexOf(firstWord, top.length) ? top.slice(-200).trim() : "";
  const instruction = [/\d/.test(heading) ? "" : heading, instructionUnder(message)].filter(Boolean).join("\n");
  return [top, ...items.map(({ text }) => `${instruction}\n${text}`)];
}
