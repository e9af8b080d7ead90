/**
 * npm runs a script from the package's root. Postern reads `.env` and `./data` from where the command
 * was typed, and its hints name the command the way this user starts it.
 * @returns {void}
 */
export function asTyped() {
  process.chdir(process.env.INIT_CWD ?? process.cwd());
  process.env.POSTERN_COMMAND = 'npm run -s cli --';
}
