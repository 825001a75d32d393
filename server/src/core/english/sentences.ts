import { isCapitalised, type Word } from './tokens';

/** A longer run of words with no full stop is cut, so that no check meets a sentence of unbounded length. */
export const MAX_SENTENCE_WORDS = 200;

const STOP = /^[.!?]+$/;
const CLOSERS = new Set(['"', "'", ')', ']']);
const FINAL_ABBREVIATIONS = new Set(['etc.', 'a.m.', 'p.m.']);

/** Groups a paragraph's words into sentences. A line break ends none, since paragraphs may be hard-wrapped. */
export function splitSentences(words: readonly Word[]): Word[][] {
  const sentences: Word[][] = [];
  let first = 0;
  for (let last = 0; last < words.length; last++) {
    const stop = last;
    const stops = words[stop].kind === 'punctuation' && STOP.test(words[stop].lower);
    while (stops && closes(words[last], words.at(last + 1)) && last - first < MAX_SENTENCE_WORDS - 1) last++;
    const next = words.at(last + 1);
    // Learners often start a sentence in lower case, so a plain stop needs no capital after it.
    const plainStop = stops && last === stop && !words[stop].lower.startsWith('..');
    const mayEnd = stops || FINAL_ABBREVIATIONS.has(words[stop].lower);
    if (!next || plainStop || (mayEnd && startsAfresh(next)) || last - first >= MAX_SENTENCE_WORDS - 1) {
      sentences.push(words.slice(first, last + 1));
      first = last + 1;
    }
  }
  return sentences;
}

const closes = (word: Word, next: Word | undefined): boolean => next?.start === word.end && CLOSERS.has(next.lower);

const startsAfresh = (word: Word): boolean => isCapitalised(word) || word.lower === '"';
