# From the repository's root: docker build -f deploy/Dockerfile -t ludus .

FROM debian:12-slim AS build
WORKDIR /src
COPY . .
RUN ./dev package

FROM debian:12-slim
# The user has a fixed id, so that a volume outlives the image.
RUN --mount=from=build,source=/src/build/package,target=/package \
    groupadd --gid 8753 ludus && \
    useradd --uid 8753 --gid ludus --home-dir /var/lib/ludus --shell /usr/sbin/nologin ludus && \
    apt-get update && \
    apt-get install -y --no-install-recommends /package/ludus_*.deb && \
    rm -rf /var/lib/apt/lists/*
USER 8753:8753
ENV LUDUS_CONFIG=/etc/ludus/ludus.toml
ENV LUDUS_LISTEN=0.0.0.0:8753
VOLUME /var/lib/ludus
EXPOSE 8753
HEALTHCHECK --interval=30s --timeout=5s CMD ["ludus-server", "admin", "health"]
ENTRYPOINT ["ludus-server"]
