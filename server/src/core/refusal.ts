/** Input that Seder cannot work with. The message names the cause, and is shown to the user as it is. */
export class Refusal extends Error {}

/** Runs `work`, and gives back its refusal instead of throwing it. Any other error is a fault, and is thrown. */
export function attempt<T>(work: () => T): T | Refusal {
  try {
    return work();
  } catch (error) {
    return asRefusal(error);
  }
}

/** For a promise's `catch`. */
export function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  throw error;
}
