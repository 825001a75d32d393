import type { Block } from '../../feedback/finding';
import { quoted } from '../../text/bidi';
import type { Agreement, Binyan, LetterRole, PartOfSpeech, Reading } from '../reading';

/** Writes Hebrew letters in the script of the exercise. */
export type Show = (letters: string) => string;

export const POS_NAMES: Record<PartOfSpeech, string> = {
  ADJ: 'adjective',
  ADP: 'preposition',
  ADV: 'adverb',
  AUX: 'auxiliary',
  CCONJ: 'conjunction',
  DET: 'determiner',
  INTJ: 'interjection',
  NOUN: 'noun',
  NUM: 'numeral',
  PRON: 'pronoun',
  PROPN: 'name',
  PUNCT: 'punctuation',
  SCONJ: 'subordinator',
  SYM: 'symbol',
  VERB: 'verb',
  X: 'word',
};

export const BINYAN_NAMES: Record<Binyan, string> = {
  PAAL: 'pa’al',
  NIFAL: 'nif’al',
  PIEL: 'pi’el',
  PUAL: 'pu’al',
  HIFIL: 'hif’il',
  HUFAL: 'huf’al',
  HITPAEL: 'hitpa’el',
};

const PARTICLE_MEANINGS: Partial<Record<string, string>> = {
  ו: 'and',
  ה: 'the',
  ב: 'in',
  ל: 'to',
  מ: 'from',
  כ: 'as',
  ש: 'that',
  כש: 'when',
};

const PART_NAMES: Partial<Record<LetterRole, string>> = {
  PARTICLE: '',
  'INFL-PFX': 'prefix',
  'INFL-SFX': 'ending',
  'PRO-SFX': 'pronoun ending',
};

const agreementWords = ({ person, gender, number }: Agreement) =>
  [person && `${['first', 'second', 'third'][person - 1]} person`, gender !== 'common' && gender, number]
    .filter(Boolean)
    .join(' ');

/** `verb, pi’el, past, third person plural`. */
export function grammarOf(reading: Reading): string {
  const { pos, binyan, tense, construct, suffix } = reading;
  const words = [
    POS_NAMES[pos],
    binyan && BINYAN_NAMES[binyan],
    tense,
    agreementWords(reading),
    construct && 'construct form',
    suffix && `with the ending for “${pronounFor(suffix)}”`,
  ];
  return words.filter(Boolean).join(', ');
}

function pronounFor({ person, gender, number }: Agreement): string {
  const plural = number === 'plural';
  if (person === 1) return plural ? 'we' : 'I';
  if (person === 3 && !plural) return gender === 'feminine' ? 'she' : 'he';
  const marks = [gender && gender !== 'common' && `${gender[0]}.`, person === 2 && plural && 'pl.']
    .filter(Boolean)
    .join(' ');
  return `${person === 2 ? 'you' : 'they'}${marks && ` (${marks})`}`;
}

/** The parts of a word, one to a row, in the order in which they are read. */
export function partsTable({ surface, particles, roles }: Reading, show: Show): Block {
  const rows = particles.map(({ form, unwritten }) => [
    show(form),
    ['particle', PARTICLE_MEANINGS[form] && `“${PARTICLE_MEANINGS[form]}”`, unwritten && 'not written']
      .filter(Boolean)
      .join(', '),
  ]);
  const names = roles.map((role) => PART_NAMES[role] ?? 'stem');
  for (const name of new Set(names)) {
    if (name) rows.push([show(surface.slice(names.indexOf(name), names.lastIndexOf(name) + 1)), name]);
  }
  return { table: [['Letters', 'Part'], ...rows] };
}

/** What a hover says of any Hebrew word. */
export function describeReading(reading: Reading, show: Show): Block[] {
  const { surface, lemma, root, guessed } = reading;
  const origin = `Dictionary form ${quoted(show(lemma))}${root ? `, root ${quoted(Array.from(root, show).join('-'))}` : ''}.`;
  return [
    `${quoted(show(surface))}: ${grammarOf(reading)}.`,
    guessed ? 'Seder does not know this word, so this is a guess.' : origin,
    partsTable(reading, show),
  ];
}

/** The row of a word's table in which `wanted` stands: one tense of a verb, or the plain forms of a noun. */
export function tableRow(paradigm: readonly Reading[], wanted: Reading, show: Show): Block[] {
  const inRow = (form: Reading) =>
    form.tense === wanted.tense &&
    (wanted.suffix
      ? form.suffix && form.number === wanted.number
      : !form.suffix && (wanted.construct === true || !form.construct));
  const heading = (form: Reading) => {
    if (form.suffix ?? form.person) return pronounFor(form.suffix ?? form);
    return [agreementWords(form), form.construct && 'construct'].filter(Boolean).join(' ');
  };
  const forms = new Map<string, string>();
  for (const form of paradigm.filter(inRow))
    if (!forms.has(heading(form))) forms.set(heading(form), show(form.surface));
  return forms.size > 1 ? [{ table: [[...forms.keys()], [...forms.values()]] }] : [];
}
