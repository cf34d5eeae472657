/* What every other part needs of Python's numbers, of ctypes objects and of exceptions. */

typedef uint64_t Word;

/* DECLINED leaves the work to Python. Its exception, if there is one, goes to `drop_error`. */
typedef enum { FAILED = -1, DECLINED, TAKEN } Outcome;

static PyObject *function_type, *method_type, *pointer_type, *no_arguments;
static struct {
    PyObject *accepted, *as_parameter, *defaults, *facts, *owns_memory, *shortcuts, *types;
    PyObject *kept, *replaced, *valid;
} names;

/* Python will meet a converter's error again. It will not meet a Ctrl-C again, and a second try
 * at every depth of a runaway recursion would never end. Returns 0 if the exception stays. */
static int drop_error(void)
{
    if (!PyErr_Occurred())
        return 1;
    if (!PyErr_ExceptionMatches(PyExc_Exception) || PyErr_ExceptionMatches(PyExc_RecursionError) ||
        PyErr_ExceptionMatches(PyExc_MemoryError))
        return 0;
    PyErr_Clear();
    return 1;
}

/* In the limited API, the second test is a call. */
static int is_int(PyObject *value)
{
    return PyLong_CheckExact(value) || PyLong_Check(value);
}

static inline Outcome take_number(PyObject *value, long long low, unsigned long long high,
                                  Word *word)
{
    if (!is_int(value))
        return DECLINED;
    int overflow;
    long long number = PyLong_AsLongLongAndOverflow(value, &overflow);
    if (overflow > 0 && high == UINT64_MAX) {
        *word = PyLong_AsUnsignedLongLong(value);
        return !PyErr_Occurred();
    }
    *word = (Word)number;
    return !overflow && number >= low && (number < 0 || *word <= high);
}

static inline Outcome take_address(PyObject *value, Word *word)
{
    return !PyBool_Check(value) && take_number(value, 0, UINT64_MAX, word);
}

/* A ctypes object's bytes, which stay in place for as long as it lives. */
static char *bytes_of(PyObject *value, Py_ssize_t least)
{
    Py_buffer view;
    if (PyObject_GetBuffer(value, &view, PyBUF_SIMPLE) < 0)
        return NULL;
    char *bytes = view.len >= least ? view.buf : NULL;
    PyBuffer_Release(&view);
    return bytes;
}

static Outcome address_of_bytes(PyObject *value, Word *word)
{
    return (*word = (uintptr_t)bytes_of(value, 0)) != 0;
}

/* Whether a ctypes object starts with the address of its bytes. `learn_layout` finds out. */
static int has_known_layout;

static char *known_bytes(PyObject *value)
{
    return *(char **)(value + 1);
}

static int learn_layout(void)
{
    PyObject *sample = PyObject_CallNoArgs(pointer_type);
    char *bytes = sample ? bytes_of(sample, sizeof(Word)) : NULL;
    has_known_layout = bytes && bytes == known_bytes(sample);
    Py_XDECREF(sample);
    return bytes != NULL;
}

/* The bytes of a c_void_p or a handle. The buffer protocol would add a tenth to a short call. */
static inline char *pointer_bytes(PyObject *value)
{
    return has_known_layout ? known_bytes(value) : bytes_of(value, sizeof(Word));
}

static inline Outcome pointer_in(PyObject *value, Word *word)
{
    const char *bytes = pointer_bytes(value);
    if (bytes)
        memcpy(word, bytes, sizeof(Word));
    return bytes != NULL;
}

static PyObject *type_of(PyObject *value)
{
    return (PyObject *)Py_TYPE(value);
}

static PyObject *tuple_of(PyObject *const *items, Py_ssize_t count)
{
    PyObject *tuple = PyTuple_New(count);
    for (Py_ssize_t index = 0; tuple && index < count; index++)
        PyTuple_SetItem(tuple, index, Py_NewRef(items[index]));
    return tuple;
}

/* What a dict that fills itself in has for a value's type, as a new reference. */
static PyObject *by_type(PyObject *lookup, PyObject *value)
{
    PyObject *found = Py_XNewRef(PyDict_GetItemWithError(lookup, type_of(value)));
    return found || PyErr_Occurred() ? found : PyObject_GetItem(lookup, type_of(value));
}
