/** The languages of the reports that Seder reads. */
const LOCALES = ['en', 'de', 'fr', 'es', 'he'];

const monthName = (locale: string, month: number) =>
  new Date(2000, month).toLocaleString(locale, { month: 'long' }).toLowerCase();

let monthNames: string[][] | undefined;

/** From 0, or −1. English may cut the name short, and Hebrew writes ב, “in”, before it. */
function monthIn(text: string): number {
  monthNames ??= Array.from({ length: 12 }, (_, month) => LOCALES.map((locale) => monthName(locale, month)));
  const words: string[] = text.toLowerCase().match(/(?!ב)\p{L}{3,}/gu) ?? [];
  const isNamed = ([english, ...others]: string[]) =>
    [english, english.slice(0, 3), ...others].some((name) => words.includes(name));
  return monthNames.findIndex(isNamed);
}

const DAY_AND_YEAR = /\b(\d\d?)\D{1,30}(\d{4})\b/;
const CLOCK = /\d\d?:\d\d(:\d\d)?(\s[AP]M)?/i;

/** When an attempt ended, or NaN. The day and month of 01/02/2027 cannot be told apart, so that is NaN too. */
export function timeOf(text: string): number {
  if (/^\d{4}[-/]/.test(text)) return Date.parse(text);
  const [month, date] = [monthIn(text), DAY_AND_YEAR.exec(text)];
  if (month < 0 || !date) return NaN;
  const [, day, year] = date;
  return Date.parse(`${year}/${month + 1}/${day} ${CLOCK.exec(text)?.[0].replace(/\s/, ' ') ?? ''} UTC`);
}
