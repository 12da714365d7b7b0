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
      # Each of these is passed on from your shell or from .env, if it is set there.
      AFTERWIT_ALLOWED_HOSTS:
      AFTERWIT_TOKEN:
      AFTERWIT_RATE_LIMIT:
      AFTERWIT_LOG_FORMAT:
      AFTERWIT_REPLICA_URLS:
      AFTERWIT_POOL_SIZE:
      AFTERWIT_VECTOR_MEGABYTES:
      AFTERWIT_WORKERS:
      AFTERWIT_REDIS_URL:
      AFTERWIT_MODEL:
      AFTERWIT_MODEL_IDLE_MINUTES:
      AFTERWIT_EMBEDDING_BACKEND:
      AFTERWIT_EMBEDDING_URL:
      AFTERWIT_EMBEDDING_KEY:
      AFTERWIT_DEDUP:
      AFTERWIT_DEDUP_THRESHOLD:
      AFTERWIT_MIN_CONFIDENCE:
      AFTERWIT_EVENT_DAYS:
      AFTERWIT_ACTIVITY_DAYS:
      AFTERWIT_TURN_DAYS:
      AFTERWIT_DECAY_HALF_LIFE_DAYS:
      AFTERWIT_START_TOKENS:
      AFTERWIT_PROMPT_TOKENS:
      AFTERWIT_FAILURE_TOKENS:
      AFTERWIT_TOOL_TOKENS:
      AFTERWIT_SUBAGENT_TOKENS:
      AFTERWIT_EMBEDDING_DEADLINE:
      AFTERWIT_ASK_FOR_LESSONS:
      AFTERWIT_SHOW_MESSAGES:
      AFTERWIT_CLAIMS:
      AFTERWIT_CLAIM_MINUTES:
      AFTERWIT_SESSION_MINUTES:
      AFTERWIT_SHORT_TERM_LIMIT:
      AFTERWIT_RECENT_MESSAGES:
      AFTERWIT_CONVERSATION_TOKENS:
      AFTERWIT_SUMMARY_AFTER:
      AFTERWIT_SUMMARY_RENEW_AFTER:
      AFTERWIT_SUMMARY_WORDS:
      AFTERWIT_LLM:
      AFTERWIT_LLM_MODEL:
      AFTERWIT_LLM_URL:
      AFTERWIT_LLM_KEY:
      AFTERWIT_LLM_TIMEOUT:
      AFTERWIT_LLM_ANSWER_TOKENS:
      AFTERWIT_LLM_DAILY_TOKENS:
      ANTHROPIC_API_KEY:
      ANTHROPIC_BASE_URL:
      OPENAI_API_KEY:
      OPENAI_BASE_URL:
      HF_TOKEN:
      HF_ENDPOINT:
      HF_HUB_OFFLINE:
      HF_HUB_DISABLE_XET:
      HF_HUB_DISABLE_TELEMETRY:
      HF_HUB_DOWNLOAD_TIMEOUT:
      HF_HUB_ETAG_TIMEOUT:
      HF_XET_HIGH_PERFORMANCE:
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
