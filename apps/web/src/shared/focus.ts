/** Focuses an element without scrolling. Pass it as the `ref` of an element that replaces the focused one. */
export function focusInPlace(element: HTMLElement | null): void {
  element?.focus({ preventScroll: true });
}
