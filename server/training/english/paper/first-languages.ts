import { z } from 'zod';
import type { EnglishAnalyser } from '../../../src/core/english/analyser';
import { findSlots } from '../../../src/core/english/articles/slots';
import { tokenise } from '../../../src/core/english/tokens';
import { readDataLines } from '../../files';
import { printTable } from '../report';
import { ARTICLE_ERRORS, articleIn, leastChange, type Change } from '../scoring';

const FceEdit = z.tuple([z.number(), z.number(), z.string().nullable()]).rest(z.unknown());
const FceAnswer = z.object({
  text: z.string(),
  l1: z.string(),
  edits: z.array(z.tuple([z.number(), z.array(FceEdit)])),
});

const KINDS = ['Extraneous', 'a-the confusion', 'Missing a/an', 'Missing the'] as const;
const MIN_PHRASES = 2000;

function kindOf({ from, to }: Change): (typeof KINDS)[number] | undefined {
  const [written, right] = [articleIn(from), articleIn(to)];
  if (written === right) return undefined;
  if (written === 'none') return right === 'a' ? 'Missing a/an' : 'Missing the';
  return right === 'none' ? 'Extraneous' : 'a-the confusion';
}

/** The paper's table 5, from FCE's JSON files: article errors for each noun phrase, by the writer's first language. */
export function printErrorsByLanguage(files: readonly string[], analyser: EnglishAnalyser): void {
  const languages = new Map<string, { phrases: number; errors: string[] }>();
  const words = (text: string) => tokenise(text).map((word) => word.lower);
  for (const line of files.flatMap(readDataLines)) {
    const { text, l1, edits } = FceAnswer.parse(JSON.parse(line));
    const counts = languages.get(l1) ?? { phrases: 0, errors: [] };
    languages.set(l1, counts);
    for (const { tokens, bare } of analyser.analyse(text).sentences) counts.phrases += findSlots(tokens, bare).length;
    for (const [start, end, correction] of edits.flatMap(([, list]) => list)) {
      const change = leastChange(words(text.slice(start, end)), words(correction ?? text.slice(start, end)));
      const kind = ARTICLE_ERRORS.includes(change) && kindOf(change);
      if (kind) counts.errors.push(kind);
    }
  }
  const names = new Intl.DisplayNames('en', { type: 'language' });
  const rows = [...languages]
    .filter(([, { phrases }]) => phrases >= MIN_PHRASES)
    .sort(([, a], [, b]) => b.errors.length / b.phrases - a.errors.length / a.phrases)
    .map(([code, { phrases, errors }]) => {
      const counts = [...KINDS.map((kind) => errors.filter((error) => error === kind).length), errors.length];
      return [names.of(code) ?? code, ...counts.map((count) => (count / phrases).toFixed(3))];
    });
  printTable('Article errors for each noun phrase', [['First language', ...KINDS, 'Total'], ...rows]);
}
