const HASH_FACTOR = 0x9e3779b1;
/** The low bits of a product are poorly mixed. */
const HASH_SHIFT = 10;

/** Hashes a stretch of the text in place, with no string built. */
function hashOf(text: string, start: number, end: number): number {
  let hash = 0;
  for (let i = start; i < end; i++) hash = Math.imul(hash + text.charCodeAt(i), HASH_FACTOR);
  return hash >>> HASH_SHIFT;
}

const NONE = -1;

/** A chained hash table over forms that stand end to end in one string. */
export class FormIndex {
  private readonly first: Int32Array;
  private readonly next: Int32Array;
  /** A bit for each hash. Most strings that are looked up are no words, and this small table turns them away. */
  private readonly present = new Uint8Array(2 ** (32 - HASH_SHIFT - 3));

  /** Form `id` runs from `starts[id]` to `starts[id + 1]`. */
  constructor(
    private readonly letters: string,
    private readonly starts: Int32Array,
  ) {
    const first = new Int32Array(2 ** Math.ceil(Math.log2(starts.length))).fill(NONE);
    const next = new Int32Array(starts.length - 1);
    for (let id = next.length - 1; id >= 0; id--) {
      const hash = hashOf(letters, starts[id], starts[id + 1]);
      const bucket = hash & (first.length - 1);
      this.present[hash >> 3] |= 1 << (hash & 7);
      next[id] = first[bucket];
      first[bucket] = id;
    }
    this.first = first;
    this.next = next;
  }

  /** A quick test that every form passes, and few other strings do. */
  mayHave(form: string): boolean {
    const hash = hashOf(form, 0, form.length);
    return (this.present[hash >> 3] & (1 << (hash & 7))) !== 0;
  }

  /** The ids of the forms that are spelled just so, in order. */
  find(form: string): number[] {
    const { first, next, letters, starts } = this;
    const ids: number[] = [];
    const hash = hashOf(form, 0, form.length);
    for (let id = first[hash & (first.length - 1)]; id !== NONE; id = next[id]) {
      if (starts[id + 1] - starts[id] === form.length && letters.startsWith(form, starts[id])) ids.push(id);
    }
    return ids;
  }
}
