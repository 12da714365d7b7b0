-- name: list_pinned
SELECT id FROM archival_memory
WHERE org_id = %(org_id)s AND scope_id = ANY(%(scope_ids)s) AND status = 'live' AND pinned
ORDER BY created_at DESC LIMIT %(limit)s;

-- name: list_stored_since
-- The limit applies in each scope, and separately to what rules stored and to the rest, so that
-- neither crowds out the other. The index `memory_new` has the same expression.
SELECT newest.id FROM unnest(%(scope_ids)s::bigint[]) AS scope (id), unnest(ARRAY[true, false]) AS by_rule, LATERAL (
    SELECT id FROM archival_memory
    WHERE org_id = %(org_id)s AND scope_id = scope.id AND status = 'live' AND retention = 'long'
      AND stored_at >= coalesce(%(since)s::timestamptz, '-infinity')
      AND (origin IN ('L0', 'L1', 'L2') AND type NOT IN ('USER_PREFERENCE', 'FACT')) = by_rule
    ORDER BY stored_at DESC LIMIT %(limit)s
) AS newest;
