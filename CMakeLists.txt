# Builds Mingle's C library from source with cargo, for add_subdirectory and FetchContent.
# It gives the same targets as the package: Mingle::Mingle (static) and Mingle::Shared.
cmake_minimum_required(VERSION 3.20)
project(Mingle LANGUAGES C)

find_program(MINGLE_CARGO cargo HINTS "$ENV{HOME}/.cargo/bin" "$ENV{USERPROFILE}/.cargo/bin" REQUIRED)
set(MINGLE_CARGO_TARGET "" CACHE STRING "The Rust target to build for; empty for this machine")
set(MINGLE_CARGO_PROFILE release CACHE STRING "The cargo profile: release, or dev to debug Mingle")
set(MINGLE_CARGO_TARGET_DIR "${CMAKE_CURRENT_BINARY_DIR}/cargo" CACHE PATH "Where cargo builds")

if(CMAKE_CROSSCOMPILING AND NOT MINGLE_CARGO_TARGET)
  message(FATAL_ERROR "To cross-compile Mingle, set MINGLE_CARGO_TARGET, e.g. to aarch64-linux-android")
endif()

set(cargo_options --profile ${MINGLE_CARGO_PROFILE} --target-dir "${MINGLE_CARGO_TARGET_DIR}")
if(MINGLE_CARGO_TARGET)
  list(APPEND cargo_options --target ${MINGLE_CARGO_TARGET})
endif()
string(REGEX REPLACE "^dev$" debug profile_folder ${MINGLE_CARGO_PROFILE})
cmake_path(APPEND MINGLE_CARGO_TARGET_DIR ${MINGLE_CARGO_TARGET} ${profile_folder} OUTPUT_VARIABLE output)

include(rust/ffi/package/MingleTargets.cmake)
mingle_import_targets("${CMAKE_CURRENT_SOURCE_DIR}/include" "${output}" libraries)

# It runs on every build, since only cargo knows what is out of date.
add_custom_target(mingle_cargo_build
  COMMAND "${MINGLE_CARGO}" build --locked --package mingle-ffi ${cargo_options}
  BYPRODUCTS ${libraries}
  WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
  USES_TERMINAL VERBATIM)
add_dependencies(Mingle::Mingle mingle_cargo_build)
add_dependencies(Mingle::Shared mingle_cargo_build)
