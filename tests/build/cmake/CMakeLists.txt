# Uses each target of the installed CMake package. WANTED is the version to ask for.
cmake_minimum_required(VERSION 3.19)
project(game C)
find_package(trigmap ${WANTED} REQUIRED)
# A game's parts may each ask for it.
find_package(trigmap REQUIRED)

set(source "${CMAKE_CURRENT_LIST_DIR}/../../../docs/examples/smallest.c")
add_executable(shared "${source}")
target_link_libraries(shared PRIVATE trigmap::trigmap)
add_executable(sandboxed "${source}")
target_link_libraries(sandboxed PRIVATE trigmap::sandbox)

if(NOT CMAKE_CROSSCOMPILING)
    add_executable(static "${source}")
    target_link_libraries(static PRIVATE trigmap::static)
    add_custom_target(lint ALL COMMAND trigmap::map-lint "${trigmap_MAPS_DIR}/outpost.xml"
        COMMAND test -f "${trigmap_SCHEMA_DIR}/map.xsd")
endif()
