/* Reading a function's table. Its fields are described in _support/table*.py.
 *
 * To add a field, put it in its row's class there, and in its struct and in KINDS here.
 */

enum { MOST_PARAMETERS = 24, MOST_RESULTS = 32 };

typedef enum {
    NUMBER, HANDLE, MEMORY, STRUCT, KERNEL_ARGUMENTS, POINTER, /* these take an argument */
    OUT_SCALAR, OUT_HANDLE, OUT_STRUCT, OUT_VARIANT, OUT_TEXT,
    NODE, ELEMENT, /* these stand for no parameter */
    KIND_COUNT
} Kind;

typedef enum {
    INTEGER, ARGUMENT, NONE, OBJECT, CALL, FACTS, FACT, LOOKUP,
    /* From here on they take numbers, and only DIVIDE can fail in Python. */
    IF, AND, OR, NOT, EQUAL, UNEQUAL, LESS, AT_MOST, GREATER, AT_LEAST,
    MASK, ADD, SUBTRACT, MULTIPLY, DIVIDE, LEAST, GREATEST, VECTOR, MATRIX, SHIFTED,
    OPERATION_COUNT
} Operation;

static const char *const OPERATIONS[OPERATION_COUNT] = {
    "integer", "argument", "none", "object", "call", "facts_of", "fact", "lookup",
    "if", "and", "or", "not", "==", "!=", "<", "<=", ">", ">=",
    "&", "+", "-", "*", "//", "min", "max", "vector", "matrix", "shifted",
};

typedef struct {
    long long low;
    unsigned long long high;
} NumberRow;

typedef struct {
    PyObject *type, *other_type, *convert;
} HandleRow;

typedef struct {
    PyObject *readers, *convert;
    int size, element, on_host, writable; /* nodes */
    int is_typed, device, strided, optional, is_read, returned;
    long long first_address;
    int passes_addresses; /* whatever its formulas give, so that they need not be worked out */
} MemoryRow;

typedef struct {
    PyObject *type, *count_mask, *validate;
    int size;
} StructRow;

typedef struct {
    PyObject *packed_type, *packers, *word_limits, *typed_cell, *check_types;
    int kernel_at;
} KernelArgumentsRow;

typedef struct {
    int code;
    PyObject *members, *type;
} ScalarOutputRow;

typedef struct {
    PyObject *type;
    newfunc make_null; /* a handle type's __new__, which skips its __init__ */
} ObjectOutputRow;

typedef struct {
    PyObject *readers;
    int selector_at;
} VariantOutputRow;

typedef struct {
    int size; /* a node */
} TextOutputRow;

typedef struct {
    long long value;
    /* `name` and `operands` again, in the form that is quickest to follow, and in one cache line. */
    Operation operation;
    int is_small; /* it is an argument of at most 32 bits, which needs no test before arithmetic */
    int count;
    unsigned short at[MOST_PARAMETERS];
    int never_raises; /* in Python, whatever numbers it is given */
    const char *name;
    PyObject *object, *operands;
} NodeRow;

typedef struct {
    PyObject *name;
    int size, code, is_complex;
    unsigned long long takes, takes_on_host;
} ElementRow;

typedef struct {
    Kind kind;
    union {
        NumberRow number;
        HandleRow handle;
        MemoryRow memory;
        StructRow record;
        KernelArgumentsRow launch;
        ScalarOutputRow scalar;
        ObjectOutputRow object;
        VariantOutputRow variant;
        TextOutputRow text;
        NodeRow node;
        ElementRow element;
    };
} Row;

/* An attribute of a Python row, its format for PyArg_Parse, and its place in a Row. */
typedef struct {
    const char *name, *format;
    size_t offset;
} RowField;

#define FIELD(part, name, format) {#name, format, offsetof(Row, part.name)}
#define FIELDS(...) (const RowField[]){__VA_ARGS__, {0}}

/* Each kind's Python class, and its fields. */
static const struct {
    const char *name;
    const RowField *fields;
} KINDS[KIND_COUNT] = {
    [NUMBER] = {"NumberRow", FIELDS(FIELD(number, low, "L"), FIELD(number, high, "K"))},
    [HANDLE] = {"HandleRow", FIELDS(FIELD(handle, type, "O"), FIELD(handle, other_type, "O"),
                                    FIELD(handle, convert, "O"))},
    [MEMORY] = {"MemoryRow",
                FIELDS(FIELD(memory, readers, "O"), FIELD(memory, convert, "O"),
                       FIELD(memory, size, "i"), FIELD(memory, element, "i"),
                       FIELD(memory, on_host, "i"), FIELD(memory, writable, "i"),
                       FIELD(memory, is_typed, "p"), FIELD(memory, device, "p"),
                       FIELD(memory, strided, "p"), FIELD(memory, optional, "p"),
                       FIELD(memory, is_read, "p"), FIELD(memory, returned, "p"),
                       FIELD(memory, first_address, "L"))},
    [STRUCT] = {"StructRow",
                FIELDS(FIELD(record, type, "O"), FIELD(record, size, "i"),
                       FIELD(record, count_mask, "O"), FIELD(record, validate, "O"))},
    [KERNEL_ARGUMENTS] = {"KernelArgumentsRow",
                          FIELDS(FIELD(launch, packed_type, "O"), FIELD(launch, packers, "O"),
                                 FIELD(launch, word_limits, "O"), FIELD(launch, typed_cell, "O"),
                                 FIELD(launch, check_types, "O"), FIELD(launch, kernel_at, "i"))},
    [POINTER] = {"PointerRow", FIELDS({0})},
    [OUT_SCALAR] = {"ScalarOutputRow", FIELDS(FIELD(scalar, code, "i"), FIELD(scalar, members, "O"),
                                              FIELD(scalar, type, "O"))},
    [OUT_HANDLE] = {"HandleOutputRow", FIELDS(FIELD(object, type, "O"))},
    [OUT_STRUCT] = {"StructOutputRow", FIELDS(FIELD(object, type, "O"))},
    [OUT_VARIANT] = {"VariantOutputRow",
                     FIELDS(FIELD(variant, readers, "O"), FIELD(variant, selector_at, "i"))},
    [OUT_TEXT] = {"TextOutputRow", FIELDS(FIELD(text, size, "i"))},
    [NODE] = {"NodeRow", FIELDS(FIELD(node, name, "s"), FIELD(node, operands, "O"),
                                FIELD(node, value, "L"), FIELD(node, object, "O"))},
    [ELEMENT] = {"ElementRow",
                 FIELDS(FIELD(element, name, "O"), FIELD(element, size, "i"),
                        FIELD(element, code, "i"), FIELD(element, is_complex, "p"),
                        FIELD(element, takes, "K"), FIELD(element, takes_on_host, "K"))},
};

typedef struct {
    PyObject *source; /* the tuple that was parsed, which owns every object below */
    PyObject *names, *defaults, *find_address, *failure;
    int is_query, is_counted, tolerated;
    int length, input_count, output_count, other_count;
    /* The rows that give a result, and those that are no numbers, in the order to convert them. */
    unsigned char outputs[MOST_PARAMETERS], others[MOST_PARAMETERS];
    const Row *nodes, *elements; /* which follow the parameters in `rows` */
    Row rows[];
} Table;

static int parse_node(NodeRow *node)
{
    node->operation = 0;
    while (node->operation < OPERATION_COUNT && strcmp(node->name, OPERATIONS[node->operation]))
        node->operation++;
    node->count = (int)PyTuple_Size(node->operands);
    if (node->operation == OPERATION_COUNT || node->count < 0 || node->count > MOST_PARAMETERS)
        return 0;
    for (int index = 0; index < node->count; index++)
        if (!PyArg_Parse(PyTuple_GetItem(node->operands, index), "H", &node->at[index]))
            return 0;
    return (node->operation != CALL && node->operation != FACTS) || node->value < MOST_RESULTS;
}

/* The row borrows its objects from `source`. One of an unknown kind leaves the call to Python. */
static int parse_row(PyObject *source, Row *row)
{
    PyObject *name = PyType_GetName(Py_TYPE(source));
    if (!name)
        return 0;
    row->kind = 0;
    while (row->kind < KIND_COUNT && PyUnicode_CompareWithASCIIString(name, KINDS[row->kind].name))
        row->kind++;
    Py_DECREF(name);
    if (row->kind == KIND_COUNT)
        return 0;
    for (const RowField *field = KINDS[row->kind].fields; field->name; field++) {
        PyObject *value = PyObject_GetAttrString(source, field->name);
        int is_parsed = value && PyArg_Parse(value, field->format, (char *)row + field->offset);
        Py_XDECREF(value);
        if (!is_parsed)
            return 0;
    }
    if (row->kind == OUT_HANDLE)
        row->object.make_null =
            (newfunc)PyType_GetSlot((PyTypeObject *)row->object.type, Py_tp_new);
    return row->kind != NODE || parse_node(&row->node);
}

/* The parameters' rows, and the nodes that it refers to, come before a node. */
static void study_node(const Table *table, NodeRow *node)
{
    Operation operation = node->operation;
    const Row *given = operation == ARGUMENT ? &table->rows[node->value] : NULL;
    int is_number = given && given->kind == NUMBER;
    node->is_small = is_number && given->number.high <= UINT32_MAX;
    node->never_raises =
        is_number || operation == INTEGER || (operation >= IF && operation != DIVIDE);
    for (int index = 0; index < node->count; index++)
        node->never_raises &= table->nodes[node->at[index]].node.never_raises;
}

/* An address has no size and no type, so a formula matters only if it might raise. */
static void study_memory(const Table *table, MemoryRow *row)
{
    const Row *nodes = table->nodes;
    row->passes_addresses = !row->is_read && !row->returned &&
                            nodes[row->on_host].node.operation == NONE &&
                            nodes[row->element].node.operation == INTEGER &&
                            nodes[row->size].node.never_raises &&
                            nodes[row->writable].node.never_raises;
}

/* The arrays that formulas read come before the rows that have those formulas. */
static void order_others(Table *table)
{
    for (int is_read = 1; is_read >= 0; is_read--)
        for (int index = 0; index < table->length; index++) {
            const Row *row = &table->rows[index];
            if (row->kind != NUMBER && (row->kind == MEMORY && row->memory.is_read) == is_read)
                table->others[table->other_count++] = index;
        }
}

static Table *parse_table(PyObject *source)
{
    Table head = {.source = source};
    PyObject *rows;
    int node_count;
    if (!PyArg_ParseTuple(source, "O!iiO!O!OOppi", &PyTuple_Type, &rows, &head.length, &node_count,
                          &PyTuple_Type, &head.names, &PyTuple_Type, &head.defaults,
                          &head.find_address, &head.failure, &head.is_query, &head.is_counted,
                          &head.tolerated) ||
        head.length > MOST_PARAMETERS)
        return NULL;
    Table *table = PyMem_Malloc(sizeof(Table) + PyTuple_Size(rows) * sizeof(Row));
    if (!table)
        return (Table *)PyErr_NoMemory();
    *table = head;
    table->nodes = table->rows + head.length;
    table->elements = table->nodes + node_count;
    for (int index = 0; index < PyTuple_Size(rows); index++) {
        Row *row = &table->rows[index];
        if (!parse_row(PyTuple_GetItem(rows, index), row)) {
            PyMem_Free(table);
            return NULL;
        }
        if (row->kind == NODE)
            study_node(table, &row->node);
        int is_memory = row->kind == MEMORY;
        table->input_count += row->kind < OUT_SCALAR;
        if ((row->kind >= OUT_SCALAR && row->kind < NODE) || (is_memory && row->memory.returned))
            table->outputs[table->output_count++] = index;
    }
    for (int index = 0; index < table->length; index++)
        if (table->rows[index].kind == MEMORY)
            study_memory(table, &table->rows[index].memory);
    order_others(table);
    return table;
}
