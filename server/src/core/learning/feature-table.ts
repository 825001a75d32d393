/**
 * Gives chosen features a row each, and all others none. A row keeps 16 bits of its feature's hash, so that an unseen
 * feature almost never borrows another's weights. 0 marks an empty row.
 */
export type FeatureTable = Uint16Array;

export const NO_ROW = -1;
const PROBES = 6;

const markOf = (feature: number): number => Math.imul(feature, 0x9e3779b1) >>> 16 || 1;
const homeOf = (feature: number, table: FeatureTable): number => (feature & 0x7fffffff) % (table.length - PROBES);

export function rowOf(table: FeatureTable, feature: number): number {
  const mark = markOf(feature);
  const home = homeOf(feature, table);
  for (let row = home; row < home + PROBES; row++) if (table[row] === mark) return row;
  return NO_ROW;
}

/** Seats features in the order given, so the most useful must come first. Those that find no room are left out. */
export function buildFeatureTable(features: Iterable<number>, rows: number): FeatureTable {
  const table = new Uint16Array(rows + PROBES);
  for (const feature of features) {
    const home = homeOf(feature, table);
    for (let row = home; row < home + PROBES; row++) {
      if (table[row] !== 0) continue;
      table[row] = markOf(feature);
      break;
    }
  }
  return table;
}
