services:
  belfry:
    build: .
    # Reaps the processes that commands leave behind.
    init: true
    restart: unless-stopped
    # A little longer than the shutdownGrace setting (1h), for which Belfry waits for running jobs.
    stop_grace_period: 1h1m
    ports:
      - "127.0.0.1:4700:4700"
    environment:
      # The zone that a job without one is given.
      TZ: ${TZ:-UTC}
    volumes:
      - data:/data

volumes:
  data:
