/** The Hebrew words inside an element, as they lie on the screen from left to right, line by line. Final punctuation counts as a word. */
export const wordsOnScreen = (locator, pattern = /[א-ת]+|\.(?=\s*$)/gu) =>
  locator.evaluate((element, source) => {
    const found = [];
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      for (const { 0: word, index } of walker.currentNode.textContent.matchAll(new RegExp(source, 'gu'))) {
        const range = document.createRange();
        range.setStart(walker.currentNode, index);
        range.setEnd(walker.currentNode, index + word.length);
        const { left, top } = range.getBoundingClientRect();
        found.push({ word, left, top });
      }
    }
    return found
      .sort((a, b) => (Math.abs(a.top - b.top) > 8 ? a.top - b.top : a.left - b.left))
      .map(({ word }) => word);
  }, pattern.source);
