# ludus_compile_together(TARGET [PART…]) compiles TARGET's sources as one unit. Each PART, a folder
# or a source's stem, gets a unit of its own.
#
# Most of a build goes on instantiating the same templates for each source, so this makes it, and
# clang-tidy, several times faster. The price is that the sources of one unit must not give the same
# name to different things, even in anonymous namespaces.
option(LUDUS_UNITY "Compile each library's sources together" ON)

function(ludus_compile_together target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${LUDUS_UNITY} UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    if(source MATCHES "/embedded/")
      continue()
    endif()
    set(group all)
    foreach(part IN LISTS ARGN)
      if(source MATCHES "(^|/)${part}/")
        set(group ${part})
      elseif(source MATCHES "(^|/)${part}\\.cpp$")
        set(group "")
      endif()
    endforeach()
    if(group)
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endif()
  endforeach()
endfunction()
