import type { Finding } from '../feedback/finding';
import { attempt, Refusal } from '../refusal';
import type { Marker, Marking } from '../scoring/marker';
import { applyEdits } from '../text/span';
import { endsSentence, hasFinalPunctuation, textBefore } from '../text/words';

/** What counts towards the level for one exercise. Until it is `final`, it is the worst that was mended on the way. */
export interface Attempt {
  readonly text: string;
  readonly final: boolean;
}

/** Attempts by their exercises' names, as plain data. */
export type SavedAttempts = readonly (readonly [string, Attempt])[];

/** An answer as the learner sees it at one moment. */
export interface Sighting {
  readonly marker: Marker;
  readonly text: string;
  readonly marking: Marking;
  readonly findings: readonly Finding[];
  /** `growing` while it is typed at its end, `reworked` while it is typed elsewhere. */
  readonly state: 'growing' | 'reworked' | 'resting';
}

/** The beginning of an unfinished answer that has a mistake in it, and the same with a faultless ending. */
interface Underlined {
  readonly marker: Marker;
  readonly beginning: string;
  readonly completed: string;
}

/**
 * Keeps each answer's first finished attempt, so that the level does not rise with the help that Seder gives.
 * A mistake that was underlined and mended before the answer was finished counts too. A pause for thought does not.
 */
export class FirstAttempts {
  private readonly attempts: Map<string, Attempt>;
  /** The last sightings of answers that are not finished. */
  private readonly drafts = new Map<string, Sighting>();
  private readonly underlined = new Map<string, Underlined>();
  private unsaved = false;

  constructor(
    saved: SavedAttempts = [],
    private readonly save: (attempts: SavedAttempts) => void = () => undefined,
  ) {
    this.attempts = new Map(saved);
  }

  see(name: string, now: Sighting): void {
    const before = this.drafts.get(name);
    if (before && isFixOf(before, now.text)) this.handIn(name);
    if (this.attempts.get(name)?.final) return;
    this.keepIfMended(name, now.text);
    if (now.state === 'reworked') this.drafts.delete(name);
    else this.drafts.set(name, now);
    if (now.state === 'resting' && !isFragment(now.marking)) this.handIn(name);
    else if (now.state !== 'reworked' && now.text !== before?.text) {
      const underlined = underlinedIn(now);
      if (underlined) this.underlined.set(name, underlined);
    }
  }

  /** The learner has rubbed the answer out. */
  seeEmpty(name: string): void {
    this.keepIfMended(name, '');
    this.drafts.delete(name);
  }

  /** The learner has asked for the answer to be checked, so it counts as it stands. */
  handIn(name: string): void {
    const draft = this.drafts.get(name);
    if (draft?.state !== 'resting') return;
    this.drafts.delete(name);
    this.underlined.delete(name);
    this.keep(name, draft.marker, draft.text, true);
  }

  /** The text that counts. An answer left half done counts as it stands, until the learner goes on with it. */
  textOf(name: string): string | undefined {
    const [kept, draft] = [this.attempts.get(name), this.drafts.get(name)];
    if (kept?.final) return kept.text;
    return draft?.state === 'resting' ? worse(draft.marker, draft.text, kept?.text) : undefined;
  }

  forget(): void {
    this.drafts.clear();
    this.underlined.clear();
    if (this.attempts.size === 0) return;
    this.attempts.clear();
    this.saveSoon();
  }

  private keepIfMended(name: string, text: string): void {
    const underlined = this.underlined.get(name);
    if (!underlined || text.startsWith(underlined.beginning)) return;
    this.underlined.delete(name);
    this.keep(name, underlined.marker, underlined.completed, false);
  }

  /** One save serves all the answers of a check. */
  private saveSoon(): void {
    if (this.unsaved) return;
    this.unsaved = true;
    queueMicrotask(() => {
      this.unsaved = false;
      this.save([...this.attempts]);
    });
  }

  private keep(name: string, marker: Marker, text: string, final: boolean): void {
    this.attempts.set(name, { text: worse(marker, text, this.attempts.get(name)?.text), final });
    this.saveSoon();
  }
}

function underlinedIn({ marker, text }: Sighting): Underlined | undefined {
  const { answer, target, partners, mistakes } = marker.mark(text, true);
  if (mistakes.every(({ kind }) => kind === 'variant')) return undefined;
  const beginning = text.slice(0, answer.words.at(-1)?.start).trimEnd();
  const used = new Set(partners.slice(0, -1));
  const rest = target.words.flatMap((word, j) => (used.has(j) ? [] : word.text + textBefore(target, j + 1)));
  return { marker, beginning, completed: [beginning, ...rest].join(' ') };
}

function worse(marker: Marker, text: string, earlier?: string): string {
  if (earlier === undefined) return text;
  const [score, earlierScore] = [text, earlier].map((each) => attempt(() => marker.mark(each).score));
  return earlierScore instanceof Refusal || score instanceof Refusal || score <= earlierScore ? text : earlier;
}

/** Whether more is plainly to come: the answer has no final stop, and lacks its end or several words. */
function isFragment({ answer, target, mistakes }: Marking): boolean {
  const missing = mistakes.flatMap(({ kind, expected }) => (kind === 'missing' ? expected : []));
  const hasSeveralSentences = target.words.some((_, j) => j > 0 && endsSentence(target, j));
  if (hasFinalPunctuation(answer) && !hasSeveralSentences) return false;
  return missing.length > 1 || missing.includes(target.words.length - 1);
}

/** Typing adds a letter at a time, so a larger step to just what a fix gives is that fix. */
const isFixOf = ({ text: before, findings }: Sighting, text: string) =>
  text.length > before.length + 1 &&
  findings.some(({ fixes }) => fixes.some(({ edits }) => applyEdits(before, edits) === text));
