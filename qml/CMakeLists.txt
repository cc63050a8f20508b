add_subdirectory(Ui)
add_subdirectory(Shell)
add_subdirectory(Race)
