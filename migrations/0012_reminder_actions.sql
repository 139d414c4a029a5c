ALTER TABLE "notifications" ADD COLUMN "task_id" integer;--> statement-breakpoint
ALTER TABLE "notifications" ADD COLUMN "actions_until" timestamp (3) with time zone;