/**
 * Makes Postern behave as if the user had started it directly. npm runs a script from the package's root, but
 * `.env` and `./data` belong to the folder where the user typed the command. Postern's hints must also show the
 * command in its npm form.
 * @returns {void}
 */
export function adaptToNpmRun() {
  process.chdir(process.env.INIT_CWD ?? process.cwd());
  process.env.POSTERN_COMMAND = 'npm run -s cli --';
}
