// Puts Opus packets into an Ogg file: RFC 7845, on the pages of RFC 3533.

export const PACKET_SECONDS = 0.02;

/** Ogg Opus counts time at this rate, whatever the sound's own. */
const TICKS_A_PACKET = 48_000 * PACKET_SECONDS;
/** How far the encoder runs behind, in ticks. A player skips it. */
const PRE_SKIP = 312;
/** A page has room for 255 lengths, and no packet needs more than six. */
const PACKETS_A_PAGE = 40;
const PAGE_HEADER_BYTES = 27;
const FLAGS = { first: 2, last: 4 };
const CRC_POLYNOMIAL = 0x04c1_1db7;

/** Not zlib's CRC-32, which takes the bits the other way round. */
function checksum(bytes: Buffer): number {
  let crc = 0;
  for (const byte of bytes) {
    crc ^= byte << 24;
    for (let bit = 0; bit < 8; bit++) crc = crc < 0 ? (crc << 1) ^ CRC_POLYNOMIAL : crc << 1;
  }
  return crc >>> 0;
}

/** A length is written as so many 255s, then what is left. */
function lacing({ length }: Buffer): number[] {
  return [...Array<number>(Math.floor(length / 255)).fill(255), length % 255];
}

function page(number: number, flags: number, ticksSoFar: number, packets: Buffer[]): Buffer {
  const lengths = packets.flatMap(lacing);
  const whole = Buffer.concat([Buffer.alloc(PAGE_HEADER_BYTES), Buffer.from(lengths), ...packets]);
  whole.write("OggS");
  whole.writeUInt8(flags, 5);
  whole.writeBigUInt64LE(BigInt(ticksSoFar), 6);
  whole.writeUInt32LE(1, 14); // the stream's serial number
  whole.writeUInt32LE(number, 18);
  whole.writeUInt8(lengths.length, 26);
  whole.writeUInt32LE(checksum(whole), 22);
  return whole;
}

function headPacket(sampleRate: number): Buffer {
  const head = Buffer.alloc(19);
  head.write("OpusHead");
  head.writeUInt8(1, 8); // version
  head.writeUInt8(1, 9); // channels
  head.writeUInt16LE(PRE_SKIP, 10);
  head.writeUInt32LE(sampleRate, 12);
  return head;
}

export function oggOpus(packets: Buffer[], sampleRate: number): Buffer {
  const noTags = Buffer.concat([Buffer.from("OpusTags"), Buffer.alloc(8)]);
  const pages = [page(0, FLAGS.first, 0, [headPacket(sampleRate)]), page(1, 0, 0, [noTags])];
  for (let start = 0; start < packets.length; start += PACKETS_A_PAGE) {
    const end = Math.min(start + PACKETS_A_PAGE, packets.length);
    const flags = end === packets.length ? FLAGS.last : 0;
    pages.push(page(pages.length, flags, end * TICKS_A_PACKET, packets.slice(start, end)));
  }
  return Buffer.concat(pages);
}
