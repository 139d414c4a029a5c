CREATE TABLE "minutes_dismissed_warnings" (
	"user_id" uuid NOT NULL,
	"note_id" text NOT NULL,
	"fingerprint" text NOT NULL,
	"key" text NOT NULL,
	CONSTRAINT "minutes_dismissed_warnings_note_id_fingerprint_pk" PRIMARY KEY("note_id","fingerprint")
);
--> statement-breakpoint
ALTER TABLE "minutes_handoffs" ADD COLUMN "revision" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "minutes_preferences" ADD COLUMN "glossary" jsonb DEFAULT '[]'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "minutes_previews" ADD COLUMN "quotes" jsonb DEFAULT '[]'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "minutes_previews" ADD COLUMN "template" text;--> statement-breakpoint
ALTER TABLE "minutes_previews" ADD COLUMN "position" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "minutes_previews" ADD COLUMN "spellings" jsonb DEFAULT '[]'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "minutes_revisions" ADD COLUMN "quotes" jsonb DEFAULT '[]'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "minutes_revisions" ADD COLUMN "template" text;--> statement-breakpoint
ALTER TABLE "minutes_dismissed_warnings" ADD CONSTRAINT "minutes_dismissed_warnings_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "minutes_dismissed_warnings" ADD CONSTRAINT "minutes_dismissed_warnings_note_id_meeting_notes_id_fk" FOREIGN KEY ("note_id") REFERENCES "public"."meeting_notes"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "minutes_dismissed_warnings_by_user" ON "minutes_dismissed_warnings" USING btree ("user_id");