/* Making room for a call's outputs, and reading them. */

static Outcome make_text_room(const TextOutputRow *row, int index, Call *call)
{
    long long size = number_at(call, row->size);
    if (call->gave_up || size < 0 || size > INT32_MAX)
        return DECLINED;
    size += 2; /* Python's has one byte to spare, and a second ends the text whatever is written */
    char *room = call->text;
    if (size > TEXT_BYTES || call->has_text++) {
        PyObject *bytes = hold(call, PyBytes_FromStringAndSize(NULL, size));
        if (!bytes)
            return DECLINED;
        room = PyBytes_AsString(bytes);
    }
    call->words[index] = (uintptr_t)memset(room, 0, size);
    return TAKEN;
}

static Outcome make_room(const Row *row, int index, Call *call)
{
    Word *word = &call->words[index];
    PyObject **made = &call->values[index];
    switch (row->kind) {
    case OUT_HANDLE:
        *made =
            hold(call, row->object.make_null((PyTypeObject *)row->object.type, no_arguments, NULL));
        return *made && (*word = (uintptr_t)pointer_bytes(*made));
    case OUT_STRUCT:
        *made = hold(call, PyObject_CallNoArgs(row->object.type));
        return *made && address_of_bytes(*made, word);
    case OUT_VARIANT:
        memset(call->variant, 0, sizeof call->variant);
        *word = (uintptr_t)call->variant;
        *made =
            PyDict_GetItemWithError(row->variant.readers, call->values[row->variant.selector_at]);
        return *made != NULL;
    case OUT_TEXT: return make_text_room(&row->text, index, call);
    default:
        call->room[index][0] = 0;
        *word = (uintptr_t)call->room[index];
        return TAKEN;
    }
}

/* The code is the struct module's, with the standard sizes. */
static inline PyObject *read_scalar(Word word, long code, PyObject *known, PyObject *wrap)
{
    union { Word word; float narrow; double wide; } bits = {word};
    PyObject *number;
    switch (code) {
    case 'f': return PyFloat_FromDouble(bits.narrow);
    case 'd': return PyFloat_FromDouble(bits.wide);
    case '?': return PyBool_FromLong((uint8_t)word);
    case 'b': number = PyLong_FromLong((int8_t)word); break;
    case 'B': number = PyLong_FromLong((uint8_t)word); break;
    case 'h': number = PyLong_FromLong((int16_t)word); break;
    case 'H': number = PyLong_FromLong((uint16_t)word); break;
    case 'i': number = PyLong_FromLong((int32_t)word); break;
    case 'I': number = PyLong_FromUnsignedLong((uint32_t)word); break;
    case 'q': number = PyLong_FromLongLong((int64_t)word); break;
    default: number = PyLong_FromUnsignedLongLong(word);
    }
    if (!number || wrap == Py_None)
        return number;
    PyObject *value = Py_XNewRef(PyDict_GetItemWithError(known, number));
    if (!value)
        value = PyObject_CallFunctionObjArgs(wrap, number, NULL);
    Py_DECREF(number);
    return value;
}

/* One element, which is None where it is on the device. */
static PyObject *read_element(const ElementRow *element, Word address)
{
    union { Word word; float narrow[2]; double wide[2]; } bits = {0};
    if (!element)
        return Py_NewRef(Py_None);
    memcpy(&bits, (const void *)(uintptr_t)address, element->size);
    if (!element->is_complex)
        return read_scalar(bits.word, element->code, Py_None, Py_None);
    return element->code == 'f' ? PyComplex_FromDoubles(bits.narrow[0], bits.narrow[1])
                                : PyComplex_FromDoubles(bits.wide[0], bits.wide[1]);
}

static inline PyObject *read_output(const Table *table, int index, const Call *call)
{
    const Row *row = &table->rows[index];
    PyObject *made = call->values[index];
    if (row->kind == OUT_SCALAR)
        return read_scalar(call->room[index][0], row->scalar.code, row->scalar.members,
                           row->scalar.type);
    if (row->kind == OUT_VARIANT) /* `made` is a ScalarOutputRow, as Python has it */
        return read_scalar(call->variant[0], PyLong_AsLong(PyTuple_GetItem(made, 0)),
                           PyTuple_GetItem(made, 1), PyTuple_GetItem(made, 2));
    if (row->kind == MEMORY)
        return read_element(call->returned[index], call->words[index]);
    if (row->kind == OUT_TEXT) {
        const char *text = (const char *)(uintptr_t)call->words[index];
        return PyUnicode_DecodeUTF8(text, strlen(text), "surrogateescape");
    }
    return Py_NewRef(made);
}

static PyObject *read_outputs(const Table *table, const Call *call)
{
    if (table->output_count == 0)
        return Py_NewRef(Py_None);
    if (table->output_count == 1)
        return read_output(table, table->outputs[0], call);
    PyObject *outputs = PyTuple_New(table->output_count);
    for (int index = 0; outputs && index < table->output_count; index++) {
        PyObject *value = read_output(table, table->outputs[index], call);
        if (value)
            PyTuple_SetItem(outputs, index, value);
        else
            Py_CLEAR(outputs);
    }
    return outputs;
}
