/**
 * `Array.map` for the arrays that every word passes through. The built-in one gives another kind of array once it is
 * optimised, and the engine then has to compile all code that reads them again.
 */
export function mapped<Item, Result>(items: readonly Item[], change: (item: Item, index: number) => Result): Result[] {
  const results = new Array<Result>(items.length);
  for (let i = 0; i < items.length; i++) results[i] = change(items[i], i);
  return results;
}
