# A workspace of its own, so that installing Belfry never installs the peers.
onlyBuiltDependencies:
  - esbuild

ignoredBuiltDependencies:
  - msgpackr-extract
