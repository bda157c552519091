# The game in one process, with its PostgreSQL. Put the three secrets that it asks for into `.env`, each the output of
# `openssl rand -hex 24`, then run `docker compose up --build`.

services:
  game:
    build: .
    init: true
    restart: unless-stopped
    stop_grace_period: 30s
    # Any other setting in `.env` reaches the game too.
    env_file: .env
    environment:
      DATABASE_URL: postgresql://guildhall:${POSTGRES_PASSWORD:?set it in .env}@postgres:5432/guildhall
      GUILDHALL_SECRET: ${GUILDHALL_SECRET:?set it in .env, 32 characters or more}
      GUILDHALL_ADMIN_PASSWORD: ${GUILDHALL_ADMIN_PASSWORD:?set it in .env}
    # Reachable from this machine only, until GUILDHALL_PUBLISH names another address, such as 0.0.0.0:3000.
    ports: ['${GUILDHALL_PUBLISH:-127.0.0.1:3000}:3000']
    depends_on:
      postgres: { condition: service_healthy }

  postgres:
    image: postgres:17
    restart: unless-stopped
    shm_size: 256mb
    environment:
      POSTGRES_USER: guildhall
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes: ['postgres:/var/lib/postgresql/data']
    healthcheck:
      # Over TCP, since the image's first start runs a temporary server on the Unix socket alone.
      test: pg_isready --host 127.0.0.1 --username guildhall
      interval: 2s
      retries: 30

volumes:
  postgres:
