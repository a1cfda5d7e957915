/** Files travel and are stored in base64. */

const CHUNK = 0x8000;

function encoded(bytes: Uint8Array) {
  let binary = '';
  for (let at = 0; at < bytes.length; at += CHUNK)
    binary += String.fromCharCode(...bytes.subarray(at, at + CHUNK));
  return btoa(binary);
}

export const base64Of = (text: string) => encoded(new TextEncoder().encode(text));

export const fileAsBase64 = async (file: Blob) => encoded(new Uint8Array(await file.arrayBuffer()));

export const bytesOf = (base64: string) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));

export const textOf = (base64: string) => new TextDecoder().decode(bytesOf(base64));
