import type { Db } from "./db.ts";

export interface Piece {
  id: string;
  childId: string;
  title: string;
  work: string;
  createdAt: Date;
}

declare module "./db.ts" {
  interface Tables {
    portfolio: Piece;
  }
}

export async function insertPiece(db: Db, piece: Piece): Promise<void> {
  await db.insertInto("portfolio").values(piece).execute();
}

export async function deletePiece(db: Db, id: string): Promise<void> {
  await db.deleteFrom("portfolio").where("id", "=", id).execute();
}

/** Newest first. */
export async function piecesOf(db: Db, childIds: string[]): Promise<Piece[]> {
  return db
    .selectFrom("portfolio")
    .selectAll()
    .where((eb) => eb("childId", "=", eb.fn.any(eb.val(childIds))))
    .orderBy("createdAt", "desc")
    .execute();
}
