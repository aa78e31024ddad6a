# Builds web/dist, for the program to embed.
find_program(NPM npm REQUIRED)
set(console_directory ${PROJECT_SOURCE_DIR}/web)
set(console_packages ${console_directory}/node_modules/.package-lock.json)

add_custom_command(
  OUTPUT ${console_packages}
  COMMAND ${NPM} ci --no-audit --no-fund --loglevel=error
  DEPENDS ${console_directory}/package-lock.json
  WORKING_DIRECTORY ${console_directory}
  COMMENT "Installing the console's packages")

file(GLOB console_settings CONFIGURE_DEPENDS ${console_directory}/*.html ${console_directory}/*.json ${console_directory}/vite*
     ${console_directory}/build/*)
file(GLOB_RECURSE console_sources CONFIGURE_DEPENDS ${console_directory}/src/* ${console_directory}/public/*)
add_custom_command(
  OUTPUT ${console_directory}/dist/index.html
  COMMAND ${NPM} run --silent build
  DEPENDS ${console_packages} ${console_settings} ${console_sources} ${PROJECT_SOURCE_DIR}/docs/openapi.json
  WORKING_DIRECTORY ${console_directory}
  COMMENT "Building the console")
