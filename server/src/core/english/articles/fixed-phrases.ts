/** Phrases whose article follows no rule, each in an example that marks it with brackets. */
const EXAMPLES = [
  'We have [a lot] of time.',
  'I am [a bit] tired.',
  'We met [a couple] of days ago.',
  'It rained. [As a result], we stayed in.',
  'Sorry, I am [in a hurry].',
  'Let’s sit here [for a while].',
  'She waited [for a long time].',
  'Please [have a look] at this.',
  'Please [take a look] at this.',
  'I run [in the morning].',
  'We swim [in the afternoon].',
  'She reads [in the evening].',
  '[In the end], we said yes.',
  '[In the past], people walked more.',
  'He is busy [at the moment].',
  'They spoke [at the same time].',
  'It is cheap. [On the other hand], it is slow.',
  '[By the way], where is Sam?',
  'The baby cries [all the time].',
  'I found it [on the internet].',
  'I heard it [on the radio].',
  'She is [on the phone].',
  'We often go [to the cinema].',
  'I can [play the piano].',
  'I can [play the guitar].',
  'We go [by bus].',
  'We go [by car].',
  'We go [by train].',
  'We go [by plane].',
  'We go [on foot].',
  'I am [at home].',
  'I want to [go home].',
  'Owls hunt [at night].',
  'My father is [at work].',
  'I [go to work] at eight.',
  'Children [go to school].',
  'I [go to bed] at ten.',
  'We [have breakfast] at seven.',
  'We [have lunch] at one.',
  'We [have dinner] at six.',
  'They [play football] on Sundays.',
  'They [play tennis] on Sundays.',
  'I like fruit, [for example] apples.',
  '[In fact], it was easy.',
  'Yes, [of course].',
  'The bus stops [in front] of the school.',
  'We [take part] in the race.',
  'The games [take place] in May.',
  'Please [pay attention].',
  'I [take care] of my sister.',
];

export interface FixedPhrase {
  readonly words: readonly string[];
  readonly example: string;
}

export const FIXED_PHRASES: readonly FixedPhrase[] = EXAMPLES.map((example) => ({
  words: example
    .slice(example.indexOf('[') + 1, example.indexOf(']'))
    .toLowerCase()
    .split(' '),
  example: example.replace(/[[\]]/g, ''),
}));
