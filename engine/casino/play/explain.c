/* Telling a shoe's rounds, card by card. */
#include "casino/play/explain.h"

static void tell_count(const struct shoe *shoe, struct output *transcript)
{
    const struct shoes *shoes = shoe->shoes;
    const struct count_system *system = shoes->system;
    if (!system)
        return;
    rf_print(transcript, "; running count %+g, count %+d",
             shoes->running[shoe->next][shoe->lane] / 2.0,
             whole_count(system, count_of_shoe(shoe, 0)));
    if (system->has_side_count)
        rf_print(transcript, ", for betting %+d",
                 system->least + shoes->bucket[shoe->next][shoe->lane]);
}

/* Returns the units that count towards the shoe's result. */
static int tell_round(const struct seating *seating, enum presence presence, int more_hands,
                      struct shoe *shoe, struct output *transcript)
{
    const struct casino_rules *rules = rules_at(seating);
    struct round_record record = {(int64_t[ACTIONS]){0}, .transcript = transcript, more_hands};
    int total = 0;
    if (presence == WATCHING)
        rf_print(transcript, "    Player %d watches, and a stand-in plays\n",
                 seating->studied.seat + 1);
    rf_play_round(seating, shoe, &record);
    rf_print(transcript, "    Net:");
    for (int place = 0; place < rules->players + more_hands; place++) {
        const int units = units_of_outcome(rules, record.outcome[place]);
        if (!seating->has_studied ||
            (presence == PLAYING && seat_at(seating, more_hands, place) == seating->studied.seat))
            total += units;
        rf_print(transcript, " %+g", (double)units / units_a_bet(rules));
    }
    rf_print(transcript, "\n%s",
             shoe->reshuffles ? "    The shoe ran out, and the discards were shuffled.\n" : "");
    return total;
}

void rf_explain_shoe(const struct seating *seating, struct shoes *shoes, int lane,
                     struct output *transcript)
{
    const struct casino_rules *rules = rules_at(seating);
    const struct studied_seat *studied = &seating->studied;
    enum presence presence = WATCHING;
    int total = 0;
    for (int number = 1, next = rules->burn; next < end_of_play(rules) && presence != GONE;
         number++) {
        struct shoe shoe = rf_shoe_at(shoes, lane, next);
        const int bucket = shoes->system ? shoes->bucket[next][lane] : 0;
        presence = presence_at(studied, presence, bucket);
        rf_print(transcript, "  Round %d, from card %d", number, next + 1);
        tell_count(&shoe, transcript);
        rf_print(transcript, "\n");
        if (presence == GONE)
            rf_print(transcript, "    Player %d leaves for a fresh shoe\n", studied->seat + 1);
        else
            total += tell_round(seating, presence, more_hands_at(studied, presence, bucket), &shoe,
                                transcript);
        next = shoe.next;
    }
    rf_print(transcript, "  Net over the shoe");
    if (seating->has_studied)
        rf_print(transcript, ", for player %d", studied->seat + 1);
    rf_print(transcript, ": %+g\n", (double)total / units_a_bet(rules));
}
