import { Recent } from '../caching';
import type { KeyWord, Language, Relation } from '../language/language';
import { spacingVariant } from '../language/spelling';
import type { Sentence, Word } from '../text/words';
import { displacementCost, letterCost } from './assignment';
import type { Sides } from './pairing';

/** What is known of one written word beside one word of the key. Each part is worked out when first needed. */
interface Pair {
  relation?: Relation;
  cost?: number;
}

const REMEMBERED_WORDS = 3000;

/** The words of one exercise. As in the paper, each is analysed once for all the orders in which it stands. */
export class Vocabulary {
  private readonly keyWords = new Map<string, KeyWord>();
  private readonly pairs = new Recent<Map<string, Pair>>(REMEMBERED_WORDS);
  /** An answer is held against each correct answer in turn, and its words are looked up once for all of them. */
  private latest?: { answer: Sentence; rows: Map<string, Pair>[] };

  constructor(
    readonly language: Language,
    private readonly notes: readonly string[] = [],
  ) {}

  /** Word `at` of a correct sentence, with its analysis. */
  keyWord(target: Sentence, at: number): KeyWord {
    const known = this.keyWords.get(target.words[at].letters);
    if (known) return known;
    const readings = this.language.annotate?.(target, this.notes);
    const analysed = target.words.map((word, j) => ({ ...word, reading: readings?.[j] }));
    for (const word of analysed) if (!this.keyWords.has(word.letters)) this.keyWords.set(word.letters, word);
    return analysed[at];
  }

  sides(answer: Sentence, target: Sentence): Sides {
    const [written, expected] = [answer.words, target.words];
    if (this.latest?.answer !== answer) this.latest = { answer, rows: [] };
    const { rows } = this.latest;
    const pair = (i: number, j: number) => {
      const row = (rows[i] ??= this.pairs.get(written[i].text, () => new Map()));
      let known = row.get(expected[j].letters);
      if (!known) row.set(expected[j].letters, (known = {}));
      return known;
    };
    const relation = (i: number, j: number) =>
      written[i].letters === expected[j].letters
        ? 'same'
        : (pair(i, j).relation ??= this.relate(written[i], this.keyWord(target, j)));
    const cost = (i: number, j: number) => {
      const [a, b] = [written[i].letters, expected[j].letters];
      return (
        displacementCost(i - j, b) + (a === b ? 0 : (pair(i, j).cost ??= letterCost(a, b, this.language.editCosts)))
      );
    };
    return { written, expected, relation, cost };
  }

  private relate(written: Word, expected: KeyWord): Relation {
    if (!written.letters.includes(' ') && !expected.letters.includes(' '))
      return this.language.relate(written, expected);
    return written.letters.replaceAll(' ', '') === expected.letters.replaceAll(' ', '')
      ? spacingVariant(written)
      : 'unrelated';
  }
}
