/* The card tray is a third view, with a 2D camera and the cards as its things. So a drag that begins on a card and ends
 * on the field is one frame: its target is the card, and its point is on the ground. */
#include "view.h"

static const tp_rect card_face = {-43, -53, 86, 106};

bool make_cards(view *v) {
    v->cards = tp_things_create(NULL, NULL);
    for (int card = 0; v->cards && card < CARD_COUNT; card++) {
        tp_point at = card_place(card);
        tp_thing thing = {{v->game->cards[card], 1}, {in_units(at.x), in_units(at.y), 0}, {TP_SHAPE_RECT, card_face}};
        if (!tp_things_put(v->cards, &thing, NULL)) return false;
    }
    return v->cards != NULL;
}

int dragged_card(const view *v) {
    bool dragging = v->frame.drag == TP_DRAG_BEGIN || v->frame.drag == TP_DRAG_MOVE;
    return dragging && v->frame.button == TP_MOUSE_LEFT ? card_of(v->game, v->frame.target) : -1;
}

static tp_vec2 beside(tp_vec2 at, float x, float y) {
    return (tp_vec2){at.x + x, at.y + y};
}

static void draw_emblem(shell *sh, int card, tp_vec2 at) {
    const rgba ink = 0xfff6dcff;
    if (card == RIDER) {
        draw_arc(sh, at, 19, 8, DRAW_TURN * -0.13f, DRAW_TURN * 0.63f, ink);
        for (int side = -1; side <= 1; side += 2) {
            draw_line(sh, beside(at, 9 * (float)side, -12), beside(at, 16 * (float)side, -16), 5, ink);
        }
        return;
    }
    if (card == ARCHER) {
        draw_arc(sh, beside(at, -8, 8), 24, 3.5f, DRAW_TURN * -0.3f, DRAW_TURN * 0.05f, GOLD_COLOUR);
        draw_line(sh, beside(at, -15, -13), beside(at, 13, 15), 1, ink);
    }
    draw_line(sh, beside(at, card == ARCHER ? -9 : -19, card == ARCHER ? 9 : 19), beside(at, 13, -13), 2.5f, ink);
    draw_polygon(sh, (tp_vec2[]){beside(at, 21, -21), beside(at, 16, -8), beside(at, 8, -16)}, 3, ink);
    if (card == PIKE) {
        draw_circle(sh, beside(at, -3, 3), 11, GOLD_COLOUR);
        draw_circle(sh, beside(at, -3, 3), 3.5f, 0x24508fff);
    }
}

static void draw_card(const view *v, shell *sh, int card, tp_vec2 at) {
    static const char *const titles[CARD_COUNT] = {[PIKE] = "2 Pikes", [ARCHER] = "2 Archers", [RIDER] = "Rider"};
    tp_rect face = {at.x + card_face.x, at.y + card_face.y, card_face.width, card_face.height};
    draw_rect(sh, face, 7, 0xf4ead2ff);
    draw_gradient(sh, (tp_rect){face.x + 4, face.y + 4, face.width - 8, 72}, 4, 0x4f93eeff, 0x24508fff);
    draw_emblem(sh, card, beside(at, 2, -10));
    text_style style = {.size = 14, .colour = 0x2a2620ff, .align = TEXT_CENTRE, .bold = true};
    draw_text(sh, beside(at, 0, 37), style, "%s", titles[card]);
    draw_circle(sh, beside(at, -28, -38), 10, GOLD_COLOUR);
    draw_text(sh, beside(at, -28, -38), style, "%d", roles[card].cost);

    bool held = dragged_card(v) == card;
    if (held || v->game->now.gold < roles[card].cost) draw_rect(sh, face, 7, 0x10151c90);
    if (held || card_of(v->game, v->frame.hover) == card) draw_outline(sh, face, 7, 2.5f, GOLD_COLOUR);
}

void draw_tray(view *v, shell *sh, tp_rect area) {
    draw_resume_view(sh, FIELD_VIEW);
    draw_plate(sh, area);
    tp_view desc = {.area = window_area(sh, area), .size = {area.width, area.height}};
    desc.camera = (tp_camera){TP_CAMERA_2D, .centre = {0, TRAY_Y}};
    draw_view(sh, TRAY_VIEW, &desc, &(tp_scene){.things = v->cards}, 0);
    draw_in_world(sh);
    for (int card = 0; card < CARD_COUNT; card++) {
        tp_point at = card_place(card);
        draw_card(v, sh, card, (tp_vec2){in_units(at.x), in_units(at.y)});
    }
}
