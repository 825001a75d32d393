// The learner's editor, for a worksheet or for free text.
import { render } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { WHOLE_TEXT } from '../../../server/src/core/exercise/form';
import { isRightToLeft } from '../../../server/src/core/text/bidi';
import type { FeedbackMessage, FormMessage } from '../../src/learner/messages';
import { FreeText } from './free-text';
import { listen, send } from './host';
import { Keyboard } from './keyboard';
import './style.css';
import { Worksheet } from './worksheet';

const Problems = ({ problems }: FeedbackMessage) => (
  <div class="card problems" role="alert">
    <strong>This file has a problem. To mend it, choose “Show as text”.</strong>
    {problems.map(({ line, message }) => (
      <p>
        Line {line}: {message}
      </p>
    ))}
  </div>
);

function Page() {
  const [form, setForm] = useState<FormMessage>();
  const [feedback, setFeedback] = useState<FeedbackMessage>();
  const [keyboard, setKeyboard] = useState(false);
  useLayoutEffect(() => {
    send({ type: 'ready' });
    return listen((message) => {
      if (message.type === 'form') setForm(message);
      else if (message.type === 'feedback') setFeedback(message);
    });
  }, []);
  if (!form) return null;

  const { sheet } = form;
  const language = feedback?.language ?? sheet?.language;
  const hebrew =
    !sheet || (language ? language === 'he' : sheet.cards.some(({ tiles }) => isRightToLeft(tiles.join())));
  return (
    <>
      <nav class="row" aria-label="Editor">
        {hebrew && (
          <button aria-pressed={keyboard} onClick={() => setKeyboard(!keyboard)}>
            Hebrew keyboard
          </button>
        )}
        <button onClick={() => send({ type: 'showProgress' })}>Progress</button>
        <button onClick={() => send({ type: 'showText' })}>Show as text</button>
      </nav>
      <div class="scroller">
        <main>
          {feedback && feedback.problems.length > 0 && <Problems {...feedback} />}
          {sheet ? (
            <Worksheet {...{ sheet, form, feedback }} />
          ) : (
            <FreeText form={form} feedback={feedback?.fields[WHOLE_TEXT]} />
          )}
        </main>
      </div>
      {keyboard && <Keyboard />}
    </>
  );
}

render(<Page />, document.body);
