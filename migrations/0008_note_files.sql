CREATE TABLE "meeting_note_files" (
	"user_id" uuid NOT NULL,
	"note_id" text NOT NULL,
	"position" integer NOT NULL,
	"file_name" text,
	"text" text NOT NULL,
	"original" "bytea",
	"fingerprint" text NOT NULL,
	CONSTRAINT "meeting_note_files_note_id_position_pk" PRIMARY KEY("note_id","position")
);
--> statement-breakpoint
ALTER TABLE "meeting_notes" ALTER COLUMN "text" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "meeting_notes" ADD COLUMN "series" text;--> statement-breakpoint
ALTER TABLE "meeting_notes" ADD COLUMN "speaker_names" jsonb DEFAULT '[]'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "meeting_notes" ADD COLUMN "edition" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "meeting_notes" ADD COLUMN "deleted_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "meeting_note_files" ADD CONSTRAINT "meeting_note_files_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "meeting_note_files" ADD CONSTRAINT "meeting_note_files_note_id_meeting_notes_id_fk" FOREIGN KEY ("note_id") REFERENCES "public"."meeting_notes"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "meeting_note_files_by_user" ON "meeting_note_files" USING btree ("user_id","fingerprint");
--> statement-breakpoint
INSERT INTO "meeting_note_files" ("user_id", "note_id", "position", "file_name", "text", "original", "fingerprint")
SELECT "user_id", "id", 1, "file_name", "text", "original",
  encode(sha256(convert_to(translate("text", E' \t\r\n' || chr(65279), ''), 'UTF8')), 'hex')
FROM "meeting_notes";
