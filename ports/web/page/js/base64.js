// Bytes as text.

/** @param {Uint8Array} bytes */
export function toBase64(bytes) {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** @param {string} text */
export function fromBase64(text) {
  const letters = atob(text);
  return new Uint8Array(letters.length).map((_, place) => letters.charCodeAt(place));
}
