const RIGHT_TO_LEFT = /[\p{Script=Hebrew}\p{Script=Arabic}]/u;

export const isRightToLeft = (text: string): boolean => RIGHT_TO_LEFT.test(text);

/** Keeps right-to-left text from swapping places with its neighbours in an English message. */
export const isolated = (text: string): string => (isRightToLeft(text) ? `\u2068${text}\u2069` : text);

/** Like {@link isolated}, for a whole sentence, which may begin with a Latin word or a number. */
export const isolatedSentence = (text: string): string => (isRightToLeft(text) ? `\u2067${text}\u2069` : text);

/** A word or phrase as messages cite it. */
export const quoted = (text: string): string => `“${isolated(text)}”`;
