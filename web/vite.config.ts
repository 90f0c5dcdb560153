// Bundles the page, and folds it with the compiled core into one file, build/web/sixfold.html.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { deflateSync } from 'node:zlib';
import { defineConfig, type Plugin } from 'vite';

const pathTo = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));
const hashOf = (text: string) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

// Only the page's own script and style may run, and nothing may be fetched.
function securityPolicy(script: string, style: string): string {
  return [
    "default-src 'none'",
    `script-src ${hashOf(script)} 'wasm-unsafe-eval'`,
    `style-src ${hashOf(style)}`,
    'worker-src blob:',
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

function singleFile(): Plugin {
  return {
    name: 'single-file',
    enforce: 'post',
    generateBundle(_, bundle) {
      let script = '';
      let style = '';
      for (const [name, part] of Object.entries(bundle)) {
        if (part.type === 'chunk') script += part.code;
        else style += Buffer.from(part.source).toString();
        Reflect.deleteProperty(bundle, name);
      }
      if (/<\/script|<!--/i.test(script)) this.error('The script cannot stand inside HTML.');
      const core = deflateSync(readFileSync(pathTo('../build/web/core.wasm')), { level: 9 });
      const icon = readFileSync(pathTo('src/logo.svg')).toString('base64');
      const logo = `data:image/svg+xml;base64,${icon}`;
      const parts: Record<string, string> = {
        head: `<meta http-equiv="Content-Security-Policy" content="${securityPolicy(script, style)}" />
          <link rel="icon" href="${logo}" /><style>${style}</style>`,
        logo: `<img src="${logo}" alt="" />`,
        scripts: `<!-- The script contains fflate.\n${readFileSync(pathTo('node_modules/fflate/LICENSE'), 'utf8')} -->
          <script type="text/plain" id="core">${core.toString('base64')}</script>
          <script>${script}</script>`,
      };
      const source = readFileSync(pathTo('src/page.html'), 'utf8').replace(
        /<!-- build:(\w+) -->/g,
        (_, name: string) => parts[name] ?? this.error(`The page has no part called ${name}.`),
      );
      this.emitFile({ type: 'asset', fileName: 'sixfold.html', source });
    },
  };
}

export default defineConfig({
  plugins: [singleFile()],
  resolve: { alias: { 'emscripten-loader': pathTo('../build/web/core.js') } },
  build: {
    target: 'es2022',
    outDir: '../build/web',
    emptyOutDir: false,
    cssCodeSplit: false,
    reportCompressedSize: false,
    rollupOptions: { input: 'src/main.ts', output: { format: 'iife' } },
  },
});
