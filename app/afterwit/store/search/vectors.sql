-- name: put
-- The lock makes a concurrent removal of the entry wait, or this statement pass it over.
INSERT INTO vectors (org_id, entry_id, scope_id, source, retired, space_id, window_number, embedding)
SELECT %(org_id)s, new.entry_id, entry.scope_id, entry.source, entry.retired, %(space_id)s,
       new.window_number, new.embedding
FROM unnest((SELECT %(entry_ids)b::bigint[]), %(windows)b::smallint[], %(embeddings)b::halfvec[])
         AS new (entry_id, window_number, embedding),
     LATERAL (
         SELECT scope_id, source, retired FROM entries WHERE org_id = %(org_id)s AND id = new.entry_id FOR SHARE
     ) AS entry
ON CONFLICT DO NOTHING;

-- name: similarities
SELECT entries.wording_id, 1 - (embedding <=> %(vector)b) AS similarity
FROM entries, LATERAL (
    SELECT embedding FROM vectors
    WHERE org_id = %(org_id)s AND entry_id = entries.id AND space_id = %(space_id)s AND window_number = 0
    LIMIT 1
) AS first_window
WHERE entries.org_id = %(org_id)s AND entries.wording_id = ANY(%(wording_ids)s::uuid[]);

-- name: unexpired
SELECT id, item_id, wording_id FROM entries
WHERE org_id = %(org_id)s AND id = ANY(%(ids)s::bigint[]) AND (expires_at IS NULL OR expires_at > now());

-- name: unembedded
-- For the whole installation, since one model serves every organisation.
SELECT org_id, id, source, speaker, text FROM entries
WHERE (org_id, id) > (%(org_id)s, %(entry_id)s) AND NOT EXISTS (
    SELECT FROM vectors WHERE org_id = entries.org_id AND entry_id = entries.id AND space_id = %(space_id)s
)
ORDER BY org_id, id LIMIT %(limit)s;

-- name: unembedded_among
SELECT org_id, id, source, speaker, text FROM entries
WHERE org_id = %(org_id)s AND id = ANY(%(entry_ids)s::bigint[]) AND NOT EXISTS (
    SELECT FROM vectors WHERE org_id = entries.org_id AND entry_id = entries.id AND space_id = %(space_id)s
    OFFSET 0
)
ORDER BY id;

-- name: count_embedded
SELECT (SELECT count(*) FROM vectors WHERE space_id = %(space_id)s AND window_number = 0) AS embedded,
       (SELECT count(*) FROM entries) AS total;

-- name: has_index
SELECT to_regclass(%(name)s) IS NOT NULL;

-- name: prepare_build
SELECT pg_advisory_xact_lock(hashtextextended('vector index', 0)),
       set_config('maintenance_work_mem', '512MB', true);

-- name: create_index
CREATE INDEX IF NOT EXISTS {name} ON vectors USING hnsw ((embedding::halfvec({dimensions})) halfvec_ip_ops)
WHERE space_id = {space_id} AND NOT retired;

-- name: drop_index
-- A plain drop would wait for a running backup, and keep every search waiting behind it.
DROP INDEX CONCURRENTLY IF EXISTS {name};

-- name: rebuild_index
REINDEX INDEX CONCURRENTLY {name};

-- name: drop_vectors
DELETE FROM vectors WHERE space_id = %(space_id)s;
