import fc from 'fast-check';

const PIECES = [
  ...['bad', 'A bad day came. ', 'It was a long and quiet evening by the sea, and nobody spoke. '.repeat(3)],
  ...['שלום bad לכם. ', '😀', ' ', '    ', '\t', '\n', '\n', '\n\n', '\n\n', '\n\n', '\r\n', '\uFEFF'],
  ...['# ', '> ', '- ', '1. ', '---', '===', '```', '`', '*', '"', '$', '[', ']', '[a]: b', '| a |', '|---|'],
  ...['<div>', '<!--', '-->', '<!-- seder-disable -->', '<!-- seder-enable -->', '<!-- seder-disable-next-line -->'],
];

const scraps = (maxLength) =>
  fc.array(fc.constantFrom(...PIECES), { maxLength, size: 'max' }).map((pieces) => pieces.join(''));

export const formats = fc.constantFrom('markdown', 'plaintext');

/** Jumbles of prose and Markdown. */
export const documents = scraps(150);

/** Functions that change a document at one place. */
export const changes = fc.tuple(fc.nat(), fc.nat(12), scraps(3)).map(([place, removed, added]) => (text) => {
  const start = place % (text.length + 1);
  return text.slice(0, start) + added + text.slice(start + removed);
});
