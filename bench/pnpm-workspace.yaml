# A workspace of its own, so that installing Belfry never installs the peers.
allowBuilds:
  esbuild: true
  msgpackr-extract: false
