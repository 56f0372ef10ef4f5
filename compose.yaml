# Many processes behind TLS. docs/hosting.md says what to put in .env.

x-atlantis: &atlantis
  build: .
  restart: unless-stopped
  volumes: [data:/data]
  environment:
    ATLANTIS_URL: https://${DOMAIN:?Set DOMAIN in .env}
    ATLANTIS_HSTS_PRELOAD: ${ATLANTIS_HSTS_PRELOAD:-0}
    ATLANTIS_METRICS_TOKEN: ${ATLANTIS_METRICS_TOKEN:-}
    ATLANTIS_MAIL_FROM: ${ATLANTIS_MAIL_FROM:-atlantis@${DOMAIN}}
    EMAIL_URL: ${EMAIL_URL:-}
    DATABASE_URL: postgres://atlantis:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}@postgres/atlantis
    REDIS_URL: redis://redis:6379/0

services:
  web:
    <<: *atlantis
    command: [serve, --host, 0.0.0.0, --no-worker]
    deploy: {replicas: 2}
    depends_on:
      postgres: {condition: service_healthy}
      redis: {condition: service_started}

  worker:
    <<: *atlantis
    command: [worker]
    healthcheck: {disable: true}
    depends_on:
      web: {condition: service_healthy}

  postgres:
    image: postgres:17
    restart: unless-stopped
    volumes: [postgres:/var/lib/postgresql/data]
    environment:
      POSTGRES_USER: atlantis
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=atlantis]
      interval: 5s

  redis:
    image: redis:8
    restart: unless-stopped
    command: [redis-server, --save, ""]

  proxy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    volumes: [certificates:/data]
    configs: [{source: caddy, target: /etc/caddy/Caddyfile}]

configs:
  caddy:
    content: |
      ${DOMAIN} {
        reverse_proxy {
          dynamic a web 8000 {
            versions ipv4
          }
          lb_try_duration 5s
        }
      }

networks:
  # Without IPv6 here, Docker relays IPv6 visitors itself, and they all get its address.
  default: {enable_ipv6: true}

volumes:
  certificates:
  data:
  postgres:
