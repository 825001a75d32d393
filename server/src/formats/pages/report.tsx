import type { VNode } from 'preact';
import type { GradedAnswer, GradedLearner } from '../../core/class/grades';
import { agreement, exerciseStatistics } from '../../core/class/statistics';
import type { Exercise } from '../../core/exercise/key';
import { mean } from '../../core/learning/metrics';
import { counted, percent } from '../../core/text/phrases';
import { Action, Bar, html, Sentence, Table, type Fragment } from './page';
import { CommonErrors, Exercises, TeachersMarks, WrongAnswers } from './report-sections';

export interface Report {
  readonly title: string;
  readonly exercises: readonly Exercise[];
  readonly levels: readonly string[];
  readonly learners: readonly GradedLearner[];
  /** What the teacher should know about the input. */
  readonly remarks: readonly string[];
  /** In the editor the report has buttons. */
  readonly inEditor: boolean;
}

export function classReport(report: Report): Fragment {
  const title = report.title ? `Class report: ${report.title}` : 'Class report';
  return { title, html: pieces(title, report) };
}

function* pieces(title: string, { exercises, levels, learners, remarks, inEditor }: Report): Generator<string> {
  const statistics = exerciseStatistics(exercises, learners);
  const found = agreement(learners);
  const borderline = learners.filter(({ level }) => level?.interview);
  yield html(
    <>
      <h1>{title}</h1>
      <p>
        {counted(learners.length, 'learner')}, with a mean score of {percent(mean(learners.map(({ score }) => score)))}.
      </p>
      {inEditor && (
        <p>
          {['csv', 'xlsx', 'html'].map((format) => (
            <Action action={{ type: 'save', format }}>Save as {format.toUpperCase()}</Action>
          ))}
        </p>
      )}
      {remarks.length > 0 && (
        <ul class="remarks">
          {remarks.map((remark) => (
            <li>{remark}</li>
          ))}
        </ul>
      )}
      <Levels levels={levels} learners={learners} borderline={borderline} />
      <CommonErrors learners={learners} />
      {statistics.length > 0 && <Exercises statistics={statistics} />}
      <WrongAnswers statistics={statistics} inEditor={inEditor} />
      {found && <TeachersMarks agreement={found} />}
      <h2>Learners</h2>
    </>,
  );
  for (const learner of [...borderline, ...learners.filter(({ level }) => !level?.interview)])
    yield html(<Learner learner={learner} inEditor={inEditor} />);
}

const NAMES_SHOWN = 40;

function Levels({
  levels,
  learners,
  borderline,
}: Pick<Report, 'levels' | 'learners'> & { borderline: readonly GradedLearner[] }): VNode {
  const groups = [...levels, undefined].map((label) => ({
    label,
    members: learners.filter(({ level }) => level?.label === label),
  }));
  const largest = Math.max(...groups.map(({ members }) => members.length));
  const names = (members: readonly GradedLearner[]) => [
    ...members.slice(0, NAMES_SHOWN).map(({ name }, at) => (
      <>
        {at > 0 && ', '}
        <bdi>{name}</bdi>
      </>
    )),
    members.length > NAMES_SHOWN && ` and ${members.length - NAMES_SHOWN} more`,
  ];
  return (
    <>
      <h2>Levels</h2>
      {borderline.length > 0 && (
        <p>
          <strong>Borderline, worth an interview:</strong> {names(borderline)}
        </p>
      )}
      <Table head={['Level', 'Learners', '', '']}>
        {groups.map(
          ({ label, members }) =>
            (label !== undefined || members.length > 0) && (
              <tr>
                <td>{label ?? 'No level'}</td>
                <td class="number">{members.length}</td>
                <td>
                  <Bar share={members.length / largest} />
                </td>
                <td>{names(members)}</td>
              </tr>
            ),
        )}
      </Table>
      {learners.some(({ level }) => level?.provisional) && (
        <p class="quiet">
          These levels are provisional. They rest on the scores and on the levels that you gave the exercises, not on a
          model of your own learners.
        </p>
      )}
    </>
  );
}

function Learner({ learner, inEditor }: { learner: GradedLearner; inEditor: boolean }): VNode {
  const { name, score, level, answers } = learner;
  const verdict = (answer: GradedAnswer) =>
    answer.waiting ? 'waits for your mark' : answer.score === null ? 'no answer' : percent(answer.score);
  return (
    <details class="learner" data-name={`${name} ${learner.source}`}>
      <summary>
        <span class="name">
          <bdi>{name}</bdi>
        </span>
        <span class="number">{percent(score)}</span>
        {level ? `Level ${level.label}` : 'No level'}
        {level?.interview && <span class="flag">borderline</span>}
        {answers.some(({ waiting }) => waiting) && <span class="flag">waits for your mark</span>}
      </summary>
      <p class="quiet">
        From <bdi>{learner.source}</bdi>. {level?.basis.join(' ')}
      </p>
      <table>
        {answers.map((answer) => (
          <tr>
            <th scope="row">
              <bdi>{answer.name}</bdi>
            </th>
            <td class="number">{verdict(answer)}</td>
            <td>
              <Sentence text={answer.text} findings={answer.findings()} />
              {answer.findings().length > 0 && (
                <ul class="findings">
                  {answer.findings().map(({ message }) => (
                    <li>{message}</li>
                  ))}
                </ul>
              )}
              {inEditor && answer.text && answer.exercise?.type === 'write' && (
                <div>
                  <Action action={{ type: 'mark', learner: name, exercise: answer.name }}>Give a mark</Action>
                </div>
              )}
            </td>
          </tr>
        ))}
      </table>
    </details>
  );
}
