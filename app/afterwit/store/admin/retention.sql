-- Each statement serves every organisation, handles one batch, and skips rows that another has locked.

-- name: injection_texts
UPDATE injections SET text = '' WHERE ctid = ANY(ARRAY(
    SELECT ctid FROM injections WHERE at < now() - %(age)s AND text <> ''
    LIMIT %(batch)s FOR NO KEY UPDATE SKIP LOCKED
));

-- name: injections
-- Erasure asks which sessions were given a memory, to find its words in their turns.
DELETE FROM injections WHERE ctid = ANY(ARRAY(
    SELECT ctid FROM injections AS i
    WHERE at < now() - %(age)s AND NOT EXISTS (
        SELECT FROM turns WHERE (org_id, user_id, session_id) = (i.org_id, i.user_id, i.session_id)
    )
    LIMIT %(batch)s FOR UPDATE SKIP LOCKED
));

-- name: firings
-- A session's start ranks memories by the project's last sessions, however long ago they were.
WITH recent AS (
    SELECT org_id, user_id, id FROM (
        SELECT org_id, user_id, id, rank() OVER (PARTITION BY org_id, user_id, project ORDER BY opened_at DESC)
        FROM sessions WHERE opened_at IS NOT NULL
    ) AS ranked
    WHERE rank <= %(sessions)s
)
DELETE FROM firings WHERE ctid = ANY(ARRAY(
    SELECT ctid FROM firings AS f
    WHERE at < now() - %(age)s AND NOT EXISTS (
        SELECT FROM recent WHERE (org_id, user_id, id) = (f.org_id, f.user_id, f.session_id)
    )
    LIMIT %(batch)s FOR UPDATE SKIP LOCKED
));

-- name: lesson_requests
DELETE FROM lesson_requests WHERE ctid = ANY(ARRAY(
    SELECT ctid FROM lesson_requests WHERE at < now() - %(age)s LIMIT %(batch)s FOR UPDATE SKIP LOCKED
));

-- name: counters
DELETE FROM counters WHERE ctid = ANY(ARRAY(
    SELECT ctid FROM counters WHERE day < now() - %(age)s LIMIT %(batch)s FOR UPDATE SKIP LOCKED
));

-- name: set_aside_jobs
-- Such a job also keeps its session's events from being deleted.
DELETE FROM jobs WHERE ctid = ANY(ARRAY(
    SELECT ctid FROM jobs WHERE set_aside_at < now() - %(age)s LIMIT %(batch)s FOR UPDATE SKIP LOCKED
));
