export const percent = (share: number): string => (100 * share).toFixed(1);

/** Prints a Markdown table whose first row is its header. */
export function printTable(title: string, [header, ...rows]: readonly (readonly (string | number)[])[]): void {
  const lines = [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  console.log(`\n## ${title}\n\n${lines.join('\n')}`);
}

/** Counts right answers under any number of headings. */
export class Accuracies {
  private readonly counts = new Map<string, { right: number; all: number }>();

  add(headings: readonly string[], right: boolean): void {
    for (const heading of headings) {
      const count = this.counts.get(heading) ?? { right: 0, all: 0 };
      this.counts.set(heading, { right: count.right + Number(right), all: count.all + 1 });
    }
  }

  countOf(heading: string): number {
    return this.counts.get(heading)?.all ?? 0;
  }

  percentOf(heading: string): string {
    const count = this.counts.get(heading);
    return count ? percent(count.right / count.all) : '–';
  }
}
