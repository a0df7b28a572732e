CREATE TABLE "part" (
	"user_id" text NOT NULL,
	"company_id" text NOT NULL,
	"part_id" text NOT NULL,
	"bytes" "bytea" NOT NULL,
	CONSTRAINT "part_user_id_company_id_part_id_pk" PRIMARY KEY("user_id","company_id","part_id")
);
--> statement-breakpoint
ALTER TABLE "company" ADD COLUMN "stored_bytes" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "revision" ADD COLUMN "part_ids" text[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "revision" ADD COLUMN "part_bytes" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "part" ADD CONSTRAINT "part_company_fk" FOREIGN KEY ("user_id","company_id") REFERENCES "public"."company"("user_id","company_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
-- Parts arrive gzipped, so compressing them again is wasted work.
ALTER TABLE "part" ALTER COLUMN "bytes" SET STORAGE EXTERNAL;--> statement-breakpoint
-- Existing revisions count towards the quota, each with 1024 bytes of overhead.
UPDATE "company" SET "stored_bytes" = (
	SELECT coalesce(sum(octet_length("bytes") + 1024), 0) FROM "revision"
	WHERE "revision"."user_id" = "company"."user_id" AND "revision"."company_id" = "company"."company_id"
);
