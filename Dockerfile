FROM debian:bookworm-slim AS build
WORKDIR /readback
COPY . .
RUN ./dev package

FROM debian:bookworm-slim
RUN --mount=from=build,source=/readback/build,target=/build \
    apt-get update && apt-get install -y --no-install-recommends /build/readback_*.deb && rm -r /var/lib/apt/lists/*
USER readback
WORKDIR /var/lib/readback
VOLUME /var/lib/readback
EXPOSE 8080
ENTRYPOINT ["readback"]
CMD ["--help"]
