// Recognises the barcodes that a scanner in keyboard mode types. See kiosk/slips/code.py.

// A slip's code has eight digits. A score sheet's and those on the scan card have six.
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

/** Splits text into what a person typed and the code that a scanner added, if there is one. */
export function splitCode(text) {
  const code = CODE.exec(asDigits(text))?.[0];
  return code ? [text.slice(0, -code.length), code] : [text, ""];
}

/**
 * Parses a slip's code into player and turn number, or null. The browser does this itself, so that
 * scanning goes on while the Wi-Fi is down.
 */
export function readSlipCode(code) {
  const [player, number] = [Number(code.slice(1, 5)), Number(code.slice(5, 7))];
  const isSlip = /^1\d{7}$/.test(code) && hasRightCheckDigit(code);
  return isSlip && player && number ? { player, number } : null;
}

/** Returns the player's number in a score sheet's code, or null for any other code. */
export function readSheetCode(code) {
  const isSheet = /^4\d{5}$/.test(code) && hasRightCheckDigit(code);
  return (isSheet && Number(code.slice(1, 5))) || null;
}

/** Verifies the Luhn check digit of a code with an even number of digits. */
function hasRightCheckDigit(code) {
  const doubled = [...code].map((digit, index) => (index % 2 ? 1 : 2) * digit);
  const sum = doubled.reduce((total, value) => total + (value > 9 ? value - 9 : value), 0);
  return sum % 10 === 0;
}
