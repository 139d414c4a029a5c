ALTER TABLE "minutes_shares" ADD COLUMN "shared_at" timestamp (3) with time zone DEFAULT now() NOT NULL;--> statement-breakpoint
ALTER TABLE "minutes_shares" ADD COLUMN "paused_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "team_invitations" ADD COLUMN "paused_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "team_members" ADD COLUMN "admitted_by" uuid[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "team_members" ADD COLUMN "paused_by" uuid[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
-- 0.1.0 kept only the name of what saved a workflow, and 30 days of who called which tool. Where the two leave
-- several tokens or clients, each is an origin.
WITH "clients" AS (
  SELECT "user_id", "id"::text, "name", "created_at" FROM "personal_tokens"
  UNION ALL
  SELECT "user_id", "client_id", "client_name", "created_at" FROM "oauth_records" WHERE "kind" = 'Grant'
), "found" AS (
  SELECT w."id", coalesce(
    (SELECT string_agg(DISTINCT a."client_id", chr(10)) FROM "activity" a
      WHERE a."user_id" = w."user_id" AND a."client_name" = v."saved_by" AND a."tool" = 'save_workflow'
        AND a."surface" = 'mcp' AND a."outcome" = 'ok' AND v."saved_at" BETWEEN a."hour" AND a."last_at"),
    (SELECT string_agg(DISTINCT c."id", chr(10)) FROM "clients" c
      WHERE c."user_id" = w."user_id" AND c."name" = v."saved_by" AND c."created_at" <= v."saved_at")
  ) AS "origin"
  FROM "workflows" w JOIN "workflow_versions" v ON v."workflow_id" = w."id" AND v."version" = w."version"
  WHERE w."origin" IS NULL
)
UPDATE "workflows" SET "origin" = "found"."origin" FROM "found" WHERE "found"."id" = "workflows"."id";--> statement-breakpoint
UPDATE "workflow_runs" r SET "origin" = CASE
  WHEN r."trigger" = 'manual' THEN (
    SELECT string_agg(DISTINCT a."client_id", chr(10)) FROM "activity" a
    WHERE a."user_id" = r."user_id" AND a."tool" = 'run_workflow' AND a."surface" = 'mcp'
      AND r."created_at" BETWEEN a."hour" - interval '1 minute' AND a."last_at")
  ELSE (SELECT w."origin" FROM "workflows" w WHERE w."id" = r."workflow_id") END
WHERE r."origin" IS NULL AND r."status" IN ('queued', 'running', 'waiting');
--> statement-breakpoint
-- A message has no time of creation, and dropping it cannot be undone, so it gets an origin only where one caller sent all.
UPDATE "notifications" n SET "origin" = "only"."client_id"
FROM (
  SELECT "user_id", min("client_id") AS "client_id" FROM "activity" WHERE "tool" = 'notify' AND "outcome" = 'ok'
  GROUP BY "user_id" HAVING count(DISTINCT "client_id") = 1 AND bool_and("surface" = 'mcp')
) "only"
WHERE "only"."user_id" = n."user_id" AND n."origin" IS NULL AND n."arrived_at" IS NULL AND n."key" LIKE 'notify:%';
