import { sum, type Confusion } from '../../core/learning/metrics';
import type { Evaluation } from '../../core/placement/evaluate';
import { sectionsOf, type Part } from './sections';

const SHADES = '░▒▓█';

export function evaluationText(evaluation: Evaluation): string {
  const draw = (part: Part) => {
    if (typeof part === 'string') return part;
    if ('table' in part) return aligned(part.table);
    return `${part.caption}: true levels down, placements across\n${aligned(shaded(part.matrix, evaluation.levels))}`;
  };
  const sections = sectionsOf(evaluation).map(({ heading, parts }) =>
    [`${heading}\n${'-'.repeat(heading.length)}`, ...parts.map(draw)].join('\n\n'),
  );
  return `${sections.join('\n\n')}\n`;
}

/** Each cell is shaded by its share of its row. */
function shaded(matrix: Confusion, levels: readonly string[]): string[][] {
  const cell = (count: number, total: number) =>
    count > 0 ? `${SHADES[Math.ceil((count / total) * SHADES.length) - 1].repeat(2)} ${count}` : '   ·';
  return [
    ['', ...levels, 'Right'],
    ...matrix.map((row, at) => [levels[at], ...row.map((count) => cell(count, sum(row))), `${row[at]}/${sum(row)}`]),
  ];
}

function aligned(rows: readonly (readonly string[])[]): string {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const line = (row: readonly string[]) => row.map((cell, column) => cell.padEnd(widths[column])).join('  ');
  return rows.map((row) => line(row).trimEnd()).join('\n');
}
