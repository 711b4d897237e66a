import { constants, deflateRawSync } from "node:zlib";
import { Zip, ZipPassThrough } from "fflate";
import { CSV_HEADER, type Page } from "./csv.ts";

export interface PackedFile {
  name: string;
  mediaType: string;
  bytes: Buffer;
  rows: number;
}

/** A file is held in memory several times over on its way to a chat, so none is larger than this. */
export const LARGEST_FILE_BYTES = 4_000_000;
/** Room for the archive's directory. */
const ZIP_SLACK_BYTES = 1000;
const DEFLATE = 8;

/** Node's own compressor is several times as quick as fflate's. */
export class DeflatedFile extends ZipPassThrough {
  override compression = DEFLATE;

  protected override process(chunk: Uint8Array, isLast: boolean): void {
    const finishFlush = isLast ? constants.Z_FINISH : constants.Z_SYNC_FLUSH;
    this.ondata(null, deflateRawSync(chunk, { finishFlush, level: 3 }), isLast);
  }
}

/** A zip that holds one CSV, header and all. */
class Archive {
  readonly #chunks: Uint8Array[] = [];
  readonly #name: string;
  readonly #zip: Zip;
  readonly #csv: DeflatedFile;
  bytes = 0;
  rows = 0;

  constructor(name: string) {
    this.#name = name;
    this.#zip = new Zip((error, chunk) => {
      if (error) throw error;
      this.#chunks.push(chunk);
      this.bytes += chunk.length;
    });
    this.#csv = new DeflatedFile(`${name}.csv`);
    this.#zip.add(this.#csv);
    this.#csv.push(CSV_HEADER);
  }

  add(page: Page): void {
    this.#csv.push(page.bytes);
    this.rows += page.rows;
  }

  finish(): PackedFile {
    this.#csv.push(new Uint8Array(), true);
    this.#zip.end();
    return {
      name: `${this.#name}.zip`,
      mediaType: "application/zip",
      bytes: Buffer.concat(this.#chunks),
      rows: this.rows,
    };
  }
}

async function* zipped(
  name: string,
  sources: (Iterable<Page> | AsyncIterable<Page>)[],
  limit: number,
): AsyncGenerator<PackedFile> {
  let part = 1;
  let archive = new Archive(name);
  for (const pages of sources) {
    for await (const page of pages) {
      if (archive.rows > 0 && archive.bytes + page.bytes.length + ZIP_SLACK_BYTES > limit) {
        yield archive.finish();
        part += 1;
        archive = new Archive(`${name}-part-${part}`);
      }
      archive.add(page);
    }
  }
  yield archive.finish();
}

/** One CSV if it fits in an upload. Otherwise as many zips as it takes, each a whole CSV in itself. */
export async function* pack(
  name: string,
  pages: AsyncGenerator<Page>,
  uploadBytes: number,
): AsyncGenerator<PackedFile> {
  const limit = Math.min(uploadBytes, LARGEST_FILE_BYTES);
  const held: Page[] = [];
  let size = CSV_HEADER.length;
  // Not `for await`: leaving that loop would close `pages`.
  for (let page = await pages.next(); !page.done; page = await pages.next()) {
    held.push(page.value);
    size += page.value.bytes.length;
    if (size > limit) return yield* zipped(name, [held, pages], limit);
  }
  const bytes = Buffer.concat([CSV_HEADER, ...held.map((page) => page.bytes)]);
  yield { name: `${name}.csv`, mediaType: "text/csv", bytes, rows: held.reduce((sum, page) => sum + page.rows, 0) };
}
