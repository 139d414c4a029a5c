ALTER TABLE "minutes_handoffs" ADD COLUMN "holder" jsonb;--> statement-breakpoint
ALTER TABLE "minutes_handoffs" ADD COLUMN "task_key" text;