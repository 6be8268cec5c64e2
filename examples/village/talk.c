#include "talk.h"

const person people[BODY_COUNT] = {
    [HERO] = {"Wren", "traveller"}, [BAKER] = {"Maud", "baker"},   [WARDEN] = {"Osric", "warden"},
    [MILLER] = {"Tobin", "miller"}, [CHILD] = {"Pip", "explorer"}, [GARDENER] = {"Edda", "gardener"},
    [BOAR] = {"Old Tusk", "boar"},
};

enum {
    GOODBYE,
    BAKER_HELLO,
    BAKER_SUPPER,
    BAKER_GIFT,
    BAKER_WAITING,
    BAKER_PROUD,
    WARDEN_HELLO,
    WARDEN_BOAR,
    WARDEN_OPENS,
    WARDEN_AFTER,
    MILLER_HELLO,
    CHILD_HELLO,
    CHILD_SECRET,
    GARDENER_HELLO,
    GARDENER_THANKS,
    LINE_COUNT
};

static const line lines[LINE_COUNT] = {
    [BAKER_HELLO] = {"A new face, and on Lantern Night too! Nobody goes up to the stones empty-handed, you know.",
                     {{"What should I bring?", BAKER_GIFT},
                      {"What happens on Lantern Night?", BAKER_SUPPER},
                      {"I'm only passing through.", GOODBYE}}},
    [BAKER_SUPPER] = {"We light a fire in the old clearing, eat far too much, and argue about whose tart was best.",
                      {{"Then I'd better bring one.", BAKER_GIFT}, {"Perhaps next year.", GOODBYE}}},
    [BAKER_GIFT] = {"Take this pastry case. Fill it with three handfuls of brambleberries from the river bank, and "
                    "ask Osric, over the bridge, to open the gate.",
                    .deed = MET_BAKER, .news = NEWS_GIVEN_PASTRY},
    [BAKER_WAITING] = {"Three handfuls, dear, and then look in your basket. The ones you eat don't count."},
    [BAKER_PROUD] = {"Look at that crust! Off to the clearing with you, before Pip smells it."},
    [WARDEN_HELLO] = {"Halt! Or slow down, at least. This gate stays shut while Old Tusk is about.",
                      {{"I'm going to the lantern supper.", WARDEN_OPENS},
                       {"Who is Old Tusk?", WARDEN_BOAR},
                       {"I'll come back later.", GOODBYE}}},
    [WARDEN_BOAR] = {"The boar in my cabbages. Three good whacks would see him off, but he does whack back.",
                     {{"May I go through anyway?", WARDEN_OPENS}, {"I'll find him.", GOODBYE}}},
    [WARDEN_OPENS] = {"Well, it is Lantern Night. There, it's open. Follow the path to the standing stones.",
                      .deed = MET_WARDEN, .news = NEWS_GATE_OPENED},
    [WARDEN_AFTER] = {"Straight up the path. Save me a slice."},
    [MILLER_HELLO] = {"Forty years I've watched those sails go round. I still think they might go the other way."},
    [CHILD_HELLO] = {"I know a secret. Do you want it?", {{"Go on, then.", CHILD_SECRET}, {"Keep it safe.", GOODBYE}}},
    [CHILD_SECRET] = {"The berries grow back if you don't stare at them. I've checked eleven times."},
    [GARDENER_HELLO] = {"That boar has had half of Osric's cabbages. If he learns about bridges, mine are next."},
    [GARDENER_THANKS] = {"You saw off Old Tusk? I shall name a marrow after you."},
};

const line *talk_line(const village *game) {
    return game->state.line > GOODBYE && game->state.line < LINE_COUNT ? &lines[game->state.line] : NULL;
}

int talk_choice_count(const line *said) {
    int count = 0;
    while (count < MOST_CHOICES && said->choices[count].text) count++;
    return count;
}

static int first_line(const story *now, int speaker) {
    switch (speaker) {
    case BAKER:
        if (story_has(now, MADE_TART)) return BAKER_PROUD;
        return story_has(now, MET_BAKER) ? BAKER_WAITING : BAKER_HELLO;
    case WARDEN: return story_has(now, MET_WARDEN) ? WARDEN_AFTER : WARDEN_HELLO;
    case MILLER: return MILLER_HELLO;
    case CHILD: return CHILD_HELLO;
    default: return story_has(now, BEAT_BOAR) ? GARDENER_THANKS : GARDENER_HELLO;
    }
}

static void say(village *game, int next) {
    village_show(game, next == GOODBYE ? SCREEN_PLAY : SCREEN_TALK);
    game->state.line = next;
    if (!lines[next].deed) return;
    game->state.now.deeds |= lines[next].deed;
    village_report(game, lines[next].news, body_target(game, game->state.speaker));
}

void talk_begin(village *game, int speaker) {
    body *bodies = game->state.now.bodies;
    tp_order_cancel(&bodies[HERO].order);
    bodies[speaker].facing =
        tp_turn_toward(bodies[speaker].facing, tp_offset(bodies[speaker].at, bodies[HERO].at), 180);
    game->state.speaker = speaker;
    village_report(game, NEWS_TALKED, body_target(game, speaker));
    say(game, first_line(&game->state.now, speaker));
}

void talk_answer(village *game, int row) {
    say(game, talk_line(game)->choices[row].next);
}
