/* Converts Python objects to a Query and validates them. The other files check nothing again. */
#ifndef ARGUMENTS_H
#define ARGUMENTS_H

#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include "search.h"

/* Returns false, with an exception set, for bad arguments.
 * The query keeps pointers into `rules` and `indexes`. */
bool read_query(Query *query, PyObject *rules, const Py_buffer *indexes, PyObject *rows,
                   PyObject *rack);

#endif
