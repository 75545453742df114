# Sets SNAKEG_GRAPHVIZ_LIBRARIES, and SNAKEG_GRAPHVIZ_DEFINITIONS for the sources that use them,
# unless SNAKEG_GRAPHVIZ is off. Debian has no static Graphviz, so a standalone program goes
# without.

set(SNAKEG_GRAPHVIZ_LIBRARIES "")
set(SNAKEG_GRAPHVIZ_DEFINITIONS "")
if(SNAKEG_GRAPHVIZ)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(GRAPHVIZ IMPORTED_TARGET libcgraph libgvc)
  if(NOT GRAPHVIZ_FOUND)
    message(FATAL_ERROR "Graphviz is missing: install libgraphviz-dev, or set SNAKEG_GRAPHVIZ=OFF")
  endif()
  set(SNAKEG_GRAPHVIZ_LIBRARIES PkgConfig::GRAPHVIZ)
  list(APPEND SNAKEG_GRAPHVIZ_DEFINITIONS SNAKEG_HAS_GRAPHVIZ)
  # A wheel carries only the libraries that it links, and none that Graphviz would load later.
  if(SNAKEG_PYTHON)
    pkg_get_variable(graphviz_folder libgvc libdir)
    find_library(NEATO_PLUGIN gvplugin_neato_layout HINTS ${graphviz_folder}/graphviz REQUIRED)
    list(APPEND SNAKEG_GRAPHVIZ_LIBRARIES ${NEATO_PLUGIN})
    list(APPEND SNAKEG_GRAPHVIZ_DEFINITIONS SNAKEG_LINKS_NEATO)
  endif()
endif()
