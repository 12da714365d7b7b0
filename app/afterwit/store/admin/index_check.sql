-- name: list_wrong_entries
-- A note is judged by whether it has chunks.
-- A summary's entry lags by design, so it only has to have a summary.
WITH scope AS (
    SELECT owner_id, project FROM scopes WHERE org_id = %(org_id)s AND id = %(scope_id)s
), dialogue AS (
    SELECT d.* FROM scope
    JOIN sessions AS s ON (s.org_id, s.user_id, s.project) = (%(org_id)s, scope.owner_id, scope.project)
    JOIN dialogues AS d ON (d.org_id, d.user_id, d.session_id) = (s.org_id, s.user_id, s.id)
), expected (source, id, item_id, digest, retired) AS (
    SELECT 'memory', id, id, md5(content), status <> 'live' FROM archival_memory
    WHERE org_id = %(org_id)s AND scope_id = %(scope_id)s
    UNION ALL
    SELECT 'memory', id, memory_id, md5(content), status <> 'live' FROM sightings
    WHERE org_id = %(org_id)s AND scope_id = %(scope_id)s
    UNION ALL
    SELECT 'turn', t.id, t.id, md5(content), false FROM dialogue JOIN turns AS t USING (org_id, user_id, session_id)
    WHERE ltrim(content, %(blanks)s) <> ''
    UNION ALL
    SELECT 'passage', p.id, p.id, NULL, false FROM dialogue JOIN passages AS p USING (org_id, user_id, session_id)
    UNION ALL
    SELECT 'summary', id, id, NULL, false FROM dialogue JOIN summaries USING (org_id, user_id, session_id)
    UNION ALL
    SELECT 'handoff', id, id, NULL, false FROM scope
    JOIN handoffs AS h ON (h.org_id, h.user_id, h.project) = (%(org_id)s, scope.owner_id, scope.project)
    UNION ALL
    SELECT 'note', id, id, NULL, false FROM scope
    JOIN notes AS n ON (n.org_id, n.user_id, coalesce(n.project, '')) = (%(org_id)s, scope.owner_id, coalesce(scope.project, ''))
    WHERE searchable
), indexed (source, id, item_id, digest, retired) AS (
    SELECT source, CASE source WHEN 'note' THEN item_id ELSE wording_id END, item_id, md5(text), retired
    FROM entries WHERE org_id = %(org_id)s AND scope_id = %(scope_id)s
)
SELECT DISTINCT source, id, expected.id IS NULL AS left_over
FROM expected FULL JOIN indexed USING (source, id)
WHERE expected.id IS NULL
   OR (indexed.id IS NULL AND source <> 'summary')
   OR (expected.item_id, expected.retired) <> (indexed.item_id, indexed.retired)
   OR expected.digest <> indexed.digest;

-- name: posted
SELECT id, source, terms FROM entries WHERE org_id = %(org_id)s AND scope_id = %(scope_id)s AND NOT retired
ORDER BY source, id;

-- name: blocks
SELECT source, term, lowest_entry, highest_entry, packed FROM postings
WHERE org_id = %(org_id)s AND scope_id = %(scope_id)s;

-- name: statistics
SELECT (coalesce(counted.entries, 0), coalesce(counted.total_length, 0))
    <> (coalesce(kept.entries, 0), coalesce(kept.total_length, 0)) AS counts_differ,
       coalesce(ids, '{}') AS ids, coalesce(digest, 0) AS digest
FROM (
    SELECT source, count(*) AS entries, sum(length) AS total_length, array_agg(id) AS ids FROM entries
    WHERE org_id = %(org_id)s AND scope_id = %(scope_id)s AND NOT retired GROUP BY source
) AS counted
FULL JOIN (SELECT * FROM corpora WHERE org_id = %(org_id)s AND scope_id = %(scope_id)s) AS kept USING (source);

-- name: clear_postings
WITH without_statistics AS (DELETE FROM corpora WHERE org_id = %(org_id)s AND scope_id = %(scope_id)s)
DELETE FROM postings WHERE org_id = %(org_id)s AND scope_id = %(scope_id)s;

-- name: count_wrong_vectors
SELECT count(*) FROM entries AS e
LEFT JOIN vectors AS v ON (v.org_id, v.entry_id, v.space_id, v.window_number) = (e.org_id, e.id, %(space_id)s, 0)
WHERE e.org_id = %(org_id)s AND e.scope_id = %(scope_id)s AND CASE
    WHEN v.entry_id IS NOT NULL THEN (v.scope_id, v.source, v.retired) <> (e.scope_id, e.source, e.retired)
    ELSE NOT EXISTS (
        SELECT FROM jobs WHERE set_aside_at IS NULL
        AND (kind IN ('fill', 'reindex') OR (kind = 'embed' AND (subject = '' OR payload -> 'entry_ids' @> to_jsonb(e.id))))
    )
END;

-- name: relabel_vectors
UPDATE vectors AS v SET scope_id = e.scope_id, source = e.source, retired = e.retired FROM entries AS e
WHERE e.org_id = %(org_id)s AND e.scope_id = %(scope_id)s AND (v.org_id, v.entry_id) = (e.org_id, e.id)
  AND (v.scope_id, v.source, v.retired) <> (e.scope_id, e.source, e.retired);

-- name: has_sound_graph
-- It also makes the planner use the HNSW index for `probe_graph`.
SELECT coalesce((SELECT indisvalid FROM pg_index WHERE indexrelid = to_regclass(%(name)s)), false),
       set_config('enable_seqscan', 'off', true),
       set_config('enable_sort', 'off', true),
       set_config('hnsw.ef_search', '200', true);

-- name: probe_graph
SELECT count(*) AS tried, count(*) FILTER (WHERE nearest.distance < 0.001) AS found
FROM (
    SELECT embedding FROM vectors
    WHERE space_id = {space_id} AND NOT retired
      AND (%(org_id)s::bigint IS NULL OR (org_id = %(org_id)s AND scope_id = ANY(%(scope_ids)s::bigint[])))
    ORDER BY hashint8(entry_id) LIMIT %(limit)s
) AS probe LEFT JOIN LATERAL (
    SELECT embedding <=> probe.embedding AS distance FROM vectors WHERE space_id = {space_id} AND NOT retired
    ORDER BY embedding::halfvec({dimensions}) <#> probe.embedding::halfvec({dimensions}) LIMIT 1
) AS nearest ON true;

-- name: list_turns
SELECT session_id, id, position, role, name, content, metadata, created_at FROM turns
WHERE org_id = %(org_id)s AND id = ANY(%(ids)s::uuid[]);
