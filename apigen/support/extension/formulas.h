/* Working out a size, a place or an element's type from a table's nodes.
 *
 * Python's integers have no limit. Where one of these might not fit, or Python would raise, this
 * sets `gave_up`, and what it returns from then on means nothing.
 */

#define UNKNOWN LLONG_MIN /* Python's None */
#define LIMIT (1LL << 61) /* so that a sum of three does not overflow */

static long long give_up(Call *call)
{
    call->gave_up = 1;
    return 0;
}

static inline long long bounded(Call *call, long long value)
{
    return value < LIMIT && value > -LIMIT ? value : give_up(call);
}

static inline long long times(Call *call, long long left, long long right)
{
    if (!((Word)(left | right) >> 30)) /* the usual case */
        return left * right;
    double product = (double)left * (double)right;
    return product < (double)LIMIT && product > -(double)LIMIT ? left * right : give_up(call);
}

static inline int is_true(long long value)
{
    return value && value != UNKNOWN;
}

static long long number_in(Call *call, PyObject *value)
{
    Word word;
    if (value == Py_None)
        return UNKNOWN;
    return value && take_number(value, -LIMIT + 1, LIMIT - 1, &word) ? (long long)word
                                                                     : give_up(call);
}

static inline long long argument(Call *call, const NodeRow *node)
{
    const Row *row = &call->table->rows[node->value];
    long long value = (long long)call->words[node->value];
    int is_exact = row->kind == NUMBER && (value >= 0 || row->number.low < 0);
    return is_exact ? bounded(call, value) : give_up(call);
}

static long long evaluate_operation(Call *call, const NodeRow *node);

static inline long long evaluate(Call *call, int at)
{
    const NodeRow *node = &call->table->nodes[at].node;
    if (node->is_small)
        return (long long)call->words[node->value];
    if (node->operation == INTEGER)
        return node->value;
    if (node->operation == NONE)
        return UNKNOWN;
    return call->gave_up ? 0 : evaluate_operation(call, node);
}

/* An operand of arithmetic, which None cannot be. */
static inline long long number_at(Call *call, int at)
{
    const NodeRow *node = &call->table->nodes[at].node;
    return node->is_small ? (long long)call->words[node->value] : bounded(call, evaluate(call, at));
}

/* ---- Nodes whose value is an object ---- */

static PyObject *result_of(Call *call, const NodeRow *node);

/* Returns a new reference. */
static PyObject *object_at(Call *call, int at)
{
    const NodeRow *node = &call->table->nodes[at].node;
    switch (node->operation) {
    case ARGUMENT: return Py_NewRef(call->values[node->value]);
    case OBJECT: return Py_NewRef(node->object);
    case CALL: return Py_XNewRef(result_of(call, node));
    default: break;
    }
    long long value = evaluate(call, at);
    if (call->gave_up)
        return NULL;
    return value == UNKNOWN ? Py_NewRef(Py_None) : PyLong_FromLongLong(value);
}

/* A function of the API, such as the one that tells a pointer mode, or a helper in Python. */
static PyObject *call_node(Call *call, const NodeRow *node)
{
    PyObject *arguments[MOST_PARAMETERS], *result = NULL;
    arguments[0] = NULL; /* or gcc warns, though none is read if there are none */
    Function *function = type_of(node->object) == function_type ? (Function *)node->object : NULL;
    int count = 0;
    while (count < node->count && (arguments[count] = object_at(call, node->at[count])))
        count++;
    if (count == node->count && function) {
        /* The formulas of two functions may name each other, with no Python frame between. */
        if (!Py_EnterRecursiveCall("")) {
            result = function->vectorcall(function, arguments, count, NULL);
            Py_LeaveRecursiveCall();
        }
    } else if (count == node->count) {
        PyObject *positional = tuple_of(arguments, count);
        result = positional ? PyObject_Call(node->object, positional, NULL) : NULL;
        Py_XDECREF(positional);
    }
    while (count--)
        Py_DECREF(arguments[count]);
    return result;
}

/* The dict of a handle's facts, or None. */
static PyObject *facts_node(Call *call, const NodeRow *node)
{
    PyObject *handle = object_at(call, node->at[0]), *facts = NULL;
    if (!handle)
        return NULL;
    if (!PyLong_CheckExact(handle) && type_of(handle) != pointer_type)
        facts = PyObject_GetAttr(handle, names.facts);
    Py_DECREF(handle);
    if (facts || (PyErr_Occurred() && !PyErr_ExceptionMatches(PyExc_AttributeError)))
        return facts;
    PyErr_Clear();
    return Py_NewRef(Py_None);
}

/* The call holds the result, so that the library is asked only once. */
static PyObject *result_of(Call *call, const NodeRow *node)
{
    if (!(call->known >> node->value & 1)) {
        PyObject *result = node->operation == CALL ? call_node(call, node) : facts_node(call, node);
        if (!(call->results[node->value] = hold(call, result)))
            give_up(call);
        call->known |= 1U << node->value;
    }
    return call->results[node->value];
}

static PyObject *facts_at(Call *call, const NodeRow *node)
{
    PyObject *facts = result_of(call, node);
    return facts && facts != Py_None && PyDict_Check(facts) ? facts : NULL;
}

static long long look_up(Call *call, const NodeRow *node)
{
    PyObject *key = object_at(call, node->at[0]);
    PyObject *found = key ? PyDict_GetItemWithError(node->object, key) : NULL;
    Py_XDECREF(key);
    return number_in(call, found);
}

/* ---- Arithmetic, with the helpers of _support/formulas.py ---- */

static long long matrix(Call *call, const NodeRow *node)
{
    long long first = number_at(call, node->at[0]), second = number_at(call, node->at[1]);
    long long leading = number_at(call, node->at[2]);
    int is_transposed = node->count > 3 && is_true(evaluate(call, node->at[3]));
    long long rows = is_transposed ? second : first, columns = is_transposed ? first : second;
    if (rows <= 0 || columns <= 0)
        return 0;
    return leading < 0 && columns > 1 ? give_up(call) : rows + times(call, leading, columns - 1);
}

static long long combine(Call *call, Operation operation, long long a, long long b)
{
    switch (operation) {
    case LESS: return a < b;
    case AT_MOST: return a <= b;
    case GREATER: return a > b;
    case AT_LEAST: return a >= b;
    case MASK: return a & b;
    case ADD: return a + b;
    case SUBTRACT: return a - b;
    case MULTIPLY: return times(call, a, b);
    case DIVIDE: return b ? a / b - (a % b && (a < 0) != (b < 0)) : give_up(call); /* rounds down */
    case LEAST: return a < b ? a : b;
    case GREATEST: return a > b ? a : b;
    case VECTOR: return a > 0 ? 1 + times(call, a - 1, b < 0 ? -b : b) : 0;
    case SHIFTED: return a <= 0 ? 0 : b < 0 ? give_up(call) : a + b;
    default: return give_up(call);
    }
}

static long long evaluate_operation(Call *call, const NodeRow *node)
{
    const unsigned short *at = node->at;
    PyObject *facts;
    long long value;
    switch (node->operation) {
    case ARGUMENT: return argument(call, node);
    case CALL: return number_in(call, result_of(call, node));
    case FACTS: return (facts = facts_at(call, node)) && PyDict_Size(facts);
    case FACT:
        facts = facts_at(call, &call->table->nodes[at[0]].node);
        return number_in(call, facts ? PyDict_GetItemWithError(facts, node->object) : NULL);
    case LOOKUP: return look_up(call, node);
    case IF: return evaluate(call, at[is_true(evaluate(call, at[0])) ? 1 : 2]);
    case AND: return is_true(value = evaluate(call, at[0])) ? evaluate(call, at[1]) : value;
    case OR: return is_true(value = evaluate(call, at[0])) ? value : evaluate(call, at[1]);
    case NOT: return !is_true(evaluate(call, at[0]));
    case EQUAL:
    case UNEQUAL:
        value = evaluate(call, at[0]);
        return (value == evaluate(call, at[1])) == (node->operation == EQUAL);
    case MATRIX: return bounded(call, matrix(call, node));
    case OBJECT: return give_up(call);
    default:
        value = number_at(call, at[0]);
        for (int index = 1; index < node->count; index++)
            value = combine(call, node->operation, value, number_at(call, at[index]));
        return bounded(call, value);
    }
}
