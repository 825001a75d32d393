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

/** Works the value out once for each object, and forgets it with the object. */
export function memoised<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const values = new WeakMap<Key, Value>();
  return (key) => {
    let value = values.get(key);
    if (value === undefined) values.set(key, (value = compute(key)));
    return value;
  };
}
