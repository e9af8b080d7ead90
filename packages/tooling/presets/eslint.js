import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { patternRules } from './pattern-rules.js';

const tests = ['**/*.test.{ts,tsx}', '**/src/testing/**', 'apps/e2e/**'];

export default defineConfig(
  globalIgnores(['**/dist/', '**/.generated/', '**/.turbo/']),
  js.configs.recommended,
  { rules: { 'no-eval': 'error', 'no-new-func': 'error' } },
  patternRules(tests),
  { files: ['**/*.js'], languageOptions: { globals: globals.node } },
  { files: ['**/*.{ts,tsx}'], extends: [typescript.configs.strict] },
  { files: ['apps/web/**/*.{ts,tsx}'], extends: [reactHooks.configs.flat.recommended] },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: tests,
    extends: [typescript.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: process.cwd() } },
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
      eqeqeq: 'error',
    },
  },
  {
    files: ['apps/{api,web}/src/**', 'packages/*/src/**'],
    ignores: [...tests, 'apps/api/src/platform/environment.ts'],
    rules: {
      'no-restricted-imports': [
        'error',
        { name: 'date-fns', message: 'The whole library takes 10 MB of memory. Import date-fns/NAME.' },
      ],
      'no-restricted-properties': [
        'error',
        { object: 'process', property: 'env', message: 'Settings are read in one place: environment.ts.' },
      ],
      'no-restricted-syntax': [
        'error',
        {
          selector: ':matches(ExportAllDeclaration, ExportNamedDeclaration[source])',
          message: 'A re-export hides where a name comes from, and so slips past the rules on imports.',
        },
        {
          selector: "AssignmentPattern > Identifier.right[name='system']",
          message: 'A caller that forgets the actor must not act as the system, which may do everything.',
        },
        {
          selector: 'JSXAttribute[name.name=/^(style|dangerouslySetInnerHTML)$/]',
          message: 'The content security policy blocks style attributes, and text must stay text.',
        },
      ],
    },
  },
);
