ALTER TABLE "tasks" ADD COLUMN "remind_time" text;--> statement-breakpoint
-- A reopened occurrence whose successor was deleted carries its series on again.
UPDATE "tasks" AS reopened SET "next_id" = NULL
WHERE "status" = 'pending' AND "next_id" IS NOT NULL AND NOT EXISTS (
  SELECT FROM "tasks" AS successor
  WHERE successor."user_id" = reopened."user_id" AND successor."id" = reopened."next_id"
    AND (successor."deleted_at" IS NULL OR successor."next_id" IS NOT NULL)
);
