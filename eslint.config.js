import { fileURLToPath } from 'node:url';
import css from '@eslint/css';
import js from '@eslint/js';
import hooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import typescript from 'typescript-eslint';
import scripts from './clients/web/lint/scripts.js';
import styles from './clients/web/lint/styles.js';

const root = fileURLToPath(new URL('.', import.meta.url));
const browsers = { rules: { scripts, styles } };

export default typescript.config(
  { ignores: ['build/', '**/dist/', '**/messages.d.ts'] },
  {
    files: ['**/*.{js,mjs,ts,tsx}'],
    extends: [js.configs.recommended],
    rules: { eqeqeq: 'error', 'prefer-const': 'error', 'no-var': 'error' },
  },
  {
    files: ['**/*.{js,mjs}'],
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
    files: ['clients/{js,web}/src/**/*.{ts,tsx}'],
    plugins: { browsers },
    rules: { 'browsers/scripts': 'error' },
  },
  {
    files: ['clients/web/src/**/*.css'],
    plugins: { browsers, css },
    language: 'css/css',
    rules: { 'browsers/styles': 'error' },
  },
  {
    files: ['clients/web/src/**/*.{ts,tsx}'],
    extends: [hooks.configs['recommended-latest']],
  },
  {
    // Some of these functions run in the page.
    files: ['tests/e2e/web/**/*.js', 'tests/bench/server/page.js'],
    languageOptions: { globals: globals.browser },
  },
);
