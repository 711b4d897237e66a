import {
  createCipheriv,
  createDecipheriv,
  createHash,
  createPrivateKey,
  createPublicKey,
  diffieHellman,
  generateKeyPairSync,
  type KeyObject,
} from "node:crypto";

// A sealed box: X25519 with a throwaway key, then AES-GCM. A browser's private key is made from its token,
// which is never stored, so the database and its backups cannot open what they hold.

/** The PKCS #8 header that makes 32 bytes an X25519 private key. */
const KEY_HEADER = Buffer.from("302e020100300506032b656e04220420", "hex");
/** Each box has a key of its own, so the nonce need not vary. */
const NONCE = Buffer.alloc(12);

function privateKeyOf(token: string): KeyObject {
  const seed = createHash("sha256").update(`seal:${token}`).digest();
  return createPrivateKey({ key: Buffer.concat([KEY_HEADER, seed]), format: "der", type: "pkcs8" });
}

function written(publicKey: KeyObject): string {
  return publicKey.export({ format: "der", type: "spki" }).toString("base64");
}

function sharedKey(privateKey: KeyObject, theirs: string): Buffer {
  const publicKey = createPublicKey({ key: Buffer.from(theirs, "base64"), format: "der", type: "spki" });
  return createHash("sha256").update(diffieHellman({ privateKey, publicKey })).digest();
}

export function publicKeyOf(token: string): string {
  return written(createPublicKey(privateKeyOf(token)));
}

export function seal(text: string, publicKey: string): string {
  const throwaway = generateKeyPairSync("x25519");
  const cipher = createCipheriv("aes-256-gcm", sharedKey(throwaway.privateKey, publicKey), NONCE);
  const body = Buffer.concat([cipher.update(text), cipher.final()]);
  return [written(throwaway.publicKey), cipher.getAuthTag().toString("base64"), body.toString("base64")].join(".");
}

/** Throws unless the box was sealed for this token. */
export function unseal(box: string, token: string): string {
  const [sender = "", tag = "", body = ""] = box.split(".");
  const decipher = createDecipheriv("aes-256-gcm", sharedKey(privateKeyOf(token), sender), NONCE);
  decipher.setAuthTag(Buffer.from(tag, "base64"));
  return Buffer.concat([decipher.update(body, "base64"), decipher.final()]).toString();
}
