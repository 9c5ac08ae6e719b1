// Importing one of Node's modules reads all its exports, and some of those load more modules: a fifth of the CLI's start.
import type { Plugin } from 'vite';

const PREFIX = '\0light:';

/** Makes a bundle read only the exports that it uses from these modules, such as `node:fs`. */
export function lightBuiltins(names: string[]): Plugin {
  return {
    name: 'light-builtins',
    enforce: 'pre',
    resolveId: (id) => (names.includes(id) ? PREFIX + id : null),
    load(id) {
      if (!id.startsWith(PREFIX)) return null;
      const name = id.slice(PREFIX.length);
      const exported = Object.keys(process.getBuiltinModule(name) ?? {});
      return [
        `const builtin = globalThis.process.getBuiltinModule('${name}');`,
        'const read = (key) => builtin[key];',
        'export default builtin;',
        ...exported.map((key) => `const _${key} = /* @__PURE__ */ read('${key}'); export { _${key} as ${key} };`),
      ].join('\n');
    },
  };
}
