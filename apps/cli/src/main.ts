import { runCommand } from './program.js';

// A command that was broken off may have left a connection open, which would keep the process alive.
if (!(await runCommand(process.argv.slice(2)))) process.exit();
