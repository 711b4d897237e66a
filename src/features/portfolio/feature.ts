import type { Card } from "../../domain/cards.ts";
import type { Family, Person } from "../../domain/family.ts";
import { phrase, say } from "../../domain/words.ts";
import { type Piece, piecesOf } from "../../store/portfolio.ts";
import { findProblem } from "../../store/problems.ts";
import { childIdsSeenBy, MOST_LISTED, nameOf } from "../actions/lists.ts";
import { type Asker, claimAsk, submit } from "../actions/submit.ts";
import { bareSentence, heardWordings } from "../actions/wording.ts";
import type { Context } from "../context.ts";
import type { Feature } from "../feature.ts";
import { askToPublish } from "./asks.ts";

const asksToPublish = heardWordings("heard-portfolio-add");

/** The work that this reader may see, newest first. */
export function listPortfolio(ctx: Context, family: Family, reader: Person): Promise<Piece[]> {
  return piecesOf(ctx.db, childIdsSeenBy(family, reader));
}

async function portfolioCard(ctx: Context, { person, family, language }: Asker): Promise<Card> {
  const pieces = await listPortfolio(ctx, family, person);
  const lines = pieces.slice(0, MOST_LISTED).map(({ childId, title }) => `• ${title} (${nameOf(family, childId)})`);
  return {
    text:
      lines.length > 0 ? [say(language, "portfolio-heading"), ...lines].join("\n") : say(language, "portfolio-empty"),
    concerns: pieces.map(({ childId }) => childId),
  };
}

/** The words before the first colon or line break, and what follows. */
function headAndBody(text: string): [string, string | null] {
  const at = text.search(/[:\n]/);
  return at < 0 ? [text, null] : [text.slice(0, at), text.slice(at + 1).trim() || null];
}

export const portfolio: Feature = {
  commands: [
    {
      name: "portfolio",
      description: phrase("portfolio-command"),
      usage: phrase("portfolio-usage"),
      roles: ["child", "parent"],
      run: (request) =>
        request.commit(async (tx) => {
          if (!request.text.trim() || request.person.role !== "child") return portfolioCard(tx, request);
          return submit(tx, request, await askToPublish({ ...request, ctx: tx }, ...headAndBody(request.text)));
        }),
    },
  ],
  presses: [
    {
      verb: "portfolio",
      roles: ["child"],
      run: (request, [taskId = ""]) =>
        request.commit(async (tx) => {
          const task = await findProblem(tx.db, taskId);
          const draft = task?.childId === request.person.id ? task.writing?.drafts.at(-1) : undefined;
          return submit(tx, request, await askToPublish({ ...request, ctx: tx }, "", draft ?? ""));
        }),
    },
  ],
  activities: [
    {
      roles: ["child"],
      async claim(request) {
        const [head, body] = headAndBody(request.text);
        const asked = asksToPublish(bareSentence(head) ?? "");
        return asked && claimAsk("portfolio", await askToPublish({ ...request, text: "" }, asked.title ?? "", body));
      },
    },
  ],
};
