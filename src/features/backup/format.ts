import { z } from "zod";
import { PlainError } from "../../domain/errors.ts";

// A backup is gzipped JSON Lines: a header, then each table's heading and its rows, then a line that counts the rows.

/** Raise it only when the layout of the file changes. A change of tables shows in `migrations`. */
export const FORMAT = 1;

/** The part of the header that no later format may change. */
export const Signature = z.object({ hintling: z.literal("backup"), format: z.int() });

export const Header = Signature.extend({
  createdAt: z.iso.datetime(),
  migrations: z.array(z.string()).min(1),
  /** Changes whenever a person or an account is added or removed. */
  household: z.string().optional(),
  isOneFamily: z.boolean().optional(),
});
export type Header = z.infer<typeof Header>;

export const Line = z.union([
  z.array(z.string().nullable()),
  z.object({ table: z.string(), columns: z.array(z.string()) }),
  z.object({ end: z.literal(true), rows: z.int() }),
]);
export type Line = z.infer<typeof Line>;

const FILE_TROUBLES: Record<string, string> = {
  ENOENT: "there is no such file or folder. Check the spelling.",
  ENOTDIR: "part of that path is a file, not a folder. Check the spelling.",
  EISDIR: "that is a folder. Name the backup file inside it.",
  EACCES: "you do not have permission to use it.",
  EPERM: "you do not have permission to use it.",
  EROFS: "that disk is read-only. Choose another.",
  ENOSPC: "that disk is full. Make room, or choose another.",
  Z_BUF_ERROR: "this backup is cut short. Copy it again, or use another.",
};

/** Gives any other error back as it is. */
export function explainFileError(error: unknown, file: string): unknown {
  const trouble = FILE_TROUBLES[(error as NodeJS.ErrnoException).code ?? ""];
  return trouble ? new PlainError(`${file}: ${trouble}`) : error;
}
