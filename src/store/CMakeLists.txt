readback_folder(
  PUBLIC readback_base
  PRIVATE ${soci_sqlite3_LIBRARY} ${soci_postgresql_LIBRARY} ${soci_core_LIBRARY} SQLite::SQLite3 PostgreSQL::PostgreSQL)
readback_embed(readback_store migration_files migrations *.sql)
# SOCI exports no type information for its backends.
target_compile_options(readback_store PRIVATE -fno-sanitize=vptr)
