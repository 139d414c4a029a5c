CREATE TABLE "meeting_grams" (
	"user_id" uuid NOT NULL,
	"note_id" text NOT NULL,
	"grams" "tsvector" NOT NULL
);
--> statement-breakpoint
CREATE TABLE "meeting_passages" (
	"user_id" uuid NOT NULL,
	"note_id" text NOT NULL,
	"source" text NOT NULL,
	"position" integer NOT NULL,
	"search" text NOT NULL,
	"search_lines" jsonb NOT NULL,
	CONSTRAINT "meeting_passages_note_id_source_position_pk" PRIMARY KEY("note_id","source","position")
);
--> statement-breakpoint
ALTER TABLE "meeting_notes" ALTER COLUMN "search_text" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "meeting_notes" ADD COLUMN "indexed_version" integer DEFAULT -1 NOT NULL;--> statement-breakpoint
ALTER TABLE "meeting_grams" ADD CONSTRAINT "meeting_grams_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "meeting_grams" ADD CONSTRAINT "meeting_grams_note_id_meeting_notes_id_fk" FOREIGN KEY ("note_id") REFERENCES "public"."meeting_notes"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "meeting_passages" ADD CONSTRAINT "meeting_passages_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "meeting_passages" ADD CONSTRAINT "meeting_passages_note_id_meeting_notes_id_fk" FOREIGN KEY ("note_id") REFERENCES "public"."meeting_notes"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "meeting_grams_note_id_index" ON "meeting_grams" USING btree ("note_id");--> statement-breakpoint
CREATE INDEX "meeting_grams_user_id_index" ON "meeting_grams" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "meeting_grams_search" ON "meeting_grams" USING gin ("grams") WITH (fastupdate=off);--> statement-breakpoint
CREATE INDEX "meeting_passages_user_id_index" ON "meeting_passages" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "meeting_notes_to_index" ON "meeting_notes" USING btree ("user_id") WHERE indexed_version <> edition + revision;--> statement-breakpoint
ALTER TABLE "minutes_revisions" DROP COLUMN "search_text";--> statement-breakpoint
-- Gives each task's search text the form that `searchText` now writes: its words with identifiers and numbers joined,
-- then its exact project and tags. The indexes of tasks and meetings are filled again after the start.
UPDATE "tasks" SET "search" =
  regexp_replace(regexp_replace(regexp_replace(regexp_replace(
    translate(replace("search", ' ' || chr(2), ' #'), chr(1) || chr(2), ''),
    $$(?<=(?:^|[^0-9.,])[1-9][0-9]{0,2}(?:[,'][0-9]{3})*)[,'](?=[0-9]{3}(?![0-9]))$$, '', 'g'),
    $$(?<=[a-z\u00c0-\u1fff\u3041-\ud7a3])(?: no\. ?| ?# ?|[ _\u2010\u2013-])(?=[0-9])$$, '', 'g'),
    $$#(?=[0-9])$$, '', 'g'),
    $$(?<=[0-9])[. ](?=(?:[0-9]{3}[. ]){0,3}000(?![0-9]))$$, '', 'g')
  || coalesce(substring("search" from $$ [\u0001\u0002].*$$), '')
WHERE "search" ~ $$[0-9\u0001\u0002]$$;--> statement-breakpoint
TRUNCATE "task_grams";--> statement-breakpoint
UPDATE "task_counters" SET "indexed_through" = 0;
