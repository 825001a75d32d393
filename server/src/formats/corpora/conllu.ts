/** A syntactic word of a treebank. Empty columns are `_`. */
export interface TreebankWord {
  readonly id: number;
  readonly form: string;
  readonly lemma: string;
  readonly upos: string;
  readonly xpos: string;
  readonly features: Readonly<Partial<Record<string, string>>>;
  readonly head: number;
  readonly relation: string;
  readonly misc: Readonly<Partial<Record<string, string>>>;
}

/** A written token, which stands for one word or, in a multiword token, for several. */
export interface TreebankToken {
  readonly form: string;
  readonly spaceAfter: boolean;
  readonly words: readonly TreebankWord[];
}

export interface TreebankSentence {
  readonly text: string;
  readonly tokens: readonly TreebankToken[];
}

/** Reads CoNLL-U, leaving out the empty nodes of enhanced dependencies. */
export function parseConllu(source: string): TreebankSentence[] {
  return source
    .split(/\r?\n(?:\r?\n)+/)
    .map(parseSentence)
    .filter((sentence) => sentence.tokens.length > 0);
}

function parseSentence(block: string): TreebankSentence {
  const tokens: (TreebankToken & { words: TreebankWord[] })[] = [];
  let lastOfToken = 0;
  for (const line of block.split(/\r?\n/)) {
    if (!/^\d+(-\d+)?\t/.test(line)) continue;
    const [ids, form, lemma, upos, xpos, features, head, relation, , notes] = line.split('\t');
    const range = ids.split('-').map(Number);
    const misc = parsePairs(notes);
    if (range[0] > lastOfToken) {
      tokens.push({ form, spaceAfter: misc.SpaceAfter !== 'No', words: [] });
      lastOfToken = Math.max(...range);
    }
    if (range.length > 1) continue;
    tokens.at(-1)?.words.push({
      id: range[0],
      form,
      lemma,
      upos,
      xpos,
      features: parsePairs(features),
      head: Number(head),
      relation,
      misc,
    });
  }
  return { text: /^# text = (.*)$/m.exec(block)?.[1] ?? '', tokens };
}

const parsePairs = (column: string): Partial<Record<string, string>> =>
  Object.fromEntries(Array.from(column.matchAll(/([^|=]+)=([^|]*)/g), ([, name, value]) => [name, value]));
