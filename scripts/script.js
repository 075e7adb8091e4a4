// Prints the classic script for one entry. The WordPress plugin's readme offers it as the way to rebuild one.
import { classicScript } from './bundle.js';

process.stdout.write(await classicScript(process.argv[2]));
