/** MILA's table, as the paper uses it: capitals are final letters, so case matters. */
const LATIN = 'abgdhwzxviklmnsypcqretKMNPC';
const HEBREW = 'אבגדהוזחטיכלמנסעפצקרשתךםןףץ';

export const toHebrew = (text: string): string =>
  text.replace(/[a-zA-Z]/g, (letter) => HEBREW.charAt(LATIN.indexOf(letter)) || letter);

export const toLatin = (text: string): string => text.replace(/[א-ת]/g, (letter) => LATIN[HEBREW.indexOf(letter)]);
