import type { VNode } from 'preact';
import type { MarkedFinding } from '../../core/feedback/answer';
import { toLatin } from '../../core/hebrew/transliteration';
import type { NamedPhenomenon } from '../../core/placement/features/phenomena';
import type { Marker, Marking } from '../../core/scoring/marker';
import { counted, percent } from '../../core/text/phrases';
import { Alignment } from './alignment';
import { Action, html, Sentence, Table } from './page';

export interface Preview {
  readonly exercise: string;
  readonly marker: Marker;
  readonly marking: Marking;
  readonly findings: readonly MarkedFinding[];
  readonly phenomena: readonly NamedPhenomenon[];
}

const accept = (exercise: string, answer: string) => ({ type: 'accept', exercise, answer });

/** All that lies behind one answer's score. */
export function scoringPreview({ exercise, marker, marking, findings, phenomena }: Preview): string {
  const { answer, target, rank, score, deduction } = marking;
  const { grading } = marker.rules;
  const words = marker.targets[rank].words.length;
  return html(
    <>
      <h1 class="score">Score {percent(score)}</h1>
      <p class="quiet">
        {grading === 'deductions'
          ? `${counted(words, 'word')}, less ${Number(deduction.toFixed(4))} in deductions.`
          : `Moodle’s grading ${grading.toLowerCase()}.`}{' '}
        {score < 1 && <Action action={accept(exercise, answer.text)}>Accept this answer</Action>}
      </p>
      <p>
        Matched with correct answer {rank + 1} of {marker.targets.length}: <Sentence text={target.text} />
      </p>
      <Alignment marking={marking} />
      {findings.length > 0 && (
        <Table head={['Deduction', 'Words', 'What the learner is told']}>
          {findings.map(({ start, end, code, message, deduction: lost }) => (
            <tr>
              <td class="number">{grading === 'deductions' && lost > 0 ? `−${lost}` : '–'}</td>
              <td>
                <Sentence text={answer.text.slice(start, end)} />
              </td>
              <td>
                {message} <span class="quiet">{code}</span>
              </td>
            </tr>
          ))}
        </Table>
      )}
      <LetterEdits marking={marking} show={marker.language.tag === 'he-Latn' ? toLatin : String} />
      <h2>What the level classifier sees</h2>
      {phenomena.map(({ kind, features }, at) => (
        <details data-name={`${kind} ${at}`}>
          <summary>{KIND_NAMES[kind]}</summary>
          <table>
            {features.map(({ name, value }) => (
              <tr>
                <th scope="row">{name}</th>
                <td>
                  <bdi dir="ltr">
                    {typeof value === 'number' ? Number(value.toFixed(3)) : value.replace(/[א-ת]+/g, '\u2068$&\u2069')}
                  </bdi>
                </td>
              </tr>
            ))}
          </table>
        </details>
      ))}
    </>,
  );
}

const KIND_NAMES = { intra: 'An error inside a word', inter: 'An error between words', global: 'The whole sentence' };

function LetterEdits({
  marking: { answer, mistakes },
  show,
}: {
  marking: Marking;
  show: (letters: string) => string;
}): VNode {
  const edits = mistakes.flatMap(
    ({ written, difference }) =>
      difference?.edits.map((edit) => ({ ...edit, word: answer.words[written[0]].text })) ?? [],
  );
  if (edits.length === 0) return <></>;
  return (
    <>
      <h2>Letter edits</h2>
      <Table head={['Word', 'Written', 'Wanted', 'Part']}>
        {edits.map(({ word, written, expected, part }) => (
          <tr>
            {[word, show(written), show(expected)].map((text) => (
              <td>
                <Sentence text={text || '–'} />
              </td>
            ))}
            <td>{part}</td>
          </tr>
        ))}
      </Table>
    </>
  );
}

export const previewNotice = (message: string): string => html(<p class="quiet">{message}</p>);

export const suggestedOrdersSection = (exercise: string, orders: readonly string[]): string =>
  orders.length === 0
    ? ''
    : html(
        <>
          <h2>Other orders that may be right</h2>
          <p class="quiet">A right order that the key lacks costs a learner marks.</p>
          <table>
            {orders.map((order) => (
              <tr>
                <td>
                  <Sentence text={order} />
                </td>
                <td>
                  <Action action={accept(exercise, order)}>Add to the key</Action>
                </td>
              </tr>
            ))}
          </table>
        </>,
      );
