/* Arguments that point to memory: bytes, or elements as in _support/operands.py. */

/* What a row's formulas ask of its argument in one call. */
typedef struct {
    const ElementRow *element;
    long long count, size; /* in elements and in bytes; negative if they are not known */
    int on_host, on_device, writable; /* it may have to be in neither place */
} Need;

/* What `readers` has for a type, if not None or a way to DLPack. */
enum { AS_BUFFER = 1, AS_ADDRESS };

/* An `int` from here on is an address where a number could be meant. */
#define LIKE_AN_ADDRESS (1LL << 32)

static Outcome find_need(const MemoryRow *row, Call *call, Need *need)
{
    long long element = evaluate(call, row->element), place;
    need->count = number_at(call, row->size);
    place = evaluate(call, row->on_host);
    need->writable = is_true(evaluate(call, row->writable));
    need->on_host = is_true(place);
    need->on_device = !place;
    need->element = &call->table->elements[element].element;
    need->size = row->is_typed ? times(call, need->count, need->element->size) : need->count;
    return !call->gave_up;
}

static Outcome pack_real(const ElementRow *element, double real, double imaginary, Word *room)
{
    double wide[2] = {real, imaginary};
    if (element->code == 'd') {
        memcpy(room, wide, sizeof wide);
        return TAKEN;
    }
    if (element->code != 'f' || !(fabs(real) <= FLT_MAX && fabs(imaginary) <= FLT_MAX))
        return DECLINED;
    float narrow[2] = {(float)real, (float)imaginary};
    memcpy(room, narrow, sizeof narrow);
    return TAKEN;
}

/* A scalar on the host, such as alpha, given as one of Python's own numbers. */
static Outcome pack_number(const ElementRow *element, PyObject *value, Word *room)
{
    if (PyFloat_CheckExact(value))
        return pack_real(element, PyFloat_AsDouble(value), 0, room);
    if (PyComplex_CheckExact(value))
        return element->is_complex && pack_real(element, PyComplex_RealAsDouble(value),
                                                PyComplex_ImagAsDouble(value), room);
    long long low = element->code == 'I' || element->code == 'Q' ? 0 : INT32_MIN;
    if (!element->code || !take_number(value, low, INT32_MAX, room))
        return DECLINED;
    return strchr("iIqQ", element->code) || pack_real(element, (double)(long long)*room, 0, room);
}

static Outcome find_array(PyObject *reader, PyObject *value, Call *call, Array *array)
{
    if (PyLong_CheckExact(reader)) {
        Py_buffer *view = &call->views[call->view_count];
        if (PyObject_GetBuffer(value, view, PyBUF_C_CONTIGUOUS | PyBUF_FORMAT) < 0)
            return DECLINED;
        call->view_count++;
        return read_view(view, array);
    }
    if (!PyCapsule_CheckExact(reader))
        return read_tensor(reader, value, array);
    DLExport *exported = NULL;
    Outcome outcome = read_export(reader, value, &exported, array);
    if (exported)
        call->exports[call->export_count++] = exported;
    return outcome;
}

/* Host memory where a GPU must reach it is left to Python, which asks if it is pinned. */
static int suits(const Array *array, const MemoryRow *row, const Need *need)
{
    const ElementRow *element = need->element;
    unsigned long long takes = need->on_host ? element->takes_on_host : element->takes;
    return array->address && array->size >= need->size && (array->is_dense || row->strided) &&
           !(array->read_only && need->writable) && (!row->is_typed || array->type & takes) &&
           (array->on_host ? !(row->device || need->on_device) : !need->on_host);
}

static Outcome take_by_type(const MemoryRow *row, const Need *need, PyObject *value, Call *call,
                            Word *word)
{
    PyObject *reader = hold(call, by_type(row->readers, value));
    Array array;
    if (!reader || reader == Py_None)
        return DECLINED;
    if (PyLong_CheckExact(reader) && PyLong_AsLong(reader) == AS_ADDRESS)
        return take_address(value, word) && (*word || !need->on_host);
    if (!find_array(reader, value, call, &array))
        return DECLINED;
    *word = array.address;
    return suits(&array, row, need);
}

/* What needs no Python. */
static Outcome take_plainly(const MemoryRow *row, const Need *need, int index, Call *call)
{
    PyObject *value = call->values[index];
    Word *word = &call->words[index], *room = call->room[index];
    int is_plain_int = PyLong_CheckExact(value);
    if (value == Py_None && row->returned) {
        room[0] = room[1] = 0;
        *word = (uintptr_t)room;
        return need->on_host;
    }
    if (value == Py_None)
        return row->optional || !need->on_host;
    if (is_plain_int && row->first_address >= 0 &&
        take_number(value, row->first_address, INT64_MAX, word))
        return *word || !need->on_host;
    int is_number = is_plain_int || PyFloat_CheckExact(value) || PyComplex_CheckExact(value);
    if (is_number && need->on_host) {
        *word = (uintptr_t)room;
        return !need->writable && need->count <= 1 && pack_number(need->element, value, room);
    }
    if (is_plain_int || (!row->is_typed && PyLong_Check(value)))
        return take_address(value, word) && (!need->on_device || *word >= LIKE_AN_ADDRESS);
    if (type_of(value) == pointer_type)
        return pointer_in(value, word) && (*word || !need->on_host);
    return take_by_type(row, need, value, call, word);
}

/* The converter's result takes the argument's place, for a formula that reads it. */
static Outcome convert_in_python(const MemoryRow *row, const Need *need, int index, Call *call)
{
    PyObject *on_host = need->on_host ? Py_True : need->on_device ? Py_False : Py_None;
    PyObject *converted = hold(
        call, PyObject_CallFunction(row->convert, "OOLOO", call->values[index], need->element->name,
                                    need->count, on_host, need->writable ? Py_True : Py_False));
    Word *word = &call->words[index];
    if (!converted)
        return DECLINED;
    if (row->is_read)
        call->values[index] = converted;
    *word = PyBytes_CheckExact(converted) ? (uintptr_t)PyBytes_AsString(converted) : 0;
    return *word || converted == Py_None ||
           (PyObject_TypeCheck(converted, (PyTypeObject *)pointer_type) &&
            pointer_in(converted, word));
}

/* Inlined, it would slow down the calls that have no memory. */
Py_NO_INLINE static Outcome take_memory(const MemoryRow *row, int index, Call *call)
{
    PyObject *value = call->values[index];
    if (row->passes_addresses && type_of(value) == pointer_type)
        return pointer_in(value, &call->words[index]);
    if (row->passes_addresses && (row->is_typed ? PyLong_CheckExact(value) : is_int(value)))
        return take_address(value, &call->words[index]);
    Need need;
    if (!find_need(row, call, &need))
        return DECLINED;
    if (row->returned) {
        call->returned[index] = need.on_host ? need.element : NULL;
        if (need.on_host && !need.element->code)
            return DECLINED;
    }
    if (!row->is_read && take_plainly(row, &need, index, call))
        return TAKEN;
    return drop_error() && convert_in_python(row, &need, index, call);
}
