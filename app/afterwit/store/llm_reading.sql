-- name: unread
-- By arrival, not by time: a transcript's lines come in after the hooks that followed them.
SELECT e.* FROM events AS e
JOIN sessions AS s ON (s.org_id, s.user_id, s.id) = (e.org_id, e.user_id, e.session_id)
WHERE e.org_id = %(org_id)s AND e.user_id = %(user_id)s AND e.session_id = %(session_id)s
  AND e.arrival > s.llm_read_up_to
ORDER BY e.arrival LIMIT %(limit)s;

-- name: mark_read
UPDATE sessions SET llm_read_up_to = greatest(llm_read_up_to, %(arrival)s)
WHERE org_id = %(org_id)s AND user_id = %(user_id)s AND id = %(session_id)s;
