// How Simon Tatham's Mines obfuscates a layout. It has no key.
import { sha1 } from '@noble/hashes/legacy.js';
import { concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Size } from '../grid.ts';

export function mask(bits: Uint8Array, size: Size): Uint8Array {
  const { front, back } = halvesOf(bits);
  const maskedFront = mixed(front, back);
  return trimmed(concatBytes(maskedFront, mixed(back, maskedFront)), size);
}

export function unmask(masked: Uint8Array, size: Size): Uint8Array {
  const { front, back } = halvesOf(masked);
  const plainBack = trimmed(mixed(back, front), size);
  return concatBytes(mixed(front, plainBack), plainBack);
}

function halvesOf(bytes: Uint8Array): { front: Uint8Array; back: Uint8Array } {
  const middle = Math.floor(bytes.length / 2);
  return { front: bytes.subarray(0, middle), back: bytes.subarray(middle) };
}

/** XORs the bytes with the digests of the seed followed by "0", by "1", and so on. */
function mixed(bytes: Uint8Array, seed: Uint8Array): Uint8Array {
  const digests = Array.from({ length: Math.ceil(bytes.length / sha1.outputLen) }, (_, count) =>
    sha1(concatBytes(seed, utf8ToBytes(String(count)))),
  );
  const stream = concatBytes(...digests);
  return bytes.map((byte, index) => byte ^ (stream[index] ?? 0));
}

/** Clears the bits of the last byte that lie past the last cell. */
function trimmed(bytes: Uint8Array, { columns, rows }: Size): Uint8Array {
  const unused = (8 - ((columns * rows) % 8)) % 8;
  return bytes.map((byte, index) => (index === bytes.length - 1 ? byte & (0xff << unused) : byte));
}
