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
