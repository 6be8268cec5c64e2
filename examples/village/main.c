/* Lantern Night: a 3D point-and-click game that can be finished with only the mouse, only the keys or only a pad. */
#include "actions.h"
#include "shell.h"

extern const shell_view village_view;

int main(int argc, char **argv) {
    static village game;
    tp_input *input = tp_input_create(&(tp_input_desc){.log = shell_log()});
    if (input) {
        tp_error error;
        village_actions actions = declare_actions(input);
        if (!village_create(&game, &actions, &error)) tp_input_fail(input, &error);
    }
    tp_game rules = village_rules(&game);
    int status = shell_main(input, &rules, SHELL_VIEW(village_view), argc, argv);
    village_destroy(&game);
    return status;
}
