/** The `code` of a system call's or PostgreSQL's error. */
export const codeOf = (error: unknown) => (error as NodeJS.ErrnoException).code;

/** Node reports a host with several addresses as an error with a code and no message. */
export const reasonOf = (error: unknown) => (error as Error).message || codeOf(error);
