/** Whole numbers by word hash, in typed arrays that load without being rebuilt. A value of 0 means no entry. */
export interface WordTable {
  readonly keys: Int32Array;
  readonly values: Uint16Array;
}

const SLOTS_PER_ENTRY = 1.5;

export function buildWordTable(entries: ReadonlyMap<number, number>): WordTable {
  const size = Math.ceil(entries.size * SLOTS_PER_ENTRY) + 1;
  const table = { keys: new Int32Array(size), values: new Uint16Array(size) };
  for (const [hash, value] of entries) {
    const slot = slotOf(table, hash);
    table.keys[slot] = hash;
    table.values[slot] = value;
  }
  return table;
}

export const lookUp = (table: WordTable, hash: number): number => table.values[slotOf(table, hash)];

function slotOf({ keys, values }: WordTable, hash: number): number {
  let slot = (hash & 0x3fffffff) % keys.length;
  while (values[slot] !== 0 && keys[slot] !== hash) slot = (slot + 1) % keys.length;
  return slot;
}
