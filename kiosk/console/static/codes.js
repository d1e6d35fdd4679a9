// What a scanner in keyboard mode types. kiosk/slips/code.py defines a slip's code.

// That of a slip, and that of the leader's card.
const CODE = /(\d{8}|\d{6})$/;
// What the digit keys type on Belgian and French AZERTY layouts.
const AZERTY = {
  "&": 1,
  é: 2,
  '"': 3,
  "'": 4,
  "(": 5,
  "§": 6,
  "-": 6,
  è: 7,
  "!": 8,
  _: 8,
  ç: 9,
  à: 0,
};

export const asDigits = (text) => [...text].map((key) => AZERTY[key.toLowerCase()] ?? key).join("");

/** What a person typed, and the digits that a scanner added to it, if any. */
export function splitCode(text) {
  const code = CODE.exec(asDigits(text))?.[0];
  return code ? [text.slice(0, -code.length), code] : [text, ""];
}

/** Null for any other code. This is done here so that it works while the Wi-Fi is away. */
export function readSlipCode(code) {
  const doubled = [...code].map((digit, index) => (index % 2 ? 1 : 2) * digit);
  const sum = doubled.reduce((total, value) => total + (value > 9 ? value - 9 : value), 0);
  const [player, number] = [Number(code.slice(1, 5)), Number(code.slice(5, 7))];
  return /^1\d{7}$/.test(code) && sum % 10 === 0 && player && number ? { player, number } : null;
}
