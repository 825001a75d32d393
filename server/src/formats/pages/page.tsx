// Pages are written as components, which escape all text, so that nothing a user typed becomes markup.
import type { ComponentChildren, VNode } from 'preact';
import { renderToString } from 'preact-render-to-string';
import type { Finding } from '../../core/feedback/finding';
import { isRightToLeft } from '../../core/text/bidi';
import { STYLE } from './style';

/** The body of a page, in pieces, so that a long one is never a single string. */
export interface Fragment {
  readonly title: string;
  readonly html: Iterable<string>;
}

export const html = (node: VNode): string => renderToString(node);

/** A whole page that needs no other file, and may run no script. */
export function* toPage({ title, html: pieces }: Fragment): Generator<string> {
  const head = (
    <head>
      <meta charset="utf-8" />
      <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <title>{title}</title>
      <style dangerouslySetInnerHTML={{ __html: STYLE }} />
    </head>
  );
  yield `<!doctype html>\n<html lang="en">${html(head)}<body>\n`;
  yield* pieces;
  yield '\n</body></html>\n';
}

/** Any Hebrew in a sentence makes it Hebrew, even if it starts with a Latin name. */
export const directionOf = (text: string): 'rtl' | 'ltr' => (isRightToLeft(text) ? 'rtl' : 'ltr');

/** A sentence in its own direction, with the words of its findings underlined. */
export function Sentence({ text, findings = [] }: { text: string; findings?: readonly Finding[] }): VNode {
  const parts: ComponentChildren[] = [];
  let done = 0;
  for (const { start, end } of findings) {
    if (end <= done) continue;
    parts.push(text.slice(done, Math.max(done, start)), <mark>{text.slice(Math.max(done, start), end)}</mark>);
    done = end;
  }
  return (
    <bdi class="sentence" dir={directionOf(text)}>
      {parts}
      {text.slice(done)}
    </bdi>
  );
}

/** A share from 0 to 1 as a bar. The number stands beside it, so screen readers skip it. */
export const Bar = ({ share }: { share: number }): VNode => (
  <svg class="bar" viewBox="0 0 100 8" aria-hidden="true">
    <rect class="track" width="100" height="8" />
    <rect class="value" width={Math.max(0, share * 100).toFixed(1)} height="8" />
  </svg>
);

/** A button that asks the editor to do something. */
export const Action = ({ action, children }: { action: object; children: ComponentChildren }): VNode => (
  <button data-action={JSON.stringify(action)}>{children}</button>
);

export const Table = ({ head, children }: { head: readonly string[]; children: ComponentChildren }): VNode => (
  <table>
    <thead>
      <tr>
        {head.map((heading) => (
          <th scope="col">{heading}</th>
        ))}
      </tr>
    </thead>
    <tbody>{children}</tbody>
  </table>
);
