/** Every diagnostic code, with what it marks. */
export const CODES = {
  'order.shift': 'Words that stand elsewhere in the teacher’s answers.',
  'order.transposition': 'Two neighbouring words that changed places.',
  'word.missing': 'The neighbour of a gap where the key has a word.',
  'word.extra': 'A word that the key does not have.',
  'word.wrong': 'A word that stands in place of another.',
  'word.form': 'A word that differs from the key’s in a particle, inflection or suffix.',
  'word.spelling': 'A word that differs from the key’s in its root or stem letters.',
  'he.agreement': 'An adjective, demonstrative, numeral or verb that does not agree with its noun.',
  'he.definiteness': 'A missing or surplus ה or את.',
  'he.construct': 'A construct phrase with the wrong form, or with its article on the wrong word.',
  'he.preposition': 'A preposition that the verb does not take.',
  'he.spelling': 'An unknown Hebrew word that a likely slip explains.',
  'en.article.missing': 'A noun phrase that needs an article.',
  'en.article.extra': 'An article where English has none.',
  'en.article.wrong': '“The” for “a”, or “a” for “the”.',
  'en.article.a-an': '“A” for “an”, or “an” for “a”.',
  'en.word-order': 'English words that belong elsewhere in the sentence.',
} as const;

export type Code = keyof typeof CODES;
