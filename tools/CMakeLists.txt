# Each folder is a library, and includes only from those before it.
add_subdirectory(selfplay)
add_subdirectory(session)
add_subdirectory(web)
add_subdirectory(train)
add_subdirectory(study)
add_subdirectory(openings)
add_subdirectory(report)
add_subdirectory(cli)
