ALTER TABLE "workflow_runs" ADD COLUMN "note_id" text;--> statement-breakpoint
ALTER TABLE "workflows" DROP COLUMN "cron_zone";