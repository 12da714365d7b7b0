# docker compose up --detach                       the database and the API
# docker compose --profile test run --rm tests     the test suite, on a throwaway database
name: afterwit

x-postgres: &postgres
  image: pgvector/pgvector:pg18
  # A parallel index build keeps its graph in shared memory.
  shm_size: 1gb
  healthcheck:
    # Over TCP: while the image sets itself up, a server that is about to stop answers on the socket.
    test: [CMD, pg_isready, --host=127.0.0.1, --username=afterwit]
    interval: 2s
    timeout: 5s
    retries: 30

services:
  database:
    <<: *postgres
    restart: unless-stopped
    # Statements and their errors can quote a memory, so they stay out of the log.
    command: [postgres, -c, jit=off, -c, shared_buffers=512MB, -c, maintenance_work_mem=512MB,
              -c, log_min_messages=log, -c, log_min_error_statement=panic, -c, log_error_verbosity=terse]
    environment:
      POSTGRES_USER: afterwit
      # Its port is not published: only the API can reach it.
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-afterwit}
    volumes:
      - database:/var/lib/postgresql

  api:
    build:
      context: .
      target: service
    init: true
    restart: unless-stopped
    stop_grace_period: 30s
    depends_on:
      database:
        condition: service_healthy
    environment:
      AFTERWIT_DATABASE_URL: postgresql://afterwit@database/afterwit
      PGPASSWORD: ${POSTGRES_PASSWORD:-afterwit}
      AFTERWIT_TOKEN: ${AFTERWIT_TOKEN:-}
      AFTERWIT_MODEL: ${AFTERWIT_MODEL:-}
      AFTERWIT_ALLOWED_HOSTS: ${AFTERWIT_ALLOWED_HOSTS:-}
    ports:
      - ${AFTERWIT_HOST:-127.0.0.1}:${AFTERWIT_PORT:-7531}:7531
    volumes:
      - data:/data
    healthcheck:
      test: [CMD, afterwit, status]
      interval: 15s
      timeout: 10s
      start_period: 60s

  test-database:
    <<: *postgres
    profiles: [test]
    environment:
      POSTGRES_USER: afterwit
      POSTGRES_PASSWORD: throwaway
    tmpfs:
      - /var/lib/postgresql

  tests:
    build:
      context: .
      target: test
    profiles: [test]
    init: true
    depends_on:
      test-database:
        condition: service_healthy
    environment:
      AFTERWIT_TEST_DATABASE_URL: postgresql://afterwit:throwaway@test-database/afterwit

volumes:
  database:
  data:
