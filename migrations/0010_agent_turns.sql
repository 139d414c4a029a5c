ALTER TABLE "timers" ADD COLUMN "agent_session" text;--> statement-breakpoint
ALTER TABLE "timers" ADD COLUMN "asked_at" timestamp (3) with time zone;--> statement-breakpoint
CREATE INDEX "timers_user_id_agent_session_started_ms_index" ON "timers" USING btree ("user_id","agent_session","started_ms") WHERE "timers"."agent_session" is not null;