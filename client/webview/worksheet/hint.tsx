import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Edit } from '../../../server/src/core/text/span';
import type { Mark } from '../../../server/src/protocol/learner';
import { Explanation } from '../explanation';
import { send } from './host';

/** How much of a hint is shown. */
export type Step = 'where' | 'why' | 'correction';

interface Props {
  readonly mark: Mark;
  /** The words that are marked. */
  readonly words: string;
  readonly step: Step;
  readonly onStep: (step: Step) => void;
  readonly onFix: (edits: readonly Edit[]) => void;
}

/** One finding, a step at a time: where it is, then what and why, then the correction. The key may stop it short. */
export function Hint({ mark, words, step, onStep, onFix }: Props) {
  const element = useRef<HTMLDivElement>(null);
  const pressed = useRef(false);
  const advance = (next: Step) => () => {
    pressed.current = true;
    onStep(next);
  };
  // The button that was pressed is gone, so the focus goes to what has come in its place.
  useLayoutEffect(() => {
    if (!pressed.current) return;
    pressed.current = false;
    (element.current?.querySelector<HTMLElement>('.fix') ?? element.current)?.focus();
    element.current?.scrollIntoView({ block: 'nearest' });
  }, [step]);

  const note = mark.severity === 'information';
  const sign = (
    <span class={`sign ${mark.severity}`} role="img" aria-label={note ? 'Note' : 'Mistake'}>
      {note ? 'i' : '!'}
    </span>
  );
  if (step === 'where')
    return (
      <div class="hint" ref={element} tabIndex={-1}>
        {sign}
        <div class="row">
          <span>
            Look again {mark.code === 'word.missing' ? 'around' : 'at'} “<bdi>{words}</bdi>”.
          </span>
          {mark.explanation.length > 0 && <button onClick={advance('why')}>What is wrong?</button>}
        </div>
      </div>
    );

  // A word's table holds its right form.
  const blocks = mark.explanation.filter(
    (block) => step === 'correction' || typeof block === 'string' || 'example' in block,
  );
  return (
    <div class="hint" ref={element} tabIndex={-1}>
      {sign}
      <div>
        <strong>{mark.message}</strong>
        <Explanation blocks={blocks} />
        <div class="row">
          {step === 'why' && mark.fixes.length > 0 && (
            <button onClick={advance('correction')}>Show the correction</button>
          )}
          {step === 'correction' &&
            mark.fixes.map(({ title, edits }) => (
              <button class="fix primary" onClick={() => onFix(edits)}>
                {title}
              </button>
            ))}
          {mark.dismissals.map(({ title, command, arguments: given }) => (
            <button onClick={() => send({ type: 'dismiss', command, argument: given?.[0] as unknown })}>{title}</button>
          ))}
        </div>
      </div>
    </div>
  );
}
