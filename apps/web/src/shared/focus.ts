/** Focuses an element without scrolling. Pass it as the `ref` of an element that replaces the focused one. */
export function focusInPlace(element: HTMLElement | null): void {
  element?.focus({ preventScroll: true });
}

/** Scrolls an element to the middle of the screen. Pass it as the `ref` of a message that must not be missed. */
export function scrollToCenter(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'center' });
}

/** Scrolls only as far as it takes to show an element. It can also be passed as a `ref`. */
export function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}
