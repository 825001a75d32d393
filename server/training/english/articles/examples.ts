import type { Features } from '../../../src/core/learning/maxent';

const BLOCK_SIZE = 2 ** 16;

/** Millions of labelled examples, packed into blocks of whole numbers. */
export class Examples {
  length = 0;
  private readonly blocks: Int32Array[] = [];
  private directCount = 0;
  private stride = 0;

  add({ direct, hidden }: Features, outcome: number): void {
    this.directCount = direct.length;
    this.stride = 1 + direct.length + hidden.length;
    if (this.length % BLOCK_SIZE === 0) this.blocks.push(new Int32Array(BLOCK_SIZE * this.stride));
    const record = this.record(this.length++);
    record[0] = outcome;
    record.set(direct, 1);
    record.set(hidden, 1 + direct.length);
  }

  /** The features are views, so changing them changes the example. */
  at(index: number): Features & { readonly outcome: number } {
    const block = this.blocks[Math.floor(index / BLOCK_SIZE)];
    const start = (index % BLOCK_SIZE) * this.stride;
    const split = start + 1 + this.directCount;
    return {
      outcome: block[start],
      direct: block.subarray(start + 1, split),
      hidden: block.subarray(split, start + this.stride),
    };
  }

  private record(index: number): Int32Array {
    const start = (index % BLOCK_SIZE) * this.stride;
    return this.blocks[Math.floor(index / BLOCK_SIZE)].subarray(start, start + this.stride);
  }
}
