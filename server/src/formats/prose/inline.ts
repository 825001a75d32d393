import { isDirectSpeech } from '../../core/english/speech';
import { INVISIBLE, OPAQUE } from '../../core/text/prose';

type Mask = (found: string) => string;

export const opaque: Mask = (found) => OPAQUE.repeat(found.length);
const invisible: Mask = (found) => INVISIBLE.repeat(found.length);

/** The marks and the closing punctuation stay, since they tell where the sentence ends. */
const quotation: Mask = (found) => found.replace(/(?<=^.)[^]*?(?=[.,!?]?.$)/, opaque);

const CODE = /(?<!`)(?<ticks>`{1,8})(?!`)[^]{1,2000}?(?<!`)\k<ticks>(?!`)/u;
const COMMENT = /<!--(?:(?!<!--)[^])*?-->/u;

/**
 * What is not prose, and what stands in for it. Where two patterns start at one place, the earlier wins.
 * Each repeat is bounded or stops at its own opening mark, which keeps the scan linear.
 */
const RULES: readonly (readonly [RegExp, Mask])[] = [
  [CODE, opaque],
  [COMMENT, invisible],
  // Maths. A price such as “$5 or $6” has no closing sign.
  [/\$\$[^$]+\$\$|\$(?!\s)[^$\n]+(?<!\s)\$(?!\d)|\\\((?:(?!\\\()[^])*?\\\)/u, opaque],
  // A backslash that escapes a mark or breaks a line.
  [/\\(?:[!-/:-@[-`{-~]|(?=[\r\n]))/u, (found) => INVISIBLE + found.slice(1)],
  // HTML, autolinks and entities.
  [/<\/?(?:b|i|u|em|strong|mark)>/u, invisible],
  [/<(?<tag>a|code|kbd|samp|tt|var|q)\b[^<>]*>[^<]*<\/\k<tag>>|<[/?!]?[A-Za-z][^<>]*>|&#?\w{1,32};/u, opaque],
  // The box of a task, and the mark of a footnote.
  [/^\[[ xX]\](?= )|\[\^[^\s[\]]+\]:?/u, invisible],
  // Links, images, anything else in square brackets, and template fields.
  [/!?\[(?:[^[\]]|\[[^[\]]*\])*\](?:\((?:[^()]|\([^()]*\))*\)|\[[^[\]]*\])?|\{\{?[^{}]*\}\}?/u, opaque],
  // Web addresses, without the punctuation after them.
  [/\b(?:[a-z]{2,12}:\/\/|www\.|mailto:)[^\s<>]*[^\s<>.,;:!?'"”’)*_~]/u, opaque],
  // E-mail addresses, handles, hashtags and snake_case.
  [/(?<![\w.+@#-])(?:(?:[A-Za-z\d][\w.+-]*)?@|#(?=[A-Za-z])|[A-Za-z\d]+_+(?=[A-Za-z\d]))[\w.-]*[A-Za-z\d]/u, opaque],
  // Paths, file names and hosts.
  [/(?<![^\s(])(?:~?\.{0,2}\/|[A-Z]:\\)[\w./\\-]*\w/u, opaque],
  [
    /(?<![\w./-])[A-Za-z\d][\w./-]*\.(?:com|org|net|edu|gov|io|md|txt|pdf|docx?|html?|json|csv|[jt]s|py|png|jpg)\b/u,
    opaque,
  ],
  // Quotations. A mark inside a word is an apostrophe, or belongs to a Hebrew acronym.
  [/[“„][^“”„]{1,500}[”“]|«[^«»]{1,500}»/u, quotation],
  [/"(?<![\p{L}\p{M}\d]")(?=\S)(?:[^"]|(?<=\p{L})"(?=\p{L})){1,500}"(?<!\s")(?!\p{L})/u, quotation],
  [/['‘](?<![\p{L}\p{M}\d].)(?=\p{L})(?:[^'‘’]|(?<=\p{L})['’](?=\p{L})){1,200}['’](?<!\s.)(?!\p{L})/u, quotation],
  // A gap to fill in or a lone star, and then the marks of emphasis.
  [/(?<!\S)[*_]+(?=[.,!?]?(?:\s|$))|~~[^~]+~~/u, opaque],
  [/[*_]+/u, invisible],
  // The marks of a block quote on its further lines, soft hyphens, and direction marks.
  [/>(?<=[\r\n][ \t>]{1,40})|\p{Cf}/u, invisible],
];

const MARKUP = new RegExp(RULES.map(([pattern], i) => `(?<rule${i}>${pattern.source})`).join('|'), 'gu');
const CODE_OR_COMMENT = new RegExp(`${CODE.source}|(?<comment>${COMMENT.source})`, 'gu');

/** A block's source with all that is not prose masked, character for character. */
export function maskMarkup(source: string): string {
  let masked = '';
  for (const { 0: found, index, groups } of source.matchAll(MARKUP)) {
    const [, mask] = RULES[RULES.findIndex((_, i) => groups?.[`rule${i}`] !== undefined)];
    const isSpeech = mask === quotation && isDirectSpeech(source, { start: index, end: index + found.length });
    masked +=
      source.slice(masked.length, index) +
      (isSpeech ? found[0] + maskMarkup(found.slice(1, -1)) + found.slice(-1) : mask(found));
  }
  return masked + source.slice(masked.length);
}

/** The HTML comments in a block's source, without those that are only shown as code. */
export const commentsIn = (source: string): RegExpExecArray[] =>
  [...source.matchAll(CODE_OR_COMMENT)].filter(({ groups }) => groups?.comment);
