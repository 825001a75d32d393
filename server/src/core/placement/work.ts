/** A long job that pauses now and then to give the share of it that is done. It is cancelled by not resuming it. */
export type Work<T> = Generator<number, T, void>;

/** A job as the part of a larger one that runs from one share of it to another. */
export function* asPart<T>(work: Work<T>, from: number, to: number): Work<T> {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    yield from + step.value * (to - from);
  }
}

export function* mapping<Item, T>(items: readonly Item[], make: (item: Item, at: number) => T): Work<T[]> {
  const made: T[] = [];
  for (const item of items) yield made.push(make(item, made.length)) / items.length;
  return made;
}
