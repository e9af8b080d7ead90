// These rules refuse a regular expression whose time can grow faster than the length of its text.
import { Linter } from 'eslint';
import regexp from 'eslint-plugin-regexp';

/** @type {Linter.Config} */
const backtracking = {
  plugins: { regexp },
  rules: {
    'regexp/no-super-linear-backtracking': ['error', { report: 'potential' }],
    'regexp/no-super-linear-move': ['error', { report: 'potential' }],
  },
};

/** This stands for a part of a pattern that is known only at run time. Such a part must be plain text. */
const unknownPart = 'word';

/**
 * @param {import('eslint').Rule.RuleContext} context
 * @param {import('eslint').Rule.Node | import('eslint').JSSyntaxElement | undefined} given
 * @returns {string} the source of the pattern, as far as the file shows it
 */
function readSource(context, given) {
  const node = /** @type {import('eslint').Rule.Node | undefined} */ (given);
  if (node?.type === 'Literal') return 'regex' in node ? node.regex.pattern : String(node.value);
  if (node?.type === 'TemplateLiteral')
    return node.quasis
      .map(({ value, tail }, at) => value.cooked + (tail ? '' : readSource(context, node.expressions[at])))
      .join('');
  if (node?.type === 'BinaryExpression')
    return readSource(context, node.left) + readSource(context, node.right);
  if (node?.type === 'MemberExpression' && context.sourceCode.getText(node.property) === 'source')
    return readSource(context, node.object);
  if (node?.type !== 'Identifier') return unknownPart;
  const reference = context.sourceCode
    .getScope(node)
    .references.find(({ identifier }) => identifier === node);
  const declaration = reference?.resolved?.defs[0]?.node;
  const isConstant = declaration?.type === 'VariableDeclarator' && declaration.id.type === 'Identifier';
  return isConstant ? readSource(context, declaration.init ?? undefined) : unknownPart;
}

/**
 * The plugin skips a pattern that is built at run time, so this rule gives it one with the gaps filled in.
 * @type {import('eslint').Rule.RuleModule}
 */
const builtPatterns = {
  create: (context) => ({
    /** @param {import('eslint').Rule.Node & { type: 'NewExpression' }} node */
    ':matches(NewExpression, CallExpression)[callee.name="RegExp"]'(node) {
      const [source, flags] = node.arguments.map((argument) => readSource(context, argument));
      const code = `RegExp(${JSON.stringify(source)}, '${flags === unknownPart ? '' : (flags ?? '')}').test('')`;
      for (const { message } of new Linter().verify(code, backtracking)) context.report({ node, message });
    },
  }),
};

/**
 * The plugin misses a search such as `<!--.*?-->`, which reads to the end of the text once for each opening.
 * @type {import('eslint').Rule.RuleModule}
 */
const endlessSearch = {
  create: (context) => ({
    Literal(node) {
      if (!('regex' in node)) return;
      const { pattern, flags } = node.regex;
      const isTriedOnce = flags.includes('y') || (pattern.startsWith('^') && !flags.includes('m'));
      if (isTriedOnce || !/(?:\[\^\]|\[\\s\\S\]|(?<!\\)\.)[*+]\?(?!\)?\(\?:[^()]{1,200}\|\$\))/.test(pattern))
        return;
      const message =
        'This lazy search takes quadratic time if its ending is missing. End it with (?:ending|$), or stop it at the next opening.';
      context.report({ node, message });
    },
  }),
};

/**
 * @param {string[]} tests the tests, whose searches read only the product's own output
 * @returns {Linter.Config[]}
 */
export function patternRules(tests) {
  const patterns = { rules: { 'built-patterns': builtPatterns, 'endless-search': endlessSearch } };
  return [
    backtracking,
    { plugins: { patterns }, rules: { 'patterns/built-patterns': 'error' } },
    { ignores: tests, rules: { 'patterns/endless-search': 'error' } },
  ];
}
