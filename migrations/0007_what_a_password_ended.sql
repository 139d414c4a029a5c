ALTER TABLE "passwords" ADD COLUMN "ended" json;--> statement-breakpoint
ALTER TABLE "notifications" ADD COLUMN "created_at" timestamp (3) with time zone;