# scripts/check-docker.mjs replays these steps with no engine. Keep each instruction to what it understands.

FROM node:24-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . .
RUN node scripts/prepare.mjs && npm prune --omit=dev --ignore-scripts --no-audit --no-fund
# Copied below, to give the volume its owner.
WORKDIR /data

FROM node:24-bookworm-slim
WORKDIR /app
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY package.json LICENSE ./
COPY migrations migrations
COPY locales locales
COPY assets assets
COPY evals evals
RUN mkdir bin && ln -s ../dist/cli/main.js bin/hintling
COPY --from=build --chown=node:node /data /data
ENV NODE_ENV=production HINTLING_HOME=/data HOST=0.0.0.0 PORT=4870 PATH=/app/bin:$PATH
USER node
VOLUME /data
EXPOSE 4870
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
CMD ["hintling", "start"]
