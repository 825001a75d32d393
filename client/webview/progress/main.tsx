// The progress view: answers done, the level and what it rests on, and the commonest mistakes.
import { render } from 'preact';
import { counted } from '../../../server/src/core/text/phrases';
import type { Progress } from '../../../server/src/protocol/learner';
import { levelLabel } from '../../src/learner/level-label';
import type { FromProgress, ToProgress } from '../../src/learner/messages';
import { Explanation } from '../explanation';
import './style.css';

const vscode = acquireVsCodeApi();
const send = (message: FromProgress) => vscode.postMessage(message);

const Level = ({ level, answers }: Progress) => (
  <section>
    <h2>{level ? levelLabel(level) : 'No level yet'}</h2>
    {level?.basis.map((line) => <p>{line}</p>) ?? (
      <p>{answers ? 'Finish a few more answers.' : 'There is too little to go on.'}</p>
    )}
    {answers && (
      <p class="muted">Only your first attempt at each answer counts, so use hints and mend mistakes freely.</p>
    )}
  </section>
);

const Habits = ({ habits }: Progress) => (
  <section>
    <h2>Your commonest mistakes</h2>
    {habits.length === 0 && <p>There are none to show.</p>}
    {habits.map(({ title, count, message, explanation }) => (
      <article class="card">
        <h3>
          {title} <span class="muted">{counted(count, 'time')}</span>
        </h3>
        <p>For example: {message}</p>
        <Explanation blocks={explanation} />
      </article>
    ))}
  </section>
);

function Page({ name, progress }: ToProgress) {
  const { answers } = progress;
  return (
    <main>
      <h1>
        Progress in <bdi>{name}</bdi>
      </h1>
      {answers && (
        <label>
          {answers.done} of {answers.total} answered
          <progress value={answers.done} max={answers.total} />
        </label>
      )}
      {answers?.exam ? (
        <p>This is an exam, so there are no hints and no level.</p>
      ) : (
        <>
          <Level {...progress} />
          <Habits {...progress} />
          <footer>{answers && <button onClick={() => send('startAgain')}>Forget my first attempts</button>}</footer>
        </>
      )}
    </main>
  );
}

addEventListener('message', ({ data }: MessageEvent<ToProgress>) => render(<Page {...data} />, document.body));
send('ready');
