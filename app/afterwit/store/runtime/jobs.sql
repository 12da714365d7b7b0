-- name: enqueue
-- Always a new row: an upsert would wait for the worker that has locked the old one.
INSERT INTO jobs (org_id, user_id, kind, subject, payload, run_at)
VALUES (%(org_id)s, %(user_id)s, %(kind)s, %(subject)s, %(payload)s, now() + make_interval(secs => %(delay)s));

-- name: list_queued
-- The first subjects of each kind: those that are due, live ones before bulk ones, the longest-waiting first.
SELECT org_id, user_id, kind, subject, is_bulk, extract(epoch FROM run_at - now())::float AS seconds
FROM (
    SELECT *, row_number() OVER (PARTITION BY kind ORDER BY run_at > now(), is_bulk, run_at) AS rank
    FROM (
        SELECT org_id, user_id, kind, subject, min(run_at) AS run_at,
               kind = ANY(%(bulk_kinds)s) OR bool_and(payload @> '{"imported": true}') AS is_bulk
        FROM jobs WHERE set_aside_at IS NULL AND kind = ANY(%(kinds)s) GROUP BY 1, 2, 3, 4
    ) AS subjects
) AS ranked
WHERE rank <= 32 ORDER BY is_bulk, run_at;

-- name: try_lock_subject
SELECT pg_try_advisory_xact_lock(
    hashtextextended(concat_ws(' ', 'job', %(org_id)s::text, %(user_id)s::text, %(kind)s::text, %(subject)s::text), 0)
);

-- name: lock_subject
SELECT pg_advisory_xact_lock(
    hashtextextended(concat_ws(' ', 'job', %(org_id)s::text, %(user_id)s::text, %(kind)s::text, %(subject)s::text), 0)
);

-- name: take
-- All that is due for one subject, with the new requests that were waiting a moment for company.
SELECT id, payload, attempts, last_error FROM jobs
WHERE org_id = %(org_id)s AND user_id = %(user_id)s AND kind = %(kind)s AND subject = %(subject)s
  AND run_at <= now() + CASE WHEN attempts = 0 THEN %(short_delay)s ELSE interval '0' END AND set_aside_at IS NULL
ORDER BY id LIMIT 200;

-- name: count_attempt
-- It does not wait for the disk: a power cut is no fault of the job's.
UPDATE jobs SET attempts = attempts + 1, last_error = %(error)s WHERE org_id = %(org_id)s AND id = ANY(%(ids)s)
RETURNING set_config('synchronous_commit', 'off', true);

-- name: lock_rows
-- The locks end with the transaction, so a killed worker blocks nothing.
SELECT FROM jobs WHERE org_id = %(org_id)s AND id = ANY(%(ids)s) FOR UPDATE;

-- name: drop_snapshot
-- Closes the last query's portal, whose snapshot would block a concurrent index build. It must not be prepared.
SELECT 1;

-- name: finish
DELETE FROM jobs WHERE org_id = %(org_id)s AND id = ANY(%(ids)s);

-- name: fail
-- Try again later, or set the job aside after its last attempt.
UPDATE jobs
SET last_error = %(error)s,
    run_at = clock_timestamp() + make_interval(secs => power(4, attempts - 1)),
    set_aside_at = CASE WHEN attempts >= %(max_attempts)s THEN now() END
WHERE org_id = %(org_id)s AND id = ANY(%(ids)s);

-- name: postpone
-- Clearing the error lets the job run when it is next due.
UPDATE jobs
SET last_error = CASE WHEN attempts >= %(max_attempts)s THEN last_error END,
    run_at = clock_timestamp() + make_interval(secs => power(4, attempts - 1)),
    set_aside_at = CASE WHEN attempts >= %(max_attempts)s THEN now() END
WHERE org_id = %(org_id)s AND id = ANY(%(ids)s);

-- name: hasten
UPDATE jobs SET run_at = now()
WHERE org_id = %(org_id)s AND user_id = %(user_id)s AND kind = %(kind)s AND subject = %(subject)s
  AND attempts = 0 AND run_at > now() + %(short_delay)s;

-- name: count_pending
-- Work that is running, due, or due in a moment.
SELECT count(*) FROM jobs
WHERE org_id = %(org_id)s AND user_id = %(user_id)s AND set_aside_at IS NULL
  AND run_at <= now() + CASE WHEN attempts = 0 THEN %(short_delay)s ELSE interval '0' END;

-- name: list_set_aside
SELECT kind, subject, max(last_error) AS error, max(set_aside_at) AS set_aside_at FROM jobs
WHERE org_id = %(org_id)s AND user_id = %(user_id)s AND set_aside_at IS NOT NULL
GROUP BY kind, subject ORDER BY 4 DESC LIMIT 50;

-- name: give_another_try
-- Allows one more attempt, at the time that `fail` has set.
UPDATE jobs SET set_aside_at = NULL, last_error = NULL
WHERE set_aside_at IS NOT NULL AND run_at <= now() AND attempts < %(most_attempts)s;

-- name: retry_set_aside
UPDATE jobs SET set_aside_at = NULL, attempts = 0, last_error = NULL, run_at = now()
WHERE org_id = %(org_id)s AND user_id = %(user_id)s AND set_aside_at IS NOT NULL;
