import { splits } from '../../../src/core/hebrew/analysis/prefixes';
import { Tally } from '../collections';
import type { Corpus } from '../corpus';
import type { Lexeme } from './lexeme';

const BESIDE_NAME_SHARE = 0.12;

/** The listed names that are also other words, but often stand next to one that can only be a name: מנחם בגין. */
function usedAsNames({ names, sentences }: Corpus, known: ReadonlySet<string>): Set<string> {
  const listed = new Set(names);
  const onlyNames = new Set(names.filter((name) => !splits(name).some(({ host }) => known.has(host))));
  const [uses, beside] = [new Tally<string>(), new Tally<string>()];
  for (const sentence of sentences) {
    for (const [at, word] of sentence.entries()) {
      if (!listed.has(word)) continue;
      uses.add(word);
      if (onlyNames.has(sentence[at - 1]) || onlyNames.has(sentence[at + 1])) beside.add(word);
    }
  }
  return new Set([...beside.keys()].filter((name) => beside.of(name) >= BESIDE_NAME_SHARE * (uses.of(name) + 1)));
}

/** The listed names that the text uses, unless they are likelier to be one of the `known` forms. */
export function namesInUse(corpus: Corpus, known: ReadonlySet<string>, nouns: readonly Lexeme[]): string[] {
  const isNew = (word: string) => !splits(word).some(({ host }) => known.has(host));
  const besideNames = usedAsNames(corpus, known);
  // A name in ן is likelier than a noun with the feminine "their": דילן.
  for (const { form, tag } of nouns.flatMap(({ forms }) => forms)) {
    if (tag.suffix && form.endsWith('ן') && !form.endsWith('הן')) besideNames.add(form);
  }
  return corpus.names.filter(
    (name) => corpus.words.of(name) > 1 && (known.has(name) ? besideNames.has(name) : isNew(name) || name.length > 3),
  );
}
