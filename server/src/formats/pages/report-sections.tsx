import type { VNode } from 'preact';
import type { GradedLearner } from '../../core/class/grades';
import { CLOSE, type Agreement, type ExerciseStatistics } from '../../core/class/statistics';
import { counted, percent } from '../../core/text/phrases';
import { Action, Bar, Sentence, Table } from './page';

const ERRORS_SHOWN = 12;
const WRONG_ANSWERS_SHOWN = 15;

export function CommonErrors({ learners }: { learners: readonly GradedLearner[] }): VNode {
  const errors = new Map<string, { exercise: string; code: string; words: string; message: string; count: number }>();
  for (const { name: exercise, text, findings } of learners.flatMap(({ answers }) => answers)) {
    for (const { code, severity, message, start, end } of findings()) {
      if (severity !== 'warning') continue;
      const words = text.slice(start, end);
      const error = errors.get(`${exercise} ${code} ${words}`) ?? { exercise, code, words, message, count: 0 };
      if (error.count++ === 0) errors.set(`${exercise} ${code} ${words}`, error);
    }
  }
  const commonest = [...errors.values()].sort((a, b) => b.count - a.count).slice(0, ERRORS_SHOWN);
  if (commonest.length === 0) return <></>;
  return (
    <>
      <h2>The commonest errors</h2>
      <Table head={['Times', '', 'Exercise', 'Words', 'What Seder said']}>
        {commonest.map(({ exercise, words, message, count }) => (
          <tr>
            <td class="number">{count}</td>
            <td>
              <Bar share={count / commonest[0].count} />
            </td>
            <td>
              <bdi>{exercise}</bdi>
            </td>
            <td>
              <Sentence text={words} />
            </td>
            <td>{message}</td>
          </tr>
        ))}
      </Table>
    </>
  );
}

export const Exercises = ({ statistics }: { statistics: readonly ExerciseStatistics[] }): VNode => (
  <>
    <h2>Exercises</h2>
    <p class="quiet">
      A low mean score makes an exercise difficult. Discrimination is how well its scores go with the learners’ other
      scores: below 0.2, it tells little about who is stronger.
    </p>
    <Table head={['Exercise', 'Answered', 'Difficulty: mean score', '', 'Discrimination', '']}>
      {statistics.map(({ exercise, answered, facility, discrimination }) => (
        <tr>
          <td>
            <bdi>{exercise.name.text}</bdi>
          </td>
          <td class="number">{answered}</td>
          <td class="number">{facility === undefined ? '–' : percent(facility)}</td>
          <td>
            <Bar share={facility ?? 0} />
          </td>
          <td class="number">{discrimination?.toFixed(2) ?? '–'}</td>
          <td>
            <Bar share={discrimination ?? 0} />
          </td>
        </tr>
      ))}
    </Table>
  </>
);

export function WrongAnswers({
  statistics,
  inEditor,
}: {
  statistics: readonly ExerciseStatistics[];
  inEditor: boolean;
}): VNode {
  const wrong = statistics.filter(({ wrongAnswers }) => wrongAnswers.length > 0);
  if (wrong.length === 0) return <></>;
  return (
    <>
      <h2>Answers that lost marks</h2>
      <p class="quiet">An answer that many learners gave may be a right one that the key lacks.</p>
      {wrong.map(({ exercise, wrongAnswers }) => (
        <>
          <h3>
            <bdi>{exercise.name.text}</bdi> <bdi class="quiet">{exercise.prompt}</bdi>
          </h3>
          <Table head={['Learners', 'Score', 'Answer']}>
            {wrongAnswers.slice(0, WRONG_ANSWERS_SHOWN).map(({ answer, count }) => (
              <tr>
                <td class="number">{count}</td>
                <td class="number">{percent(answer.score ?? 0)}</td>
                <td>
                  <Sentence text={answer.text} findings={answer.findings()} />
                </td>
                {inEditor && (
                  <td>
                    <Action action={{ type: 'accept', exercise: exercise.name.text, answer: answer.text }}>
                      Accept this answer
                    </Action>
                  </td>
                )}
              </tr>
            ))}
          </Table>
          {wrongAnswers.length > WRONG_ANSWERS_SHOWN && (
            <p class="quiet">
              And {counted(wrongAnswers.length - WRONG_ANSWERS_SHOWN, 'rarer answer')}, under Learners.
            </p>
          )}
        </>
      ))}
    </>
  );
}

export const TeachersMarks = ({
  agreement: { count, close, meanDifference, correlation, largest },
}: {
  agreement: Agreement;
}): VNode => (
  <>
    <h2>Agreement with your marks</h2>
    <p>
      Of your {counted(count, 'mark')}, {percent(close)} are within {CLOSE * 100} points of Seder’s. The mean difference
      is {Math.round(meanDifference * 100)} points
      {correlation === undefined ? '' : `, and the correlation ${correlation.toFixed(2)}`}.
    </p>
    {largest.length > 0 && (
      <Table head={['Learner', 'Exercise', 'Seder', 'You', 'Answer']}>
        {largest.map(({ learner, answer, score, mark }) => (
          <tr>
            <td>
              <bdi>{learner}</bdi>
            </td>
            <td>
              <bdi>{answer?.name ?? 'all'}</bdi>
            </td>
            <td class="number">{percent(score)}</td>
            <td class="number">{percent(mark)}</td>
            <td>{answer && <Sentence text={answer.text} findings={answer.findings()} />}</td>
          </tr>
        ))}
      </Table>
    )}
  </>
);
