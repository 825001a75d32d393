import type { FirstAttempts } from '../core/placement/first-attempts';
import type { ModelReader } from './models';

/** The only kinds of file that one file can make Seder read. */
export type LinkedKind = '.sederkey' | '.sedermodel';

/** What the service needs from whoever runs it: the language server, the command line or a test. */
export interface Host {
  readonly readModel: ModelReader;
  /** The text of a key or placement model, with unsaved changes. Rejects with a Refusal that names the cause. */
  readonly readLinked: (uri: string, kind: LinkedKind) => Promise<string>;
  /** A worksheet's first attempts from earlier sittings, where the host keeps them. */
  readonly attemptsAt?: (uri: string) => Promise<FirstAttempts> | undefined;
  /** Tells the user of a fault that belongs to no document. */
  readonly warn: (message: string) => void;
}
