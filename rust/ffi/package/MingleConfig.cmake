# find_package(Mingle) gives Mingle::Mingle (static) and Mingle::Shared. The folder may be moved.
if(NOT TARGET Mingle::Mingle)
  get_filename_component(_mingle_root "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
  include("${CMAKE_CURRENT_LIST_DIR}/MingleTargets.cmake")
  mingle_import_targets("${_mingle_root}/include" "${_mingle_root}/lib" _mingle_files)
  unset(_mingle_root)
  unset(_mingle_files)
endif()
