import type { Span } from '../text/span';
import type { Analysis, EnglishAnalyser, Sentence } from './analyser';
import { isDirectSpeech } from './speech';
import { isVerb } from './tags';
import { isCapitalised, isQuote, type Word } from './tokens';

const wordSet = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

/** Common words that are English and little else. */
const ENGLISH_WORDS = wordSet(`
  the of and to is are were be been it that this these those you he she we they my your his her our their with for from
  at by have has had not n't 's would can could there what which who when but or if about very some because`);
/** Common words of other languages in Latin letters, which English text has often enough for the lexicon to know. */
const FOREIGN_WORDS = wordSet(`
  de la el le les los las un une una uno um uma en et y e que qui es est se por para con com del du des da di il je tu
  yo mi su al au der das und ist ich ein eine nicht mit von zu den dem het een ik och att je na ve bir não è à`);
const FOREIGN_SHARE = 0.25;

/** Whether a sentence is in English, rather than another language in the same letters. */
export function isEnglish({ tokens }: Sentence, analyser: EnglishAnalyser): boolean {
  let words = 0;
  let english = 0;
  let foreign = 0;
  for (const [i, token] of tokens.entries()) {
    const mayBeName = i > 0 && isCapitalised(token) && token.text !== 'I';
    if (token.kind !== 'word' || mayBeName) continue;
    words++;
    if (ENGLISH_WORDS.has(token.lower) || token.text === 'I') english++;
    else if (FOREIGN_WORDS.has(token.lower) || !analyser.knows(token)) foreign++;
  }
  return foreign <= english || foreign <= words * FOREIGN_SHARE;
}

/** Whether the words are a title, label or list entry, where English drops articles, rather than a sentence. */
export function isFragment({ tokens }: Sentence): boolean {
  const verb = tokens.findIndex(({ tag }) => isVerb(tag) && tag !== 'VBG' && tag !== 'VBN');
  if (verb < 0) return true;
  if (tokens.slice(-3).some(({ lower }) => /^[.!?]|\.$/.test(lower))) return false;
  // With no full stop, it may still be a sentence that is being typed. Then it has a subject, and is not in title case.
  const longWords = tokens.filter(({ kind, text }) => kind === 'word' && text.length > 3);
  return verb === 0 || (longWords.length > 1 && longWords.every(isCapitalised));
}

/** The stretches of a paragraph that stand between quotation marks, in order. */
function findQuotations({ sentences }: Analysis): Span[] {
  const words: readonly Word[] = sentences.flatMap((sentence) => sentence.tokens);
  const quotations: Span[] = [];
  const open = new Map<string, number>();
  for (const [i, word] of words.entries()) {
    if (!isQuote(word)) continue;
    const start = open.get(word.lower);
    const followsWord = i > 0 && words[i - 1].end === word.start && !'(['.includes(words[i - 1].lower);
    if (start !== undefined && (followsWord || word.lower === '"')) {
      while ((quotations.at(-1)?.start ?? -1) > start) quotations.pop();
      quotations.push({ start, end: word.end });
      open.clear();
    } else if (!followsWord || words.at(i + 1)?.start === word.end) {
      open.set(word.lower, word.start);
    }
  }
  return quotations;
}

/** Leaves out what starts inside a quoted example, where a writer may show a mistake on purpose. `spans` are in order. */
export function outsideExamples<T extends Span>(spans: readonly T[], paragraph: Analysis): T[] {
  if (spans.length === 0) return [];
  const quotations = findQuotations(paragraph).filter((quotation) => !isDirectSpeech(paragraph.text, quotation));
  let next = 0;
  return spans.filter(({ start }) => {
    while (next < quotations.length && quotations[next].end <= start) next++;
    return next === quotations.length || start < quotations[next].start;
  });
}
