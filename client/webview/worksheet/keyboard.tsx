import { KEYBOARD } from '../../../server/src/core/hebrew/keyboard';
import { ButtonGroup, isClick } from './button-group';
import { Input } from './input';

const press = (act: (input: Input) => void) => (event: MouseEvent) => {
  if (!Input.current) document.querySelector<HTMLElement>('.answer .cm-content')?.focus();
  if (!Input.current) return;
  act(Input.current);
  if (isClick(event)) Input.current.view.focus();
};

const types = (text: string) => press((input) => input.type(text));

/** The Israeli keyboard on the screen. Each key also shows where its letter is on an English one. */
export const Keyboard = () => (
  <ButtonGroup class="keyboard" dir="ltr" label="Hebrew keyboard">
    {KEYBOARD.map((row) => (
      <div>
        {row.map(({ key, letter }) => (
          <button lang="he" aria-label={letter} onClick={types(letter)}>
            <small>{key.toUpperCase()}</small>
            {letter}
          </button>
        ))}
      </div>
    ))}
    <div>
      <button onClick={types('?')}>?</button>
      <button class="wide" onClick={types(' ')}>
        Space
      </button>
      <button class="wide" onClick={press((input) => input.backspace())}>
        Backspace
      </button>
    </div>
  </ButtonGroup>
);
