/* The core as Python sees it; _core.pyi describes it. Every argument is checked here. */
#define PY_SSIZE_T_CLEAN
#include <Python.h>
#include <string.h>

#include "search.h"

/* Raise this, here and in compiled.py, when a function below takes or gives something else. */
enum { INTERFACE = 1 };

typedef struct {
    const uint8_t *start;
    Py_ssize_t size;
} Bytes;

static bool are_premiums(Bytes premiums, int size)
{
    uint8_t highest = 0; /* Less one, so that a 0 becomes too high. */
    for (Py_ssize_t i = 0; i < premiums.size; i++) {
        uint8_t premium = premiums.start[i] - 1;
        highest = premium > highest ? premium : highest;
    }
    return premiums.size == size * size && highest < MAX_PREMIUM;
}

static bool are_tiles(Bytes tiles, uint8_t letter_count, bool may_be_laid_blanks)
{
    uint8_t wrong = 0, blank_bit = may_be_laid_blanks ? AS_BLANK : 0;
    for (Py_ssize_t i = 0; i < tiles.size; i++)
        wrong |= ((uint8_t)(tiles.start[i] & ~blank_bit) >= letter_count) &
                 (tiles.start[i] != NO_LETTER);
    return !wrong;
}

static bool refuse(const char *reason)
{
    PyErr_SetString(PyExc_ValueError, reason);
    return false;
}

static bool read_rules(Rules *rules, PyObject *tuple)
{
    Bytes letters, words, values;
    if (!PyArg_ParseTuple(tuple, "iy#y#y#ii", &rules->size, &letters.start, &letters.size,
                          &words.start, &words.size, &values.start, &values.size,
                          &rules->rack_size, &rules->full_rack_bonus))
        return false;
    if (rules->size < 1 || rules->size > MAX_SIZE)
        return refuse("the board's size is out of range");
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

static bool read_position(Question *question, Bytes board, Bytes rack)
{
    const Rules *rules = &question->rules;
    if (board.size != rules->size * rules->size || !are_tiles(board, rules->letter_count, true))
        return refuse("the board is not of this rule set");
    if (rack.size > MAX_RACK || !are_tiles(rack, rules->letter_count, false))
        return refuse("the rack is not of this rule set");
    question->board = board.start;
    question->rack = rack.start;
    question->rack_length = (int)rack.size;
    return true;
}

static bool read_indexes(Question *question, const Py_buffer *buffers)
{
    for (int i = 0; i < INDEX_COUNT; i++)
        if (!index_open(&question->indexes[i], buffers[i].buf, buffers[i].len))
            return refuse("the index is damaged, or of another format");
    return true;
}

static PyObject *answer(const Question *question)
{
    Found found;
    Outcome outcome;
    PyObject *result = NULL;
    Py_BEGIN_ALLOW_THREADS
    outcome = search(question, &found);
    Py_END_ALLOW_THREADS
    if (outcome == OUT_OF_MEMORY)
        PyErr_NoMemory();
    else if (outcome == SCORE_TOO_HIGH)
        PyErr_SetString(PyExc_OverflowError, "a score might not fit in 31 bits");
    else
        result = Py_BuildValue(
            "NNL", PyBytes_FromStringAndSize((char *)found.moves, found.count * sizeof(Move)),
            PyBytes_FromStringAndSize((char *)found.words, found.words_size),
            (long long)found.score_sum);
    found_free(&found);
    return result;
}

static PyObject *find(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    Question question;
    PyObject *rules, *result = NULL;
    Py_buffer buffers[INDEX_COUNT];
    Bytes board, rack;
    int only_tops;
    if (!PyArg_ParseTuple(arguments, "O!y*y*y*y#y#p", &PyTuple_Type, &rules, &buffers[LISTED],
                          &buffers[ACCEPTED], &buffers[REFUSED], &board.start, &board.size,
                          &rack.start, &rack.size, &only_tops))
        return NULL;
    question.only_tops = only_tops;
    if (read_rules(&question.rules, rules) && read_position(&question, board, rack) &&
        read_indexes(&question, buffers))
        result = answer(&question);
    for (int i = 0; i < INDEX_COUNT; i++)
        PyBuffer_Release(&buffers[i]);
    return result;
}

static PyObject *build_index(PyObject *Py_UNUSED(module), PyObject *words)
{
    char *text;
    Py_ssize_t size;
    Header header;
    if (PyBytes_AsStringAndSize(words, &text, &size) < 0)
        return NULL;
    if (size > MAX_TEXT)
        return PyErr_Format(PyExc_ValueError, "the word list is too large");
    Py_BEGIN_ALLOW_THREADS
    header = count_words((Tile *)text, size);
    Py_END_ALLOW_THREADS
    if (index_size(&header) > PY_SSIZE_T_MAX)
        return PyErr_NoMemory();
    PyObject *index = PyBytes_FromStringAndSize(NULL, (Py_ssize_t)index_size(&header));
    if (index) {
        char *bytes = PyBytes_AsString(index);
        Py_BEGIN_ALLOW_THREADS
        index_build(bytes, &header, (Tile *)text, size);
        Py_END_ALLOW_THREADS
    }
    return index;
}

static PyMethodDef functions[] = {
    {"find", find, METH_VARARGS, NULL},
    {"build_index", build_index, METH_O, NULL},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "_core", .m_methods = functions};

PyMODINIT_FUNC PyInit__core(void)
{
    choose_letter_keys();
    PyObject *module = PyModule_Create(&definition);
    if (module && (PyModule_AddIntMacro(module, INTERFACE) < 0 ||
                   PyModule_AddIntMacro(module, INDEX_FORMAT) < 0))
        Py_CLEAR(module);
    return module;
}
