/* Turns a path's steps into pieces. */
#include "geometry/shape.h"

typedef struct path_pen {
    tp_dvec2 start, at;
    tpi_piece_visitor *visit;
    void *user;
} path_pen;

static void draw_piece(path_pen *pen, tpi_piece piece) {
    piece.points[0] = pen->at;
    pen->at = piece.points[piece.degree];
    pen->visit(pen->user, &piece);
}

static void draw_line_to(path_pen *pen, tp_dvec2 to) {
    if (to.x != pen->at.x || to.y != pen->at.y) draw_piece(pen, (tpi_piece){.points[1] = to, .degree = 1});
}

static tp_dvec2 point_round_arc(const tp_arc *arc, double degrees, double radius) {
    tp_dvec2 turn = tpi_turn(degrees);
    return (tp_dvec2){arc->centre.x + radius * turn.x, arc->centre.y + radius * turn.y};
}

/* Up to a right angle of a circle is exactly a quadratic, weighted by the cosine of half that angle. */
static void draw_arc(path_pen *pen, const tp_arc *arc) {
    double sweep = tpi_lesser(tpi_greater(arc->sweep, -360), 360);
    int parts = (int)ceil(fabs(sweep) / 90);
    draw_line_to(pen, point_round_arc(arc, arc->start, arc->radius));
    for (int part = 0; part < parts; part++) {
        double weight = tpi_turn(sweep / parts / 2).x;
        tp_dvec2 control = point_round_arc(arc, arc->start + sweep * (part + 0.5) / parts, arc->radius / weight);
        tp_dvec2 to = point_round_arc(arc, arc->start + sweep * (part + 1) / parts, arc->radius);
        draw_piece(pen, (tpi_piece){{pen->at, control, to}, {1, weight, 1}, 2});
    }
}

static tp_dvec2 first_point_of_step(const tp_path_step *step) {
    if (step->verb == TP_PATH_ARC) return point_round_arc(&step->arc, step->arc.start, step->arc.radius);
    return tpi_widen(step->verb == TP_PATH_QUAD || step->verb == TP_PATH_CUBIC ? step->control[0] : step->to);
}

static void draw_step(path_pen *pen, const tp_path_step *step) {
    tp_dvec2 to = tpi_widen(step->to);
    tp_dvec2 first = tpi_widen(step->control[0]);
    tp_dvec2 second = tpi_widen(step->control[1]);
    switch (step->verb) {
    case TP_PATH_MOVE:
        draw_line_to(pen, pen->start);
        pen->start = pen->at = to;
        break;
    case TP_PATH_LINE: draw_line_to(pen, to); break;
    case TP_PATH_QUAD: draw_piece(pen, (tpi_piece){{pen->at, first, to}, {1, 1, 1}, 2}); break;
    case TP_PATH_CUBIC: draw_piece(pen, (tpi_piece){{pen->at, first, second, to}, {1, 1, 1, 1}, 3}); break;
    case TP_PATH_ARC: draw_arc(pen, &step->arc); break;
    case TP_PATH_CLOSE: draw_line_to(pen, pen->start); break;
    }
}

void tpi_path_walk(const tp_path_step *steps, int count, tpi_piece_visitor *visit, void *user) {
    int first = 0;
    while (first < count && steps[first].verb == TP_PATH_CLOSE) first++;
    if (first == count) return;
    tp_dvec2 start = first_point_of_step(&steps[first]);
    path_pen pen = {start, start, visit, user};
    for (int i = first; i < count; i++) draw_step(&pen, &steps[i]);
    draw_line_to(&pen, pen.start);
}
