import { combine, hashText } from '../../learning/hash';
import type { Candidate } from '../../learning/ranker';
import type { Tagger } from '../analysis/tagger';
import { categoryOf } from '../lexicon/tag';
import { magnitude, type Usage } from '../lexicon/usage';
import { bestAt, wordAt } from './sentence';
import type { Change, Clues, Scene, Suspicion } from './suspicion';

const LARGEST_STEP = 12;
/** The fluency model's log probabilities count in steps of this size. */
const FLUENCY_STEP = 1.5;
const SHARED = hashText('any rule');
const SCREEN = hashText('screen');

/** A number sets one feature for each step from zero up to it, so that near values share most of their weight. */
function addFeatures(features: number[], rule: number, clues: Clues = {}): number[] {
  for (const name in clues) {
    const value = clues[name];
    const clue = combine(rule, hashText(name));
    if (typeof value !== 'number') features.push(combine(clue, hashText(String(value))));
    else
      for (let step = Math.min(LARGEST_STEP, Math.round(Math.abs(value))); step > 0; step--)
        features.push(combine(clue, step * Math.sign(value)));
  }
  return features;
}

/** The words once the changes are made. `offset` is the position of the first of them in its sentence. */
export function changed(texts: readonly string[], changes: readonly Change[], offset = 0): string[] {
  const result: string[] = [];
  texts.forEach((text, i) => {
    const change = changes.find(({ at }) => at === i + offset);
    if (!change) result.push(text);
    else if (change.text) result.push(...change.text.split(' '));
  });
  return result;
}

/** The log of roughly how many words the training text has. */
const ALL_WORDS = 15;

/** The log probability of a run of words under the tagger's Markov model. */
function fluencyOf(tagger: Tagger, texts: readonly string[]): number {
  const words = texts.map((text) => tagger.candidatesOf(text));
  const alone = words.reduce((sum, { parses, shares }) => sum + parses[0].prior - Math.log(shares[0]) - ALL_WORDS, 0);
  return alone + tagger.transitions.fluency(words);
}

/** How usual some words are between their two neighbours, which come first and last. */
function usualness(usage: Usage, tagger: Tagger, texts: readonly string[]) {
  const pairs = texts.slice(1).map((text, i) => magnitude(usage, 'pair', texts[i], text));
  return {
    fluency: fluencyOf(tagger, texts),
    left: pairs[0],
    right: pairs[pairs.length - 1],
    weakest: Math.min(...pairs),
    rarest: Math.min(LARGEST_STEP, ...texts.slice(1, -1).map((text) => magnitude(usage, 'word', text))),
  };
}

/** What the judge is shown of one suspicion. In each list of verdicts, the first is that the text is right. */
export class Evidence {
  private readonly rule: number;
  private readonly common: number[];
  /** The stretch of text that was last weighed as it stands. Most repairs of a suspicion change the same words. */
  private written?: { start: number; length: number; usualness: ReturnType<typeof usualness> };

  constructor(
    private readonly scene: Scene,
    private readonly tagger: Tagger,
    readonly suspicion: Suspicion,
  ) {
    const [before, after] = [suspicion.first - 1, suspicion.last + 1].map((at) => {
      const parse = bestAt(scene.words, at);
      return parse && parse.prefix.letters + categoryOf(parse.tag);
    });
    this.rule = hashText(suspicion.rule);
    this.common = addFeatures([this.rule], this.rule, suspicion.clues);
    addFeatures(this.common, this.rule, { wordBefore: before, wordAfter: after });
  }

  /** A quick first hearing, on the rule's clues alone, which clears most suspicions before repairs are weighed. */
  screening(): Candidate[] {
    return [{ features: [] }, { features: this.common.map((feature) => feature ^ SCREEN) }];
  }

  /** After the acquittal, a verdict for each repair. */
  verdicts(): Candidate[] {
    const repairs = this.suspicion.repairs.map(({ changes, clues }) => {
      const effect = this.effectOf(changes);
      const features = addFeatures([...this.common], this.rule, clues);
      return { features: addFeatures(addFeatures(features, this.rule, effect), SHARED, effect) };
    });
    return [{ features: [] }, ...repairs];
  }

  /** What a repair does to the text around it, whatever the rule. */
  private effectOf(changes: readonly Change[]): Clues {
    const { words, usage } = this.scene;
    const start = changes[0].at - 1;
    const texts: string[] = [];
    for (let at = start; at <= changes[changes.length - 1].at + 1; at++) texts.push(wordAt(words, at)?.text ?? '.');
    if (this.written?.start !== start || this.written.length !== texts.length)
      this.written = { start, length: texts.length, usualness: usualness(usage, this.tagger, texts) };
    const was = this.written.usualness;
    const is = usualness(usage, this.tagger, changed(texts, changes, start));
    return {
      fluency: (is.fluency - was.fluency) / FLUENCY_STEP,
      leftWas: was.left,
      rightWas: was.right,
      weakestWas: was.weakest,
      rarestWas: was.rarest,
      leftGain: is.left - was.left,
      rightGain: is.right - was.right,
      weakestGain: is.weakest - was.weakest,
      rarestGain: is.rarest - was.rarest,
    };
  }
}
