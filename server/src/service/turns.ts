/** How long a check works before it lets hovers and newer edits through. */
const TURN_MS = 15;

/** Cuts a long job into turns: `if (turns.isUp) await turns.next()`. Awaiting at every step would slow a short job down. */
export class Turns {
  private end: number;

  constructor(
    private readonly signal?: AbortSignal,
    private readonly length = TURN_MS,
  ) {
    this.end = performance.now() + length;
  }

  get isUp(): boolean {
    return this.signal?.aborted === true || performance.now() > this.end;
  }

  /** Rejects with the signal's reason once the job is cancelled. */
  async next(): Promise<void> {
    await new Promise((resume) => setTimeout(resume));
    this.signal?.throwIfAborted();
    this.end = performance.now() + this.length;
  }
}

export interface Progress {
  /** Hears how many steps are done. */
  readonly report?: (done: number, total: number) => void;
  readonly signal?: AbortSignal;
}

/** How long a job on a class works before it lets progress and cancelling through. */
const CLASS_TURN_MS = 100;

/** Gives a function to await between steps of work. Now and then it reports, and it throws once the work is cancelled. */
export function pacer({ report, signal }: Progress, total: number): (done: number) => Promise<void> {
  const turns = new Turns(signal, CLASS_TURN_MS);
  return async (done) => {
    if (!turns.isUp) return;
    report?.(done, total);
    await turns.next();
  };
}
