# Put SECRET_KEY and POSTGRES_PASSWORD in .env, with any other settings. See docs/hosting.md.
services:
  minutehand:
    build: .
    restart: unless-stopped
    init: true
    ports:
      - 127.0.0.1:3000:3000
    env_file:
      - path: .env
        required: false
    environment:
      HOST: 0.0.0.0
      PORT: 3000
      SECRET_KEY: ${SECRET_KEY:?make one with "openssl rand -hex 32"}
      DATABASE_URL: postgres://minutehand@postgres/minutehand
      # Apart from the URL, where some characters would need escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:?make one with "openssl rand -hex 32"}
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: minutehand
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?make one with "openssl rand -hex 32"}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP: the server that only initialises the database listens on a socket alone.
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, minutehand]
      interval: 3s
      retries: 20

volumes:
  database:
