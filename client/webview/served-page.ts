import type { Page } from '../../server/src/protocol/teacher';
import './served-page.css';

/** Shows pages that the server wrote in `place`, and passes on the actions of their buttons. */
export function servedPage(place: HTMLElement, act: (action: unknown) => void): (page: Page) => void {
  const sheet = new CSSStyleSheet();
  document.adoptedStyleSheets = [sheet];
  place.addEventListener('click', ({ target }) => {
    const action = target instanceof Element ? target.closest<HTMLElement>('[data-action]')?.dataset.action : undefined;
    if (action) act(JSON.parse(action));
  });

  const sections = () => Array.from(place.querySelectorAll('details'));
  return ({ html, style }) => {
    const open = new Set(sections().flatMap((section) => (section.open ? section.dataset.name : [])));
    sheet.replaceSync(style);
    place.innerHTML = html;
    for (const section of sections()) section.open = open.has(section.dataset.name);
  };
}
