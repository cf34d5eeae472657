/* What standin.py's library is made of. Each of its functions only hands its call to the hook. */

void (*apigen_hook)(const char *symbol, void **arguments, void *result);

#define APIGEN_STAND_IN(symbol, size, ...) \
    void *apigen_arguments[] = {__VA_ARGS__}; \
    _Alignas(64) char apigen_result[size + 1] = {0}; \
    if (apigen_hook) apigen_hook(symbol, apigen_arguments, apigen_result);

/* Two numbers: a letter for how a type is passed, and its size. 5 is the class of pointers. */
#define APIGEN_PASSED(type) \
    _Generic(*(type *)0, \
        char: (char)-1 < 0 ? 'i' : 'u', _Bool: 'b', float: 'f', double: 'f', \
        signed char: 'i', short: 'i', int: 'i', long: 'i', long long: 'i', \
        unsigned char: 'u', unsigned short: 'u', unsigned: 'u', \
        unsigned long: 'u', unsigned long long: 'u', \
        default: __builtin_classify_type(*(type *)0) == 5 ? 'p' : 'r'), \
    sizeof(type)
#define APIGEN_NOTHING 'v', 0
