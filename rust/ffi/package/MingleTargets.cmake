# Defines Mingle::Mingle and Mingle::Shared, and sets the variable named `files` to their libraries.
function(mingle_import_targets include_dir library_dir files)
  set(static "${library_dir}/libmingle_ffi.a")
  set(import "")
  # The system libraries are those of `rustc --print native-static-libs`, less the C runtime.
  if(WIN32)
    set(shared "${library_dir}/mingle_ffi.dll")
    set(system kernel32 ntdll userenv ws2_32 dbghelp)
    if(MSVC)
      set(static "${library_dir}/mingle_ffi.lib")
      set(import "${library_dir}/mingle_ffi.dll.lib")
    else()
      set(import "${library_dir}/libmingle_ffi.dll.a")
    endif()
  elseif(APPLE)
    set(shared "${library_dir}/libmingle_ffi.dylib")
    set(system m)
  else()
    set(shared "${library_dir}/libmingle_ffi.so")
    if(ANDROID)
      set(system dl log unwind m)
    else()
      set(system util rt pthread m dl)
    endif()
  endif()
  set(${files} "${static}" "${shared}" ${import} PARENT_SCOPE)

  add_library(Mingle::Mingle STATIC IMPORTED GLOBAL)
  set_target_properties(Mingle::Mingle PROPERTIES
    IMPORTED_LOCATION "${static}"
    INTERFACE_INCLUDE_DIRECTORIES "${include_dir}"
    INTERFACE_LINK_LIBRARIES "${system}")

  add_library(Mingle::Shared SHARED IMPORTED GLOBAL)
  set_target_properties(Mingle::Shared PROPERTIES
    IMPORTED_LOCATION "${shared}"
    IMPORTED_IMPLIB "${import}"
    INTERFACE_INCLUDE_DIRECTORIES "${include_dir}")
endfunction()
