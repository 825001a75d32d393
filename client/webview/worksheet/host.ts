// The page's end of its line to the extension.
import type { Block } from '../../../server/src/protocol/learner';
import type { FromEditor, ToEditor } from '../../src/learner/messages';

const vscode = acquireVsCodeApi();
let sent = 0;

export const send = (message: FromEditor): void => vscode.postMessage(message);

/** Listens until the function that it returns is called. */
export function listen(receive: (message: ToEditor) => void): () => void {
  const listener = ({ data }: MessageEvent<ToEditor>) => receive(data);
  addEventListener('message', listener);
  return () => removeEventListener('message', listener);
}

/** Gives the edit's number, by which the extension acknowledges it. */
export function sendEdit(field: string, text: string, hold: boolean): number {
  send({ type: 'edit', number: ++sent, field, text, hold });
  return sent;
}

/** The analysis of the word at an offset of a field, if Seder has one. */
export function describeWord(field: string, offset: number): Promise<readonly Block[] | null> {
  const number = ++sent;
  send({ type: 'word', number, field, offset });
  return new Promise((resolve) => {
    const stop = listen((message) => {
      if (message.type !== 'word' || message.number !== number) return;
      stop();
      resolve(message.blocks);
    });
  });
}
