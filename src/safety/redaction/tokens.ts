import { createHmac } from "node:crypto";
import { pattern, spelling } from "./text.ts";

/** Each kind of token, and what is said in its place when its value is unknown or should not be repeated. */
const NEUTRAL = {
  PERSON: "someone",
  NAME: "someone",
  SURNAME: "that name",
  FRIEND: "your friend",
  TEACHER: "your teacher",
  SCHOOL: "your school",
  ADDRESS: "that address",
  POSTCODE: "that postcode",
  PHONE: "that phone number",
  EMAIL: "that email address",
  HANDLE: "that username",
  LINK: "that link",
  PASSWORD: "that password",
} as const;
export type Kind = keyof typeof NEUTRAL;

const NAME_KINDS: ReadonlySet<Kind> = new Set(["PERSON", "NAME", "SURNAME", "FRIEND", "TEACHER"]);

/** No digit, no vowel and no x: a code can be neither an answer, a word nor part of a sum. */
const ALPHABET = "BCDFGHJKMNPQRSTVWZ";
const CODE_LENGTH = 5;
const CODES = ALPHABET.length ** CODE_LENGTH;
/** Shares no factor with CODES, so no two people in a family get the same code. */
const STRIDE = 1_167_811;

const KIND = `(?:${Object.keys(NEUTRAL).join("|")})`;
const CODE = `[${ALPHABET}]{${CODE_LENGTH}}`;
const UNDERSCORE = String.raw`\\?_`;
const OPEN = String.raw`(?:\\?\[{1,2} ?|[<{【])`;
const CLOSE = String.raw`(?: ?\\?\]{1,2}|[>}】])`;
/** A token as a careless copyist may write it: any case, any brackets or none, even with its kind translated. */
const COPIED_TOKEN = pattern("gi")`
  ${OPEN}?(?<![a-z])
  (?:(?<kind>${KIND})(?<joint>${UNDERSCORE}|[ -])?|[a-z]{1,12}${UNDERSCORE})?
  (?<code>${CODE})(?=s?(?![a-z]))${CLOSE}?`;
/** What a model makes up by analogy: [FRIEND_1], [NAME], PERSON_A. Lower-case `person_name` is somebody's program. */
const INVENTED_TOKEN = pattern("g")`
  ${OPEN}(${KIND})(?:(?:${UNDERSCORE}|[ -])[A-Z\d]{0,12})?${CLOSE}
  |\[?\b(${KIND})${UNDERSCORE}[A-Z\d]{1,12}\b\]?`;
const INVENTED_IN_LOWER_CASE = pattern("gi")`(?<!\w)\[(${KIND})${UNDERSCORE}[a-z\d]{1,12}\]`;

function toCode(number: number): string {
  const digits = (number % CODES).toString(ALPHABET.length).padStart(CODE_LENGTH, "0");
  return Array.from(digits, (digit) => ALPHABET[Number.parseInt(digit, ALPHABET.length)]).join("");
}

function neutralPhrase(kind: string): string {
  return NEUTRAL[kind.toUpperCase() as Kind];
}

/** Issues tokens that depend only on the family's secret and the value, and remembers what each stands for. */
export class Tokens {
  readonly #secret: string;
  readonly #firstPerson: number;
  readonly #issued = new Map<string, { kind: Kind; value: string }>();

  constructor(secret: string) {
    this.#secret = secret;
    this.#firstPerson = this.#hash("family") % CODES;
  }

  forPerson(number: number, name: string): string {
    return this.#issue("PERSON", toCode(this.#firstPerson + (number % CODES) * STRIDE), name);
  }

  forValue(kind: Kind, value: string): string {
    const identity = kind === "PASSWORD" || kind === "EMAIL" ? value : spelling(value).replaceAll(" ", "");
    return this.#issue(kind, toCode(this.#hash(`${kind} ${kind === "EMAIL" ? value.toLowerCase() : identity}`)), value);
  }

  /** Anything typed that `restore` would take for a real token becomes its neutral phrase. */
  withoutForgeries(text: string): string {
    return this.#replaceCopies(text, (kind) => NEUTRAL[kind]);
  }

  restore(text: string, what: "names" | "everything"): string {
    const restored = this.#replaceCopies(text, (kind, value) =>
      what === "everything" || NAME_KINDS.has(kind) ? value : NEUTRAL[kind],
    );
    return restored
      .replace(INVENTED_TOKEN, (_token, bracketed?: string, bare?: string) => neutralPhrase(bracketed ?? bare ?? ""))
      .replace(INVENTED_IN_LOWER_CASE, (_token, kind: string) => neutralPhrase(kind));
  }

  #replaceCopies(text: string, replace: (kind: Kind, value: string) => string): string {
    return text.replace(COPIED_TOKEN, (copy, kind: string | undefined, joint: string | undefined, code: string) => {
      const issued = this.#issued.get(code.toUpperCase());
      if (issued) return replace(issued.kind, issued.value);
      return kind && joint?.endsWith("_") ? neutralPhrase(kind) : copy;
    });
  }

  #issue(kind: Kind, code: string, value: string): string {
    if (!this.#issued.has(code)) this.#issued.set(code, { kind, value });
    return `[${kind}_${code}]`;
  }

  #hash(value: string): number {
    return createHmac("sha256", this.#secret).update(value).digest().readUIntBE(0, 6);
  }
}
