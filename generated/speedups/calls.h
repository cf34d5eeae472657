/* One call, from its arguments to its result. */

static unsigned long generation = 1;

/* A table names types that take time to build, so it is made by the first call. */
static Outcome load_table(Function *self)
{
    PyObject *source = PyObject_CallNoArgs(self->make_table);
    if (source && !self->table && (self->table = parse_table(source)))
        return TAKEN;
    Py_XDECREF(source);
    return source && self->table ? TAKEN : DECLINED; /* another thread may have come first */
}

/* Puts keywords and defaults in their places. */
static Outcome bind_arguments(const Table *table, PyObject *const *arguments, Py_ssize_t count,
                              PyObject *keywords, Call *call)
{
    Py_ssize_t wanted = table->input_count, used = 0;
    call->given = arguments;
    if (count >= wanted)
        return count == wanted && !keywords;
    call->given = call->bound;
    for (Py_ssize_t index = 0; index < count; index++)
        call->bound[index] = arguments[index];
    Py_ssize_t named = keywords ? PyTuple_Size(keywords) : 0;
    for (Py_ssize_t index = count; index < wanted; index++) {
        PyObject *name = PyTuple_GetItem(table->names, index);
        Py_ssize_t found = 0, optional = index - wanted + PyTuple_Size(table->defaults);
        while (found < named && PyTuple_GetItem(keywords, found) != name) /* both are interned */
            found++;
        if (found == named && optional < 0)
            return DECLINED;
        used += found < named;
        call->bound[index] =
            found < named ? arguments[count + found] : PyTuple_GetItem(table->defaults, optional);
    }
    return used == named;
}

static Outcome convert_arguments(const Table *table, Call *call)
{
    /* As many as call_library passes. Clearing all would add a tenth to a short call. */
    memset(call->words, 0, 6 * sizeof(Word));
    if (table->length > 6)
        memset(call->words + 6, 0, 6 * sizeof(Word));
    if (table->length > 12)
        memset(call->words + 12, 0, 12 * sizeof(Word));

    /* Numbers come first, since they give the sizes of the rest. */
    PyObject *const *given = call->given;
    for (int index = 0; index < table->length; index++) {
        const Row *row = &table->rows[index];
        PyObject *value = call->values[index] = row->kind < OUT_SCALAR ? *given++ : NULL;
        if (row->kind == NUMBER &&
            !take_number(value, row->number.low, row->number.high, &call->words[index]) &&
            !take_letter(&row->number, value, &call->words[index]))
            return DECLINED;
    }
    for (int position = 0; position < table->other_count; position++) {
        int index = table->others[position];
        const Row *row = &table->rows[index];
        PyObject *value = call->values[index];
        Word *word = &call->words[index];
        Outcome outcome;
        switch (row->kind) {
        case HANDLE: outcome = take_handle(&row->handle, value, call, word); break;
        case MEMORY: outcome = take_memory(&row->memory, index, call); break;
        case STRUCT: outcome = take_struct(&row->record, value, call, word); break;
        case KERNEL_ARGUMENTS:
            outcome = take_kernel_arguments(&row->launch, value, call, word);
            break;
        case POINTER: outcome = take_pointer(value, word); break;
        default: outcome = make_room(row, index, call);
        }
        if (outcome != TAKEN)
            return DECLINED;
    }
    return TAKEN;
}

/* The bindings choose the symbol, and choose again when the default stream changes. */
static Outcome find_address(Function *self, Call *call, Word *address)
{
    unsigned long now = generation;
    *address = self->address;
    if (self->generation == now)
        return TAKEN;
    PyObject *found = hold(call, PyObject_CallNoArgs(self->table->find_address));
    if (!found)
        return FAILED;
    if (!take_address(found, address))
        return DECLINED;
    self->address = *address;
    self->generation = now;
    return TAKEN;
}

#define SIX Word, Word, Word, Word, Word, Word
#define SIX_FROM(n) w[n], w[n + 1], w[n + 2], w[n + 3], w[n + 4], w[n + 5]

/* The caller clears the stack, so words past a function's last parameter do no harm. Of a result
 * that is an `int`, only the lower half means anything. */
static long long call_library(uintptr_t address, int length, const Word *w)
{
    if (length <= 6)
        return ((long long (*)(SIX))address)(SIX_FROM(0));
    if (length <= 12)
        return ((long long (*)(SIX, SIX))address)(SIX_FROM(0), SIX_FROM(6));
    return ((long long (*)(SIX, SIX, SIX, SIX))address)(SIX_FROM(0), SIX_FROM(6), SIX_FROM(12),
                                                        SIX_FROM(18));
}

static PyObject *finish(const Table *table, Call *call, long long result, int error_number)
{
    if (table->is_counted && result >= 0)
        return PyLong_FromLongLong(result);
    long long status = table->is_counted ? result : (int)result;
    if (status == 0 || status == table->tolerated)
        return table->is_query ? PyBool_FromLong(status == 0) : read_outputs(table, call);
    PyObject *given = hold(call, tuple_of(call->given, table->input_count)), *error = NULL;
    if (given)
        error = hold(call, PyObject_CallFunction(table->failure, "LOi", status, given, error_number));
    if (error)
        PyErr_SetObject(type_of(error), error);
    return NULL;
}

static PyObject *call_python(Function *self, PyObject *const *arguments, Py_ssize_t count,
                             PyObject *keywords)
{
    if (!drop_error())
        return NULL;
    PyObject *positional = tuple_of(arguments, count), *named = NULL, *result = NULL;
    int failed = !positional || (keywords && !(named = PyDict_New()));
    for (Py_ssize_t index = 0; !failed && keywords && index < PyTuple_Size(keywords); index++)
        failed = PyDict_SetItem(named, PyTuple_GetItem(keywords, index), arguments[count + index]);
    if (!failed)
        result = PyObject_Call(self->python, positional, named);
    Py_XDECREF(positional);
    Py_XDECREF(named);
    return result;
}

static PyObject *call_function(Function *self, PyObject *const *arguments, size_t flagged,
                               PyObject *keywords)
{
    Py_ssize_t count = ARGUMENT_COUNT(flagged);
    if (!self->table && !load_table(self))
        return call_python(self, arguments, count, keywords);
    const Table *table = self->table;
    Call call;
    call.table = table;
    call.view_count = call.export_count = call.held_count = call.has_text = 0;
    call.gave_up = call.known = 0;
    call.launch = NULL;

    Word address = 0;
    Outcome outcome = bind_arguments(table, arguments, count, keywords, &call) &&
                      convert_arguments(table, &call);
    if (outcome == TAKEN)
        outcome = find_address(self, &call, &address);
    if (outcome == TAKEN && call.launch && call.launch->kernel_at >= 0)
        outcome = check_launch(&call, call.values[call.launch->kernel_at]);

    PyObject *result = NULL;
    if (outcome == TAKEN) {
        long long status;
        Py_BEGIN_ALLOW_THREADS
        status = call_library(address, table->length, call.words);
        Py_END_ALLOW_THREADS
        result = finish(table, &call, status, table->is_counted ? errno : 0);
    }
    release_all(&call);
    return outcome == DECLINED ? call_python(self, arguments, count, keywords) : result;
}
