CREATE TABLE "requests" (
	"id" text PRIMARY KEY NOT NULL,
	"user_id" uuid,
	"fingerprint" text,
	"outcome" jsonb,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "requests" ADD CONSTRAINT "requests_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "requests_user_id_index" ON "requests" USING btree ("user_id");
--> statement-breakpoint
INSERT INTO "requests" ("id", "user_id", "fingerprint", "outcome", "created_at")
SELECT 'task ' || "user_id" || ' ' || "key", "user_id", "fingerprint", jsonb_build_object('answer', "answer"), "created_at" FROM "task_requests"
UNION ALL
SELECT 'notify ' || "user_id" || ' ' || substr("key", 8), "user_id", NULL, jsonb_build_object('answer', "id"), "due_at" FROM "notifications" WHERE "key" ~ '^notify:[0-9a-f]{64}$'
UNION ALL
SELECT 'webhook ' || "user_id" || ' ' || "workflow_id" || ' ' || "delivery_id", "user_id", NULL, jsonb_build_object('answer', "id"), "created_at" FROM "workflow_runs" WHERE "delivery_id" IS NOT NULL AND "workflow_id" IS NOT NULL;
