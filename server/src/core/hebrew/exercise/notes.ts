// The `word:` line, in which a teacher corrects the analysis of one word.
import { oneOf } from '../../exercise/fields';
import { Refusal } from '../../refusal';
import { quoted } from '../../text/bidi';
import { particle } from '../affixes';
import { radicalPositions } from '../analysis/roles';
import { withoutFinals } from '../letters';
import type { Agreement, Binyan, LetterRole, Particle, PartOfSpeech, Reading } from '../reading';
import { writtenParticles } from './changes';
import { BINYAN_NAMES, POS_NAMES, type Show } from './describe';

type Features = { -readonly [Name in keyof Omit<Reading, 'surface' | 'roles' | 'guessed'>]?: Reading[Name] };

/** The letters of a word's affixes, and where its radicals stand: −1 for one that the form does not show. */
interface Layout {
  prefix?: string;
  ending?: string;
  suffix?: string;
  radicals?: number[];
}

export interface Note {
  readonly surface: string;
  readonly features: Features;
  readonly layout: Layout;
}

const AFFIX_ROLES = { prefix: 'INFL-PFX', ending: 'INFL-SFX', suffix: 'PRO-SFX' } as const;
const RADICALS = ['R1', 'R2', 'R3', 'R4'] as const;
const GENDERS = ['masculine', 'feminine', 'common'] as const;
const NUMBERS = ['singular', 'plural', 'dual'] as const;
const NOTHING = '-';

/** Reads `קנו lemma=קנה pos=verb …`. `read` turns a word into unpointed Hebrew script. */
export function parseNote(text: string, read: (word: string) => string): Note {
  const [word, ...fields] = text.replace(/\s*=\s*/g, '=').split(/\s+/);
  const features: Features = {};
  const layout: Layout = {};
  const letters = (value: string) => (value === NOTHING ? '' : read(value));
  const readers: Record<string, (value: string) => unknown> = {
    lemma: (value) => (features.lemma = read(value)),
    pos: (value) => (features.pos = byName(POS_NAMES, value)),
    binyan: (value) => (features.binyan = byName<Binyan>(BINYAN_NAMES, value)),
    tense: (value) => (features.tense = oneOf(value, ['past', 'present', 'future', 'imperative', 'infinitive'])),
    person: (value) => (features.person = readPerson(value)),
    gender: (value) => (features.gender = oneOf(value, GENDERS)),
    number: (value) => (features.number = oneOf(value, NUMBERS)),
    state: (value) => (features.construct = oneOf(value, ['absolute', 'construct']) === 'construct'),
    root: (value) => (features.root = withoutFinals(letters(value.replace(/(?<=.)[-.]/g, ''))) || undefined),
    particles: (value) =>
      (features.particles = value === NOTHING ? [] : value.split('+').map((each) => readParticle(each, read))),
    prefix: (value) => (layout.prefix = letters(value)),
    ending: (value) => (layout.ending = letters(value)),
    suffix: (value) => (layout.suffix = letters(value)),
    pronoun: (value) => (features.suffix = readPronoun(value)),
    radicals: (value) =>
      (layout.radicals = value.split(',').map((place) => (place === NOTHING ? -1 : Number(place) - 1))),
  };
  for (const field of fields) {
    const [, name, value] = /^([^=]+)=(.+)$/.exec(field) ?? [];
    if (!value)
      throw new Refusal(
        `${quoted(field)} is not understood. After the word, write pairs such as “pos=noun gender=feminine”.`,
      );
    readers[oneOf(name, Object.keys(readers))](value);
  }
  const note = { surface: read(word), features, layout };
  checkLayout(note);
  return note;
}

function byName<Value extends PartOfSpeech | Binyan>(names: Record<Value, string>, text: string): Value {
  const values = Object.keys(names) as Value[];
  const tag = values.find((value) => value === text.toUpperCase());
  return tag ?? values[Object.values<string>(names).indexOf(oneOf(text, Object.values<string>(names)))];
}

const readPerson = (text: string) => Number(oneOf(text, ['1', '2', '3'])) as 1 | 2 | 3;

const readParticle = (text: string, read: (word: string) => string): Particle =>
  text.startsWith('(') ? { ...particle('ה'), unwritten: true } : particle(withoutFinals(read(text)));

function readPronoun(code: string): Agreement {
  if (!/^[123][mfc][sp]$/.test(code))
    throw new Refusal('Write the pronoun as person, gender and number, such as 3fs or 1cp.');
  return {
    person: readPerson(code[0]),
    gender: GENDERS.find((name) => name[0] === code[1]),
    number: NUMBERS.find((name) => name[0] === code[2]),
  };
}

function checkLayout({ surface, features, layout }: Note): void {
  const word = withoutFinals(surface);
  const front =
    writtenParticles({ particles: features.particles ?? [] }) + (features.particles ? (layout.prefix ?? '') : '');
  const back = withoutFinals((layout.ending ?? '') + (layout.suffix ?? ''));
  if (!word.startsWith(withoutFinals(front)) || !word.endsWith(back) || front.length + back.length >= word.length) {
    throw new Refusal('The particles, prefix, ending and suffix must be letters of the word, and leave a stem.');
  }
  const { radicals = [] } = layout;
  if (
    radicals.length > RADICALS.length ||
    radicals.some((at) => !(Number.isInteger(at) && at >= -1 && at < word.length))
  ) {
    throw new Refusal(
      'Give the place of each root letter in the word, counted from 1, with “-” for one that is not written: radicals=1,2,-.',
    );
  }
}

/** Corrects the reading that agrees best with the note, so that a teacher need state only what is wrong. */
export function applyNote({ surface, features, layout }: Note, readings: readonly Reading[]): Reading {
  const stated = Object.entries(features) as [keyof Features, unknown][];
  const agreed = readings.map(
    (reading) =>
      stated.filter(([name, value]) => JSON.stringify(reading[name] ?? false) === JSON.stringify(value)).length,
  );
  const base = readings[agreed.indexOf(Math.max(...agreed))];
  const verbal =
    features.pos === undefined || features.pos === base.pos
      ? {}
      : { binyan: undefined, tense: undefined, person: undefined };
  const reading = { ...base, ...verbal, ...features, surface, guessed: undefined };
  const kept = reading.root === base.root && reading.particles === base.particles;
  return {
    ...reading,
    roles: rolesOf(reading, { ...layoutOf(base), ...(kept ? {} : { radicals: undefined }), ...layout }),
  };
}

function layoutOf({ surface, roles, root = '' }: Reading): Required<Layout> {
  const lettersIn = (role: LetterRole) =>
    Array.from(surface)
      .filter((_, at) => roles[at] === role)
      .join('');
  const radicals = RADICALS.slice(0, root.length).map((role) => roles.indexOf(role));
  return { prefix: lettersIn('INFL-PFX'), ending: lettersIn('INFL-SFX'), suffix: lettersIn('PRO-SFX'), radicals };
}

function rolesOf(reading: Reading, layout: Layout): LetterRole[] {
  const { surface, root = '' } = reading;
  const { prefix = '', ending = '', suffix = '' } = layout;
  const particles = writtenParticles(reading).length;
  const [start, end] = [particles + prefix.length, surface.length - ending.length - suffix.length];
  const found = radicalPositions(withoutFinals(surface.slice(start, end)), root.slice(0, RADICALS.length));
  const radicals = layout.radicals ?? found.map((at) => (at < 0 ? at : start + at));
  return Array.from(surface, (_, at) => {
    if (at < particles) return 'PARTICLE';
    if (at < start) return AFFIX_ROLES.prefix;
    if (at >= end) return at < end + ending.length ? AFFIX_ROLES.ending : AFFIX_ROLES.suffix;
    return radicals.includes(at) ? RADICALS[radicals.indexOf(at)] : root ? 'PATTERN' : 'STEM';
  });
}

/** The text of a `word:` line that states all of a reading. */
export function writeNote(reading: Reading, show: Show): string {
  const { particles, root, suffix: pronoun } = reading;
  const { prefix, ending, suffix, radicals } = layoutOf(reading);
  const fields = {
    particles:
      particles.map(({ form, unwritten }) => (unwritten ? `(${show(form)})` : show(form))).join('+') || NOTHING,
    lemma: show(reading.lemma),
    pos: POS_NAMES[reading.pos],
    binyan: reading.binyan?.toLowerCase(),
    tense: reading.tense,
    person: reading.person,
    gender: reading.gender,
    number: reading.number,
    state: reading.pos === 'NOUN' && (reading.construct ? 'construct' : 'absolute'),
    root: root && show(root),
    radicals: radicals.map((at) => (at < 0 ? NOTHING : at + 1)).join(','),
    prefix: show(prefix),
    ending: show(ending),
    suffix: show(suffix),
    pronoun: pronoun && `${pronoun.person ?? 3}${pronoun.gender?.[0] ?? 'c'}${pronoun.number?.[0] ?? 's'}`,
  };
  return [
    show(reading.surface),
    ...Object.entries(fields).flatMap(([name, value]) => (value ? `${name}=${value}` : [])),
  ].join(' ');
}
