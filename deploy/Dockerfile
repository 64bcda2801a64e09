# From the repository's root: docker build --file deploy/Dockerfile --tag sticks-and-beans .

FROM node:24-trixie-slim AS node

FROM rust:1.95-trixie AS build
COPY --from=node /usr/local/ /usr/local/
WORKDIR /source
COPY . .
RUN cargo xtask install --root /out && strip /out/bin/* && mkdir /out/data

FROM gcr.io/distroless/cc-debian13:nonroot
COPY --from=build /out/bin/sticks-and-beans-server /usr/local/bin/
COPY --from=build --chown=65532:65532 /out/data /data
USER 65532:65532
WORKDIR /data
# Not VOLUME, which some hosts forbid, and which a deploy may replace with an empty one.
ENV HOST=0.0.0.0 PORT=8080 REQUIRE_VOLUME=true
EXPOSE 8080
HEALTHCHECK --timeout=20s CMD ["sticks-and-beans-server", "alive"]
ENTRYPOINT ["sticks-and-beans-server"]
