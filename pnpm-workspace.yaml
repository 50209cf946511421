packages:
  - apps/*
  - packages/*

onlyBuiltDependencies:
  - better-sqlite3
  - esbuild
