/** In a build, plugins/split-prose.ts replaces this with the text that it removed from `content`. */
export const prose = {};
