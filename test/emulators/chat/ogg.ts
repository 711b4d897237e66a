const LAST_PAGE = 4;

function crcOf(page: Buffer): number {
  let crc = 0n;
  for (const [at, byte] of page.entries()) {
    const isOwnField = at >= 22 && at < 26;
    crc ^= BigInt(isOwnField ? 0 : byte) << 24n;
    for (let bit = 0; bit < 8; bit++) crc = crc & 0x8000_0000n ? (crc << 1n) ^ 0x1_04c1_1db7n : crc << 1n;
  }
  return Number(crc);
}

/** Whether it is a whole Ogg file of Opus, with every page in its place and its checksum right. */
export function isOggOpus(bytes: Uint8Array): boolean {
  let rest = Buffer.from(bytes);
  if (rest.toString("latin1", 28, 36) !== "OpusHead") return false;
  for (let number = 0; rest.length > 27 && rest.toString("latin1", 0, 4) === "OggS"; number++) {
    const lengths = rest.subarray(27, 27 + rest.readUInt8(26));
    const page = rest.subarray(0, 27 + lengths.length + lengths.reduce((sum, length) => sum + length, 0));
    if (page.readUInt32LE(18) !== number || page.readUInt32LE(22) !== crcOf(page)) return false;
    rest = rest.subarray(page.length);
    if (page.readUInt8(5) & LAST_PAGE) return rest.length === 0;
  }
  return false;
}
