/* Constants: flags, aliases, casts, text, and a name that Python keeps for itself. */
typedef struct dial_st *dial_t;

typedef enum {
    DIAL_LOW = 1 << 0, /**< Barely on */
    DIAL_HIGH = 1 << 1,
    DIAL_LOUD = DIAL_HIGH,
    None = -1
} dialLevel;

#define DIAL_MASK (DIAL_LOW | DIAL_HIGH)
#define DIAL_ALL (~0u)
#define DIAL_STEP 0.25
#define DIAL_NAME "dial"
#define DIAL_DEFAULT ((dial_t)0x2)
