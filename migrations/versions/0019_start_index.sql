-- The expression says whether a rule stored the memory, exactly as `list_stored_since` does.
CREATE INDEX memory_new ON archival_memory (
    org_id, scope_id, (origin IN ('L0', 'L1', 'L2') AND type NOT IN ('USER_PREFERENCE', 'FACT')), stored_at
) WHERE status = 'live' AND retention = 'long';
