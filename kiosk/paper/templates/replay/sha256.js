// SHA-256 (FIPS 180-4). Browsers offer their built-in SHA-256 only on https pages, and a club's
// website may use plain http.
globalThis.replay = {};
{
  const primes = [];
  for (let number = 2; primes.length < 64; number++) {
    if (primes.every((prime) => number % prime)) primes.push(number);
  }
  const fraction = (root) => Math.floor((root % 1) * 2 ** 32);
  const START = primes.slice(0, 8).map((prime) => fraction(Math.sqrt(prime)));
  const ROUNDS = primes.map((prime) => fraction(Math.cbrt(prime)));
  const rotate = (word, bits) => (word >>> bits) | (word << (32 - bits));

  const padded = (text) => {
    const bytes = new TextEncoder().encode(text);
    const blocks = new Uint8Array(64 * Math.ceil((bytes.length + 9) / 64));
    blocks.set([...bytes, 0x80]);
    const view = new DataView(blocks.buffer);
    view.setUint32(blocks.length - 4, 8 * bytes.length);
    return view;
  };

  const schedule = (view, offset) => {
    const words = new Uint32Array(64);
    for (let i = 0; i < 16; i++) words[i] = view.getUint32(offset + 4 * i);
    for (let i = 16; i < 64; i++) {
      const [early, late] = [words[i - 15], words[i - 2]];
      const s0 = rotate(early, 7) ^ rotate(early, 18) ^ (early >>> 3);
      const s1 = rotate(late, 17) ^ rotate(late, 19) ^ (late >>> 10);
      words[i] = words[i - 16] + s0 + words[i - 7] + s1;
    }
    return words;
  };

  const compressed = (hash, words) => {
    let [a, b, c, d, e, f, g, h] = hash;
    for (let i = 0; i < 64; i++) {
      const choice = (e & f) ^ (~e & g);
      const majority = (a & b) ^ (a & c) ^ (b & c);
      const t1 = h + (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + choice + ROUNDS[i] + words[i];
      const t2 = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + majority;
      [a, b, c, d, e, f, g, h] = [(t1 + t2) | 0, a, b, c, (d + t1) | 0, e, f, g];
    }
    return [a, b, c, d, e, f, g, h].map((word, i) => (hash[i] + word) >>> 0);
  };

  /** Returns the digest as eight numbers of 32 bits. */
  globalThis.replay.sha256 = (text) => {
    const view = padded(text);
    let hash = START;
    for (let offset = 0; offset < view.byteLength; offset += 64) {
      hash = compressed(hash, schedule(view, offset));
    }
    return hash;
  };
}
