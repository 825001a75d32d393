// Node's `assert`, for the suite in a web worker.
import assert from 'assert/';

export default assert.strict;
