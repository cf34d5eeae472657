/* Each macro prints one line of JSON: the compiler's answer to a question in facts.py. */
#include <stddef.h>
#include <stdio.h>
#include <string.h>

static void apigen_signed(long long value) { printf("%lld\n", value); }
static void apigen_unsigned(unsigned long long value) { printf("%llu\n", value); }
static void apigen_real(double value) { printf("%.17e\n", value); }

/* The width of a character, and then the bytes. A pointer's text has no size, and ends at a zero. */
static void apigen_text(const void *text, size_t width, size_t size) {
    static const char zero[8];
    const unsigned char *bytes = text;
    if (!size) while (memcmp(bytes + size, zero, width)) size += width;
    printf("[%zu", width);
    for (size_t at = 0; at < size; at++) printf(",%d", bytes[at]);
    printf("]\n");
}

static void apigen_bits(const unsigned char *bytes, size_t size) {
    size_t first = 0, count = 0;
    for (size_t bit = 0; bit < 8 * size; bit++)
        if (bytes[bit / 8] >> bit % 8 & 1 && !count++) first = bit;
    printf("[%zu,%zu]\n", first, count);
}

/* 0xBF in every byte is a negative number of any signed or floating type. */
#define APIGEN_FILLED(type, byte) static type apigen_it; memset(&apigen_it, byte, sizeof apigen_it)

#define APIGEN_integer(value, _) \
    (value) < 0 ? apigen_signed((long long)(value)) : apigen_unsigned((unsigned long long)(value));
#define APIGEN_enumerator APIGEN_integer
#define APIGEN_member APIGEN_integer
#define APIGEN_real(value, _) apigen_real(value);
#define APIGEN_text(value, _) apigen_text(value, sizeof *(value), \
    __builtin_types_compatible_p(__typeof__(value), __typeof__(&*(value))) ? 0 : sizeof(value));
#define APIGEN_no_value(value, _) printf("null\n");
#define APIGEN_size(type, _) apigen_unsigned(sizeof(type));
#define APIGEN_alignment(type, _) apigen_unsigned(_Alignof(type));
#define APIGEN_offset(type, path) apigen_unsigned(offsetof(type, path));
#define APIGEN_field_size(type, path) apigen_unsigned(sizeof(((type *)0)->path));
#define APIGEN_integer_field(type, path) { APIGEN_FILLED(type, 0xBF); APIGEN_integer(apigen_it.path, ) }
#define APIGEN_real_field(type, path) { APIGEN_FILLED(type, 0xBF); apigen_real(apigen_it.path); }
#define APIGEN_bits(type, path) \
    { APIGEN_FILLED(type, 0); apigen_it.path = -1; apigen_bits((void *)&apigen_it, sizeof apigen_it); }
