/** Something in the file that has no counterpart in a pack. The message says why. */
export class Unconvertible extends Error {}
