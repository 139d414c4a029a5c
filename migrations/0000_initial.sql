CREATE TABLE "browser_sessions" (
	"token_hash" text PRIMARY KEY NOT NULL,
	"user_id" uuid NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "invitations" (
	"token_hash" text PRIMARY KEY NOT NULL,
	"user_id" uuid NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "oauth_records" (
	"kind" text NOT NULL,
	"id_hash" text NOT NULL,
	"payload_encrypted" text NOT NULL,
	"user_id" uuid,
	"grant_id" text,
	"client_id" text,
	"client_name" text,
	"scope" text,
	"audience" text,
	"created_at" timestamp (3) with time zone NOT NULL,
	"expires_at" timestamp (3) with time zone,
	"consumed_at" timestamp (3) with time zone,
	CONSTRAINT "oauth_records_kind_id_hash_pk" PRIMARY KEY("kind","id_hash")
);
--> statement-breakpoint
CREATE TABLE "passwords" (
	"user_id" uuid PRIMARY KEY NOT NULL,
	"hash" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "personal_tokens" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"token_hash" text NOT NULL,
	"user_id" uuid NOT NULL,
	"name" text NOT NULL,
	"scope" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"expires_at" timestamp (3) with time zone,
	CONSTRAINT "personal_tokens_token_hash_unique" UNIQUE("token_hash")
);
--> statement-breakpoint
CREATE TABLE "users" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"email" text NOT NULL,
	"is_owner" boolean DEFAULT false NOT NULL,
	"time_zone" text DEFAULT 'UTC' NOT NULL,
	"language" text DEFAULT 'en' NOT NULL,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	"first_sign_in_at" timestamp (3) with time zone,
	CONSTRAINT "users_email_unique" UNIQUE("email")
);
--> statement-breakpoint
CREATE TABLE "activity" (
	"user_id" uuid NOT NULL,
	"hour" timestamp (3) with time zone NOT NULL,
	"digest" text NOT NULL,
	"surface" text NOT NULL,
	"client_id" text NOT NULL,
	"client_name" text NOT NULL,
	"tool" text NOT NULL,
	"outcome" text NOT NULL,
	"calls" integer NOT NULL,
	"last_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "activity_user_id_hour_digest_pk" PRIMARY KEY("user_id","hour","digest")
);
--> statement-breakpoint
CREATE TABLE "google_identities" (
	"user_id" uuid PRIMARY KEY NOT NULL,
	"sub" text NOT NULL,
	"email" text NOT NULL,
	CONSTRAINT "google_identities_sub_unique" UNIQUE("sub")
);
--> statement-breakpoint
CREATE TABLE "google_links" (
	"user_id" uuid PRIMARY KEY NOT NULL,
	"id" uuid NOT NULL,
	"sub" text,
	"email" text,
	"state" text NOT NULL,
	"grant_encrypted" text,
	"access_token_encrypted" text,
	"access_expires_at" timestamp (3) with time zone,
	"refreshing_until" timestamp (3) with time zone,
	"revisions" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"linked_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "google_usage" (
	"user_id" uuid PRIMARY KEY NOT NULL,
	"day" text NOT NULL,
	"requests" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "minutes_handoffs" (
	"user_id" uuid NOT NULL,
	"note_id" text NOT NULL,
	"item" integer NOT NULL,
	"target" text NOT NULL,
	"sent" jsonb NOT NULL,
	"google_list_id" text,
	"google_task_id" text,
	"busy_until" timestamp (3) with time zone,
	CONSTRAINT "minutes_handoffs_note_id_item_target_pk" PRIMARY KEY("note_id","item","target")
);
--> statement-breakpoint
CREATE TABLE "meeting_notes" (
	"id" text PRIMARY KEY NOT NULL,
	"user_id" uuid NOT NULL,
	"title" text NOT NULL,
	"meeting_date" text,
	"layout" text NOT NULL,
	"language" text NOT NULL,
	"line_count" integer NOT NULL,
	"text" text NOT NULL,
	"search_text" text NOT NULL,
	"file_name" text,
	"original" "bytea",
	"revision" integer DEFAULT 0 NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "minutes_preferences" (
	"user_id" uuid PRIMARY KEY NOT NULL,
	"template" text,
	"approve_on_page" boolean DEFAULT false NOT NULL
);
--> statement-breakpoint
CREATE TABLE "minutes_previews" (
	"user_id" uuid NOT NULL,
	"note_id" text NOT NULL,
	"title" text NOT NULL,
	"markdown" text NOT NULL,
	"actions" jsonb NOT NULL,
	"warning_count" integer NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"id" text PRIMARY KEY NOT NULL,
	"token_hash" text NOT NULL,
	"replaces_revision" integer NOT NULL,
	"saved_revision" integer,
	CONSTRAINT "minutes_previews_token_hash_unique" UNIQUE("token_hash")
);
--> statement-breakpoint
CREATE TABLE "minutes_revisions" (
	"user_id" uuid NOT NULL,
	"note_id" text NOT NULL,
	"title" text NOT NULL,
	"markdown" text NOT NULL,
	"actions" jsonb NOT NULL,
	"warning_count" integer NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"revision" integer NOT NULL,
	"search_text" text NOT NULL,
	"approval" text NOT NULL,
	CONSTRAINT "minutes_revisions_note_id_revision_pk" PRIMARY KEY("note_id","revision")
);
--> statement-breakpoint
CREATE TABLE "notification_channels" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"user_id" uuid NOT NULL,
	"type" text NOT NULL,
	"name" text NOT NULL,
	"destination_encrypted" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"last_sent_at" timestamp (3) with time zone,
	"last_error" text,
	"disabled_at" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "notification_deliveries" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"notification_id" uuid NOT NULL,
	"channel_id" uuid NOT NULL,
	"status" text DEFAULT 'pending' NOT NULL,
	"attempts" integer DEFAULT 0 NOT NULL,
	"error" text,
	"retry_at" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "notifications" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"user_id" uuid NOT NULL,
	"key" text NOT NULL,
	"kind" text NOT NULL,
	"title" text NOT NULL,
	"body" text NOT NULL,
	"path" text,
	"due_at" timestamp (3) with time zone NOT NULL,
	"arrived_at" timestamp (3) with time zone,
	"read_at" timestamp (3) with time zone,
	CONSTRAINT "notifications_user_id_key_unique" UNIQUE("user_id","key")
);
--> statement-breakpoint
CREATE TABLE "timer_settings" (
	"user_id" uuid PRIMARY KEY NOT NULL,
	"threshold_seconds" integer,
	"command_encrypted" text
);
--> statement-breakpoint
CREATE TABLE "timers" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"user_id" uuid NOT NULL,
	"started_ms" bigint NOT NULL,
	"label" text,
	"summary" text,
	"expected_seconds" integer,
	"ended_at" timestamp (3) with time zone,
	"overdue" boolean DEFAULT false NOT NULL,
	"announced" boolean DEFAULT false NOT NULL,
	"silent" boolean DEFAULT false NOT NULL,
	CONSTRAINT "timers_user_id_started_ms_unique" UNIQUE("user_id","started_ms")
);
--> statement-breakpoint
CREATE TABLE "task_counters" (
	"user_id" uuid PRIMARY KEY NOT NULL,
	"last_id" integer NOT NULL,
	"indexed_through" integer DEFAULT 0 NOT NULL
);
--> statement-breakpoint
CREATE TABLE "task_grams" (
	"user_id" uuid NOT NULL,
	"id" integer NOT NULL,
	"grams" "tsvector" NOT NULL,
	CONSTRAINT "task_grams_user_id_id_pk" PRIMARY KEY("user_id","id")
);
--> statement-breakpoint
CREATE TABLE "task_requests" (
	"user_id" uuid NOT NULL,
	"key" text NOT NULL,
	"fingerprint" text NOT NULL,
	"answer" jsonb NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "task_requests_user_id_key_pk" PRIMARY KEY("user_id","key")
);
--> statement-breakpoint
CREATE TABLE "tasks" (
	"user_id" uuid NOT NULL,
	"id" integer NOT NULL,
	"title" text NOT NULL,
	"priority" text DEFAULT 'medium' NOT NULL,
	"status" text DEFAULT 'pending' NOT NULL,
	"due" timestamp (3) with time zone,
	"whole_day" boolean DEFAULT false NOT NULL,
	"recurrence" jsonb,
	"next_id" integer,
	"remind_at" timestamp (3) with time zone,
	"remind_minutes_before" integer,
	"notes" text,
	"project" text,
	"tags" jsonb,
	"parent_id" integer,
	"source" jsonb,
	"key" text,
	"search" text DEFAULT '' NOT NULL,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp (3) with time zone,
	"completed_at" timestamp (3) with time zone,
	"deleted_at" timestamp (3) with time zone,
	CONSTRAINT "tasks_user_id_id_pk" PRIMARY KEY("user_id","id")
);
--> statement-breakpoint
CREATE TABLE "workflow_approvals" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"user_id" uuid NOT NULL,
	"run_id" uuid NOT NULL,
	"key" text NOT NULL,
	"title" text NOT NULL,
	"message" text NOT NULL,
	"asked_at" timestamp (3) with time zone NOT NULL,
	"expires_at" timestamp (3) with time zone,
	"answer" json,
	CONSTRAINT "workflow_approvals_run_id_key_unique" UNIQUE("run_id","key")
);
--> statement-breakpoint
CREATE TABLE "workflow_connections" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"user_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"target" text NOT NULL,
	"name" text NOT NULL,
	"details_encrypted" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "workflow_connections_user_id_target_unique" UNIQUE("user_id","target")
);
--> statement-breakpoint
CREATE TABLE "workflow_journal" (
	"run_id" uuid NOT NULL,
	"key" text NOT NULL,
	"reply" "bytea" NOT NULL,
	"wrote" boolean NOT NULL,
	CONSTRAINT "workflow_journal_run_id_key_pk" PRIMARY KEY("run_id","key")
);
--> statement-breakpoint
CREATE TABLE "workflow_runs" (
	"id" uuid PRIMARY KEY NOT NULL,
	"user_id" uuid NOT NULL,
	"workflow_id" uuid,
	"version" integer,
	"name" text NOT NULL,
	"trigger" text NOT NULL,
	"delivery_id" text,
	"dry_run" boolean NOT NULL,
	"scopes" text[] NOT NULL,
	"causes" text[] NOT NULL,
	"status" text NOT NULL,
	"claim" integer DEFAULT 0 NOT NULL,
	"job_id" uuid,
	"key_encrypted" text NOT NULL,
	"start" "bytea" NOT NULL,
	"result" "bytea",
	"error" json,
	"warnings" json DEFAULT '[]'::json NOT NULL,
	"step_count" integer DEFAULT 0 NOT NULL,
	"tallies" json DEFAULT '[]'::json NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"queued_at" timestamp (3) with time zone NOT NULL,
	"wake_at" timestamp (3) with time zone,
	"finished_at" timestamp (3) with time zone,
	CONSTRAINT "workflow_runs_workflow_id_delivery_id_unique" UNIQUE("workflow_id","delivery_id")
);
--> statement-breakpoint
CREATE TABLE "workflow_steps" (
	"run_id" uuid NOT NULL,
	"key" text NOT NULL,
	"number" integer NOT NULL,
	"node_id" text NOT NULL,
	"status" text NOT NULL,
	"started" double precision NOT NULL,
	"ended" double precision,
	"error" text,
	CONSTRAINT "workflow_steps_run_id_key_pk" PRIMARY KEY("run_id","key")
);
--> statement-breakpoint
CREATE TABLE "workflow_versions" (
	"workflow_id" uuid NOT NULL,
	"version" integer NOT NULL,
	"source_encrypted" text NOT NULL,
	"saved_by" text NOT NULL,
	"saved_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "workflow_versions_workflow_id_version_pk" PRIMARY KEY("workflow_id","version")
);
--> statement-breakpoint
CREATE TABLE "workflows" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"user_id" uuid NOT NULL,
	"slug" text NOT NULL,
	"name" text NOT NULL,
	"description" text,
	"version" integer NOT NULL,
	"input_schema" json,
	"asks_approval" boolean NOT NULL,
	"scopes" text[] NOT NULL,
	"published" boolean DEFAULT false NOT NULL,
	"events" text[] DEFAULT '{}' NOT NULL,
	"cron" text,
	"cron_zone" text,
	"next_at" timestamp (3) with time zone,
	"webhook_secret_encrypted" text,
	"skipped" text,
	"updated_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "workflows_user_id_slug_unique" UNIQUE("user_id","slug")
);
--> statement-breakpoint
CREATE TABLE "mcp_sessions" (
	"id" text PRIMARY KEY NOT NULL,
	"user_id" uuid NOT NULL,
	"client_id" text NOT NULL,
	"initialize" json NOT NULL,
	"subscriptions" text[] DEFAULT '{}' NOT NULL,
	"last_used_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "rate_counters" (
	"key" text PRIMARY KEY NOT NULL,
	"hits" integer NOT NULL,
	"resets_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "service_keys" (
	"name" text PRIMARY KEY NOT NULL,
	"value_encrypted" text NOT NULL
);
--> statement-breakpoint
ALTER TABLE "browser_sessions" ADD CONSTRAINT "browser_sessions_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invitations" ADD CONSTRAINT "invitations_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "oauth_records" ADD CONSTRAINT "oauth_records_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "passwords" ADD CONSTRAINT "passwords_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "personal_tokens" ADD CONSTRAINT "personal_tokens_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "activity" ADD CONSTRAINT "activity_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "google_identities" ADD CONSTRAINT "google_identities_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "google_links" ADD CONSTRAINT "google_links_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "google_usage" ADD CONSTRAINT "google_usage_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "minutes_handoffs" ADD CONSTRAINT "minutes_handoffs_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "minutes_handoffs" ADD CONSTRAINT "minutes_handoffs_note_id_meeting_notes_id_fk" FOREIGN KEY ("note_id") REFERENCES "public"."meeting_notes"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "meeting_notes" ADD CONSTRAINT "meeting_notes_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "minutes_preferences" ADD CONSTRAINT "minutes_preferences_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "minutes_previews" ADD CONSTRAINT "minutes_previews_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "minutes_previews" ADD CONSTRAINT "minutes_previews_note_id_meeting_notes_id_fk" FOREIGN KEY ("note_id") REFERENCES "public"."meeting_notes"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "minutes_revisions" ADD CONSTRAINT "minutes_revisions_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "minutes_revisions" ADD CONSTRAINT "minutes_revisions_note_id_meeting_notes_id_fk" FOREIGN KEY ("note_id") REFERENCES "public"."meeting_notes"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "notification_channels" ADD CONSTRAINT "notification_channels_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "notification_deliveries" ADD CONSTRAINT "notification_deliveries_notification_id_notifications_id_fk" FOREIGN KEY ("notification_id") REFERENCES "public"."notifications"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "notification_deliveries" ADD CONSTRAINT "notification_deliveries_channel_id_notification_channels_id_fk" FOREIGN KEY ("channel_id") REFERENCES "public"."notification_channels"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "notifications" ADD CONSTRAINT "notifications_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "timer_settings" ADD CONSTRAINT "timer_settings_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "timers" ADD CONSTRAINT "timers_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "task_counters" ADD CONSTRAINT "task_counters_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "task_grams" ADD CONSTRAINT "task_grams_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "task_requests" ADD CONSTRAINT "task_requests_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "tasks" ADD CONSTRAINT "tasks_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "workflow_approvals" ADD CONSTRAINT "workflow_approvals_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "workflow_approvals" ADD CONSTRAINT "workflow_approvals_run_id_workflow_runs_id_fk" FOREIGN KEY ("run_id") REFERENCES "public"."workflow_runs"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "workflow_connections" ADD CONSTRAINT "workflow_connections_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "workflow_journal" ADD CONSTRAINT "workflow_journal_run_id_workflow_runs_id_fk" FOREIGN KEY ("run_id") REFERENCES "public"."workflow_runs"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "workflow_runs" ADD CONSTRAINT "workflow_runs_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "workflow_runs" ADD CONSTRAINT "workflow_runs_workflow_id_workflows_id_fk" FOREIGN KEY ("workflow_id") REFERENCES "public"."workflows"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "workflow_steps" ADD CONSTRAINT "workflow_steps_run_id_workflow_runs_id_fk" FOREIGN KEY ("run_id") REFERENCES "public"."workflow_runs"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "workflow_versions" ADD CONSTRAINT "workflow_versions_workflow_id_workflows_id_fk" FOREIGN KEY ("workflow_id") REFERENCES "public"."workflows"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "workflows" ADD CONSTRAINT "workflows_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "mcp_sessions" ADD CONSTRAINT "mcp_sessions_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "browser_sessions_user_id_index" ON "browser_sessions" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "invitations_user_id_index" ON "invitations" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "oauth_records_grant_id_kind_index" ON "oauth_records" USING btree ("grant_id","kind");--> statement-breakpoint
CREATE INDEX "oauth_records_user_id_kind_index" ON "oauth_records" USING btree ("user_id","kind");--> statement-breakpoint
CREATE INDEX "oauth_records_expires_at_index" ON "oauth_records" USING btree ("expires_at");--> statement-breakpoint
CREATE INDEX "personal_tokens_user_id_index" ON "personal_tokens" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "activity_hour_index" ON "activity" USING btree ("hour");--> statement-breakpoint
CREATE INDEX "minutes_handoffs_by_user" ON "minutes_handoffs" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "meeting_notes_by_user" ON "meeting_notes" USING btree ("user_id","created_at","id");--> statement-breakpoint
CREATE INDEX "minutes_previews_by_note" ON "minutes_previews" USING btree ("note_id");--> statement-breakpoint
CREATE INDEX "minutes_previews_by_user" ON "minutes_previews" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "minutes_revisions_by_user" ON "minutes_revisions" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "notification_channels_user_id_index" ON "notification_channels" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "notification_deliveries_notification_id_index" ON "notification_deliveries" USING btree ("notification_id");--> statement-breakpoint
CREATE INDEX "notification_deliveries_channel_id_index" ON "notification_deliveries" USING btree ("channel_id");--> statement-breakpoint
CREATE INDEX "notifications_user_id_arrived_at_id_index" ON "notifications" USING btree ("user_id","arrived_at","id");--> statement-breakpoint
CREATE INDEX "timers_running_index" ON "timers" USING btree ("user_id","started_ms") WHERE "timers"."ended_at" is null;--> statement-breakpoint
CREATE INDEX "task_grams_search" ON "task_grams" USING gin ("grams");--> statement-breakpoint
CREATE INDEX "tasks_kept" ON "tasks" USING btree ("user_id","id") WHERE deleted_at is null;--> statement-breakpoint
CREATE INDEX "tasks_by_status" ON "tasks" USING btree ("user_id","status","id") WHERE deleted_at is null;--> statement-breakpoint
CREATE INDEX "tasks_by_due" ON "tasks" USING btree ("user_id","status","whole_day","due",(case priority when 'high' then 0 when 'medium' then 1 else 2 end),"id") WHERE due is not null and deleted_at is null;--> statement-breakpoint
CREATE INDEX "tasks_by_parent" ON "tasks" USING btree ("user_id","parent_id") WHERE parent_id is not null;--> statement-breakpoint
CREATE INDEX "tasks_deleted" ON "tasks" USING btree ("user_id","id") WHERE deleted_at is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "tasks_by_key" ON "tasks" USING btree ("user_id","key") WHERE key is not null;--> statement-breakpoint
CREATE INDEX "workflow_approvals_user_id_asked_at_index" ON "workflow_approvals" USING btree ("user_id","asked_at");--> statement-breakpoint
CREATE INDEX "workflow_runs_user_id_status_queued_at_index" ON "workflow_runs" USING btree ("user_id","status","queued_at");--> statement-breakpoint
CREATE INDEX "workflow_runs_user_id_created_at_id_index" ON "workflow_runs" USING btree ("user_id","created_at","id");--> statement-breakpoint
CREATE INDEX "workflow_runs_workflow_id_created_at_index" ON "workflow_runs" USING btree ("workflow_id","created_at");--> statement-breakpoint
CREATE INDEX "mcp_sessions_user_id_index" ON "mcp_sessions" USING btree ("user_id");