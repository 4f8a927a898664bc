# Put BOT_TOKEN and DOMAIN in .env beside this file, then: docker compose up --detach --build --wait
name: stolyk

x-service: &service
  restart: unless-stopped
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: local # rotates

x-bot: &bot
  <<: *service
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  env_file:
    - path: .env
      required: false
  environment:
    BOT_TOKEN: ${BOT_TOKEN:?put the token from @BotFather in deploy/.env}
    WEBHOOK_URL: https://${DOMAIN:?put the domain of this server in deploy/.env}/telegram
    APP_URL: ${APP_URL-https://${DOMAIN}/app} # an empty APP_URL in .env turns it off
    REDIS_URL: redis://redis:6379/0
    HOST: 0.0.0.0
    PORT: 8080
    METRICS_PORT: 9090
  depends_on:
    redis:
      condition: service_healthy
  networks: [default, store]
  init: true
  read_only: true
  cap_drop: [ALL]
  stop_grace_period: 30s

services:
  caddy:
    <<: *service
    image: caddy:2-alpine
    environment:
      DOMAIN: ${DOMAIN}
    ports: ["80:80", "443:443"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

  # Two services, not `replicas: 2`, so that they can be replaced one at a time.
  bot-1: *bot
  bot-2: *bot

  redis:
    <<: *service
    image: redis:7-alpine
    # No password: only the bots share its network, and it publishes no port.
    command: [redis-server, /etc/redis/redis.conf, --protected-mode, "no"]
    networks: [store]
    volumes:
      - ./redis.conf:/etc/redis/redis.conf:ro
      - ./restore.sh:/restore.sh:ro
      - games:/data
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 5s
      start_period: 1m

networks:
  store:
    internal: true

volumes:
  certificates:
  games:
