CREATE TABLE "minutes_shares" (
	"user_id" uuid NOT NULL,
	"note_id" text NOT NULL,
	"team_id" uuid,
	"reader_id" uuid,
	"transcript" boolean NOT NULL,
	CONSTRAINT "minutes_shares_once" UNIQUE NULLS NOT DISTINCT("note_id","team_id","reader_id")
);
--> statement-breakpoint
CREATE TABLE "minutes_speaker_ties" (
	"user_id" uuid NOT NULL,
	"note_id" text,
	"name" text NOT NULL,
	"person_id" uuid,
	CONSTRAINT "minutes_speaker_ties_once" UNIQUE NULLS NOT DISTINCT("user_id","name","note_id")
);
--> statement-breakpoint
ALTER TABLE "minutes_shares" ADD CONSTRAINT "minutes_shares_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "minutes_shares" ADD CONSTRAINT "minutes_shares_note_id_meeting_notes_id_fk" FOREIGN KEY ("note_id") REFERENCES "public"."meeting_notes"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "minutes_shares" ADD CONSTRAINT "minutes_shares_team_id_teams_id_fk" FOREIGN KEY ("team_id") REFERENCES "public"."teams"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "minutes_shares" ADD CONSTRAINT "minutes_shares_reader_id_users_id_fk" FOREIGN KEY ("reader_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "minutes_speaker_ties" ADD CONSTRAINT "minutes_speaker_ties_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "minutes_speaker_ties" ADD CONSTRAINT "minutes_speaker_ties_note_id_meeting_notes_id_fk" FOREIGN KEY ("note_id") REFERENCES "public"."meeting_notes"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "minutes_speaker_ties" ADD CONSTRAINT "minutes_speaker_ties_person_id_users_id_fk" FOREIGN KEY ("person_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "minutes_shares_user_id_index" ON "minutes_shares" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "minutes_shares_team_id_index" ON "minutes_shares" USING btree ("team_id");--> statement-breakpoint
CREATE INDEX "minutes_shares_reader_id_index" ON "minutes_shares" USING btree ("reader_id");--> statement-breakpoint
CREATE INDEX "minutes_speaker_ties_note_id_index" ON "minutes_speaker_ties" USING btree ("note_id");--> statement-breakpoint
CREATE INDEX "minutes_speaker_ties_person_id_index" ON "minutes_speaker_ties" USING btree ("person_id");