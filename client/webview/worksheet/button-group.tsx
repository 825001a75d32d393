import type { ComponentChildren } from 'preact';

interface Props {
  readonly label: string;
  readonly class: string;
  readonly dir: 'ltr' | 'rtl';
  readonly children: ComponentChildren;
}

/** Buttons that type into a field. They are one stop for Tab, arrows move among them, and a click takes no focus. */
export function ButtonGroup({ label, children, ...attributes }: Props) {
  const buttonsIn = (group: HTMLElement) => Array.from(group.querySelectorAll('button'));
  const makeStop = (buttons: HTMLElement[], stop: number) =>
    buttons.forEach((button, at) => (button.tabIndex = at === stop ? 0 : -1));

  const move = (event: KeyboardEvent & { currentTarget: HTMLElement }) => {
    const buttons = buttonsIn(event.currentTarget);
    const at = buttons.findIndex((button) => button === event.target);
    const right = attributes.dir === 'rtl' ? -1 : 1;
    const targets: Partial<Record<string, number>> = {
      ArrowRight: at + right,
      ArrowLeft: at - right,
      Home: 0,
      End: -1,
    };
    const target = targets[event.key];
    if (target === undefined) return;
    event.preventDefault();
    const stop = (target + buttons.length) % buttons.length;
    makeStop(buttons, stop);
    buttons[stop].focus();
  };

  const prepare = (group: HTMLElement | null) => {
    const buttons = group ? buttonsIn(group) : [];
    makeStop(
      buttons,
      Math.max(
        0,
        buttons.findIndex((button) => button === document.activeElement),
      ),
    );
  };

  return (
    <div
      {...attributes}
      role="toolbar"
      aria-label={label}
      ref={prepare}
      onKeyDown={move}
      onMouseDown={(event) => event.preventDefault()}
    >
      {children}
    </div>
  );
}

/** After a click the learner can type on. After Enter or Space the focus stays among the buttons. */
export const isClick = ({ detail }: MouseEvent): boolean => detail > 0;
