# Dicehop with PostgreSQL and Redis.
#
#   DICEHOP_URL=http://192.168.1.20:8000 DICEHOP_TIME_ZONE=Europe/London docker compose up -d
#   docker compose logs dicehop    # shows the link that makes you the admin
#
# The variables can also be kept in a file named .env, beside this one.

name: dicehop

services:
  dicehop:
    build: .
    command: ["serve", "--workers", "${SERVE_WORKERS:-2}"]
    environment:
      DATABASE_URL: postgres://dicehop@postgres:5432/dicehop
      # Kept out of the address, where its punctuation would need escaping.
      PGPASSWORD: &database-password ${POSTGRES_PASSWORD:-dicehop}
      REDIS_URL: redis://redis:6379
      # A name with no value is passed on as you set it.
      DICEHOP_URL:
      DICEHOP_TIME_ZONE:
      DICEHOP_LANGUAGE:
      DICEHOP_TRUSTED_PROXIES:
      DICEHOP_SECRET_KEY:
      DICEHOP_SIGNUP:
      DICEHOP_RATE_LIMITS:
      DICEHOP_EMAIL_FROM:
      DICEHOP_METRICS_TOKEN:
      EMAIL_URL:
    ports:
      # Behind a proxy on this machine, set SERVE_PORT=127.0.0.1:8000.
      - "${SERVE_PORT:-8000}:8000"
    networks: [default, storage]
    volumes:
      # Holds the secret key, without which every guest loses their games.
      - data:/data
    depends_on:
      postgres: { condition: service_healthy }
      redis: { condition: service_healthy }
    # The health check is the image's own.
    restart: unless-stopped
    # The server drains for up to 10 seconds, which is all that Docker would allow it.
    stop_grace_period: 20s
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

  postgres:
    image: postgres:17-alpine
    environment:
      POSTGRES_USER: dicehop
      # Read on the first start only. No other machine can reach the database, so the default
      # will do unless people whom you do not trust can log in to this one.
      POSTGRES_PASSWORD: *database-password
    networks: [storage]
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the temporary server of the first start answers on the Unix socket.
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "dicehop"]
      interval: 5s
      timeout: 3s
      start_period: 60s
    restart: unless-stopped

  redis:
    image: redis:7-alpine
    # It only carries events between the workers, so it has nothing to keep.
    command: ["redis-server", "--save", ""]
    tmpfs: [/data]
    networks: [storage]
    healthcheck:
      test: ["CMD", "redis-cli", "ping"]
      interval: 5s
      timeout: 3s
    restart: unless-stopped

networks:
  storage:
    internal: true

volumes:
  data:
  database:
