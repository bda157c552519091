# The cluster form: one service for each role. Put the three secrets that it asks for into `.env`, each the output of
# `openssl rand -hex 24`, then run `docker compose up --build`. Add `--scale battle-worker=4` for more of a role.

x-role: &role
  build: .
  init: true
  restart: unless-stopped
  stop_grace_period: 30s
  # Any other setting in `.env` reaches every role too. This form needs Compose 2.24.
  env_file: [{ path: .env, required: false }]
  environment:
    DATABASE_URL: postgresql://guildhall:${POSTGRES_PASSWORD:?set it in .env}@postgres:5432/guildhall
    REDIS_URL: redis://redis:6379
    GUILDHALL_SECRET: ${GUILDHALL_SECRET:?set it in .env, 32 characters or more}
    GUILDHALL_ADMIN_PASSWORD: ${GUILDHALL_ADMIN_PASSWORD:?set it in .env}
    GUILDHALL_APPLE: ${GUILDHALL_APPLE:-}
    GUILDHALL_GOOGLE: ${GUILDHALL_GOOGLE:-}
    GUILDHALL_STEAM: ${GUILDHALL_STEAM:-}
    GUILDHALL_OIDC: ${GUILDHALL_OIDC:-}
    GUILDHALL_SMTP_URL: ${GUILDHALL_SMTP_URL:-}
    GUILDHALL_SMTP_FROM: ${GUILDHALL_SMTP_FROM:-}
    GUILDHALL_RESET_URL: ${GUILDHALL_RESET_URL:-}
    GUILDHALL_VERIFY_URL: ${GUILDHALL_VERIFY_URL:-}
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }

services:
  gateway:
    <<: *role
    command: start --role gateway --host 0.0.0.0 --port 3000
    # Reachable from this machine only, until GUILDHALL_PUBLISH names another address, such as 0.0.0.0:3000.
    ports: ['${GUILDHALL_PUBLISH:-127.0.0.1:3000}:3000']

  meta:
    <<: *role
    command: start --role meta --host 0.0.0.0 --port 3000

  battle-worker:
    <<: *role
    command: start --role battle-worker --host 0.0.0.0 --port 3000

  world:
    <<: *role
    command: start --role world --host 0.0.0.0 --port 3000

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

  redis:
    image: redis:7
    restart: unless-stopped
    # Everything in Redis can be rebuilt from PostgreSQL, so it writes nothing to disk.
    command: ['redis-server', '--save', '', '--maxmemory-policy', 'noeviction']
    healthcheck:
      test: redis-cli ping
      interval: 2s
      retries: 30

volumes:
  postgres:
