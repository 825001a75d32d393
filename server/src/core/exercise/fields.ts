import { editDistance } from '../alignment/letter-edits';
import type { Finding } from '../feedback/finding';
import { LIMITS } from '../limits';
import { attempt, Refusal } from '../refusal';
import { quoted } from '../text/bidi';
import { anyOf } from '../text/phrases';
import { nameKey } from '../text/words';
import { problem, type Line } from './lines';

/** What to do with each kind of line. A reader throws a {@link Refusal} for a value that it cannot use. */
export type Readers = Readonly<Partial<Record<string, (line: Line) => unknown>>>;

/** Lines that may come any number of times. */
const REPEATABLE = new Set(['=', 'try', 'word', 'prompt']);

/** Gives each line to its reader, and adds a problem for each line that is repeated, refused or not understood. */
export function readFields(lines: readonly Line[], readers: Readers, problems: Finding[], advice: string): void {
  const seen = new Set<string>();
  for (const line of lines) {
    if (line.name === '//') continue;
    const read = Object.hasOwn(readers, line.name) ? readers[line.name] : undefined;
    if (!read) {
      if (problems.length <= LIMITS.problems) problems.push(notUnderstood(line, Object.keys(readers), advice));
    } else if (seen.has(line.name) && !REPEATABLE.has(line.name)) {
      problems.push(
        problem(
          'file.duplicate',
          line,
          `There is already a “${line.name}:” line here. The first one counts.`,
          'warning',
        ),
      );
    } else if (line.value.text) {
      seen.add(line.name);
      const refusal = attempt(() => read(line));
      if (refusal instanceof Refusal) problems.push(problem('file.value', line.value, refusal.message));
    }
  }
}

function notUnderstood(line: Line, known: string[], advice: string): Finding {
  if (!/^[a-z]/.test(line.name)) return problem('file.syntax', line, `This line is not understood. ${advice}`);
  const fields = known.filter((name) => name !== '=');
  const meant = closest(line.name, fields);
  const hint = meant ? `Did you mean “${meant}:”?` : `Here you can use ${anyOf(fields.map((name) => `“${name}:”`))}.`;
  const fixes = meant
    ? [
        {
          title: `Change to “${meant}:”`,
          edits: [{ start: line.start, end: line.start + line.name.length, text: meant }],
        },
      ]
    : [];
  return problem('file.syntax', line, `“${line.name}:” is not understood here. ${hint}`, 'error', fixes);
}

/** The one name that `name` is a slip away from, if there is just one. */
export function closest(name: string, names: readonly string[]): string | undefined {
  const written = nameKey(name);
  const allowed = written.length > 5 ? 2 : 1;
  const near = names.filter(
    (other) => Math.abs(other.length - written.length) <= allowed && editDistance(written, nameKey(other)) <= allowed,
  );
  return near.length === 1 ? near[0] : undefined;
}

/** Reads one of a closed set of values, whatever its case, and with spaces, hyphens or underscores between its words. */
export function oneOf<const T extends string>(text: string, values: readonly T[]): T {
  const simplified = (value: string) => nameKey(value).replace(/[ _'-]/g, '');
  const value = values.find((candidate) => simplified(candidate) === simplified(text));
  if (value === undefined) throw new Refusal(`${quoted(text)} is not understood. Use ${anyOf(values)}.`);
  return value;
}

/** Adds one more line to a field that may have several. */
export const continued = (text: string, line: string): string => (text ? `${text} ${line}` : line);

/** Reads a number that is not negative, with a decimal point or comma. */
export function amount(text: string): number {
  if (!/^(\d{1,6}|\d{0,6}[.,]\d+)$/.test(text)) throw new Refusal(`${quoted(text)} is not a number such as 1 or 0.5.`);
  return Number(text.replace(',', '.'));
}

/** Reads a list with commas or semicolons or, failing those, spaces. */
export const list = (text: string): string[] =>
  text
    .split(/[,;]/.test(text) ? /[,;]/ : /\s/)
    .map((item) => item.trim())
    .filter(Boolean);
