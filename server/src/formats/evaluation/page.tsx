import type { VNode } from 'preact';
import { sum, type Confusion } from '../../core/learning/metrics';
import type { Evaluation } from '../../core/placement/evaluate';
import { html, Table, toPage } from '../pages/page';
import { sectionsOf, TITLE, type Part } from './sections';

export function evaluationPage(evaluation: Evaluation): string {
  const body = (
    <>
      <h1>{TITLE}</h1>
      {sectionsOf(evaluation).map(({ heading, parts }) => (
        <section>
          <h2>{heading}</h2>
          {parts.map((part) => draw(part, evaluation.levels))}
        </section>
      ))}
    </>
  );
  return [...toPage({ title: TITLE, html: [html(body)] })].join('');
}

function draw(part: Part, levels: readonly string[]): VNode {
  if (typeof part === 'string') return <p>{part}</p>;
  if ('matrix' in part) return <HeatMap {...part} levels={levels} />;
  const [head, ...rows] = part.table;
  return (
    <Table head={head}>
      {rows.map((row) => (
        <tr>
          {row.map((cell) => (
            <td>{cell}</td>
          ))}
        </tr>
      ))}
    </Table>
  );
}

const CELL = { width: 64, height: 40 };
/** Text stays readable on a cell no darker than this. */
const DARKEST = 0.6;

/** Each cell is shaded by its share of its row. */
function HeatMap({
  caption,
  matrix,
  levels,
}: {
  caption: string;
  matrix: Confusion;
  levels: readonly string[];
}): VNode {
  const [width, height] = [(levels.length + 2) * CELL.width, (levels.length + 1) * CELL.height];
  const label = (column: number, row: number, text: string | number) => (
    <text x={(column + 0.5) * CELL.width} y={(row + 0.5) * CELL.height} dominant-baseline="middle">
      {text}
    </text>
  );
  const spoken = matrix.map(
    (row, at) => `${levels[at]} placed as ${row.map((count, to) => `${levels[to]}: ${count}`).join(', ')}`,
  );
  return (
    <figure>
      <figcaption>{caption}: true levels down, placements across</figcaption>
      <svg width={width} height={height} viewBox={`0 0 ${width} ${height}`} role="img" aria-label={spoken.join('. ')}>
        {[...levels, 'Right'].map((level, column) => label(column + 1, 0, level))}
        {matrix.map((counts, row) => (
          <g>
            {label(0, row + 1, levels[row])}
            {counts.map((count, column) => (
              <>
                <rect
                  x={(column + 1) * CELL.width + 1}
                  y={(row + 1) * CELL.height + 1}
                  width={CELL.width - 2}
                  height={CELL.height - 2}
                  fill="var(--accent)"
                  fill-opacity={((DARKEST * count) / sum(counts)).toFixed(2)}
                  stroke={row === column ? 'var(--accent)' : 'var(--wash)'}
                />
                {count > 0 && label(column + 1, row + 1, count)}
              </>
            ))}
            {label(levels.length + 1, row + 1, `${counts[row]}/${sum(counts)}`)}
          </g>
        ))}
      </svg>
    </figure>
  );
}
