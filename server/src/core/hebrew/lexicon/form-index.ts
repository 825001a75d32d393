const HASH_FACTOR = 0x9e3779b1;
/** The low bits of a product are poorly mixed. */
const HASH_SHIFT = 11;

/** Hashes a stretch of the text in place, with no string built. */
function bucketOf(buckets: Int32Array, text: string, start: number, end: number): number {
  let hash = 0;
  for (let i = start; i < end; i++) hash = Math.imul(hash + text.charCodeAt(i), HASH_FACTOR);
  return (hash >>> HASH_SHIFT) & (buckets.length - 1);
}

const NONE = -1;

/** A chained hash table over forms that stand end to end in one string. */
export class FormIndex {
  private readonly first: Int32Array;
  private readonly next: Int32Array;

  /** Form `id` runs from `starts[id]` to `starts[id + 1]`. */
  constructor(
    private readonly letters: string,
    private readonly starts: Int32Array,
  ) {
    const first = new Int32Array(2 ** Math.ceil(Math.log2(starts.length))).fill(NONE);
    const next = new Int32Array(starts.length - 1);
    for (let id = next.length - 1; id >= 0; id--) {
      const bucket = bucketOf(first, letters, starts[id], starts[id + 1]);
      next[id] = first[bucket];
      first[bucket] = id;
    }
    this.first = first;
    this.next = next;
  }

  /** The ids of the forms that are spelled just so, in order. */
  find(form: string): number[] {
    const { first, next, letters, starts } = this;
    const ids: number[] = [];
    for (let id = first[bucketOf(first, form, 0, form.length)]; id !== NONE; id = next[id]) {
      if (starts[id + 1] - starts[id] === form.length && letters.startsWith(form, starts[id])) ids.push(id);
    }
    return ids;
  }
}
