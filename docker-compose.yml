x-server: &server
  build:
    context: .
    # BELFRY_IMAGE=chromium adds the browser.
    target: ${BELFRY_IMAGE:-server}
  # Reaps the processes that commands leave behind.
  init: true
  restart: unless-stopped
  # A little longer than the shutdownGrace setting (1h), for which Belfry waits for running jobs.
  stop_grace_period: 1h1m

# A volume, unless BELFRY_MODULES_FOLDER names a folder of the host, such as ./modules.
x-modules: &modules ${BELFRY_MODULES_FOLDER:-modules}:/modules

x-node: &node
  <<: *server
  profiles: [cluster]
  depends_on:
    postgres:
      condition: service_healthy
  environment:
    TZ: ${TZ:-UTC}
    BELFRY_DATABASE_URL: postgres://belfry@postgres:5432/belfry
    PGPASSWORD: ${BELFRY_POSTGRES_PASSWORD:-}
    BELFRY_SECRET_KEY: ${BELFRY_SECRET_KEY:-}
  # The key is required here and not by Compose, which would demand it of the single server too.
  entrypoint:
    - sh
    - -c
    - ': "$${BELFRY_SECRET_KEY:?Set it in .env, as docs/cluster.md shows.}"; exec belfry "$$@"'
    - belfry

services:
  # One server on SQLite: docker compose up
  belfry:
    <<: *server
    ports:
      - "127.0.0.1:4700:4700"
    environment:
      # The zone that a job without one is given.
      TZ: ${TZ:-UTC}
    volumes:
      - data:/data
      - *modules

  # Two nodes on PostgreSQL: docker compose --profile cluster up node-1 node-2
  node-1:
    <<: *node
    command: [serve, --node, node-1]
    ports:
      - "127.0.0.1:4701:4700"
    volumes:
      - node-1:/data
      - *modules

  node-2:
    <<: *node
    command: [serve, --node, node-2]
    ports:
      - "127.0.0.1:4702:4700"
    volumes:
      - node-2:/data
      - *modules

  postgres:
    image: postgres:17
    profiles: [cluster]
    restart: unless-stopped
    environment:
      POSTGRES_USER: belfry
      # The image refuses to create a database with an empty one.
      POSTGRES_PASSWORD: ${BELFRY_POSTGRES_PASSWORD:-}
    healthcheck:
      # Over TCP, since the server that first creates the database listens only on its socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=belfry]
      interval: 2s
      start_period: 1m
    volumes:
      - postgres:/var/lib/postgresql/data

volumes:
  data:
  modules:
  node-1:
  node-2:
  postgres:
