// Keeps the control that was last used at its place on the screen, when the parts above it change their height.
// A browser's own scroll anchoring holds the top of the screen still instead, and Safari has none.

/**
 * The control, and its distance from the top of the page.
 * @type {{ control: Element, top: number } | null}
 */
let anchor = null;

const heightObserver = new ResizeObserver(() => {
  if (!anchor || anchor.control.getClientRects().length === 0) return;
  const wasInView = anchor.top > scrollY - anchor.control.clientHeight && anchor.top < scrollY + innerHeight;
  const shift = topOnPage(anchor.control) - anchor.top;
  anchor.top += shift;
  if (wasInView && shift !== 0) scrollPageTo(scrollY + shift);
});

/** @param {Element} element */
function topOnPage(element) {
  return element.getBoundingClientRect().top + scrollY;
}

/**
 * Keeps the page long enough for a scroll position. Otherwise the browser scrolls back when the end of the page goes.
 * @param {number} position
 */
function keepRoomFor(position) {
  document.body.style.setProperty("--scrolled-to", `${position + innerHeight}px`);
}

/** @param {number} position */
function scrollPageTo(position) {
  keepRoomFor(position);
  scrollTo(scrollX, position);
}

/**
 * Makes a control the one that stays in place.
 * @param {Element | null} control null lets the page move freely
 */
export function anchorTo(control) {
  anchor = control && { control, top: topOnPage(control) };
  keepRoomFor(control ? scrollY : 0);
  for (const part of document.body.children) heightObserver.observe(part);
}
