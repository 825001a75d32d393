import QuickLRU from 'quick-lru';

/** Makes a value when it is first asked for, and keeps it. */
export function lazy<T>(make: () => T): () => T {
  let made: { value: T } | undefined;
  return () => (made ??= { value: make() }).value;
}

/** Remembers the latest results by a key, so that memory stays level however long Seder runs. */
export class Recent<Value> {
  private readonly values: QuickLRU<string, Value>;

  constructor(maxSize: number) {
    this.values = new QuickLRU({ maxSize });
  }

  get(key: string, make: () => Value): Value {
    let value = this.values.get(key);
    if (value === undefined) this.values.set(key, (value = make()));
    return value;
  }
}
