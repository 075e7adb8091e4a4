// Web Test Runner's one entry. A page for each file would spend most of its time loading the source.
import { executeServerCommand } from '@web/test-runner-commands';

const { files } = await executeServerCommand('test-files');
for (const file of files) await import(`./${file}`);
