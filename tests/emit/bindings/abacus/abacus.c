#include <complex.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "abacus.h"

#define DONE return (abacusStatus){0}
struct abacus_st { int ranks; abacusMode mode; };

abacusStatus abacusCreate(abacus_t *a, int ranks) { *a = calloc(1, sizeof **a); (*a)->ranks = ranks; DONE; }
abacusStatus abacusDestroy(abacus_t a) { free(a); DONE; }
abacusStatus abacusSetMode(abacus_t a, abacusMode mode) { a->mode = mode; DONE; }
abacusStatus abacusGetMode(abacus_t a, abacusMode *mode) { *mode = a->mode; DONE; }
abacusStatus abacusGetRanks(abacus_t a, int *ranks) { *ranks = a->ranks; DONE; }
abacusStatus abacusAnswer(abacusCode code, beadCode cause) { return (abacusStatus){code, cause}; }

abacusStatus abacusScale(abacus_t a, int n, const abacusComplex *alpha, abacusComplex *x, int incx) {
    for (int i = 0; i < n; i++) ((float complex *)x)[i * abs(incx)] *= *(const float complex *)alpha;
    DONE;
}
abacusStatus abacusSum(abacus_t a, int n, const double *x, int incx, double *result) {
    *result = 0;
    for (int i = 0; i < n; i++) *result += x[i * incx];
    DONE;
}
abacusStatus abacusMark(int trans, int m, int n, float *A, int lda, long long stride, int count) {
    for (int b = 0; b < count; b++)
        for (int i = 0; i < m; i++)
            for (int j = 0; j < n; j++) A[b * stride + (trans ? j + i * lda : i + j * lda)] = 1;
    DONE;
}
abacusStatus abacusGather(abacus_t a, void *into, size_t count, abacusType type) { DONE; }
abacusStatus abacusCopyAlpha(const void *alpha, abacusType precision, abacusType data, void *into, size_t size) {
    memcpy(into, alpha, size);
    DONE;
}
abacusStatus abacusGroups(int groups, const int *sizes, float *const *matrices) { DONE; }

abacusStatus abacusSetWorkspace(abacus_t a, void *workspace, size_t size) { DONE; }
abacusStatus abacusRegister(const void *base, size_t size) { DONE; }
void abacusDeregister(const void *base) {}
abacusStatus abacusListBeads(const char ***names, int *count) {
    static const char *beads[] = {"red", "blue"};
    *names = beads, *count = 2;
    DONE;
}
static abacus_t *opening[8];
static int waiting;
abacusStatus abacusOpenLater(const void *base, abacus_t *opened) { opening[waiting++] = opened; DONE; }
void abacusFinishOpening(void) { while (waiting) abacusCreate(opening[--waiting], 1); }
abacusStatus abacusGetStats(size_t written, abacusStats *stats) { memset(stats, 0, written); stats->sums = 7; DONE; }
abacusStatus abacusHalve(float *number) { *number /= 2; DONE; }
abacusStatus abacusGetVersion(int *version) { *version = atoi(getenv("ABACUS_VERSION")); DONE; }
long abacusRead(long answer, int error) { errno = error; return answer; }

/* Three records of 16 bytes, where the buffer has room for them. */
static uint8_t *lent;
static size_t room;
size_t abacusFill(abacusRequest request) {
    size_t limit = 99;
    lent = (uint8_t *)1, room = 99;
    request(&lent, &room, &limit);
    if (lent && room >= 48) {
        *(abacusTick10 *)lent = (abacusTick10){ABACUS_KIND_TICK, 7, 8};
        *(abacusNote *)(lent + 16) = (abacusNote){ABACUS_KIND_NOTE, "noted"};
        *(abacusRecord *)(lent + 32) = (abacusRecord){ABACUS_KIND_OTHER};
    }
    return lent ? room + limit : 0;
}
void abacusFlush(abacusComplete complete) { complete(lent, room, 48); }
abacusStatus abacusNext(uint8_t *buffer, size_t used, abacusRecord **record) {
    uint8_t *next = *record ? (uint8_t *)*record + 16 : buffer;
    if (next >= buffer + used) return (abacusStatus){ABACUS_END};
    *record = (abacusRecord *)next;
    DONE;
}
