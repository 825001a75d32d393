import { render } from 'preact';
import type { Preview } from '../../../server/src/protocol/teacher';
import { servedPage } from '../served-page';

const editor = acquireVsCodeApi();
const [form, result] = [document.createElement('div'), document.createElement('div')];
document.body.append(form, result);
const show = servedPage(result, (action) => editor.postMessage(action));
const ask = (exercise: string, answer?: string) => editor.postMessage({ type: 'ask', exercise, answer });

const Form = ({ exercises, exercise, prompt, rightToLeft }: Preview) => (
  <>
    <label>
      Exercise
      <select value={exercise} onChange={({ currentTarget }) => ask(currentTarget.value)}>
        {exercises.map((name) => (
          <option value={name}>{name}</option>
        ))}
      </select>
    </label>
    <p class="quiet" dir="auto">
      {prompt}
    </p>
    <label>
      An answer to try
      <input
        dir={rightToLeft ? 'rtl' : 'ltr'}
        spellcheck={false}
        onInput={({ currentTarget }) => ask(exercise, currentTarget.value)}
      />
    </label>
  </>
);

/** `echo` marks the reply to what was typed here, which must not overwrite what has been typed since. */
addEventListener('message', ({ data }: MessageEvent<Preview & { echo: boolean }>) => {
  render(<Form {...data} />, form);
  const field = form.querySelector('input');
  if (field && !data.echo) field.value = data.answer;
  show(data);
});
editor.postMessage({ type: 'ready' });
