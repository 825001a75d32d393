import { fromBase64 } from '@exodus/bytes/base64.js';
import {
  LSPErrorCodes,
  ResponseError,
  type CancellationToken,
  type Connection,
  type RequestType,
} from 'vscode-languageserver';
import { asRefusal, Refusal } from '../core/refusal';
import { ClassProgress, type ClassParams } from '../protocol/teacher';
import type { Progress } from '../service/turns';
import { readClass, type Class } from '../service/class/read';
import type { Service } from '../service/service';

/** Answers a request. A refusal becomes its error, and cancelling it aborts the signal. */
export function answer<Params, Result>(
  connection: Connection,
  type: RequestType<Params, Result, void>,
  work: (params: Params, signal: AbortSignal) => Result | Promise<Result>,
): void {
  connection.onRequest(type.method, async (params: Params, token: CancellationToken) => {
    const running = new AbortController();
    const listener = token.onCancellationRequested(() => running.abort());
    try {
      return await work(params, running.signal);
    } catch (error) {
      if (running.signal.aborted) return new ResponseError(LSPErrorCodes.RequestCancelled, 'Cancelled.');
      return new ResponseError(LSPErrorCodes.RequestFailed, asRefusal(error).message);
    } finally {
      listener.dispose();
    }
  });
}

export async function classIn(service: Service, { key, inputs, ...options }: ClassParams): Promise<Class> {
  const files = inputs.map(({ name, uri, content }) => ({
    name,
    uri,
    bytes() {
      if (content === null) throw new Refusal('The file cannot be read.');
      return fromBase64(content);
    },
  }));
  return readClass(service, files, { ...options, key: key === undefined ? undefined : await service.keys.read(key) });
}

export const progressOf = (connection: Connection, { progress }: ClassParams, signal: AbortSignal): Progress => ({
  signal,
  report:
    progress === undefined
      ? undefined
      : (done, total) => void connection.sendProgress(ClassProgress, progress, done / total),
});
