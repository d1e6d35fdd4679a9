/* Reading and checking the arguments of `find`. */
#include "arguments.h"

#include <string.h>

typedef struct {
    const uint8_t *start;
    Py_ssize_t size;
} Bytes;

static bool refuse(const char *reason)
{
    PyErr_SetString(PyExc_ValueError, reason);
    return false;
}

static bool are_premiums(Bytes premiums, int size)
{
    /* Subtracting 1 makes a premium of 0 wrap round to 255, so one comparison refuses it too. */
    uint8_t highest = 0;
    for (Py_ssize_t i = 0; i < premiums.size; i++) {
        uint8_t premium = premiums.start[i] - 1;
        highest = premium > highest ? premium : highest;
    }
    return premiums.size == size * size && highest < MAX_PREMIUM;
}

static bool read_rules(Rules *rules, Bytes *board_codes, Bytes *rack_codes, PyObject *tuple)
{
    Bytes letters, words, values;
    if (!PyArg_ParseTuple(tuple, "iy#y#y#iiy#y#", &rules->size, &letters.start, &letters.size,
                          &words.start, &words.size, &values.start, &values.size,
                          &rules->rack_size, &rules->full_rack_bonus, &board_codes->start,
                          &board_codes->size, &rack_codes->start, &rack_codes->size))
        return false;
    if (rules->size < 1 || rules->size > MAX_SIZE || rules->rack_size > MAX_RACK)
        return refuse("the size of the board or the rack is out of range");
    if (!are_premiums(letters, rules->size) || !are_premiums(words, rules->size))
        return refuse("the premiums do not fit the board, or are out of range");
    if (values.size > MAX_LETTERS || rules->full_rack_bonus < 0)
        return refuse("the alphabet is too long, or the bonus negative");
    rules->letter_premiums = letters.start;
    rules->word_premiums = words.start;
    rules->letter_count = (int)values.size;
    memset(rules->values, 0, sizeof rules->values);
    memcpy(rules->values, values.start, values.size);
    return true;
}

/* Converts the text to tiles and returns their number, or -1 if there are more than `most` or a
 * character is not in `codes`. */
static int read_tiles(Tile *tiles, int most, PyObject *text, Bytes codes)
{
    Py_UCS4 characters[MAX_SIZE];
    Py_ssize_t length = PyUnicode_Check(text) ? PyUnicode_GetLength(text) : -1;
    if (length < 0 || length > most || !PyUnicode_AsUCS4(text, characters, MAX_SIZE, false))
        return -1;
    for (int i = 0; i < length; i++) {
        if (characters[i] >= (size_t)codes.size)
            return -1;
        tiles[i] = codes.start[characters[i]];
    }
    return (int)length;
}

/* Whether all tiles are valid. Pass AS_BLANK as `allowed_flag` to allow laid blanks, else 0. */
static bool are_tiles(const Tile *tiles, int count, uint8_t letter_count, uint8_t allowed_flag)
{
    uint8_t wrong = 0;
    for (int i = 0; i < count; i++)
        wrong |= ((Tile)(tiles[i] & ~allowed_flag) >= letter_count) & (tiles[i] != NO_LETTER);
    return !wrong;
}

static bool read_board(Tile *board, PyObject *rows, Bytes codes, const Rules *rules)
{
    int size = rules->size;
    if (PyTuple_Size(rows) != size)
        return false;
    for (int row = 0; row < size; row++)
        if (read_tiles(board + row * size, size, PyTuple_GetItem(rows, row), codes) != size)
            return false;
    return are_tiles(board, size * size, rules->letter_count, AS_BLANK);
}

bool read_query(Query *query, PyObject *rules, const Py_buffer *indexes, PyObject *rows,
                   PyObject *rack)
{
    Bytes board_codes, rack_codes;
    if (!read_rules(&query->rules, &board_codes, &rack_codes, rules))
        return false;
    if (!read_board(query->board, rows, board_codes, &query->rules))
        return refuse("the board is not of this rule set");
    int length = read_tiles(query->rack, query->rules.rack_size, rack, rack_codes);
    if (length < 0 || !are_tiles(query->rack, length, query->rules.letter_count, 0))
        return refuse("the rack is not of this rule set");
    query->rack_length = length;
    for (int i = 0; i < INDEX_COUNT; i++)
        if (!index_open(&query->indexes[i], indexes[i].buf, indexes[i].len))
            return refuse("the index is damaged, or of another format");
    return true;
}
