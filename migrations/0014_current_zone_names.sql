-- A schedule's zone is renamed with its owner's, or it would be taken for a move and planned anew.
WITH renamed (former, today) AS (VALUES
  ('africa/asmera', 'Africa/Asmara'),
  ('america/buenos_aires', 'America/Argentina/Buenos_Aires'),
  ('america/catamarca', 'America/Argentina/Catamarca'),
  ('america/coral_harbour', 'America/Atikokan'),
  ('america/cordoba', 'America/Argentina/Cordoba'),
  ('america/godthab', 'America/Nuuk'),
  ('america/indianapolis', 'America/Indiana/Indianapolis'),
  ('america/jujuy', 'America/Argentina/Jujuy'),
  ('america/louisville', 'America/Kentucky/Louisville'),
  ('america/mendoza', 'America/Argentina/Mendoza'),
  ('asia/calcutta', 'Asia/Kolkata'),
  ('asia/katmandu', 'Asia/Kathmandu'),
  ('asia/rangoon', 'Asia/Yangon'),
  ('asia/saigon', 'Asia/Ho_Chi_Minh'),
  ('atlantic/faeroe', 'Atlantic/Faroe'),
  ('europe/kiev', 'Europe/Kyiv'),
  ('pacific/enderbury', 'Pacific/Kanton'),
  ('pacific/ponape', 'Pacific/Pohnpei'),
  ('pacific/truk', 'Pacific/Chuuk')
), schedules AS (
  UPDATE "workflows" SET "cron_zone" = today FROM renamed WHERE lower("cron_zone") = former
)
UPDATE "users" SET "time_zone" = today FROM renamed WHERE lower("time_zone") = former;
