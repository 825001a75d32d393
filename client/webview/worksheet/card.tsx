import { keymap } from '@codemirror/view';
import { useRef, useState } from 'preact/hooks';
import type { Card } from '../../../server/src/core/exercise/form';
import { isRightToLeft } from '../../../server/src/core/text/bidi';
import { percent } from '../../../server/src/core/text/phrases';
import type { FieldFeedback, FormMessage } from '../../src/learner/messages';
import { send } from './host';
import { useHints } from './use-hints';
import { labelled, useInput } from './use-input';
import { WordBank } from './word-bank';

interface Props {
  readonly card: Card;
  readonly number: number;
  readonly form: FormMessage;
  readonly feedback?: FieldFeedback;
  readonly language?: string;
}

const RIGHT_TO_LEFT = ['he', 'yi', 'ar', 'fa', 'ur'];

/** One exercise: its prompt, word bank, answer and hints. */
export function ExerciseCard({ card, number, form, feedback, language }: Props) {
  const exam = form.sheet?.exam ?? false;
  const element = useRef<HTMLElement>(null);
  const onEnter = useRef<() => boolean>(() => false);
  const [handedIn, setHandedIn] = useState<string>();
  const { input, text, place } = useInput(card.id, form, feedback, () => [
    labelled({ 'aria-label': `Answer to ${card.name.text}: ${card.prompt}` }),
    keymap.of([{ key: 'Enter', run: () => onEnter.current() }]),
  ]);
  const { score, marks = [] } = feedback ?? {};
  // Without a key, only a word bank shows that the answer is one sentence.
  const essay = exam ? card.tiles.length === 0 : (feedback?.essay ?? false);
  input.holds = !essay && score === undefined;

  const handIn = () => {
    setHandedIn(input.text);
    send({ type: 'rest', handIn: card.name.text });
  };
  const hints = useHints(input, feedback, { onStep: score === undefined ? undefined : handIn });

  onEnter.current = () => {
    if (essay) return false;
    const done = exam || !input.text || handedIn === input.text || (score === 1 && feedback?.text === input.text);
    const next = element.current?.nextElementSibling;
    if (!done) handIn();
    else {
      next?.querySelector<HTMLElement>('.cm-content')?.focus({ preventScroll: true });
      next?.scrollIntoView({ block: 'center' });
    }
    return true;
  };
  const check = () => {
    handIn();
    input.view.focus();
  };

  const rightToLeft = language ? RIGHT_TO_LEFT.includes(language) : isRightToLeft(card.tiles.join() + text);
  const dir = rightToLeft ? 'rtl' : 'ltr';
  const correct = score === 1 && marks.every(({ severity }) => severity === 'information');
  return (
    <section class="card" ref={element} aria-label={`Exercise ${number}`}>
      <header>
        <h2 class="muted">
          {number}. <bdi>{card.name.text}</bdi>
        </h2>
        <span role="status" class={correct ? 'correct' : 'muted'}>
          {score !== undefined && (correct ? '✓ Correct' : `Score ${percent(score)}`)}
        </span>
      </header>
      <p class="prompt" dir="auto">
        {card.prompt}
      </p>
      <Notes notes={card.notes} />
      {card.tiles.length > 0 && <WordBank {...{ tiles: card.tiles, text, input, dir, language, exam }} />}
      <div class="answer-row" dir={dir}>
        <div class={essay ? 'answer essay' : 'answer'} lang={language} data-empty={text === ''} ref={place} />
        {!exam && !essay && score === undefined && text.trim() && (
          <button class="primary" title="Check this answer (Enter)" onClick={check}>
            Check
          </button>
        )}
      </div>
      {hints}
    </section>
  );
}

export const Notes = ({ notes }: { notes: readonly string[] }) => (
  <>
    {notes.map((note) => (
      <p class="muted" dir="auto">
        {note}
      </p>
    ))}
  </>
);
