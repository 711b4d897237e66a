# Put POSTGRES_PASSWORD, and any of Hintling's settings, in a .env beside this file. See docs/operations.md.
# For phones at home, add HOST=0.0.0.0 and PUBLIC_URL. Start it with: docker compose up -d
# To restore, stop the service and run this, with a file that the `node` user can read:
#   docker compose run --rm hintling hintling restore /data/backups/FILE --replace
name: hintling

services:
  hintling:
    build: .
    init: true
    restart: unless-stopped
    stop_grace_period: 15s
    env_file:
      - path: .env
        required: false
    environment:
      DATABASE_URL: postgres://hintling@postgres/hintling
      # Kept out of the address, so that it may hold any character.
      PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
      # Where links point. A container cannot work that out for itself.
      PUBLIC_URL: ${PUBLIC_URL:-http://localhost:${PORT:-4870}}
      HINTLING_HOME: /data
      HOST: 0.0.0.0
      PORT: "4870"
    ports:
      - ${HOST:-127.0.0.1}:${PORT:-4870}:4870
    volumes:
      - home:/data
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17-bookworm
    restart: unless-stopped
    environment:
      POSTGRES_USER: hintling
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "hintling"]
      interval: 5s
      retries: 12

volumes:
  home:
  postgres:
