/** Something a person can mend. Its message names the cause and the mend, and is shown to them as it is. */
export class PlainError extends Error {
  override readonly name = "PlainError";
}
