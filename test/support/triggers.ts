/** Changes the new rows of a table while `work` runs. */
export async function withTrigger(server, table, condition, change, work) {
  const sql = (text) => server.database.$executeRawUnsafe(text);
  await sql(`CREATE FUNCTION meddle() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN ${change}; RETURN NEW; END $$`);
  await sql(
    `CREATE TRIGGER meddle BEFORE INSERT ON ${table} FOR EACH ROW WHEN (${condition}) EXECUTE FUNCTION meddle()`,
  );
  return work().finally(() => sql('DROP FUNCTION meddle CASCADE'));
}
