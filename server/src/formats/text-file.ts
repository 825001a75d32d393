import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import { Refusal } from '../core/refusal';

/** Decodes a user's file: by its byte-order mark if it has one, and otherwise as `encoding`. */
export function decodeText(bytes: Uint8Array, encoding = 'utf-8'): string {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? encoding, { fatal: true }).decode(bytes);
  } catch (error) {
    if (error instanceof RangeError) throw new Refusal(`“${encoding}” is not an encoding that Seder knows.`);
    throw new Refusal(
      `The file is not ${encoding.toUpperCase()} text. It may be in a legacy encoding: save it as UTF-8. For learners’ files you can also name the encoding, as in --encoding windows-1255.`,
    );
  }
}
