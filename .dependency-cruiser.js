const forbid = (name, from, to) => ({ name, severity: 'error', from: { path: from }, to });

/** Imports run one way: lsp and cli → service → formats → core. */
export default {
  forbidden: [
    {
      name: 'no-cycles',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    },
    forbid('core-stands-alone', '^server/src/core', { path: '^server/(?!src/core)|vscode' }),
    forbid('formats-know-only-core', '^server/src/formats', { path: '^server/(?!src/(core|formats))|vscode' }),
    forbid('service-knows-no-shell', '^server/src/service', { path: '^server/(src/(lsp|cli|node)|training)' }),
    forbid('runs-in-a-browser', '^server/src/(core|formats|service)', { dependencyTypes: ['core'] }),
    forbid('ships-only-declared-dependencies', '^(client|server/src)', {
      dependencyTypes: ['npm-dev', 'npm-no-pkg'],
      pathNot: '@types/',
    }),
    // Typing must not wait for the server, so the client also knows how a worksheet is laid out.
    forbid('client-knows-only-the-protocol', '^client', {
      path: '^server/(?!src/(protocol|core/(text/|exercise/(form|tiles)|hebrew/keyboard)))',
    }),
  ],
  options: { doNotFollow: { path: 'node_modules' }, tsPreCompilationDeps: true },
};
