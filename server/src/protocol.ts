// What the language server and its client say to each other, beyond standard LSP.
import { NotificationType, RequestType } from 'vscode-languageserver-protocol';
import type { Level } from './core/placement/level';

export type { Level };

/** Sent after each analysis. `level` is null where there is too little to go on. */
export const LevelNotification = new NotificationType<{ uri: string; level: Level | null }>('seder/level');

/** Asks the client for a key or model that is not on the server's own disk. The answer is null if there is none. */
export const ReadFileRequest = new RequestType<{ uri: string }, Base64 | null, void>('seder/readFile');

/** A file's bytes. */
export type Base64 = string;

export interface InitializationOptions {
  /** Set by a client that answers {@link ReadFileRequest} and has the {@link ClientCommands}. */
  readonly sederClient?: boolean;
}

/** Commands that code actions ask the client to run, each with one string to remember. */
export const ClientCommands = { ignore: 'seder.ignore', addWord: 'seder.addWord' } as const;
