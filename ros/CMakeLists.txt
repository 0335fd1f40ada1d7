# The package coc_arm. It lives beside msg/ and not above it, because colcon does not look for one
# package inside another.
cmake_minimum_required(VERSION 3.16)
project(coc_arm NONE)

find_package(ament_cmake REQUIRED)
find_program(CARGO cargo HINTS "$ENV{HOME}/.cargo/bin")
if(NOT CARGO)
  message(FATAL_ERROR "Rust is not installed. Get it from https://rustup.rs, then build again.")
endif()

get_filename_component(CHECKOUT "${CMAKE_CURRENT_SOURCE_DIR}/.." REALPATH)
set(TARGET_DIR "$ENV{CARGO_TARGET_DIR}")
if(NOT TARGET_DIR)
  set(TARGET_DIR "${CMAKE_CURRENT_BINARY_DIR}/target")
endif()

# r2r binds the interfaces again only when AMENT_PREFIX_PATH changes, so their hash is added to it.
file(GLOB INTERFACES CONFIGURE_DEPENDS "${CHECKOUT}/msg/action/*" "${CHECKOUT}/msg/msg/*" "${CHECKOUT}/msg/srv/*")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${INTERFACES})
foreach(interface ${INTERFACES})
  file(READ "${interface}" text)
  string(SHA1 INTERFACES_HASH "${INTERFACES_HASH}${text}")
endforeach()

# The opencv crate is built again whenever CMAKE_PREFIX_PATH changes, and needs none of it.
# The override of r2r_common changes no code: it gives r2r's bindings of this workspace a place of
# their own in a build cache that ./coc shares.
add_custom_target(coc ALL
  COMMAND "${CMAKE_COMMAND}" -E env --unset=CMAKE_PREFIX_PATH
    "AMENT_PREFIX_PATH=$ENV{AMENT_PREFIX_PATH}:${CMAKE_CURRENT_BINARY_DIR}/${INTERFACES_HASH}"
    "${CARGO}" build --locked --features ros --target-dir "${TARGET_DIR}"
    --config profile.dev.package.r2r_common.codegen-units=15
  COMMAND "${CMAKE_COMMAND}" -E copy "${TARGET_DIR}/debug/coc" "${CMAKE_CURRENT_BINARY_DIR}/bin/coc"
  WORKING_DIRECTORY "${CHECKOUT}"
  VERBATIM USES_TERMINAL
)

install(PROGRAMS "${CMAKE_CURRENT_BINARY_DIR}/bin/coc" DESTINATION lib/${PROJECT_NAME})
install(DIRECTORY "${CHECKOUT}/config" "${CHECKOUT}/launch" "${CHECKOUT}/sim" DESTINATION share/${PROJECT_NAME})

ament_package()
