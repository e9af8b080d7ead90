packages:
  - apps/*
  - packages/*

# Postern runs on Node 20.19. The next major of pnpm, MikroORM, commander, dependency-cruiser, fast-check
# and Lighthouse needs Node 22, and typescript-eslint needs TypeScript below 6.1.
catalog:
  '@date-fns/tz': ^1.5.0
  '@date-fns/utc': ^2.1.1
  '@eslint/js': ^10.0.0
  '@fastify/cookie': 11.1.6
  '@fastify/formbody': 9.0.2
  '@fastify/multipart': 10.1.10
  '@fastify/session': 11.1.3
  # Later versions depend on content-disposition 3, which needs Node 22.
  '@fastify/static': 10.1.3
  '@fastify/swagger': 9.9.5
  '@fontsource-variable/instrument-sans': ^5.2.0
  '@fontsource-variable/jetbrains-mono': ^5.2.0
  '@fontsource-variable/newsreader': 5.3.1
  '@ip-location-db/geo-whois-asn-country-mmdb': ^2.3.2026061719
  '@jest/test-sequencer': 30.5.2
  '@mikro-orm/core': 6.6.16
  '@mikro-orm/knex': 6.6.16
  '@mikro-orm/migrations': 6.6.16
  '@mikro-orm/postgresql': 6.6.16
  # The next major needs Node 22.
  '@photostructure/sqlite': 1.2.1
  '@radix-ui/react-tabs': ^1.1.0
  '@radix-ui/react-toast': 1.3.6
  '@simplewebauthn/browser': 14.0.0
  '@simplewebauthn/server': 13.3.3
  '@swc/core': 1.16.31
  '@swc/jest': 0.2.39
  '@tanstack/react-query': 5.108.9
  '@testing-library/dom': ^10.4.0
  '@testing-library/jest-dom': 6.9.1
  '@testing-library/react': 16.3.3
  '@trpc/client': 11.25.2
  '@trpc/react-query': 11.25.2
  '@trpc/server': 11.25.2
  '@types/culori': ^4.0.1
  '@types/html-to-text': ^9.0.4
  '@types/markdown-it': ^14.2.0
  '@types/markdown-it-footnote': ^3.0.4
  '@types/node': ^20.19.0
  '@types/qrcode': ^1.5.5
  '@types/range-parser': ^1.2.7
  '@types/react': ^19.2.0
  '@types/react-dom': ^19.2.0
  '@types/subset-font': ^1.4.3
  '@types/turndown': ^5.0.6
  '@vanilla-extract/css': 1.21.3
  '@vanilla-extract/jest-transform': 1.1.22
  '@vanilla-extract/vite-plugin': 5.2.6
  '@vitejs/plugin-react': 6.4.0
  age-encryption: 0.3.1
  axe-core: 4.14.1
  bowser: ^2.15.1
  chrome-launcher: ^1.2.0
  commander: 14.0.3
  csv-parse: ^6.1.0
  csv-stringify: 6.9.0
  culori: ^4.0.2
  date-fns: ^4.4.0
  dependency-cruiser: 17.3.9
  devicon: 2.17.0
  dotenv: 18.0.10
  esbuild: 0.28.2
  eslint: 10.17.0
  eslint-plugin-react-hooks: 7.1.1
  fast-check: ^4.3.0
  fastify: 5.12.10
  fastify-type-provider-zod: 7.0.0
  globals: ^16.0.0
  highlight.js: ^11.12.0
  html-to-text: 10.0.1
  imapflow: 2.10.2
  ipaddr.js: 2.5.0
  isbot: 5.2.5
  jest: 30.5.2
  jest-environment-jsdom: 30.5.2
  knip: 6.56.0
  lighthouse: 12.8.2
  lru-cache: ^11.2.0
  lucide-react: 1.95.0
  mailparser: ^3.15.2
  markdown-it: ^15.0.3
  markdown-it-footnote: ^4.0.0
  mmdb-lib: ^3.0.3
  nodemailer: ^10.6.7
  parse5: ^8.1.1
  pino: ^10.0.0
  playwright-core: 1.66.1
  prettier: 3.10.3
  qrcode: 1.5.4
  range-parser: ^1.2.1
  react: 19.3.1
  react-dom: 19.3.1
  react-is: 19.3.1
  react-router-dom: 7.18.8
  recharts: ^3.11.3
  satori: ^0.64.3
  saxes: ^6.0.0
  sharp: ^0.35.6
  smol-toml: ^1.9.1
  smtp-server: ^3.21.7
  sqlstring-sqlite: 0.1.1
  standardwebhooks: ^1.4.2
  subset-font: 2.9.0
  turndown: ^7.2.5
  typescript: 6.0.3
  typescript-eslint: 8.77.0
  vite: 8.4.5
  yaml: ^2.9.1
  zod: 4.6.7

# Without this, an install that has no terminal aborts when node_modules must be rebuilt.
confirmModulesPurge: false

# These ship their binaries as ordinary packages, so no dependency runs a script at install.
ignoredBuiltDependencies:
  - '@parcel/watcher'
  - '@photostructure/sqlite'
  - '@swc/core'
  - esbuild
  - unrs-resolver
updateNotifier: false
