import { SELECTIONS } from './validation';

export interface Curve {
  readonly name: string;
  /** From 0 to 1, one for each of the selections. */
  readonly accuracies: readonly number[];
}

const [WIDTH, HEIGHT] = [640, 300];
const PLOT = { left: 50, right: 420, top: 15, bottom: 255 };
const TICKS = [50, 60, 70, 80, 90, 100];
const COLOURS = ['#d55e00', '#0072b2', '#666666'];

const xOf = (index: number) => Math.round(PLOT.left + ((PLOT.right - PLOT.left) * index) / (SELECTIONS.length - 1));
const yOf = (percent: number) =>
  Math.round(PLOT.bottom - ((PLOT.bottom - PLOT.top) * (percent - TICKS[0])) / (100 - TICKS[0]));

/** The paper's figure 1, as SVG: accuracy by the number of selected features. */
export function drawFigure(curves: readonly Curve[]): string {
  const grid = TICKS.flatMap((tick) => [
    `<path d="M${PLOT.left} ${yOf(tick)}H${PLOT.right}" stroke="#ddd"/>`,
    `<text x="${PLOT.left - 6}" y="${yOf(tick) + 4}" text-anchor="end">${tick}%</text>`,
  ]);
  const counts = SELECTIONS.map(
    (count, i) => `<text x="${xOf(i)}" y="${PLOT.bottom + 18}" text-anchor="middle">${count}</text>`,
  );
  const lines = curves.flatMap(({ name, accuracies }, curve) => {
    const points = accuracies.map((accuracy, i) => `${xOf(i)},${yOf(100 * accuracy)}`);
    return [
      `<polyline points="${points.join(' ')}" fill="none" stroke="${COLOURS[curve]}" stroke-width="2"/>`,
      `<text x="${PLOT.right + 20}" y="${PLOT.top + 20 * (curve + 1)}" fill="${COLOURS[curve]}">${name}</text>`,
    ];
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}" font-family="sans-serif" font-size="12">`,
    '<rect width="100%" height="100%" fill="white"/>',
    ...grid,
    ...counts,
    `<text x="${PLOT.left}" y="${HEIGHT - 8}">Accuracy by N, the number of top positive and of top negative features</text>`,
    ...lines,
    '</svg>\n',
  ].join('\n');
}
