import { z } from "zod";
import { LIMITS } from "../../domain/limits.ts";
import { deletePiece, insertPiece } from "../../store/portfolio.ts";
import type { Action } from "../actions/action.ts";

const Work = z.object({
  childId: z.string(),
  title: z.string().min(1),
  work: z.string().min(1).max(LIMITS.messageCharacters),
});

export const publishWork: Action<z.infer<typeof Work>> = {
  kind: "portfolio",
  schema: Work,
  heading: {
    en: "Add to the portfolio, for the family to see",
    es: "Añadir al portafolio, para que lo vea la familia",
    fr: "Ajouter au portfolio, pour toute la famille",
    de: "Ins Portfolio aufnehmen, für die ganze Familie",
  },
  preview: ({ title }) => title,
  detail: ({ work }) => ({ title: "The work", text: work }),
  execute: ({ db, id, now }, work) => insertPiece(db, { ...work, id, createdAt: now }),
  undo: ({ db, id }) => deletePiece(db, id),
};
