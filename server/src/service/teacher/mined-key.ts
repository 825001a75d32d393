import { literal } from '../../core/exercise/alternatives';
import { UNKNOWN_LANGUAGE } from '../../core/exercise/language-tag';
import { Refusal } from '../../core/refusal';
import { counted } from '../../core/text/phrases';
import { nameKey, toSentence } from '../../core/text/words';
import { commonMistakes, type CommonMistake, type SortedPair } from './mine';

/** A scrambled sentence with more words than this is a puzzle rather than an exercise. */
const LONGEST_EXERCISE = 20;
const EXERCISES_A_MISTAKE = 3;

const ADD_ORDERS =
  'Only the orders on the = lines count as right, so add a = line for each other order that you accept.';
const SUGGESTED_ORDERS = 'In the editor, the light bulb on a = line suggests likely ones.';

const wordsOf = (text: string): string[] => toSentence(text, nameKey).words.map(({ letters }) => letters);

/** A key of scrambled exercises on the `top` commonest mistakes of one language, and what to tell the teacher of it. */
export function minedKey(pairs: readonly SortedPair[], top: number, named?: string): { text: string; notes: string[] } {
  const mistaken = pairs.filter(({ mistakes }) => mistakes.length > 0);
  const chosen = inOneLanguage(mistaken, named);
  const exercises = exercisesOn(commonMistakes(chosen).slice(0, top), chosen);
  if (exercises.length === 0) {
    throw new Refusal(
      `There is nothing to make exercises from: no sentence of up to ${LONGEST_EXERCISE} words has a word-order mistake.`,
    );
  }
  const [{ language: recognised }] = chosen;
  const language = named ?? recognised;
  const notes = [];
  if (chosen.length < mistaken.length)
    notes.push(
      `A key has one language, here ${language}, so it leaves out ${counted(mistaken.length - chosen.length, 'sentence')} in another. To choose the language, use --language.`,
    );
  if (language === UNKNOWN_LANGUAGE)
    notes.push(
      `The sentences seem to be neither English nor Hebrew, so the key says “language: ${language}”. Name their language with --language.`,
    );
  if (recognised !== UNKNOWN_LANGUAGE && recognised !== language)
    notes.push(`The key says “language: ${language}”, as you asked, but its sentences seem to be in ${recognised}.`);
  const opening = `title: Common word-order mistakes\nlanguage: ${language}\n\n// ${ADD_ORDERS}\n// ${SUGGESTED_ORDERS}`;
  return { text: `${[opening, ...exercises].join('\n\n')}\n`, notes: [...notes, ADD_ORDERS] };
}

/** The pairs in the language that is named, which may be one that Seder cannot recognise, or else in the commonest. */
function inOneLanguage(pairs: readonly SortedPair[], named?: string): SortedPair[] {
  const inLanguage = (tag: string) => pairs.filter(({ language }) => language === tag);
  const commonestFirst = [...new Set(pairs.map(({ language }) => language))]
    .map(inLanguage)
    .sort((a, b) => b.length - a.length);
  const preferred = named === undefined ? [] : [named, UNKNOWN_LANGUAGE].map(inLanguage);
  return [...preferred, ...commonestFirst].find(({ length }) => length > 0) ?? [];
}

/** Sentences of the same words make one exercise, which accepts each of their orders. The learner's is its sample. */
function exercisesOn(mistakes: readonly CommonMistake[], all: readonly SortedPair[]): string[] {
  const bankOf = (text: string) => wordsOf(text).sort().join(' ');
  const unused = new Map<string, string[]>();
  for (const { corrected } of all) {
    const bank = bankOf(corrected);
    if (!unused.has(bank)) unused.set(bank, []);
    unused.get(bank)?.push(corrected);
  }

  const exercises: string[] = [];
  for (const { name, pairs } of mistakes) {
    const enough = exercises.length + EXERCISES_A_MISTAKE;
    for (const { original, corrected } of pairs) {
      if (exercises.length === enough) break;
      const sentences = unused.get(bankOf(corrected));
      if (!sentences || wordsOf(corrected).length > LONGEST_EXERCISE) continue;
      unused.delete(bankOf(corrected));
      const answers = distinctOrders([corrected, ...sentences]).map((answer) => `= ${literal(answer)}`);
      const heading = `# order-${exercises.length + 1}`;
      exercises.push(
        [heading, `// ${name}`, 'prompt: Put the words in order.', ...answers, `try: ${original}`].join('\n'),
      );
    }
  }
  return exercises;
}

function distinctOrders(sentences: readonly string[]): string[] {
  const orders = new Map<string, string>();
  for (const sentence of sentences) {
    const order = wordsOf(sentence).join(' ');
    if (!orders.has(order)) orders.set(order, sentence);
  }
  return [...orders.values()];
}
