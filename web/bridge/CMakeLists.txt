# core.wasm and its loader core.js, in the top of the build tree, where Vite looks for them.

add_executable(sixfold-web main.cpp)
sixfold_configure_front_end(sixfold-web)
sixfold_add_folder(sixfold-web web/bridge)
target_link_libraries(sixfold-web PRIVATE sixfold)
set_target_properties(sixfold PROPERTIES POSITION_INDEPENDENT_CODE OFF)
set(imports ${CMAKE_CURRENT_SOURCE_DIR}/imports.js)
set_target_properties(sixfold-web PROPERTIES OUTPUT_NAME core LINK_DEPENDS ${imports}
                                             RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# The code is optimised already; linking at -O2 would only run Binaryen over it again, slowly.
target_link_options(sixfold-web PRIVATE -O1 -Wl,--strip-all --no-entry --js-library=${imports}
                    -sEXPORTED_FUNCTIONS=_sixfold_reserve,_sixfold_call
                    -sMODULARIZE -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0 -sENVIRONMENT=web,worker
                    -sINCOMING_MODULE_JS_API=instantiateWasm -sALLOW_MEMORY_GROWTH -sFILESYSTEM=0
                    -sDYNAMIC_EXECUTION=0)
