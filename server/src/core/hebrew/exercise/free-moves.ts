import type { FreeMove, KeyWord } from '../../language/language';

const TIME_WORDS = new Set('אתמול היום מחר מחרתיים שלשום עכשיו אמש הערב הלילה השנה השבוע לפעמים בקרוב'.split(' '));
const FREQUENCY_WORDS = new Set('תמיד לפעמים כבר עדיין'.split(' '));
const TIME_NOUNS = new Set('יום בוקר ערב לילה שבוע חודש שנה קיץ חורף שבת'.split(' '));
const LONGEST_PHRASE = 3;

const hasParticle = ({ reading }: KeyWord, form: string) =>
  reading?.particles.some((particle) => particle.form === form) === true;
const isVerb = ({ reading }: KeyWord) => reading?.pos === 'VERB' && reading.tense !== 'infinitive';

/** Whether the words are just one phrase of time or place: אתמול, כל בוקר, בעיר הגדולה. */
function isAdverbial(words: readonly KeyWord[]): boolean {
  const [head, ...rest] = words;
  if (rest.length === 0 && TIME_WORDS.has(head.letters)) return true;
  if (head.letters === 'כל') return rest.length === 1 && TIME_NOUNS.has(rest[0].letters);
  const continues = (word: KeyWord, at: number) =>
    !hasParticle(word, 'ב') &&
    (word.reading?.pos === 'ADJ' || word.reading?.lemma === 'של' || words[at].reading?.construct === true);
  return (
    head.reading?.particles[0]?.form === 'ב' && ['NOUN', 'PROPN'].includes(head.reading.pos) && rest.every(continues)
  );
}

/** A phrase of time or place can open or close a clause, and an adverb of frequency can stand on either side of its verb. */
export function freeMoves(words: readonly KeyWord[]): FreeMove[] {
  const verb = words.findIndex(isVerb);
  if (
    verb < 0 ||
    words.some((word) => hasParticle(word, 'ש') || word.reading?.pos === 'SCONJ') ||
    words.filter(isVerb).length > 1
  )
    return [];
  const moves: FreeMove[] = [];
  for (let length = 1; length <= Math.min(LONGEST_PHRASE, words.length - 2); length++) {
    const first = words.length - length;
    if (first > verb && isAdverbial(words.slice(first))) moves.push({ first, length, to: 0 });
    const whole = length <= verb && isAdverbial(words.slice(0, length)) && !isAdverbial(words.slice(0, length + 1));
    if (whole) moves.push({ first: 0, length, to: first });
  }
  if (verb > 0 && FREQUENCY_WORDS.has(words[verb - 1].letters)) moves.push({ first: verb - 1, length: 1, to: verb });
  if (FREQUENCY_WORDS.has(words.at(verb + 1)?.letters ?? '') && words.at(verb - 1)?.letters !== 'לא')
    moves.push({ first: verb + 1, length: 1, to: verb });
  return moves;
}
