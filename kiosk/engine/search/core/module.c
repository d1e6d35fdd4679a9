/* The Python module's entry points. _core.pyi documents them. */
#include "arguments.h"

static PyObject *answer(const Query *query)
{
    Found found;
    Outcome outcome;
    PyObject *result = NULL;
    Py_BEGIN_ALLOW_THREADS
    outcome = search_run(query, &found);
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
    Query query;
    PyObject *rules, *rows, *rack, *result = NULL;
    Py_buffer buffers[INDEX_COUNT];
    int only_tops;
    if (!PyArg_ParseTuple(arguments, "O!y*y*y*O!Up", &PyTuple_Type, &rules, &buffers[LISTED],
                          &buffers[ACCEPTED], &buffers[REFUSED], &PyTuple_Type, &rows, &rack,
                          &only_tops))
        return NULL;
    query.only_tops = only_tops;
    if (read_query(&query, rules, buffers, rows, rack))
        result = answer(&query);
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
    if (module && PyModule_AddIntMacro(module, INDEX_FORMAT) < 0)
        Py_CLEAR(module);
    return module;
}
