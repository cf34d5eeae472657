/* An invented API in four releases. KITE is the release, and DEFINE adds the library's code. */
#include <stddef.h>

#ifdef DEFINE
#define BODY(...) { __VA_ARGS__; return KITE_OK; }
static int sessions;
#else
#define BODY(...) ;
#endif

#define KITE_VERSION KITE
typedef enum { KITE_OK, KITE_TORN } kiteStatus;
typedef enum {
    KITE_WIND_CALM,
#if KITE >= 13000
    KITE_WIND_BREEZE,
#endif
    KITE_WIND_GALE,
    KITE_WIND_MAX
} kiteWind;
#define KITE_WIND_USUAL KITE_WIND_GALE
#if KITE >= 13000
#define KITE_FLAGS_MASK 7
#else
#define KITE_FLAGS_MASK 3
#endif

typedef struct { /* grows */
    int length;
#if KITE >= 13000
    int colour;
#endif
} kiteTail;

typedef struct { /* grows, and comes in arrays */
    int at;
#if KITE >= 13000
    int turns;
#endif
} kiteKnot;

typedef struct { /* moves */
#if KITE < 13000
    int price;
#endif
    kiteTail tail;
    kiteWind wind;
    int span;
} kiteShape;

typedef struct { int id; kiteShape shape; } kiteOrder;
typedef struct { int id; kiteShape *shape; } kiteTicket;
typedef struct { int x, y; } kitePlace;
typedef void (*kiteWatcher)(const kiteTail *tail);

kiteStatus kiteGetVersion(int *version) BODY(*version = REPORTED)
kiteStatus kiteGetPart(int part, int *number) BODY(*number = part ? REPORTED % 1000 / 10 : REPORTED / 1000)
kiteStatus kiteOpen(void) BODY(sessions++)
kiteStatus kiteClose(void) BODY(sessions--)
kiteStatus kiteGetOpenVersion(int *version) BODY(if (!sessions) return KITE_TORN; *version = REPORTED)
kiteStatus kiteTwice(int number, int *result) BODY(*result = 2 * number)
kiteStatus kiteGetShape(kiteShape *shape) BODY(shape->span = 90; shape->wind = KITE_WIND_GALE)
kiteStatus kiteMeasure(const kiteTail *tail, int *result) BODY(*result = tail->length)
kiteStatus kiteWeigh(kiteTail tail, int *result) BODY(*result = tail.length)
kiteStatus kiteRead(const kiteTicket *ticket, int *result) BODY(*result = ticket->shape->span)
kiteStatus kiteTie(const kiteKnot *knots, int numKnots, int *result) BODY(*result = knots[1].at)
kiteStatus kiteWatch(kiteWatcher watcher) BODY(int words[] = {5, 99}; watcher((kiteTail *)words))

#if KITE >= 13000
kiteStatus kiteMove(kitePlace to, int *result) BODY(*result = 1300 + to.y)
kiteStatus kiteLoop(int *result) BODY(*result = 1)
#else
typedef enum { KITE_NEAR, KITE_FAR } kiteReach;
kiteStatus kiteMove(kiteReach reach, int *result) BODY(*result = 100 + reach)
kiteStatus kiteRetired(void) BODY()
#if KITE >= 12020
kiteStatus kiteMove_v2(kitePlace to, int *result) BODY(*result = 200 + to.y)
#endif
#endif
