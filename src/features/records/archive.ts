import { Zip } from "fflate";
import { PlainError } from "../../domain/errors.ts";
import type { Child } from "../../domain/family.ts";
import { phrase, say } from "../../domain/words.ts";
import type { Membership } from "../../store/families.ts";
import { keepFile } from "../../store/files.ts";
import type { Context } from "../context.ts";
import { type Request, reply } from "../feature.ts";
import { childOf } from "../settings/change.ts";
import { textsAbout } from "./archive-texts.ts";
import { CSV_HEADER, csvPages } from "./csv.ts";
import { DeflatedFile, LARGEST_FILE_BYTES } from "./pack.ts";

export function archiveName({ clock }: Context): string {
  return `hintling-records-${clock.now().toISOString().slice(0, 10)}.zip`;
}

async function* spreadsheet(ctx: Context, reader: Membership, child: Child): AsyncGenerator<Buffer> {
  yield CSV_HEADER;
  for await (const { bytes } of csvPages(ctx.db, reader, { personId: child.id })) yield bytes;
}

/** A zip of all that a parent may read about a child. It reads the store only as fast as it is itself read. */
export async function* archiveOf(ctx: Context, reader: Membership, child: Child): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    ready.push(chunk);
  });
  const files = [...textsAbout(ctx, reader, child), { name: "exchanges.csv", pieces: spreadsheet(ctx, reader, child) }];
  for (const { name, pieces } of files) {
    const file = new DeflatedFile(name);
    zip.add(file);
    for await (const piece of pieces) {
      file.push(Buffer.from(piece));
      yield* ready.splice(0);
    }
    file.push(new Uint8Array(), true);
  }
  zip.end();
  yield* ready;
}

export async function sendArchive(request: Request, childId: string | undefined): Promise<void> {
  const { ctx, family, person, language, address } = request;
  const child = childOf(family, childId);
  const chunks: Uint8Array[] = [];
  let room = Math.min(ctx.channels.uploadBytes(address.channel), LARGEST_FILE_BYTES);
  for await (const chunk of archiveOf(ctx, { family, person }, child)) {
    room -= chunk.length;
    if (room < 0) throw new PlainError(phrase("archive-too-big"));
    chunks.push(chunk);
  }
  const fileId = await keepFile(ctx.db, person.id, Buffer.concat(chunks), ctx.clock.now());
  await reply(request, {
    text: say(language, "archive-sent", { name: child.name }),
    file: { name: archiveName(ctx), mediaType: "application/zip", fileId },
    concerns: [child.id],
  });
}
