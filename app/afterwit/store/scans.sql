-- name: corpora
SELECT scope_id, source, entries, total_length FROM corpora
WHERE org_id = %(org_id)s AND scope_id = ANY(%(scope_ids)s::bigint[]) AND source = ANY(%(sources)s::text[]);

-- name: exact
-- Every vector of some corpora. The inner product is the cosine of unit vectors, and quicker.
SELECT entry_id, 1 - (embedding <=> %(vector)b) AS cosine FROM (
    SELECT entry_id, embedding
    FROM unnest(%(scope_ids)s::bigint[], %(sources)s::text[]) AS corpus (scope_id, source), LATERAL (
        SELECT entry_id, embedding FROM vectors
        WHERE org_id = %(org_id)s AND scope_id = corpus.scope_id AND source = corpus.source
          AND space_id = %(space_id)s AND retired = %(retired)s AND window_number <= %(last_window)s
        OFFSET 0
    ) AS own
    ORDER BY embedding <#> %(vector)b LIMIT %(limit)s
) AS nearest;

-- name: exact_among
-- The vectors of the given entries.
SELECT wanted.id AS entry_id, 1 - (embedding <=> %(vector)b) AS cosine
FROM unnest(%(ids)b::bigint[]) AS wanted (id), LATERAL (
    SELECT embedding FROM vectors
    WHERE org_id = %(org_id)s AND entry_id = wanted.id AND space_id = %(space_id)s
    OFFSET 0
) AS own
ORDER BY cosine DESC LIMIT %(limit)s;

-- name: compare
-- Every window of the given entries. Of those in the pool, the first window's vector is sent too.
SELECT wanted.id, window_number, 1 - (embedding <=> %(vector)b),
       CASE WHEN window_number = 0 AND wanted.place <= %(pool)s THEN halfvec_send(embedding) END
FROM unnest(%(ids)b::bigint[]) WITH ORDINALITY AS wanted (id, place), LATERAL (
    SELECT window_number, embedding FROM vectors
    WHERE org_id = %(org_id)s AND entry_id = wanted.id AND space_id = %(space_id)s
    OFFSET 0
) AS own;

-- name: prepare_walk
-- Returns the size of the graph. The scan goes on until enough rows have passed the filter.
SELECT reltuples AS size,
       set_config('hnsw.iterative_scan', 'relaxed_order', true),
       set_config('hnsw.ef_search', %(breadth)s, true),
       set_config('hnsw.scan_mem_multiplier', '8', true)
FROM pg_class WHERE oid = 'vectors'::regclass AND to_regclass(%(name)s) IS NOT NULL;

-- name: walk
-- Through the HNSW index. "+ 0" hides the filter from other indexes, so stale statistics cannot pick one.
SELECT entry_id, 1 - (embedding <=> %(vector)b) AS cosine FROM vectors
WHERE space_id = {space_id} AND NOT retired
  AND org_id + 0 = %(org_id)s AND scope_id + 0 = ANY(%(scope_ids)s::bigint[])
  AND source || '' = ANY(%(sources)s::text[]) AND window_number + 0 <= %(last_window)s
ORDER BY embedding::halfvec({dimensions}) <#> %(vector)b LIMIT %(limit)s;
