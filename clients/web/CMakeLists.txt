# ludus_page holds the bundled page, which ludus-server serves. `npm ci` must have been run.
find_program(NODE node REQUIRED)

file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS src/* scripts/* worker/* ../js/src/*
  ${PROJECT_SOURCE_DIR}/protocol/languages/* ${PROJECT_SOURCE_DIR}/engine/games/*.md)
set(pack ${CMAKE_CURRENT_BINARY_DIR}/page.pack)
add_custom_command(
  OUTPUT ${pack}
  COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/scripts/build.js ${CMAKE_CURRENT_BINARY_DIR}
  DEPENDS ${page_sources} browsers.json tsconfig.json
    ${PROJECT_SOURCE_DIR}/package-lock.json
  COMMENT "Bundling the browser client"
  VERBATIM)

add_library(ludus_page STATIC)
ludus_embed(ludus_page page_pack ${pack})
