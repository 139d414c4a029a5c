ALTER TABLE "meeting_notes" DROP COLUMN "text";--> statement-breakpoint
ALTER TABLE "meeting_notes" DROP COLUMN "file_name";--> statement-breakpoint
ALTER TABLE "meeting_notes" DROP COLUMN "original";