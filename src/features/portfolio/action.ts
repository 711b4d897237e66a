import { z } from "zod";
import { LIMITS } from "../../domain/limits.ts";
import { phrase, say } from "../../domain/words.ts";
import { deletePiece, insertPiece } from "../../store/portfolio.ts";
import type { Action } from "../actions/action.ts";

const Work = z.object({
  childId: z.string(),
  title: z.string().min(1),
  work: z.string().min(1).max(LIMITS.materialCharacters),
});

export const publishWork: Action<z.infer<typeof Work>> = {
  kind: "portfolio",
  schema: Work,
  heading: phrase("portfolio-add"),
  preview: ({ title }) => title,
  detail: ({ work }, language) => ({ title: say(language, "portfolio-work"), text: work }),
  execute: ({ db, id, now }, work) => insertPiece(db, { ...work, id, createdAt: now }),
  undo: ({ db, id }) => deletePiece(db, id),
};
