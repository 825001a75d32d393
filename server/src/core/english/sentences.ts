import { isCapitalised, type Word } from './tokens';

/** A longer run of words with no full stop is cut, so that no check meets a sentence of unbounded length. */
export const MAX_SENTENCE_WORDS = 200;

const LONGEST_TITLE = 40;
const GREETING = /^\W*(?:dear|hi|hello|hey)\b/i;
/** What no sentence ends in. */
const LEADS_ON = new Set(', a an the my your our their of and or'.split(' '));
const SMALL_LETTER = /^\p{Ll}/u;

const STOP = /^[.!?]+$/;
const CLOSERS = new Set(['"', "'", ')', ']']);
const FINAL_ABBREVIATIONS = new Set(['etc.', 'a.m.', 'p.m.']);

/** Groups a paragraph's words into sentences. Given its `text`, a title or a greeting on its own line is one too. */
export function splitSentences(words: readonly Word[], text = ''): Word[][] {
  const sentences: Word[][] = [];
  const endsLine = lineEnds(text.replace(/\r(?!\n)/g, '\n'));
  let first = 0;
  for (let last = 0; last < words.length; last++) {
    const stop = last;
    const stops = words[stop].kind === 'punctuation' && STOP.test(words[stop].lower);
    while (stops && closes(words[last], words.at(last + 1)) && last - first < MAX_SENTENCE_WORDS - 1) last++;
    const next = words.at(last + 1);
    // Learners often start a sentence in lower case, so a plain stop needs no capital after it.
    const plainStop = stops && last === stop && !words[stop].lower.startsWith('..');
    const mayEnd = stops || FINAL_ABBREVIATIONS.has(words[stop].lower);
    const isFull = last - first >= MAX_SENTENCE_WORDS - 1;
    if (!next || plainStop || (mayEnd && startsAfresh(next)) || endsLine(words[last], next) || isFull) {
      sentences.push(words.slice(first, last + 1));
      first = last + 1;
    }
  }
  return sentences;
}

const closes = (word: Word, next: Word | undefined): boolean => next?.start === word.end && CLOSERS.has(next.lower);

/**
 * Whether a line break between two words is meant, as after a title or a greeting. In doubt it is taken for a wrap,
 * since half a sentence draws false alarms.
 */
function lineEnds(text: string): (word: Word, next: Word) => boolean {
  if (!text.includes('\n')) return () => false;
  const width = text.split('\n').reduce((widest, { length }) => Math.max(widest, length), 0);
  const hasStops = /[.!?]/.test(text);
  const marksSentences = hasStops || !SMALL_LETTER.test(text);
  return (word, next) => {
    const breaks = text.slice(word.end, next.start).split('\n').length - 1;
    if (breaks !== 1) return breaks > 1;
    if (marksSentences && SMALL_LETTER.test(next.text)) return false;
    const line = text.slice(text.lastIndexOf('\n', word.start) + 1, word.end);
    if (LEADS_ON.has(word.text)) return word.text === ',' && GREETING.test(line);
    return !hasStops || line.length <= Math.min(width / 2, LONGEST_TITLE);
  };
}

const startsAfresh = (word: Word): boolean => isCapitalised(word) || word.lower === '"';
