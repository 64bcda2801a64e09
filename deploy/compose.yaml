# The server behind Caddy, which gets the certificate. See docs/going-online.md.
name: sticks-and-beans

services:
  rooms:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    environment:
      TRUST_PROXY: "true"
      ALLOWED_ORIGINS: ${ALLOWED_ORIGINS:-}
      DATABASE_URL: ${DATABASE_URL:-sqlite:sticks-and-beans.sqlite}
    volumes:
      - rooms:/data
    read_only: true
    tmpfs: /tmp
    cap_drop: [ALL]
    restart: unless-stopped

  caddy:
    image: caddy:2-alpine
    environment:
      DOMAIN: ${DOMAIN:?set DOMAIN in deploy/.env, as in DOMAIN=games.example.org}
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on: [rooms]
    restart: unless-stopped

# Without IPv6 here, Docker relays such visitors from its own address, and they share its limits.
networks:
  default:
    enable_ipv6: true

volumes:
  rooms:
  certificates:
