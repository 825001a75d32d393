/** The `run` that VS Code calls. VS Code takes an empty suite for a success, so mocha's own count decides. */
export const runner = (loadTests) => async () => {
  const { default: Mocha } = await import('mocha');
  const mocha = new Mocha({ ui: 'bdd', reporter: 'spec', timeout: 180_000, color: false });
  mocha.suite.emit('pre-require', globalThis, 'suite', mocha);
  await loadTests();
  const { passes, failures } = await new Promise((done) => {
    const running = mocha.run(() => done(running.stats));
  });
  console.log(`${typeof importScripts === 'function' ? 'web' : 'node'} host: ${passes} passed, ${failures} failed`);
  if (failures > 0 || passes === 0) throw new Error('The editor suite failed.');
};
