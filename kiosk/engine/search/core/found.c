/* Stores the moves found: twelve bytes per move, with the words in a separate buffer. */
#include <stdlib.h>
#include <string.h>

#include "search.h"

/* The initial and the maximum capacity, in moves. The maximum keeps `word_start` within 32 bits. No
 * real position has that many moves. */
enum { FIRST_ROOM = 256, MOST_ROOM = 1 << 26 };

static bool make_room(Found *found)
{
    size_t room = found->room ? 2 * found->room : FIRST_ROOM;
    if (room > MOST_ROOM)
        return false;
    Move *moves = realloc(found->moves, room * sizeof(Move));
    if (!moves)
        return false;
    found->moves = moves;
    Tile *words = realloc(found->words, room * MAX_SIZE);
    if (!words)
        return false;
    found->words = words;
    found->room = room;
    return true;
}

void found_add(Found *found, const Span *span, const Tile word[MAX_SIZE], Score score)
{
    const Line *line = span->line;
    if (found->only_tops && score > found->needed) {
        found->needed = score;
        found->count = found->words_size = found->score_sum = 0;
    }
    if (found->count == found->room && !make_room(found)) {
        found->out_of_memory = true;
        found->needed = INT64_MAX; /* No move can score this, so the search ends. */
        return;
    }
    found->moves[found->count++] = (Move){
        .score = (int32_t)score,
        .word_start = (uint32_t)found->words_size,
        .length = span->length,
        .row = line->down ? span->start : line->number,
        .column = line->down ? line->number : span->start,
        .down = line->down,
    };
    /* Copying a fixed size is faster than copying the exact length. The next word overwrites the
     * excess. */
    memcpy(found->words + found->words_size, word, MAX_SIZE);
    found->words_size += span->length;
    found->score_sum += score;
}

/* Sorts the moves by score, highest first, with a radix sort. The sorted array has no spare
 * capacity, so no move may be added afterwards. */
void found_sort(Found *found)
{
    uint32_t bits = 0;
    for (size_t i = 0; i < found->count; i++)
        bits |= found->moves[i].score;
    for (int shift = 0; shift < 32 && bits >> shift; shift += 8) {
        size_t places[256] = {0}, place = 0;
        Move *sorted = malloc(found->count * sizeof(Move));
        if (!sorted) {
            found->out_of_memory = true;
            return;
        }
        for (size_t i = 0; i < found->count; i++)
            places[found->moves[i].score >> shift & 255]++;
        for (int digit = 255; digit >= 0; digit--) {
            size_t count = places[digit];
            places[digit] = place;
            place += count;
        }
        for (size_t i = 0; i < found->count; i++)
            sorted[places[found->moves[i].score >> shift & 255]++] = found->moves[i];
        free(found->moves);
        found->moves = sorted;
    }
}

void found_free(Found *found)
{
    free(found->moves);
    free(found->words);
}
