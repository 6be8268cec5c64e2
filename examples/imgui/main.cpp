// The controls screen's rows drawn with Dear ImGui, which shares the cursor and the keyboard with the game.
#include <cstdio>

#include <SDL.h>
#include <imgui.h>
#include <imgui_impl_sdl.h>
#include <imgui_impl_sdlrenderer.h>

#include <tickpoint/sdl2.h>
#include <tickpoint/tickpoint.h>

namespace {

struct game {
    tp_input *input = nullptr;
    tp_screen *screen = nullptr;
    tp_vec2_action move = {};
    tp_button_action grow = {};
    tp_vec2 at = {820, 300};
    float size = 20;
    char name[32] = "Hero";
};

void declare(game &self) {
    self.move =
        tp_add_vec2(self.input, {.name = "move",
                                 .bindings = {{.up = "key.w", .down = "key.s", .left = "key.a", .right = "key.d"},
                                              {.control = "pad.stick_left"}}});
    self.grow =
        tp_add_button(self.input, {.name = "grow", .bindings = {{.control = "mouse.left"}, {.control = "pad.a"}}});
    self.screen = tp_screen_create(self.input, nullptr);
}

// A game would write these to its own configuration file, and give them to tp_apply_changes when it starts.
void print_change(void * /*user*/, tp_change change) {
    std::printf("%s = %s\n", change.name, change.value);
    std::fflush(stdout);
}

void step(game &self) {
    const tp_frame frame = tp_tick(self.input);
    const tp_screen_status status = tp_screen_step(self.screen);
    if (status.save) tp_list_changes(self.input, 0, print_change, nullptr, nullptr);
    if (status.paused) return;
    const tp_vec2 move = tp_vec2_value(&frame, self.move);
    self.at = {self.at.x + 4 * move.x, self.at.y - 4 * move.y};
    self.size = tp_held(&frame, self.grow) ? 40 : 20;
}

// Returns whether it was clicked.
bool draw_cell(const tp_screen_item &cell) {
    const bool lit = cell.focused || (cell.type == TP_ITEM_TAB && cell.on);
    const ImVec2 size(cell.type == TP_ITEM_HEADING ? 248 : 120, 0);
    ImGui::BeginDisabled(cell.disabled);
    ImGui::PushStyleColor(ImGuiCol_Button, ImGui::GetStyleColorVec4(lit ? ImGuiCol_ButtonActive : ImGuiCol_Button));
    const bool clicked = ImGui::Button(cell.text[0] != 0 ? cell.text : "##blank", size);
    ImGui::PopStyleColor();
    ImGui::EndDisabled();
    return clicked;
}

void draw_rows(tp_screen *screen) {
    int chosen_row = -1;
    int chosen_cell = -1;
    for (int index = 0; index < tp_screen_row_count(screen); index++) {
        const tp_screen_row row = tp_screen_get_row(screen, index);
        if (row.asks && row.title.type == TP_ITEM_TITLE) ImGui::Separator();
        ImGui::Text("%s%s", row.indented ? "  " : "", row.title.text);
        const bool spans = row.title.type == TP_ITEM_TEXT;
        for (int cell = 0; cell < row.cell_count; cell++) {
            ImGui::SameLine(cell == 0 && !spans ? 230.0F : 0.0F);
            ImGui::PushID(index * 16 + cell);
            if (draw_cell(tp_screen_get_cell(screen, index, cell))) {
                chosen_row = index;
                chosen_cell = cell;
            }
            ImGui::PopID();
        }
    }
    // Choosing changes the rows, so it waits until they are all drawn.
    tp_screen_choose(screen, chosen_row, chosen_cell);
}

void draw(game &self, SDL_Renderer *renderer) {
    ImGui_ImplSDLRenderer_NewFrame();
    ImGui_ImplSDL2_NewFrame();
    ImGui::NewFrame();
    ImGui::GetBackgroundDrawList()->AddCircleFilled({self.at.x, self.at.y}, self.size, IM_COL32(255, 200, 87, 255));
    ImGui::SetNextWindowPos({10, 10}, ImGuiCond_Once);
    ImGui::SetNextWindowSize({740, 520}, ImGuiCond_Once);
    ImGui::Begin("Options");
    ImGui::InputText("Name", self.name, sizeof self.name);
    if (tp_screen_row_count(self.screen) == 0 && ImGui::Button("Controls")) tp_screen_open(self.screen, 0);
    draw_rows(self.screen);
    ImGui::End();
    ImGui::Render();
    // What ImGui wants, the game doesn't get: typing a name moves nothing, and a click on the window grows nothing.
    tp_claim(self.input, ImGui::GetIO().WantCaptureMouse, ImGui::GetIO().WantTextInput);
    tp_set_text_entry(self.input, ImGui::GetIO().WantTextInput);

    SDL_SetRenderDrawColor(renderer, 24, 28, 43, 255);
    SDL_RenderClear(renderer);
    ImGui_ImplSDLRenderer_RenderDrawData(ImGui::GetDrawData());
    SDL_RenderPresent(renderer);
}

void play(game &self, SDL_Window *window, SDL_Renderer *renderer, tp_sdl2 *platform) {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui_ImplSDL2_InitForSDLRenderer(window);
    ImGui_ImplSDLRenderer_Init(renderer);
    tp_clock clock = tp_clock_start(60);
    for (bool playing = true; playing; SDL_Delay(1)) {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            playing = playing && event.type != SDL_QUIT;
            ImGui_ImplSDL2_ProcessEvent(&event);
            tp_sdl2_event(platform, &event);
        }
        for (int due = tp_clock_advance(&clock, static_cast<double>(SDL_GetTicks64()) / 1000); due > 0; due--)
            step(self);
        tp_sdl2_update(platform);
        draw(self, renderer);
    }
    ImGui_ImplSDLRenderer_Shutdown();
    ImGui_ImplSDL2_Shutdown();
    ImGui::DestroyContext();
}

} // namespace

int main(int /*argc*/, char ** /*argv*/) {
    game self;
    self.input = tp_input_create(nullptr);
    if (self.input == nullptr) return 1;
    declare(self);
    // Hidden at first, as making a renderer may replace the window.
    SDL_Window *window =
        SDL_CreateWindow("imgui_controls", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 960, 540, SDL_WINDOW_HIDDEN);
    SDL_Renderer *renderer = window != nullptr ? SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC) : nullptr;
    if (renderer != nullptr) SDL_ShowWindow(window);
    tp_sdl2 *platform = renderer != nullptr ? tp_sdl2_attach(self.input, window) : nullptr;
    const bool opened = platform != nullptr;
    if (opened) play(self, window, renderer, platform);
    if (!opened)
        std::fprintf(stderr, "imgui_controls: %s\n",
                     renderer != nullptr ? tp_input_error(self.input)->message : SDL_GetError());
    tp_sdl2_detach(platform);
    tp_screen_destroy(self.screen);
    tp_input_destroy(self.input);
    SDL_Quit();
    return opened ? 0 : 1;
}
