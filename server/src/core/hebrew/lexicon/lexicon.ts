import { mapped } from '../arrays';
import { FormIndex } from './form-index';
import { uniform, type Tag } from './tag';

/** The lexicon as it is saved: parallel columns, in which the forms of a lexeme stand together. */
export interface LexiconData {
  readonly tags: readonly Tag[];
  /** A line for each lexeme. */
  readonly lemmas: string;
  /** A line for each lexeme, empty where the root is unknown. */
  readonly roots: string;
  readonly formsPerLexeme: Uint8Array;
  /** All forms, end to end, in ISO 8859-8, which takes one byte for a letter. */
  readonly letters: Uint8Array;
  readonly formLengths: Uint8Array;
  readonly formTags: Uint16Array;
  /** The natural logarithm of each form's expected count in the training text, in steps of 1 / {@link LOG_STEPS}. */
  readonly formFrequencies: Int8Array;
}

export const LOG_STEPS = 8;

/** One inflected form of a lexeme. */
export interface Entry {
  readonly id: number;
  readonly form: string;
  readonly lemma: string;
  readonly root: string;
  readonly tag: Tag;
  readonly logCount: number;
}

const NO_ENTRIES = new Array<Entry>(0);

function offsets(sizes: Uint8Array): Int32Array {
  const starts = new Int32Array(sizes.length + 1);
  for (let i = 0; i < sizes.length; i++) starts[i + 1] = starts[i] + sizes[i];
  return starts;
}

/** For each item, the run that it belongs to, given the {@link offsets} of the runs. */
function owners(starts: Int32Array): Int32Array {
  const runs = new Int32Array(starts[starts.length - 1]);
  for (let run = 1; run < starts.length - 1; run++) runs.fill(run, starts[run], starts[run + 1]);
  return runs;
}

/** Looks forms up in the saved columns, so that loading builds no object for a word. */
export class Lexicon {
  private readonly tags: Tag[];
  private readonly letters: string;
  private readonly lemmas: string[];
  private readonly roots: string[];
  private readonly formStarts: Int32Array;
  private readonly lexemeStarts: Int32Array;
  private readonly lexemeOf: Int32Array;
  private readonly index: FormIndex;

  constructor(private readonly data: LexiconData) {
    this.tags = data.tags.map(uniform);
    this.letters = new TextDecoder('iso-8859-8').decode(data.letters);
    this.lemmas = data.lemmas.split('\n');
    this.roots = data.roots.split('\n');
    this.formStarts = offsets(data.formLengths);
    this.lexemeStarts = offsets(data.formsPerLexeme);
    this.lexemeOf = owners(this.lexemeStarts);
    this.index = new FormIndex(this.letters, this.formStarts);
  }

  /** The entries that are spelled just so. */
  find(form: string): readonly Entry[] {
    return this.index.mayHave(form) ? mapped(this.index.find(form), (id) => this.entry(id, form)) : NO_ENTRIES;
  }

  /** All forms of the entry's lexeme, itself included. */
  paradigm({ id }: Entry): Entry[] {
    const lexeme = this.lexemeOf[id];
    const entries: Entry[] = [];
    for (let form = this.lexemeStarts[lexeme]; form < this.lexemeStarts[lexeme + 1]; form++)
      entries.push(this.entry(form));
    return entries;
  }

  private entry(id: number, form = this.formAt(id)): Entry {
    const lexeme = this.lexemeOf[id];
    return {
      id,
      form,
      lemma: this.lemmas[lexeme],
      root: this.roots[lexeme],
      tag: this.tags[this.data.formTags[id]],
      logCount: this.data.formFrequencies[id] / LOG_STEPS,
    };
  }

  private formAt(id: number): string {
    return this.letters.slice(this.formStarts[id], this.formStarts[id + 1]);
  }
}
