// Before any schema is made, or zod tries `eval`, which the page's security policy reports as a violation.
import { config } from 'zod';

config({ jitless: true });
