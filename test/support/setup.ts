import fc from 'fast-check';

// Every property test is repeatable. Set SEED to try others.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 2012) });
