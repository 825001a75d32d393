/** The lengths of the longest common subsequence and the longest common substring, of letters or of words. */
export function longestCommon<T>(a: ArrayLike<T>, b: ArrayLike<T>): { subsequence: number; substring: number } {
  const subsequences = new Array<number>(b.length + 1).fill(0);
  const substrings = new Array<number>(b.length + 1).fill(0);
  let substring = 0;
  for (let i = 0; i < a.length; i++) {
    let diagonal = 0;
    for (let j = 1; j <= b.length; j++) {
      const above = subsequences[j];
      subsequences[j] = a[i] === b[j - 1] ? diagonal + 1 : Math.max(above, subsequences[j - 1]);
      diagonal = above;
    }
    for (let j = b.length; j > 0; j--) {
      substrings[j] = a[i] === b[j - 1] ? substrings[j - 1] + 1 : 0;
      substring = Math.max(substring, substrings[j]);
    }
  }
  return { subsequence: subsequences[b.length], substring };
}
