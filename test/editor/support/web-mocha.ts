// Mocha's browser build, for the suite in a web worker.
import '../../../node_modules/mocha/mocha.js';

export default globalThis.Mocha;
