// The floor for a post: a worker that verifies each recording that it is sent.
import { verify } from '../../../dist/esm/verify.js';

export default (json) => verify(json).score;
