const NUMBER = String.raw`\d{1,6}(?:[.,]\d+)?|[.,]\d+`;
const MARK = new RegExp(`^(${NUMBER}) ?(?:(%)|/ ?(${NUMBER}))?$`);
const OUT_OF = new RegExp(`/ ?(${NUMBER})$`);

const decimal = (text: string) => Number(text.replace(',', '.'));

/** The teacher's marks in one column. */
export interface Marks {
  /** From the text of a cell to its mark, from 0 to 1. */
  readonly shares: ReadonlyMap<string, number>;
  readonly someUnclear: boolean;
}

/** A mark is a share: 0.8, 80% or 4/5. A heading such as `mark/10` gives the whole for its column. */
export function marksIn(heading: string, cells: readonly string[]): Marks {
  const texts = [...new Set(cells)].filter((text) => text && text !== heading && !text.startsWith('-'));
  const marks = texts.map((text) => {
    const [, points = '', percent, outOf] = (MARK.exec(text) ?? []) as (string | undefined)[];
    return {
      text,
      points: points ? decimal(points) : NaN,
      outOf: percent ? '100' : (outOf ?? OUT_OF.exec(heading)?.[1]),
    };
  });
  // Beside a bare 4, a bare 1 is one point out of who knows how many, and not full marks.
  const areShares = !marks.some(({ points, outOf }) => outOf === undefined && points > 1);
  const shares = new Map<string, number>();
  for (const { text, points, outOf } of marks) {
    const share = points / decimal(outOf ?? '1');
    if (share <= 1 && (outOf !== undefined || areShares)) shares.set(text, share);
  }
  return { shares, someUnclear: shares.size < texts.length };
}
