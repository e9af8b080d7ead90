/** As a ref, it takes over a focus that would otherwise be lost, and leaves the page where it is. */
export function focusInPlace(element: HTMLElement | null): void {
  element?.focus({ preventScroll: true });
}
