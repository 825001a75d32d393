/** What it costs to add or drop a letter, and to write one letter for another. Letters are UTF-16 units. */
export interface EditCosts {
  readonly addOrDrop: (letter: number) => number;
  readonly replace: (written: number, expected: number) => number;
}

export const EVEN_COSTS: EditCosts = { addOrDrop: () => 1, replace: () => 1 };

const SWAP_COST = 1;

/** One stretch in which two words differ. Either side may be empty. */
export interface LetterEdit {
  readonly written: string;
  readonly expected: string;
  readonly writtenAt: number;
  readonly expectedAt: number;
}

const swapped = (written: string, i: number, expected: string, j: number) =>
  i > 1 &&
  j > 1 &&
  written.charCodeAt(i - 1) === expected.charCodeAt(j - 2) &&
  written.charCodeAt(i - 2) === expected.charCodeAt(j - 1);

let table = new Float64Array(1024);

/** The distances between all beginnings of the two words, row by row. They last until the next call. */
function distances(written: string, expected: string, costs: EditCosts): Float64Array {
  const width = expected.length + 1;
  if (table.length < width * (written.length + 1)) table = new Float64Array(width * (written.length + 1));
  for (let j = 1; j < width; j++) table[j] = table[j - 1] + costs.addOrDrop(expected.charCodeAt(j - 1));
  for (let i = 1; i <= written.length; i++) {
    const letter = written.charCodeAt(i - 1);
    const drop = costs.addOrDrop(letter);
    table[i * width] = table[(i - 1) * width] + drop;
    for (let j = 1, at = i * width + 1; j < width; j++, at++) {
      const wanted = expected.charCodeAt(j - 1);
      const replace = table[at - width - 1] + (letter === wanted ? 0 : costs.replace(letter, wanted));
      const swap = swapped(written, i, expected, j) ? table[at - 2 * width - 2] + SWAP_COST : Infinity;
      const add = table[j] - table[j - 1];
      table[at] = Math.min(replace, swap, table[at - width] + drop, table[at - 1] + add);
    }
  }
  return table;
}

/** Weighted Levenshtein distance, in which two neighbouring letters that changed places are one edit. */
export const editDistance = (written: string, expected: string, costs = EVEN_COSTS): number =>
  distances(written, expected, costs)[(written.length + 1) * (expected.length + 1) - 1];

/** The cheapest edits between two words, from first to last. Edits that touch are joined, as in the paper's wt→h. */
export function letterEdits(written: string, expected: string, costs = EVEN_COSTS): LetterEdit[] {
  const distance = distances(written, expected, costs);
  const at = (i: number, j: number) => distance[i * (expected.length + 1) + j];
  const edits: LetterEdit[] = [];
  let [i, j] = [written.length, expected.length];
  const matches = () => i > 0 && j > 0 && written[i - 1] === expected[j - 1] && at(i, j) === at(i - 1, j - 1);
  const stepBack = () => {
    if (swapped(written, i, expected, j) && at(i, j) === at(i - 2, j - 2) + SWAP_COST) return [i - 2, j - 2];
    if (i > 0 && at(i, j) === at(i - 1, j) + costs.addOrDrop(written.charCodeAt(i - 1))) return [i - 1, j];
    if (j > 0 && at(i, j) === at(i, j - 1) + costs.addOrDrop(expected.charCodeAt(j - 1))) return [i, j - 1];
    return [i - 1, j - 1];
  };
  while (i > 0 || j > 0) {
    if (matches()) {
      [i, j] = [i - 1, j - 1];
      continue;
    }
    const [writtenEnd, expectedEnd] = [i, j];
    while ((i > 0 || j > 0) && !matches()) [i, j] = stepBack();
    edits.unshift({
      written: written.slice(i, writtenEnd),
      expected: expected.slice(j, expectedEnd),
      writtenAt: i,
      expectedAt: j,
    });
  }
  return edits;
}

/** Whether the words are only a letter or two apart: one in a short word, two in a word of six letters or more. */
export function isSlip(written: string, expected: string): boolean {
  const allowed = Math.max(written.length, expected.length) >= 6 ? 2 : 1;
  return Math.abs(written.length - expected.length) <= allowed && editDistance(written, expected) <= allowed;
}
