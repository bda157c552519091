FROM node:22-trixie-slim AS build
WORKDIR /app
COPY . .
# Prisma's client names its CLI as an optional peer, so `--omit=dev` alone would keep the CLI, and React with it.
RUN npm run build && npm pkg delete devDependencies && npm prune --omit=dev --omit=peer --ignore-scripts

# The image holds no PostgreSQL server: give it DATABASE_URL.
FROM node:22-trixie-slim
# For `guildhall backup` and `restore`. These programs must be no older than the server in docker-compose.yml.
RUN apt-get update && apt-get install --yes --no-install-recommends postgresql-client-17 && rm -rf /var/lib/apt/lists/*
ENV NODE_ENV=production
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/apps apps
COPY --from=build /app/libs libs
COPY --from=build /app/plugins plugins
COPY --from=build /app/content content
COPY --from=build /app/prisma prisma
COPY --from=build /app/template template
COPY --from=build /app/sdks/csharp sdks/csharp
RUN ln -s /app/apps/cli/bin/guildhall.js /usr/local/bin/guildhall && install -d -o node -g node -m 700 /data
USER node
WORKDIR /data
EXPOSE 3000
HEALTHCHECK --interval=5s --start-period=30s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:3000/readyz').then((reply) => process.exit(reply.ok ? 0 : 1))"]
ENTRYPOINT ["guildhall"]
CMD ["start", "--host", "0.0.0.0", "--port", "3000"]
