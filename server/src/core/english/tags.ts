/** The Penn Treebank's tags, as the English Web Treebank uses them. Models store a tag as its place in this list. */
// prettier-ignore
export const TAGS = [
  'NN', 'NNS', 'NNP', 'NNPS', 'PRP', 'PRP$', 'DT', 'PDT', 'CD', 'POS', 'EX',
  'JJ', 'JJR', 'JJS', 'RB', 'RBR', 'RBS', 'RP',
  'VB', 'VBD', 'VBG', 'VBN', 'VBP', 'VBZ', 'MD', 'TO',
  'IN', 'CC', 'WDT', 'WP', 'WP$', 'WRB', 'UH', 'FW', 'SYM', '$',
  '.', ',', ':', '``', "''", '-LRB-', '-RRB-', 'HYPH',
] as const;

export type Tag = (typeof TAGS)[number];

export const TAG_IDS = Object.fromEntries(TAGS.map((tag, id) => [tag, id])) as Readonly<Record<Tag, number>>;

export const isNoun = (tag: Tag): boolean => tag.startsWith('NN');
export const isCommonNoun = (tag: Tag): boolean => tag === 'NN' || tag === 'NNS';
export const isProperNoun = (tag: Tag): boolean => tag === 'NNP' || tag === 'NNPS';
export const isAdjective = (tag: Tag): boolean => tag.startsWith('JJ');
export const isAdverb = (tag: Tag): boolean => tag.startsWith('RB');
export const isVerb = (tag: Tag): boolean => tag.startsWith('VB') || tag === 'MD';
