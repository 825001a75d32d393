const row = (english: string, hebrew: string) => Array.from(english, (key, at) => ({ key, letter: hebrew[at] }));

/** The standard Israeli keyboard from left to right: each key's English sign, and what it types in Hebrew. */
export const KEYBOARD = [
  row('qwertyuiop', "/'קראטוןםפ"),
  row("asdfghjkl;'", 'שדגכעיחלךף,'),
  row('zxcvbnm,./', 'זסבהנמצתץ.'),
];

const LETTERS = new Map(KEYBOARD.flat().map(({ key, letter }) => [key, letter]));

/** What the same keys type with the Hebrew layout on. */
export const onHebrewLayout = (typed: string): string =>
  Array.from(typed.toLowerCase(), (key) => LETTERS.get(key) ?? key).join('');
