/** What a learner is told about a kind of mistake, in English that an A2 learner can read. */
export interface Lesson {
  /** The name of the pattern. */
  readonly title: string;
  readonly rule: string;
  readonly example: string;
}

export const LESSONS = {
  adverbAfterAuxiliary: {
    title: 'Adverb position',
    rule: 'Words like “also”, “always” and “never” go after the first helping verb (can, will, have), and after am, is, are, was and were.',
    example: 'She can also swim. He is always late.',
  },
  adverbBeforeVerb: {
    title: 'Adverb position',
    rule: 'Words like “also”, “always” and “never” go between the subject and the main verb.',
    example: 'I always walk to work. We also have a cat.',
  },
  adverbAfterNegative: {
    title: 'Adverb position',
    rule: '“Even” goes after “not”.',
    example: 'I do not even know her name.',
  },
  adverbAfterObject: {
    title: 'Adverb between verb and object',
    rule: 'A verb and its object stay together. Words that tell how, where or when go after the object.',
    example: 'I like this song very much. She speaks Spanish well.',
  },
  adjectiveAfterObject: {
    title: 'Adjective between verb and object',
    rule: 'After “make” and “keep”, the object comes first and the adjective comes second.',
    example: 'This map makes the trip easier.',
  },
  indirectQuestion: {
    title: 'Indirect question',
    rule: 'In a question inside another sentence, the subject comes before the verb.',
    example: 'Where is the station? → I do not know where the station is.',
  },
  directQuestion: {
    title: 'Direct question',
    rule: 'In a question, the helping verb (can, will, do, is) comes before the subject.',
    example: 'Where can I buy a ticket?',
  },
  notOnly: {
    title: '“Not only” at the start',
    rule: 'When a sentence starts with “not only”, the helping verb comes before the subject.',
    example: 'Not only is it cheap, it is also fast.',
  },
  howAdjective: {
    title: '“How” and an adjective',
    rule: 'The adjective comes right after “how”.',
    example: 'You know how tired I am.',
  },
  adjectiveBeforeNoun: {
    title: 'Adjective after noun',
    rule: 'An adjective goes before its noun.',
    example: 'They live in a very old house.',
  },
  enough: {
    title: '“Enough”',
    rule: '“Enough” goes after an adjective, but before a noun.',
    example: 'The room is big enough, and we have enough chairs.',
  },
  particle: {
    title: 'Particle and pronoun',
    rule: 'Words like “it”, “me” and “them” go between the verb and “up”, “off”, “out” or “back”.',
    example: 'The radio is loud. Please turn it off.',
  },
  objectAfterVerb: {
    title: 'Object before verb',
    rule: 'The usual order is subject, verb, object.',
    example: 'I like it. We read the book.',
  },
  othersFirst: {
    title: '“My friend and I”',
    rule: 'Name the other person first, and put “I” last.',
    example: 'My sister and I play tennis.',
  },
  beforeDeterminer: {
    title: '“All”, “both” and “such”',
    rule: '“All” and “both” go before “the” or “my”. “Such” goes before “a”.',
    example: 'All my friends had such a good time.',
  },
  afterDeterminer: {
    title: '“Whole”',
    rule: '“Whole” goes after “the”, “my” or “your”.',
    example: 'I cleaned my whole room.',
  },
  allAfterPronoun: {
    title: '“We all”',
    rule: '“All” and “both” go after “we” or “they”, and after a helping verb if there is one.',
    example: 'We all like it. They are both here.',
  },
  not: {
    title: 'The place of “not”',
    rule: '“Not” goes right after the first helping verb, or after am, is, are, was and were.',
    example: 'It will not be easy. It is not far.',
  },
  besideQuantity: {
    title: '“Almost all”',
    rule: '“Almost” and “nearly” go right before “all” or “every”.',
    example: 'It rains in almost every month.',
  },
} satisfies Record<string, Lesson>;
