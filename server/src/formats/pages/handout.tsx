import type { Handout } from '../handout';
import { directionOf, html, type Fragment } from './page';

const LINES = { sentence: 1, text: 7 };

/** A handout to print. It holds what a worksheet does, and nothing of the key. */
export const printableHandout = ({ title, tasks }: Handout): Fragment => ({
  title: title || 'Worksheet',
  html: [
    html(
      <>
        <h1 dir="auto">{title || 'Worksheet'}</h1>
        <div class="rule">Name:</div>
        {tasks.map(({ prompt, words, long }, at) => (
          <section class="task">
            <p>
              <strong>{at + 1}.</strong> <bdi>{prompt || (words.length > 0 ? 'Put the words in order.' : '')}</bdi>
            </p>
            <div class="sentence" dir={directionOf(words.join(''))}>
              {words.map((word) => (
                <bdi class="tile">{word}</bdi>
              ))}
            </div>
            {Array.from({ length: long ? LINES.text : LINES.sentence }, () => (
              <div class="rule" />
            ))}
          </section>
        ))}
      </>,
    ),
  ],
});
