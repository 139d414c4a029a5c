CREATE TABLE "secret_addresses" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"user_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"subject" text NOT NULL,
	"label" text NOT NULL,
	"page" text NOT NULL,
	"token_hash" text NOT NULL,
	"token_encrypted" text,
	"created_at" timestamp (3) with time zone NOT NULL,
	"paused_at" timestamp (3) with time zone,
	CONSTRAINT "secret_addresses_token_hash_unique" UNIQUE("token_hash"),
	CONSTRAINT "secret_addresses_user_id_kind_subject_unique" UNIQUE("user_id","kind","subject")
);
--> statement-breakpoint
ALTER TABLE "google_identities" ADD COLUMN "added_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "google_identities" ADD COLUMN "paused_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "google_links" ADD COLUMN "paused_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "notification_channels" ADD COLUMN "paused_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "notifications" ADD COLUMN "scopes" text[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "notifications" ADD COLUMN "origin" text;--> statement-breakpoint
ALTER TABLE "notifications" ADD COLUMN "paused_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "timer_settings" ADD COLUMN "command_set_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "timer_settings" ADD COLUMN "paused_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "timers" ADD COLUMN "scopes" text[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "timers" ADD COLUMN "origin" text;--> statement-breakpoint
ALTER TABLE "workflow_connections" ADD COLUMN "paused_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "workflow_runs" ADD COLUMN "origin" text;--> statement-breakpoint
ALTER TABLE "workflow_runs" ADD COLUMN "paused" text;--> statement-breakpoint
ALTER TABLE "workflows" ADD COLUMN "origin" text;--> statement-breakpoint
ALTER TABLE "workflows" ADD COLUMN "paused" text;--> statement-breakpoint
ALTER TABLE "secret_addresses" ADD CONSTRAINT "secret_addresses_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;
--> statement-breakpoint
UPDATE "notifications" SET "scopes" = '{todos:read}' WHERE "path" LIKE '/tasks/%';
--> statement-breakpoint
-- A workflow's message may quote all that its run could read, and earlier releases did not record who wrote one.
UPDATE "notifications" n SET "scopes" = '{todos:read,minutes:read,timers:read,workflows:read}'::text[]
  || CASE WHEN EXISTS (SELECT FROM "google_links" g WHERE g."user_id" = n."user_id") THEN '{google:read}'::text[] ELSE '{}' END
WHERE "path" NOT LIKE '/tasks/%' OR ("path" IS NULL AND (
  EXISTS (SELECT FROM "workflow_runs" r WHERE r."user_id" = n."user_id")
  OR EXISTS (SELECT FROM "workflows" w WHERE w."user_id" = n."user_id")));
