/** Brings a row into view, with so many of the next. It scrolls the table alone, and never the page. */
export function revealRow(row: HTMLElement, rowsBelow: number): void {
  const table = row.closest('.leaders')!;
  table.scrollTop = row.offsetTop + row.offsetHeight * (1 + rowsBelow) - table.clientHeight;
}
