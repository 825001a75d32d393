import { placesOfTiles } from '../../../server/src/core/exercise/tiles';
import type { Edit, Span } from '../../../server/src/core/text/span';
import { capitalised } from '../../../server/src/core/text/words';
import { ButtonGroup, isClick } from './button-group';
import type { Input } from './input';

interface Props {
  readonly tiles: readonly string[];
  readonly text: string;
  readonly input: Input;
  readonly dir: 'ltr' | 'rtl';
  readonly language?: string;
  readonly exam: boolean;
}

/** The words to put in order. In practice a tile dims once it is used, and a click adds its word or takes it back. */
export function WordBank({ tiles, text, input, dir, language, exam }: Props) {
  if (exam)
    return (
      <ul class="tiles" dir={dir} aria-label="Word bank">
        {tiles.map((tile) => (
          <li class="tile" lang={language}>
            {tile}
          </li>
        ))}
      </ul>
    );

  const press = (at: number) => (event: MouseEvent) => {
    const place = placesOfTiles(tiles, input.text)[at];
    const { from, to } = input.view.state.selection.main;
    // In transliterated Hebrew a capital is another letter.
    const word = from === 0 && language !== 'he-Latn' ? capitalised(tiles[at]) : tiles[at];
    input.change([place ? removal(input.text, place) : insertion(input.text, { start: from, end: to }, word)]);
    if (isClick(event)) input.view.focus();
  };
  const places = placesOfTiles(tiles, text);
  return (
    <ButtonGroup class="tiles" dir={dir} label="Word bank">
      {tiles.map((tile, at) => (
        <button class="tile" lang={language} aria-pressed={places[at] !== undefined} onClick={press(at)}>
          {tile}
        </button>
      ))}
    </ButtonGroup>
  );
}

/** A word goes in at the cursor, but never into the middle of another, nor after the final stop. */
function insertion(text: string, { start, end }: Span, word: string): Edit {
  if (start === end && /\S$/.test(text.slice(0, start))) {
    const restOfWord = /^[\p{L}\p{M}\p{N}]*/u.exec(text.slice(start))?.[0] ?? '';
    start = end = Math.min(start + restOfWord.length, text.replace(/[.!?]$/, '').length);
  }
  const before = /\S$/.test(text.slice(0, start)) ? ' ' : '';
  const after = /^[\p{L}\p{N}]/u.test(text.slice(end)) ? ' ' : '';
  return { start, end, text: before + word + after };
}

function removal(text: string, { start, end }: Span): Edit {
  return text[start - 1] === ' '
    ? { start: start - 1, end, text: '' }
    : { start, end: text[end] === ' ' ? end + 1 : end, text: '' };
}
