import type { ReadToken } from '../../core/hebrew/hebrew';
import { isPlural } from '../../core/hebrew/lexicon/tag';
import type { Agreement, Reading } from '../../core/hebrew/reading';
import type { TreebankWord } from './conllu';

export type SyntacticWord = Pick<TreebankWord, 'form' | 'lemma' | 'upos' | 'features' | 'misc'>;
type Pairs = SyntacticWord['features'];

const GENDERS = { masculine: 'Masc', feminine: 'Fem', common: undefined };
const NUMBERS = { singular: 'Sing', plural: 'Plur', dual: 'Dual' };
const TENSES = {
  past: { Tense: 'Past' },
  present: { Tense: 'Pres', VerbForm: 'Part' },
  future: { Tense: 'Fut' },
  imperative: { Mood: 'Imp' },
  infinitive: { VerbForm: 'Inf' },
};
const ARTICLE = { Definite: 'Def', PronType: 'Art' };
const POSSESSIVE = { Case: 'Gen', Definite: 'Def', Poss: 'Yes' };

const agreementFeatures = ({ person, gender, number }: Agreement): Pairs => ({
  Gender: gender && GENDERS[gender],
  Number: number && NUMBERS[number],
  Person: person?.toString(),
});

function hostFeatures(reading: Reading): Pairs {
  const { pos, tense, binyan, construct } = reading;
  if (pos === 'PROPN') return {};
  return {
    ...agreementFeatures(reading),
    ...(tense && TENSES[tense]),
    ...(pos === 'AUX' && tense === 'present' && { Tense: undefined }),
    HebBinyan: binyan,
    Definite: construct ? 'Cons' : undefined,
  };
}

/** Splits a token as the IAHLT treebanks do: particles and pronouns are words, and an unwritten article is a feature. */
export function syntacticWords(reading: Reading): SyntacticWord[] {
  const { surface, particles, roles, lemma, pos, root, suffix, guessed } = reading;
  const start = roles.filter((role) => role === 'PARTICLE').length;
  const end = roles.filter((role) => role !== 'PRO-SFX').length;
  const swallowed = particles.some(({ unwritten }) => unwritten);
  const words: SyntacticWord[] = particles
    .filter(({ unwritten }) => !unwritten)
    .map(({ form, pos: upos }) => {
      const features = upos === 'DET' || (upos === 'ADP' && swallowed) ? ARTICLE : {};
      return { form, lemma: form, upos, features, misc: {} };
    });
  const misc = /^[א-ת]/.test(surface) && {
    Root: root,
    Roles: roles.slice(start, end).join(','),
    Guessed: guessed && 'Yes',
  };
  words.push({ form: surface.slice(start, end), lemma, upos: pos, features: hostFeatures(reading), misc: misc || {} });
  if (suffix && end < surface.length) {
    const features = { ...agreementFeatures(suffix), PronType: 'Prs', ...(pos === 'NOUN' && POSSESSIVE) };
    words.push({ form: surface.slice(end), lemma: 'הוא', upos: 'PRON', features, misc: {} });
  }
  return words;
}

/** The scheme gives a third-person plural such as הלכו or אלה the gender of its noun, and otherwise the masculine. */
export function withContextualGender(readings: readonly Reading[]): Reading[] {
  let feminine = false;
  return readings.map((reading, i) => {
    const previous = i > 0 ? readings[i - 1] : undefined;
    if (reading.gender === 'common' && reading.person === 3) {
      const ofNoun = reading.pos === 'PRON' ? previous?.gender === 'feminine' : feminine;
      return { ...reading, gender: ofNoun ? 'feminine' : 'masculine' };
    }
    const governed =
      previous?.construct === true || previous?.pos === 'ADP' || reading.particles.some(({ pos }) => pos === 'ADP');
    const nominal = reading.pos === 'NOUN' || reading.pos === 'PRON';
    if (nominal && isPlural(reading) && !governed) feminine = reading.gender === 'feminine';
    return reading;
  });
}

function column(pairs: Pairs): string {
  const present = Object.entries(pairs).flatMap(([name, value]) => (value ? `${name}=${value}` : []));
  return present.sort().join('|') || '_';
}

const row = (...columns: (string | number)[]) => columns.join('\t') + '\n';

/** One sentence of CoNLL-U, without dependencies. */
export function writeHebrewConllu(id: number, text: string, tokens: readonly ReadToken[]): string {
  let next = 1;
  const rows = withContextualGender(tokens.map(({ reading }) => reading)).flatMap((reading, i) => {
    const words = syntacticWords(reading);
    const written = text.slice(tokens[i].start, tokens[i].end);
    const spacing = { SpaceAfter: /\S/.test(text.charAt(tokens[i].end)) ? 'No' : undefined };
    const whole = words.length === 1;
    const range = whole
      ? []
      : row(`${next}-${next + words.length - 1}`, written, ...new Array<string>(7).fill('_'), column(spacing));
    const lines = words.map(({ form, lemma, upos, features, misc }) =>
      row(
        next++,
        whole ? written : form,
        lemma,
        upos,
        upos,
        column(features),
        '_',
        '_',
        '_',
        column({ ...misc, ...(whole && spacing) }),
      ),
    );
    return [range, lines].flat();
  });
  return `# sent_id = ${id}\n# text = ${text}\n${rows.join('')}\n`;
}
