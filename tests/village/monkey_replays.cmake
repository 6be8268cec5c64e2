# Records a minute of the monkey for each seed, and checks that it replays to the same hash:
#   cmake -DGAME=build/bin/village -DSEEDS=100 -P monkey_replays.cmake
foreach(seed RANGE 1 ${SEEDS})
    execute_process(COMMAND ${GAME} --monkey --seed ${seed} --ticks 3600 --record monkey.tpr
        OUTPUT_VARIABLE played COMMAND_ERROR_IS_FATAL ANY)
    execute_process(COMMAND ${GAME} --replay monkey.tpr OUTPUT_VARIABLE replayed COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX MATCH "ticks=3600 hash=[0-9a-f]+" ending "${played}")
    if(NOT ending OR NOT replayed MATCHES "${ending}")
        message(FATAL_ERROR "Seed ${seed} played as ${played} and replayed as ${replayed}")
    endif()
    file(REMOVE monkey.tpr)
endforeach()
