services:
  bot:
    build: .
    command: turnkeeper run
    env_file: .env
    environment:
      REDIS_URL: redis://redis:6379/0
      DATA_DIR: /data
    volumes:
      # In the checkout, so that the backups outlive `docker compose down -v` and follow a renamed folder.
      - ./data/backups:/data/backups
    extra_hosts:
      # For a proxy or a Bot API server on the host. On Linux, Docker does not define this name by itself.
      - host.docker.internal:host-gateway
    depends_on:
      redis:
        condition: service_healthy
      backups-folder:
        condition: service_completed_successfully
    init: true
    restart: unless-stopped
    stop_grace_period: 30s

  # Docker makes a missing folder as root. This gives it to the bot's user, who alone may read it.
  backups-folder:
    image: redis:7.4-alpine
    entrypoint: ["sh", "-c", "chown -R 10001:10001 /backups && chmod 700 /backups"]
    volumes:
      - ./data/backups:/backups

  redis:
    image: redis:7.4-alpine
    command: redis-server --appendonly yes --appendfsync always --maxmemory-policy noeviction
    volumes:
      - redis-data:/data
    healthcheck:
      # redis-cli exits with 0 even when the answer is "still loading".
      test: redis-cli ping | grep -q PONG
      interval: 5s
      timeout: 3s
      retries: 24
    restart: unless-stopped

volumes:
  redis-data:
