// A spreadsheet saves numbers as its user's country writes them, and the file does not say which country that is.

const WITH_POINT = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
const WITH_COMMA = /^[+-]?\d+,\d+(?:e[+-]?\d+)?$/i;
/** Either a fraction or a thousand and more. */
const AMBIGUOUS = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;

/** Gives a cell's number, nothing if it holds none, or the reason why it cannot be told. */
export type ReadNumber = (text: string) => number | string | undefined;

/** The table's other numbers tell what the mark in `1,200` or `1.200` is. Where they do not, it is never guessed. */
export function numberReader(numericCells: string[], delimiter: string): ReadNumber {
  const clear = numericCells.filter((text) => !AMBIGUOUS.test(text));
  const hasCommas = clear.some((text) => WITH_COMMA.test(text));
  const hasPoints = clear.some((text) => text.includes('.') && WITH_POINT.test(text));
  // Semicolons part the cells in those countries where the comma is the decimal mark.
  const isDecimal = { ',': hasCommas && !hasPoints, '.': !hasCommas && (hasPoints || delimiter !== ';') };

  return (cell) => {
    const text = cell.trim().replace(/^\u2212/, '-');
    if (!WITH_POINT.test(text) && !WITH_COMMA.test(text)) return undefined;
    const number = Number(text.replace(',', '.'));
    if (!AMBIGUOUS.test(text) || isDecimal[text.includes(',') ? ',' : '.']) return number;
    const whole = text.replace(/[.,]/, '');
    return `"${text}" may mean ${whole} or ${number}. Write ${whole}, or give the fraction a fourth digit: ${text}0.`;
  };
}
