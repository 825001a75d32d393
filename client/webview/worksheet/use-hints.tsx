import { closeHoverTooltips, hoverTooltip, keymap } from '@codemirror/view';
import { StateEffect } from '@codemirror/state';
import { createPortal } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { touches, type Edit, type Span } from '../../../server/src/core/text/span';
import type { Block, Mark } from '../../../server/src/protocol/learner';
import type { FieldFeedback } from '../../src/learner/messages';
import { Explanation } from '../explanation';
import { Hint, type Step } from './hint';
import { describeWord, send } from './host';
import type { Input } from './input';

interface Hover {
  readonly element: HTMLElement;
  readonly offset: number;
  readonly word: readonly Block[] | null;
}

/** Only what differs from the teacher's answer is a puzzle to work at. All else says at once what it is about. */
function firstStep({ code, severity, explanation }: Mark, essay: boolean): Step {
  if (code === 'he.keyboard') return 'correction';
  const plain = explanation.length > 0 && (essay || severity === 'information');
  return plain || code.startsWith('file.') ? 'why' : 'where';
}

/**
 * The hints of a field, as a list and in hovers, which show the same step. `within` narrows the list to a span.
 * `onStep` is told when the learner asks for more.
 */
export function useHints(
  input: Input,
  feedback: FieldFeedback | undefined,
  { within, onStep }: { within?: Span; onStep?: () => void },
) {
  const [steps, setSteps] = useState<Partial<Record<string, Step>>>({});
  const [hover, setHover] = useState<Hover>();
  const list = useRef<HTMLDivElement>(null);
  const { marks = [], text = '', essay = false } = feedback ?? {};
  const latest = useRef(marks);
  latest.current = marks;

  useLayoutEffect(() => {
    const hovers = hoverTooltip(
      async ({ state }, offset) => {
        const marked = latest.current.find((mark) => touches(mark, offset));
        const word = marked ? null : await describeWord(input.field, offset);
        if (!marked && !word) return null;
        const { from = offset, to = offset } = state.wordAt(offset) ?? {};
        const element = Object.assign(document.createElement('div'), { className: 'hover', dir: 'ltr' });
        const mount = () => setHover({ element, offset, word });
        return {
          pos: marked?.start ?? from,
          end: marked?.end ?? to,
          above: true,
          create: () => ({ dom: element, mount, resize: false }),
        };
      },
      { hideOnChange: true },
    );
    const focusHint = () => {
      const at = input.view.state.selection.main.head;
      const hints = Array.from(list.current?.querySelectorAll<HTMLElement>('[data-end]') ?? []);
      const hint = hints.find(({ dataset }) => Number(dataset.end) >= at) ?? hints.at(0);
      (hint?.querySelector('button') ?? hint?.querySelector<HTMLElement>('.hint'))?.focus();
      return true;
    };
    const keys = keymap.of([{ key: 'Mod-.', run: focusHint, stopPropagation: true }]);
    input.view.dispatch({ effects: StateEffect.appendConfig.of([hovers, keys]) });
  }, []);

  const fix = (edits: readonly Edit[]) => {
    if (input.text !== text) return;
    input.change(edits);
    input.view.dispatch({ effects: closeHoverTooltips });
    input.view.focus();
    if (!input.holds) send({ type: 'rest' });
  };

  const hintFor = (mark: Mark) => {
    const words = text.slice(mark.start, mark.end);
    const key = `${mark.code} ${words} ${mark.message}`;
    const advance = (step: Step) => {
      setSteps({ ...steps, [key]: step });
      onStep?.();
    };
    return (
      <div data-end={mark.end}>
        <Hint mark={mark} words={words} step={steps[key] ?? firstStep(mark, essay)} onStep={advance} onFix={fix} />
      </div>
    );
  };

  return (
    <div class="hints" ref={list} onKeyDown={({ key }) => key === 'Escape' && input.view.focus()}>
      {marks.filter(({ start }) => !within || touches(within, start)).map(hintFor)}
      {hover &&
        createPortal(
          hover.word ? (
            <Explanation blocks={hover.word} />
          ) : (
            marks.filter((mark) => touches(mark, hover.offset)).map(hintFor)
          ),
          hover.element,
        )}
    </div>
  );
}
