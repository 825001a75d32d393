import type { EnglishAnalyser } from '../analyser';
import type { Suspect } from './suspects';

export function isCheckable({ slot }: Suspect, analyser: EnglishAnalyser): boolean {
  const around = slot.tokens.slice(Math.max(slot.before, 0), slot.head + 2);
  return !slot.parted && !around.some((token) => token.kind === 'opaque') && analyser.knows(slot.tokens[slot.head]);
}
