cmake_minimum_required(VERSION 3.16)
project(dybbt_ros)

option(DYBBT_FOR_PIP "Leave the Python sources and the dybbt command to pip" OFF)

find_package(ament_cmake REQUIRED)
find_package(ament_cmake_python REQUIRED)
find_package(rosidl_default_generators REQUIRED)
find_package(std_msgs REQUIRED)
find_package(action_msgs REQUIRED)

# The ROS wheels on PyPI name include folders of the machine that built them.
foreach(package std_msgs builtin_interfaces action_msgs service_msgs unique_identifier_msgs)
  set(target ${package}::${package}__rosidl_generator_py)
  if(TARGET ${target})
    get_target_property(folders ${target} INTERFACE_INCLUDE_DIRECTORIES)
    set(existing "")
    foreach(folder ${folders})
      if(EXISTS ${folder})
        list(APPEND existing ${folder})
      endif()
    endforeach()
    set_target_properties(${target} PROPERTIES INTERFACE_INCLUDE_DIRECTORIES "${existing}")
  endif()
endforeach()

file(GLOB messages RELATIVE ${PROJECT_SOURCE_DIR} CONFIGURE_DEPENDS msg/*.msg action/*.action)
rosidl_generate_interfaces(${PROJECT_NAME} ${messages} DEPENDENCIES std_msgs action_msgs)

function(install_program name module call destination)
  configure_file(cmake/program.py.in programs/${name} @ONLY)
  install(PROGRAMS ${PROJECT_BINARY_DIR}/programs/${name} DESTINATION ${destination})
endfunction()

foreach(node speech vision manager policy verifier voice inspector)
  install_program(${node} dybbt_ros.nodes.process "main(\"${node}\")" lib/${PROJECT_NAME})
endforeach()
install_program(composed dybbt_ros.nodes.process "main()" lib/${PROJECT_NAME})
install_program(server dybbt_ros.nodes.server "main()" lib/${PROJECT_NAME})
install_program(driver dybbt_ros.nodes.driver "main()" lib/${PROJECT_NAME})
install(DIRECTORY config launch DESTINATION share/${PROJECT_NAME} PATTERN __pycache__ EXCLUDE)

if(NOT DYBBT_FOR_PIP)
  install_program(dybbt dybbt_ros.cli.main "main()" bin)
  # After the generated package, so that the sources join it.
  install(DIRECTORY ${PROJECT_NAME} DESTINATION ${PYTHON_INSTALL_DIR} PATTERN __pycache__ EXCLUDE)
  if(BUILD_TESTING)
    find_package(ament_cmake_pytest REQUIRED)
    # The installed package, its messages and its nodes. `make test` has the rest.
    ament_add_pytest_test(nodes test/integration/test_driving.py TIMEOUT 600)
  endif()
endif()

ament_export_dependencies(rosidl_default_runtime)
ament_package()
