// Run ahead of the suite, so that its tests do not stand idle while apt works.
import { installPostgres } from './postgres.js';

installPostgres();
