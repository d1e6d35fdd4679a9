// Looks up a word or a move in a compressed table of hashes. The table is written by
// kiosk/engine/analysis/digest_table.py, which describes the format.
{
  const { sha256 } = globalThis.replay;

  const bitReader = (base64) => {
    const bytes = atob(base64);
    let position = -1;
    return () => {
      position++;
      return (bytes.charCodeAt(position >> 3) >> (7 - (position & 7))) & 1;
    };
  };

  const decode = (table) => {
    const values = new Map();
    const nextBit = bitReader(table.gaps);
    for (const [value, size, lowBits] of table.groups) {
      let number = 0;
      for (let i = 0; i < size; i++) {
        let gap = 0;
        while (nextBit()) gap++;
        // The numbers exceed 32 bits, so they are multiplied and not shifted.
        for (let bit = 0; bit < lowBits; bit++) gap = 2 * gap + nextBit();
        number += gap;
        values.set(number, value);
      }
    }
    return values;
  };

  /** Returns the text's value, or undefined if the table lacks it. */
  globalThis.replay.lookUp = (table, text) => {
    table.decoded ??= decode(table);
    const [high, low] = sha256(`${table.key} ${text}`);
    return table.decoded.get((high * 2 ** 16 + (low >>> 16)) % table.modulus);
  };
}
