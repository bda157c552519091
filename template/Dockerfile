FROM node:22-trixie-slim AS build
# For packages that come from a git URL.
RUN apt-get update && apt-get install --yes --no-install-recommends git ca-certificates
WORKDIR /app
COPY . .
RUN npm ci --omit=dev

# The image holds no PostgreSQL server: give it DATABASE_URL, GUILDHALL_SECRET and GUILDHALL_ADMIN_PASSWORD.
FROM node:22-trixie-slim
# For `guildhall backup` and `restore`. These programs must be no older than the server in docker-compose.yml.
RUN apt-get update && apt-get install --yes --no-install-recommends postgresql-client-17 && rm -rf /var/lib/apt/lists/*
ENV NODE_ENV=production PATH=/app/node_modules/.bin:$PATH
WORKDIR /app
COPY --from=build /app .
USER node
EXPOSE 3000
HEALTHCHECK --interval=5s --start-period=30s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:3000/readyz').then((reply) => process.exit(reply.ok ? 0 : 1))"]
ENTRYPOINT ["guildhall"]
CMD ["start", "--host", "0.0.0.0", "--port", "3000"]
