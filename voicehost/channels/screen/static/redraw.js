const drawn = new WeakMap();

/** Only if it has changed, which spares a slow tablet, and leaves a creature to finish its breath. */
export function redraw(element, markup) {
  if (drawn.get(element) !== markup) element.innerHTML = markup;
  drawn.set(element, markup);
}
