// The layers of memory-bank/architecture.md. `pnpm lint` checks them.

/** Forbids each layer under `root` from importing those above it. `layers` is listed from the top. */
function forbidUpwardImports(root, layers) {
  return layers.slice(1).map((layer, index) => ({
    name: `${root}/${layer} imports upwards`,
    severity: 'error',
    from: { path: `^${root}/(${layer})/` },
    to: { path: `^${root}/(${layers.slice(0, index + 1).join('|')})/` },
  }));
}

export default {
  forbidden: [
    { name: 'import cycle', severity: 'error', from: {}, to: { circular: true } },
    {
      name: 'cycle between directories',
      severity: 'error',
      scope: 'folder',
      from: { path: '^(apps/client/src/features|packages/sim/src/rules)/[^/]+$' },
      to: { circular: true },
    },
    ...forbidUpwardImports('packages/sim/src', [
      'scenarios|validation',
      'queries|save',
      'simulation',
      'commands',
      'rules',
      'model',
      'sky',
      'utilities',
    ]),
    ...forbidUpwardImports('apps/client/src', [
      'app',
      'features',
      'game',
      'backup',
      'engine',
      'ui|art',
      'format',
      'utilities',
    ]),
    {
      name: 'the engine or the backup imports the interface kit',
      severity: 'error',
      from: { path: '^apps/client/src/(engine|backup)/' },
      to: { path: '^apps/client/src/(ui|art)/' },
    },
  ],
  options: {
    includeOnly: '^(apps|packages)/[^/]+/src/',
    // Type-only imports count too.
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import'] },
  },
};
