import type { VNode } from 'preact';
import { isMove } from '../../core/alignment/mistakes';
import { NONE } from '../../core/alignment/pairing';
import type { Marking } from '../../core/scoring/marker';
import { isRightToLeft } from '../../core/text/bidi';
import type { Word } from '../../core/text/words';

const BOX = { height: 32, letter: 10.5, padding: 18, gap: 8 };
const ROWS = { answer: 20, key: 130 };
const HEIGHT = ROWS.key + BOX.height + 20;

/** Each word's width and centre, from the side on which reading starts. */
function layOut(words: readonly Word[]) {
  let edge = 0;
  return words.map(({ letters }) => {
    const width = letters.length * BOX.letter + BOX.padding;
    edge += width + BOX.gap;
    return { width, centre: edge - BOX.gap - width / 2, edge };
  });
}

/** The answer above the correct answer, with a line from each word to its partner, and an arrow where it must move. */
export function Alignment({ marking: { answer, target, partners, mistakes } }: { marking: Marking }): VNode {
  const [above, below] = [layOut(answer.words), layOut(target.words)];
  const width = Math.max(160, above.at(-1)?.edge ?? 0, below.at(-1)?.edge ?? 0);
  const x = (centre: number) => (isRightToLeft(target.text) ? width - centre : centre);
  const moved = new Set(mistakes.filter(isMove).flatMap(({ written }) => written));
  const faulty = new Set(mistakes.flatMap(({ kind, written }) => (kind === 'punctuation' ? [] : written)));

  const box = (word: Word, { width: boxWidth, centre }: (typeof above)[number], top: number, style: string) => (
    <g class={style}>
      <rect x={x(centre) - boxWidth / 2} y={top} width={boxWidth} height={BOX.height} rx="4" />
      <text x={x(centre)} y={top + 22}>
        {word.text}
      </text>
    </g>
  );
  const link = (j: number, i: number) => {
    const [from, to, top, middle] = [
      x(above[i].centre),
      x(below[j].centre),
      ROWS.answer + BOX.height,
      (ROWS.answer + BOX.height + ROWS.key) / 2,
    ];
    const curve = `M${from} ${top}C${from} ${middle} ${to} ${middle - 10} ${to} ${ROWS.key - 10}V${ROWS.key}`;
    return moved.has(i) ? <path class="move" d={curve} marker-end="url(#arrow)" /> : <path d={curve} />;
  };

  return (
    <svg
      class="alignment"
      viewBox={`0 0 ${width} ${HEIGHT}`}
      width={width}
      role="img"
      aria-label="The answer, joined word by word to the correct answer"
    >
      <marker id="arrow" viewBox="0 0 10 10" refX="10" refY="5" markerWidth="5" markerHeight="5" orient="auto">
        <path d="M0 0L10 5L0 10z" />
      </marker>
      <text class="label" x={x(24)} y={ROWS.answer - 7}>
        Answer
      </text>
      <text class="label" x={x(24)} y={HEIGHT - 4}>
        Correct
      </text>
      {partners.map((j, i) => j !== NONE && link(j, i))}
      {answer.words.map((word, i) =>
        box(word, above[i], ROWS.answer, partners[i] === NONE ? 'alone' : faulty.has(i) ? 'faulty' : ''),
      )}
      {target.words.map((word, j) => box(word, below[j], ROWS.key, partners.includes(j) ? '' : 'alone'))}
    </svg>
  );
}
