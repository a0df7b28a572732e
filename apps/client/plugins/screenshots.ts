const phone = { width: 390, height: 844 };

/** What `pnpm screenshots` takes, at twice these sizes, and the install prompt shows. */
export const screenshots = {
  bridge: {
    src: 'screenshots/bridge.jpg',
    label: 'Your lines on a live map of the solar system',
    ...phone,
  },
  lines: { src: 'screenshots/lines.jpg', label: 'Drawing a loop of charters', ...phone },
  contracts: { src: 'screenshots/contracts.jpg', label: 'Loading contracts into a hold', ...phone },
  ports: { src: 'screenshots/ports.jpg', label: 'Ports that grow with your projects', ...phone },
  away: { src: 'screenshots/away.jpg', label: 'What your pilots earned overnight', ...phone },
  desktop: {
    src: 'screenshots/desktop.jpg',
    label: 'The Bridge on a wide screen',
    width: 1280,
    height: 800,
  },
};

export const manifestScreenshots = Object.values(screenshots).map(
  ({ src, label, width, height }) => ({
    src,
    label,
    type: 'image/jpeg',
    sizes: `${width * 2}x${height * 2}`,
    form_factor: width > height ? ('wide' as const) : ('narrow' as const),
  }),
);
