/** Input that Seder cannot work with. The message names the cause, and is shown to the user as it is. */
export class Refusal extends Error {}
