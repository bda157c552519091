export const byText = (a, b) => (a < b ? -1 : Number(a > b));
