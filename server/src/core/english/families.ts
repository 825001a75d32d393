const lines = (text: string) =>
  text
    .trim()
    .split(/\s*[,\n]\s*/)
    .map((family) => family.split(' '));

/** Small words, with their other forms. One of these in place of another is another word, however alike they look. */
const FUNCTION_WORDS = lines(`
  be am is are was were been being, have has had having, do does did done doing, don't doesn't didn't
  isn't aren't wasn't weren't, haven't hasn't hadn't, can could, cannot can't couldn't, will would, shall should, may might, must
  i me my mine myself, you your yours yourself yourselves, he him his himself she her hers herself, it its itself
  we us our ours ourselves, they them their theirs themselves, this these, that those, who whom whose
  a, an, the, in, on, at, to, of, off, for, from, by, with, as, into, onto, up, out, over, if, or, and, but, so, no, not, nor
  what, when, where, which, why, how, any, some, each, all, many, much, here, there, now, then, than`);

/** Words that sound alike, so that one for the other is a matter of spelling. */
const HOMOPHONES = lines(
  `there their they're, then than, of off, to too two, its it's, your you're, whose who's, were where we're`,
);

const IRREGULAR = lines(`
  become became, begin began begun, bite bit bitten, blow blew blown, break broke broken, bring brought, build built
  buy bought, catch caught, choose chose chosen, come came, dig dug, draw drew drawn, drink drank drunk, drive drove driven
  eat ate eaten, fall fell fallen, feed fed, feel felt, fight fought, find found, fly flew flown, forget forgot forgotten
  forgive forgave forgiven, freeze froze frozen, get got gotten, give gave given, go went gone, grow grew grown, hang hung
  hear heard, hide hid hidden, hold held, keep kept, know knew known, lay laid, lead led, learn learnt, leave left, lend lent
  lie lain lying, light lit, lose lost, make made, mean meant, meet met, pay paid, ride rode ridden, ring rang rung, rise rose risen
  run ran, say said, see saw seen, sell sold, send sent, shake shook shaken, shine shone, shoot shot, show shown, sing sang sung
  sink sank sunk, sit sat, sleep slept, speak spoke spoken, spend spent, stand stood, steal stole stolen, stick stuck
  swim swam swum, take took taken, teach taught, tear tore torn, tell told, think thought, throw threw thrown
  understand understood, wake woke woken, wear wore worn, win won, write wrote written, die dying
  child children, man men, woman women, person people, foot feet, tooth teeth, mouse mice, goose geese
  good well better best, bad worse worst, far further farther furthest farthest, little less least`);

const headOf = (families: string[][]) => new Map(families.flatMap((family) => family.map((word) => [word, family[0]])));
const [FUNCTION_HEADS, HOMOPHONE_HEADS, IRREGULAR_HEADS] = [FUNCTION_WORDS, HOMOPHONES, IRREGULAR].map(headOf);

export const isFunctionWord = (word: string): boolean => FUNCTION_HEADS.has(word);

export const areHomophones = (a: string, b: string): boolean =>
  HOMOPHONE_HEADS.has(a) && HOMOPHONE_HEADS.get(a) === HOMOPHONE_HEADS.get(b);

const ENDING = /^(.{2,}?)('s|(?<=[sxzhoiv])es|(?<!s)s|ed|ing|(?<=...)(?:er|est|ly))$/;

/** The words that this one may be a form of, each with what makes it that form. */
function bases(word: string): Map<string, string> {
  const head = FUNCTION_HEADS.get(word);
  if (head) return new Map([[head, word]]);
  const found = new Map([[word, '']]);
  const irregular = IRREGULAR_HEADS.get(word);
  if (irregular && irregular !== word) found.set(irregular, word);
  const [, stem, ending] = ENDING.exec(word) ?? [];
  if (!ending) return found;
  const respelled = /^[ei]/.test(ending)
    ? [
        `${stem}e`,
        stem.replace(/(.)\1$/, '$1'),
        stem.replace(/i$/, 'y'),
        stem.replace(/v$/, 'f'),
        stem.replace(/v$/, 'fe'),
      ]
    : [];
  for (const base of [stem, ...respelled]) {
    const family = FUNCTION_HEADS.get(base) ?? IRREGULAR_HEADS.get(base) ?? base;
    if (!isFunctionWord(base) || family === 'have' || family === 'do') found.set(family, ending.replace(/^es$/, 's'));
  }
  return found;
}

/** Whether two words are different forms of one: cat and cats, go and went, goed and went. Not so stoped and stopped. */
export function areForms(a: string, b: string): boolean {
  const others = bases(b);
  const shared = [...bases(a)].filter(([base]) => others.has(base));
  return shared.length > 0 && shared.every(([base, mark]) => others.get(base) !== mark);
}

/** The words that this one may be a form of, itself included unless it is a form of a small word. */
export const basesOf = (word: string): string[] => [...bases(word).keys()];
