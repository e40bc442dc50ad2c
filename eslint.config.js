import { fileURLToPath } from 'node:url';
import js from '@eslint/js';
import hooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import typescript from 'typescript-eslint';

const root = fileURLToPath(new URL('.', import.meta.url));

export default typescript.config(
  { ignores: ['build/', '**/dist/'] },
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'prefer-const': 'error', 'no-var': 'error' } },
  {
    files: ['**/*.js'],
    extends: [typescript.configs.recommended],
    languageOptions: { globals: globals.node },
  },
  {
    files: ['**/*.ts', '**/*.tsx'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: {
      parserOptions: { projectService: true, tsconfigRootDir: root },
    },
  },
  {
    files: ['clients/web/src/**/*.{ts,tsx}'],
    extends: [hooks.configs['recommended-latest']],
  },
  {
    // Some of these functions run in the page.
    files: ['tests/e2e/web/**/*.js'],
    languageOptions: { globals: globals.browser },
  },
);
