/** Reads big-endian fields one after another. It throws rather than read past the end. */
export class ByteReader {
  readonly #bytes: Uint8Array;
  #offset = 0;

  constructor(bytes: Uint8Array, offset = 0) {
    this.#bytes = bytes;
    this.skip(offset);
  }

  get offset(): number {
    return this.#offset;
  }

  get remaining(): number {
    return this.#bytes.length - this.#offset;
  }

  u8(): number {
    return this.#unsigned(1);
  }

  u16(): number {
    return this.#unsigned(2);
  }

  u24(): number {
    return this.#unsigned(3);
  }

  u32(): number {
    return this.#unsigned(4);
  }

  i16(): number {
    return signed(this.u16(), 16);
  }

  skip(count: number): void {
    if (count < 0 || count > this.remaining) throw cutOff();
    this.#offset += count;
  }

  /** A view, not a copy, so that no stated length can cause an allocation. */
  take(count: number): Uint8Array {
    this.skip(count);
    return this.#bytes.subarray(this.#offset - count, this.#offset);
  }

  /** The bytes before the next `end`, which is passed as well. */
  until(end: number): Uint8Array {
    const taken = this.take(this.#bytes.indexOf(end, this.#offset) - this.#offset);
    this.skip(1);
    return taken;
  }

  /** Moves on to the first place that passes the test, which peeks at the bytes from there on. */
  seek(test: () => boolean): void {
    while (!test()) this.skip(1);
  }

  /** Past the end it is 0. */
  peek(ahead: number): number {
    return this.#bytes[this.#offset + ahead] ?? 0;
  }

  #unsigned(size: number): number {
    this.skip(size);
    let value = 0;
    for (let back = size; back > 0; back--) value = value * 256 + this.peek(-back);
    return value;
  }
}

/** The low bits of a number, read as two's complement. */
export function signed(value: number, bits: number): number {
  return (value << (32 - bits)) >> (32 - bits);
}

/** The byte of an ASCII character. */
export function ascii(character: string): number {
  return character.charCodeAt(0);
}

export function beginsWith(bytes: Uint8Array, signature: string): boolean {
  return [...signature].every((character, index) => bytes[index] === ascii(character));
}

export function cutOff(): RangeError {
  return new RangeError('The file is cut off: it ends before its contents do.');
}

export function damaged(symptom: string): RangeError {
  return new RangeError(`The file is damaged: ${symptom}.`);
}
