ALTER TABLE "task_requests" DISABLE ROW LEVEL SECURITY;--> statement-breakpoint
DROP TABLE "task_requests" CASCADE;--> statement-breakpoint
ALTER TABLE "workflow_runs" DROP CONSTRAINT "workflow_runs_workflow_id_delivery_id_unique";--> statement-breakpoint
CREATE INDEX "workflow_runs_workflow_id_index" ON "workflow_runs" USING btree ("workflow_id");--> statement-breakpoint
ALTER TABLE "workflow_runs" DROP COLUMN "delivery_id";