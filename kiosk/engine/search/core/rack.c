/* Reads the rack, and lists every distinct subset ("part") of its tiles. */
#include <stdlib.h>

#include "search.h"

static void sort_by_value(Rack *rack, Letters letters, const uint8_t *values)
{
    for (; letters; letters &= letters - 1) {
        int letter = first_of(letters), place = rack->kinds++;
        for (; place && values[rack->by_value[place - 1]] < values[letter]; place--)
            rack->by_value[place] = rack->by_value[place - 1];
        rack->by_value[place] = letter;
    }
    int tiles = 0;
    for (int kind = 0; kind < rack->kinds; kind++)
        for (int copy = 0; copy < rack->counts[rack->by_value[kind]]; copy++, tiles++)
            rack->best_points[tiles + 1] = rack->best_points[tiles] + values[rack->by_value[kind]];
    for (; tiles < rack->length; tiles++)
        rack->best_points[tiles + 1] = rack->best_points[tiles];
}

/* The last tile added to a rack subset: its letter (as an index in `by_value`), and how many tiles
 * with that letter the subset holds. */
typedef struct {
    uint8_t kind, copies;
} Last;

/* Builds each part by adding one tile to a smaller part, the most valuable tiles first.
 * `lacking` is the set of letters that are not on the rack.
 */
static void list_parts(Rack *rack, Last *lasts, Letters lacking, const uint8_t *values)
{
    int count = 1;
    rack->parts[0] = (Part){.for_blanks = lacking};
    lasts[0] = (Last){0, 0};
    for (int size = 1; size <= rack->length; size++) {
        rack->part_starts[size] = count;
        for (int from = rack->part_starts[size - 1]; from < rack->part_starts[size]; from++) {
            int copies = lasts[from].copies;
            for (int kind = lasts[from].kind; kind < rack->kinds; kind++, copies = 0) {
                int letter = rack->by_value[kind];
                if (copies == rack->counts[letter])
                    continue;
                Part part = rack->parts[from];
                part.key += LETTER_KEYS[letter];
                part.letters |= only(letter);
                part.for_blanks |= copies + 1 == rack->counts[letter] ? only(letter) : 0;
                part.points += values[letter];
                part.highest = size == 1 ? values[letter] : part.highest;
                part.second = size == 2 ? values[letter] : part.second;
                lasts[count] = (Last){kind, copies + 1};
                rack->parts[count++] = part;
            }
        }
    }
    rack->part_starts[rack->length + 1] = count;
}

/* Fills in `rack`. Returns false if memory ran out. The caller frees `rack->parts`. */
bool rack_read(Rack *rack, const Query *query)
{
    const Rules *rules = &query->rules;
    Letters alphabet = all_below(rules->letter_count), letters = 0;
    *rack = (Rack){.length = query->rack_length};
    for (int i = 0; i < rack->length; i++) {
        Tile tile = query->rack[i];
        if (tile == NO_LETTER) {
            rack->blanks++;
        } else {
            rack->counts[tile]++;
            letters |= only(tile);
        }
    }
    rack->playable = rack->blanks ? alphabet : letters;
    sort_by_value(rack, letters, rules->values);

    size_t most_parts = (size_t)1 << (rack->length - rack->blanks);
    rack->parts = malloc(most_parts * (sizeof(Part) + sizeof(Last)));
    if (rack->parts)
        list_parts(rack, (Last *)(rack->parts + most_parts), alphabet & ~letters, rules->values);
    return rack->parts;
}
