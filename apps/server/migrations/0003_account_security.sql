-- Delete reset tokens whose account is gone, or whose password has changed since they were issued.
DELETE FROM "verification" WHERE NOT EXISTS (
	SELECT FROM "account" WHERE "user_id" = "verification"."value" AND "account"."updated_at" <= "verification"."created_at"
);--> statement-breakpoint
CREATE TABLE "email_confirmation" (
	"user_id" text PRIMARY KEY NOT NULL,
	"email" text NOT NULL,
	"token_hash" text NOT NULL,
	"expires_at" timestamp with time zone NOT NULL,
	CONSTRAINT "email_confirmation_token_hash_unique" UNIQUE("token_hash")
);
--> statement-breakpoint
CREATE TABLE "rate_limit" (
	"key" text PRIMARY KEY NOT NULL,
	"points" integer NOT NULL,
	"expire" bigint
);
--> statement-breakpoint
ALTER TABLE "email_confirmation" ADD CONSTRAINT "email_confirmation_user_id_user_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."user"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "verification" ADD CONSTRAINT "verification_value_user_id_fk" FOREIGN KEY ("value") REFERENCES "public"."user"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "verification_value_index" ON "verification" USING btree ("value");--> statement-breakpoint
DROP TABLE "rate_window";--> statement-breakpoint
-- Counting a request should not wait for the disk. A crash resets the counts.
ALTER TABLE "rate_limit" SET UNLOGGED;--> statement-breakpoint
-- Unlike UPDATE, this rewrites the table, so no dead row keeps a plaintext token.
ALTER TABLE "session" ALTER COLUMN "token" TYPE text USING encode(sha256(convert_to("token", 'UTF8')), 'hex');--> statement-breakpoint
-- Accounts that predate address confirmation keep password reset.
UPDATE "user" SET "email_verified" = true;--> statement-breakpoint
-- Revokes the account's reset links, and any pending change of address. The argument names the user id column.
CREATE FUNCTION "revoke_links"() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
	owner_id text := to_jsonb(NEW) ->> TG_ARGV[0];
BEGIN
	DELETE FROM "verification" WHERE "value" = owner_id;
	DELETE FROM "email_confirmation" WHERE "user_id" = owner_id AND "email" <> (SELECT "email" FROM "user" WHERE "id" = owner_id);
	RETURN NULL;
END $$;--> statement-breakpoint
CREATE TRIGGER "password_changed" AFTER UPDATE ON "account" FOR EACH ROW
	WHEN (OLD."password" IS DISTINCT FROM NEW."password") EXECUTE FUNCTION "revoke_links"('user_id');--> statement-breakpoint
CREATE TRIGGER "email_changed" AFTER UPDATE ON "user" FOR EACH ROW
	WHEN (OLD."email" <> NEW."email") EXECUTE FUNCTION "revoke_links"('id');
