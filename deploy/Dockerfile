# One image with every program. From the project's root:
#   docker build --file deploy/Dockerfile --tag railhead:local .
FROM debian:12-slim AS build
WORKDIR /source
COPY . .
RUN --mount=type=cache,target=/root/.cache/ccache ./dev package

FROM debian:12-slim
# The account comes first, so that it has the number that the manifests name. The key that the
# package makes must go, or all who have the image would share it.
RUN --mount=type=bind,from=build,source=/source/build/packages,target=/packages \
    groupadd --gid 10001 railhead \
 && useradd --uid 10001 --gid 10001 --no-create-home --shell /usr/sbin/nologin railhead \
 && apt-get update \
 && apt-get install --yes --no-install-recommends /packages/railhead_*.deb curl \
 && rm -rf /var/lib/apt/lists/* /etc/railhead/service-key \
 && install -d --owner railhead --group railhead /run/railhead
COPY deploy/container-addresses /etc/railhead/addresses
ENV RAILHEAD_SERVICE_KEY_FILE=/run/railhead/service-key
USER 10001:10001
CMD ["railhead", "--help"]
