// Unpacks LZMA as it arrives. It is a quarter smaller than gzip, and no browser has it built in.
//
// The file is a 13-byte header that gives the unpacked length, and a stream with the parameters
// that assemble.py sets: literals by the top 3 bits of the byte before, and nothing by position.

const HEADER_BYTES = 13;
const LENGTH_AT = 5;
/** No literal or match takes more. */
const LONGEST_STEP_BYTES = 32;
const STATES = 12;
/** The states from this one up follow a match. */
const AFTER_MATCH = 7;
const SHORTEST_MATCH = 2;
/** The distances of later slots have too many bits for each to be modelled. */
const MODELLED_SLOTS = 14;
const CERTAIN = 2048;
const RANGE = 0;
const CODE = 1;

/** @param {number} count The chances that each of so many bits is 0, out of `CERTAIN`. */
const model = (count) => new Uint16Array(count).fill(CERTAIN / 2);
const lengthModel = () => ({ choice: model(2), low: model(8), middle: model(8), high: model(256) });

/** The range decoder. */
class Bits {
  input = new Uint8Array();
  at = 0;
  /** The range and the code. As plain fields they would be floats, and slower. */
  words = Uint32Array.of(0xffffffff, 0);

  /** @param {Uint8Array} piece */
  add(piece) {
    const rest = this.input.subarray(this.at);
    this.input = new Uint8Array(rest.length + piece.length);
    this.input.set(rest);
    this.input.set(piece, rest.length);
    this.at = 0;
  }

  get bytesLeft() {
    return this.input.length - this.at;
  }

  refill() {
    if (this.words[RANGE] < 1 << 24) {
      this.words[RANGE] <<= 8;
      this.words[CODE] = (this.words[CODE] << 8) | this.input[this.at++];
    }
  }

  /**
   * @param {Uint16Array} chances
   * @param {number} index
   */
  bit(chances, index) {
    const chance = chances[index];
    const bound = Math.imul(this.words[RANGE] >>> 11, chance) >>> 0;
    const isOne = this.words[CODE] >= bound;
    if (isOne) {
      this.words[RANGE] -= bound;
      this.words[CODE] -= bound;
      chances[index] = chance - (chance >> 5);
    } else {
      this.words[RANGE] = bound;
      chances[index] = chance + ((CERTAIN - chance) >> 5);
    }
    this.refill();
    return isOne ? 1 : 0;
  }

  /** @param {number} count Bits that are as likely 0 as 1. */
  plain(count) {
    let number = 0;
    for (let place = 0; place < count; place++) {
      this.words[RANGE] >>>= 1;
      const bit = this.words[CODE] >= this.words[RANGE] ? 1 : 0;
      this.words[CODE] -= bit * this.words[RANGE];
      number = 2 * number + bit;
      this.refill();
    }
    return number;
  }

  /**
   * A number whose bits, the highest first, are each modelled by those before.
   * @param {Uint16Array} chances One for each number.
   */
  tree(chances) {
    let node = 1;
    while (node < chances.length) node = 2 * node + this.bit(chances, node);
    return node - chances.length;
  }

  /** @param {Uint16Array} chances As for `tree`, but the lowest bit comes first. */
  reversedTree(chances) {
    let number = 0;
    for (let node = 1, worth = 1; node < chances.length; worth *= 2) {
      const bit = this.bit(chances, node);
      node = 2 * node + bit;
      number += bit * worth;
    }
    return number;
  }
}

class Decoder {
  made = 0;
  state = 0;
  /** The last four, each less one, the latest first. */
  distances = [0, 0, 0, 0];
  isMatch = model(STATES);
  isRepeat = model(STATES);
  isOlder = [model(STATES), model(STATES), model(STATES)];
  isLong = model(STATES);
  literals = Array.from({ length: 8 }, () => model(0x300));
  matchLengths = lengthModel();
  repeatLengths = lengthModel();
  slots = Array.from({ length: 4 }, () => model(64));
  nearDistances = Array.from({ length: MODELLED_SLOTS }, (_, slot) =>
    model((1 << (slot >> 1)) / 2),
  );
  farDistances = model(16);

  /** @param {Bits} bits At the header. */
  constructor(bits) {
    const start = new DataView(bits.input.buffer);
    this.bits = bits;
    this.output = new Uint8Array(start.getUint32(LENGTH_AT, true));
    bits.words[CODE] = start.getUint32(HEADER_BYTES + 1);
    bits.at = HEADER_BYTES + 5;
  }

  /** @param {number} spare Gives what can be unpacked while leaving so many bytes unread. */
  unpack(spare) {
    const from = this.made;
    while (this.made < this.output.length && this.bits.bytesLeft >= spare) {
      if (!this.bits.bit(this.isMatch, this.state)) this.literal();
      else if (this.bits.bit(this.isRepeat, this.state)) this.repeat();
      else this.match();
    }
    return this.output.slice(from, this.made);
  }

  literal() {
    const { output, made, state } = this;
    const chances = this.literals[made && output[made - 1] >> 5];
    let node = 1;
    if (state >= AFTER_MATCH) {
      // The byte that would have continued the match is a hint, until one of its bits is wrong.
      for (let hint = output[made - this.distances[0] - 1]; node < 0x100; hint <<= 1) {
        const hinted = (hint >> 7) & 1;
        node = 2 * node + this.bits.bit(chances, 0x100 * (1 + hinted) + node);
        if ((node & 1) !== hinted) break;
      }
    }
    while (node < 0x100) node = 2 * node + this.bits.bit(chances, node);
    output[this.made++] = node - 0x100;
    this.state = state < 10 ? Math.max(0, state - 3) : state - 6;
  }

  match() {
    const length = this.length(this.matchLengths);
    this.promote(3, this.distance(length));
    this.copy(length, 7, 10);
  }

  repeat() {
    let age = 0;
    while (age < 3 && this.bits.bit(this.isOlder[age], this.state)) age++;
    if (age === 0 && !this.bits.bit(this.isLong, this.state)) return this.copy(1, 9, 11);
    this.promote(age, this.distances[age]);
    this.copy(this.length(this.repeatLengths), 8, 11);
  }

  /**
   * @param {number} age The place that is given up.
   * @param {number} distance
   */
  promote(age, distance) {
    for (let place = age; place > 0; place--) this.distances[place] = this.distances[place - 1];
    this.distances[0] = distance;
  }

  /** @param {ReturnType<typeof lengthModel>} chances */
  length({ choice, low, middle, high }) {
    if (!this.bits.bit(choice, 0)) return SHORTEST_MATCH + this.bits.tree(low);
    if (!this.bits.bit(choice, 1)) return SHORTEST_MATCH + 8 + this.bits.tree(middle);
    return SHORTEST_MATCH + 16 + this.bits.tree(high);
  }

  /** @param {number} length */
  distance(length) {
    const slot = this.bits.tree(this.slots[Math.min(length - SHORTEST_MATCH, 3)]);
    if (slot < 4) return slot;
    const lowBits = (slot >> 1) - 1;
    const least = (2 + (slot & 1)) << lowBits;
    if (slot < MODELLED_SLOTS) return least + this.bits.reversedTree(this.nearDistances[slot]);
    return least + 16 * this.bits.plain(lowBits - 4) + this.bits.reversedTree(this.farDistances);
  }

  /**
   * @param {number} length
   * @param {number} afterLiteral The next state, if the last step was a literal.
   * @param {number} afterMatch
   */
  copy(length, afterLiteral, afterMatch) {
    const { output, made } = this;
    const back = this.distances[0] + 1;
    for (let at = made; at < made + length; at++) output[at] = output[at - back];
    this.made += length;
    this.state = this.state < AFTER_MATCH ? afterLiteral : afterMatch;
  }
}

/**
 * @param {() => Error} failure For a file that is cut short, or is no such stream.
 * @returns {TransformStream<Uint8Array, Uint8Array>}
 */
export function unpacking(failure) {
  const PARAMETERS = 3;
  const bits = new Bits();
  /** @type {Decoder | undefined} */
  let decoder;
  return new TransformStream({
    transform(piece, onward) {
      bits.add(piece);
      if (!decoder && bits.bytesLeft >= HEADER_BYTES + 5) {
        if (bits.input[0] !== PARAMETERS) throw failure();
        decoder = new Decoder(bits);
      }
      if (decoder) onward.enqueue(decoder.unpack(LONGEST_STEP_BYTES));
    },
    flush(onward) {
      const rest = decoder?.unpack(0);
      if (!rest || bits.bytesLeft < 0) throw failure();
      onward.enqueue(rest);
    },
  });
}
