/** A page's first formatter loads the browser's locale data, which is a task's worth by itself. */
export function loadLocaleData(): void {
  new Intl.NumberFormat('en').format(0);
}
