/* Python's objects become a Question. The rest of the core trusts what passes here. */
#ifndef ARGUMENTS_H
#define ARGUMENTS_H

#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include "search.h"

/* False with an exception set. The question points into `rules` and `indexes`. */
bool read_question(Question *question, PyObject *rules, const Py_buffer *indexes, PyObject *rows,
                   PyObject *rack);

#endif
