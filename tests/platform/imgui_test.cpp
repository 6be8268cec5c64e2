// Dear ImGui's SDL backend leaves the game's cursor alone once it is set up as the manual says, and still gets text.
#include <cstdio>
#include <initializer_list>

#include <SDL.h>
#include <imgui.h>
#include <imgui_impl_sdl.h>
#include <tickpoint/sdl2.h>
#include <tickpoint/tickpoint.h>

namespace {

bool hidden_cursor_survives_a_frame(tp_input *input, tp_sdl2 *platform) {
    for (tp_cursor_shape shape : {TP_CURSOR_ARROW, TP_CURSOR_HIDDEN}) {
        tp_set_cursor(input, shape);
        tp_tick(input);
        tp_sdl2_update(platform);
    }
    ImGui_ImplSDL2_NewFrame();
    return SDL_ShowCursor(SDL_QUERY) == SDL_DISABLE;
}

int fails(bool holds, const char *rule) {
    if (!holds) std::printf("failed: %s\n", rule);
    return holds ? 0 : 1;
}

} // namespace

int main() {
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "dummy");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) return 1;
    SDL_Window *window = SDL_CreateWindow("imgui", 0, 0, 400, 300, 0);
    tp_input *input = tp_input_create(tp_input_desc{});
    tp_sdl2 *platform = tp_sdl2_attach(input, window);
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui_ImplSDL2_InitForSDLRenderer(window);

    int failures =
        fails(!hidden_cursor_survives_a_frame(input, platform), "left to itself, Dear ImGui shows the cursor");
    ImGui::GetIO().ConfigFlags |= ImGuiConfigFlags_NoMouseCursorChange;
    failures += fails(hidden_cursor_survives_a_frame(input, platform), "with the flag, the cursor stays hidden");
    failures += fails(SDL_EventState(SDL_TEXTINPUT, SDL_QUERY) == SDL_ENABLE, "text still comes outside text entry");

    ImGui_ImplSDL2_Shutdown();
    ImGui::DestroyContext();
    tp_sdl2_detach(platform);
    tp_input_destroy(input);
    SDL_DestroyWindow(window);
    SDL_Quit();
    return failures;
}
