-- The planner takes this table for a small one, since its values are stored apart, and would read every one of them.
CREATE OR REPLACE FUNCTION "meetings_with_grams"("query" tsquery) RETURNS SETOF text
LANGUAGE sql STABLE SET enable_seqscan = off
AS $$ SELECT "note_id" FROM "meeting_grams" WHERE "grams" @@ "query" $$;
