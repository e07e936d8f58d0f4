# The compiled half of the Python package, bagh._core. pyproject.toml has the options for a wheel.
# In any other build the target is only declared, so that scripts/lint and editors know its flags.

find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS core/*.cpp)
Python_add_library(bagh_python MODULE WITH_SOABI ${sources})
target_link_libraries(bagh_python PRIVATE bagh_solver bagh_agents pybind11::headers)
target_compile_definitions(bagh_python PRIVATE BAGH_VERSION="${PROJECT_VERSION}")
set_target_properties(bagh_python PROPERTIES OUTPUT_NAME _core EXCLUDE_FROM_ALL ON
                      CXX_VISIBILITY_PRESET hidden INSTALL_RPATH_USE_LINK_PATH ON)

if(SKBUILD)
  install(TARGETS bagh_python DESTINATION bagh COMPONENT python)
endif()
