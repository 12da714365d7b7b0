-- name: find
-- The scope of one owner and project; NULL stands for "shared" and for "global".
SELECT id FROM scopes
WHERE org_id = %(org_id)s
  AND coalesce(owner_id, 0) = coalesce(%(owner_id)s::bigint, 0)
  AND coalesce(project, '') = coalesce(%(project)s::text, '');

-- name: create
INSERT INTO scopes (org_id, owner_id, project) VALUES (%(org_id)s, %(owner_id)s, %(project)s)
ON CONFLICT DO NOTHING;

-- name: visible
-- The caller's own and the shared scopes of a project, or of all projects, and the global one.
SELECT id, project FROM scopes
WHERE org_id = %(org_id)s
  AND coalesce(owner_id, 0) IN (%(user_id)s, 0)
  AND (%(all_projects)s OR coalesce(project, '') IN (coalesce(%(project)s::text, ''), ''));

-- name: lock
-- A statement of its own, so that the next one sees what the last holder wrote.
SELECT pg_advisory_xact_lock(hashtextextended('scope ' || %(org_id)s || ' ' || %(scope_id)s, 0));

-- name: shares_learnings
SELECT share_learnings FROM project_settings WHERE org_id = %(org_id)s AND project = %(project)s;
