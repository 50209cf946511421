FROM node:26-bookworm-slim AS build
WORKDIR /src
COPY . .
RUN npm run build
# Only the libraries that the server needs, at the versions of the lockfile.
RUN rm -rf node_modules \
 && npx --yes "$(node -p 'require("./package.json").packageManager')" install --prod --frozen-lockfile --filter belfry

# Debian, because commands run in bash. The rest is what jobs most often call.
FROM node:26-bookworm-slim AS server
RUN apt-get update \
 && apt-get install --yes --no-install-recommends ca-certificates curl tzdata \
 && rm -rf /var/lib/apt/lists/* \
 && install --directory --owner node --group node --mode 700 /data /modules
COPY --from=build /src/package.json /opt/belfry/
COPY --from=build /src/node_modules /opt/belfry/node_modules
COPY --from=build /src/dist /opt/belfry/dist
ENV PATH=/opt/belfry/dist/bin:$PATH BELFRY_DATA=/data BELFRY_MODULES=/modules BELFRY_HOST=0.0.0.0 BELFRY_PORT=4700
USER node
WORKDIR /home/node
VOLUME /data /modules
EXPOSE 4700
HEALTHCHECK --start-period=30s \
  CMD ["sh", "-c", "curl --fail --silent --show-error --noproxy '*' http://127.0.0.1:$BELFRY_PORT/api/health"]
ENTRYPOINT ["belfry"]
CMD ["serve"]

# For modules that open pages: docker build --target chromium
FROM server AS chromium
USER root
RUN apt-get update \
 && apt-get install --yes --no-install-recommends chromium fonts-liberation \
 && rm -rf /var/lib/apt/lists/*
USER node

# The last stage is what a build without --target makes.
FROM server
