cmake_minimum_required(VERSION 3.16)
project(smallest C)

find_package(trigmap 0.2 REQUIRED)
add_executable(smallest smallest.c)
target_link_libraries(smallest PRIVATE trigmap::trigmap)
