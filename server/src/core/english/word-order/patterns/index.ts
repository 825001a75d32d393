import { ADVERB_PATTERNS } from './adverbs';
import { OBJECT_PATTERNS } from './objects';
import { PARTICLE_PATTERN } from './particles';
import type { Pattern } from './pattern';
import { PHRASE_PATTERNS } from './phrases';
import { QUESTION_PATTERNS } from './questions';

export type { Pattern };

export const PATTERNS: readonly Pattern[] = [
  ...ADVERB_PATTERNS,
  ...OBJECT_PATTERNS,
  ...QUESTION_PATTERNS,
  ...PHRASE_PATTERNS,
  PARTICLE_PATTERN,
];
