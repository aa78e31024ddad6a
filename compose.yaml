# Readback on PostgreSQL. docs/install.md says how to start it; the secrets go in .env.
services:
  readback:
    build: .
    command: serve --listen 0.0.0.0:8080 ${READBACK_FLAGS:?give --sandbox, or --live with its locks}
    env_file: .env
    environment:
      READBACK_DATABASE_URL: postgresql://readback@/readback?host=/var/run/postgresql
      PGPASSWORD: ${POSTGRES_PASSWORD:?choose one}
    ports: ["127.0.0.1:8080:8080"]
    volumes:
      - configuration:/etc/readback
      - files:/var/lib/readback
      - socket:/var/run/postgresql
    depends_on:
      postgres: { condition: service_healthy }
    restart: unless-stopped
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

  postgres:
    image: postgres:15
    network_mode: none
    environment:
      POSTGRES_USER: readback
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
      - socket:/var/run/postgresql
    healthcheck:
      # Over TCP, since the server that makes the database listens on the socket alone.
      test: pg_isready --host 127.0.0.1 --username readback
      interval: 2s
      retries: 30
    restart: unless-stopped

volumes:
  configuration:
  database:
  files:
  socket:
