import type { HtmlTagDescriptor, Plugin, Rolldown } from 'vite';

function createLinkTag(fileName: string): HtmlTagDescriptor {
  const kind = fileName.endsWith('.css')
    ? { rel: 'preload', as: 'style' }
    : { rel: 'modulepreload' };
  const attrs = { ...kind, crossorigin: true, href: `./${fileName}` };
  return { tag: 'link', attrs, injectTo: 'head' };
}

/** Has index.html request the game chunk, its imports and their CSS in parallel with the entry. */
export function preloadGame(): Plugin {
  return {
    name: 'preload-game',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      handler(html, { bundle = {} }) {
        const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
        const game = chunks.find(({ name }) => name === 'game');
        if (!game) throw new Error('The bundle has no chunk named "game"');
        const required = new Set<Rolldown.OutputChunk>([game]);
        for (const { imports } of required)
          for (const chunk of chunks) if (imports.includes(chunk.fileName)) required.add(chunk);
        return [...required]
          .flatMap(({ fileName, viteMetadata }) => [fileName, ...(viteMetadata?.importedCss ?? [])])
          .filter((fileName) => !html.includes(fileName))
          .map(createLinkTag);
      },
    },
  };
}
