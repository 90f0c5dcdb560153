// The strictest rules of typescript-eslint, and a ban on turning text into markup.
import js from '@eslint/js';
import tseslint from 'typescript-eslint';

const markupSinks = ['innerHTML', 'outerHTML', 'insertAdjacentHTML'];

export default tseslint.config(
  { ignores: ['dist', 'bridge', 'eslint.config.js'] },
  js.configs.recommended,
  tseslint.configs.strictTypeChecked,
  tseslint.configs.stylisticTypeChecked,
  {
    languageOptions: {
      parserOptions: {
        project: ['tsconfig.json', 'tests/tsconfig.json'],
        tsconfigRootDir: new URL('.', import.meta.url).pathname,
      },
    },
    rules: {
      eqeqeq: 'error',
      'no-restricted-properties': [
        'error',
        ...markupSinks.map((property) => ({ property, message: "Users' text stays text." })),
      ],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-floating-promises': [
        'error',
        { allowForKnownSafeCalls: [{ from: 'package', package: 'node:test', name: 'test' }] },
      ],
    },
  },
);
