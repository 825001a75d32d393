import type { EnglishAnalyser } from '../../../src/core/english/analyser';
import { tokenise } from '../../../src/core/english/tokens';
import { bestMoves } from '../../../src/core/english/word-order/detector';
import { comparedWords, kindOf, wordEdits } from '../../../src/core/english/word-order/extraction';
import { sum } from '../../../src/core/learning/metrics';
import { score, trainRanker, type Ranker } from '../../../src/core/learning/ranker';
import { detokenise, tokenAt } from '../../../src/formats/corpora/detokenise';
import type { M2Edit, M2Sentence } from '../../../src/formats/corpora/m2';
import type { Fluency } from './fluency';
import { swapPlaces, tokenPlaces, type Place } from './places';

const KINDS = ['order', 'word', 'punctuation'] as const;
type Kind = (typeof KINDS)[number];

interface LabelledPlace extends Place {
  readonly wrong: boolean;
}

/** The places where a sentence may have each kind of mistake. Only training reads their labels. */
export interface Survey {
  readonly places: Record<Kind, readonly LabelledPlace[]>;
  /** The score of the detector's best move. */
  readonly detected: number;
}

const TRAINING = { bits: 22, epochs: 2, learningRate: 0.05, decay: 0.0003 };

function kindOfEdit(tokens: readonly string[], { start, end, correction }: M2Edit): Kind {
  const edits = wordEdits(comparedWords(tokens.slice(start, end)), comparedWords(correction));
  if (edits.inserted.length + edits.deleted.length === 0) return 'punctuation';
  return kindOf(edits) === 'other only' ? 'word' : 'order';
}

export function surveyOf(sentence: M2Sentence, analyser: EnglishAnalyser, detector: Ranker, fluency: Fluency): Survey {
  const written = detokenise(sentence.tokens);
  const { tokens } = analyser.read(tokenise(written.text));
  const views = fluency.viewsOf(tokens);
  const moves = bestMoves(tokens, detector);
  const [annotation] = sentence.annotations.values();
  const edits = annotation.filter(({ type }) => type !== 'UNK');
  const starts = tokens.map(({ start }) => tokenAt(written, start));

  const labelled = (places: readonly Place[], kind: Kind) => {
    const ofKind = edits.filter((edit) => kindOfEdit(sentence.tokens, edit) === kind);
    return places.map((place) => {
      const [start, end] = [starts[place.start], starts[place.end - 1] + 1];
      const wrong = ofKind.some((edit) => edit.start === start && (kind !== 'order' || edit.end === end));
      return { ...place, wrong };
    });
  };
  const atTokens = tokenPlaces(tokens, views);
  return {
    places: {
      order: labelled(swapPlaces(tokens, views, moves), 'order'),
      word: labelled(atTokens, 'word'),
      punctuation: labelled(atTokens, 'punctuation'),
    },
    detected: Math.max(...moves.map((move) => move.score)),
  };
}

/** Learns from corrected sentences where each kind of mistake lies, and then gives log odds for other sentences. */
export function trainRatings(surveys: readonly Survey[]): (survey: Survey) => Record<string, number> {
  const rankers = KINDS.map((kind) => {
    const choices = surveys
      .flatMap(({ places }) => places[kind])
      .map((place) => ({ candidates: [{ features: [] }, place], right: [Number(place.wrong)] }));
    return trainRanker(choices, TRAINING);
  });
  return ({ places, detected }) => {
    const [order, word, punctuation] = KINDS.map((kind, i) =>
      places[kind].map((place) => Math.exp(score(rankers[i], place))),
    );
    const misordered = Math.log(sum(order));
    // A pair with word-order errors only may still have wrong punctuation.
    const otherOnly = Math.log(oddsOfAny([...word, ...punctuation]) / (1 + oddsOfAny(punctuation)));
    return { misordered, wrongWord: Math.log(oddsOfAny(word)), lead: misordered - otherOnly, detected };
  };
}

const oddsOfAny = (odds: readonly number[]): number => odds.reduce((product, each) => product * (1 + each), 1) - 1;
