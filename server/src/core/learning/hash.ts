/** FNV-1a over a string's UTF-16 units. Trained models depend on these values: changing them means retraining. */
export function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash | 0;
}

/** Joins two hashes, in order, into the hash of a conjoined feature, with no string built. */
export function combine(a: number, b: number): number {
  const mixed = Math.imul(a ^ (a >>> 15), 0x85ebca6b) + b;
  const spread = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return spread ^ (spread >>> 16);
}
