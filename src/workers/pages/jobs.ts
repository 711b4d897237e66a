import { inWorker } from "../pool.ts";
import type * as document from "./document.ts";
import type * as pdf from "./pdf.ts";
import type * as photo from "./photo.ts";

export const readPdf = inWorker<typeof pdf.readPdf>({
  module: new URL("./pdf.ts", import.meta.url),
  name: "readPdf",
  seconds: 20,
  megabytes: 600,
});

export const readPhoto = inWorker<typeof photo.readPhoto>({
  module: new URL("./photo.ts", import.meta.url),
  name: "readPhoto",
  seconds: 60,
  megabytes: 1000,
});

export const readDocument = inWorker<typeof document.readDocument>({
  module: new URL("./document.ts", import.meta.url),
  name: "readDocument",
  seconds: 10,
  megabytes: 300,
});
