/* Records: padding, a nested union, bit-fields, packing, raised alignment and a versioned name. */
#include <stdint.h>

/** A crate, and what is in it. */
typedef struct crateInfo_st {
    char label[6]; /**< What is painted on it */
    double weight;
    union {
        struct { uint16_t rows, columns; } bottles;
        void *loose;
    } contents;
    unsigned fragile : 1, stack : 3;
} crateInfo_v2;
typedef crateInfo_v2 crateInfo;

typedef struct __attribute__((packed)) { uint8_t kind; uint64_t serial; } crateTag;
typedef struct __attribute__((aligned(64))) { uint64_t opaque[8]; } crateSeal;
