/* An invented library of sums, messages and logs. */
#include <stddef.h>
#include <stdint.h>

typedef enum { ABACUS_SUCCESS, ABACUS_BUSY, ABACUS_END, ABACUS_JAMMED = 5001 } abacusCode;
typedef enum { BEAD_FINE, BEAD_CRACKED } beadCode;
typedef struct { abacusCode code; beadCode cause; } abacusStatus;
typedef enum { ABACUS_HOST, ABACUS_DEVICE } abacusMode;
typedef enum { ABACUS_HALF, ABACUS_BRAIN, ABACUS_DOUBLE, ABACUS_PAIR, ABACUS_NIBBLE } abacusType;
typedef struct { float x, y; } abacusComplex;
typedef struct abacus_st *abacus_t;

abacusStatus abacusCreate(abacus_t *abacus, int ranks);
abacusStatus abacusDestroy(abacus_t abacus);
abacusStatus abacusSetMode(abacus_t abacus, abacusMode mode);
abacusStatus abacusGetMode(abacus_t abacus, abacusMode *mode);
abacusStatus abacusGetRanks(abacus_t abacus, int *ranks);
abacusStatus abacusAnswer(abacusCode code, beadCode cause);

abacusStatus abacusScale(abacus_t abacus, int n, const abacusComplex *alpha, abacusComplex *x, int incx);
abacusStatus abacusSum(abacus_t abacus, int n, const double *x, int incx, double *result);
abacusStatus abacusMark(int trans, int m, int n, float *A, int lda, long long stride, int count);
abacusStatus abacusGather(abacus_t abacus, void *into, size_t count, abacusType type);
abacusStatus abacusCopyAlpha(const void *alpha, abacusType precision, abacusType data, void *into, size_t size);
abacusStatus abacusGroups(int groups, const int *sizes, float *const *matrices);

abacusStatus abacusSetWorkspace(abacus_t abacus, void *workspace, size_t size);
abacusStatus abacusRegister(const void *base, size_t size);
void abacusDeregister(const void *base);
abacusStatus abacusListBeads(const char ***names, int *count);
abacusStatus abacusOpenLater(const void *base, abacus_t *opened);
void abacusFinishOpening(void);
typedef struct { int sums; } abacusStats;
abacusStatus abacusGetStats(size_t written, abacusStats *stats);
abacusStatus abacusHalve(float *number);
abacusStatus abacusGetVersion(int *version);
long abacusRead(long answer, int error);

typedef enum { ABACUS_KIND_TICK = 1, ABACUS_KIND_NOTE, ABACUS_KIND_OTHER } abacusKind;
typedef struct { abacusKind kind; } abacusRecord;
typedef struct { abacusKind kind; uint32_t time; } abacusTick;
typedef struct { abacusKind kind; uint32_t time; uint64_t extra; } abacusTick2;
typedef struct { abacusKind kind; uint32_t time; uint64_t extra; } abacusTick10;
typedef struct { abacusKind kind; const char *name; } abacusNote;
typedef void (*abacusRequest)(uint8_t **buffer, size_t *size, size_t *limit);
typedef void (*abacusComplete)(uint8_t *buffer, size_t size, size_t used);
size_t abacusFill(abacusRequest request);
void abacusFlush(abacusComplete complete);
abacusStatus abacusNext(uint8_t *buffer, size_t used, abacusRecord **record);
