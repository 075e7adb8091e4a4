/** For a `focus()` that has to wait: tells whether the visitor has since moved on to something else. */
export function watchFocus(): () => boolean {
  const before = document.activeElement;
  return () => ![before, document.body].includes(document.activeElement);
}
