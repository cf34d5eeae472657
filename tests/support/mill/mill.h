/* An invented library with each kind of buffer and of formula. Python stands in for its code. */
#include <stddef.h>
#include <stdint.h>

typedef enum { MILL_SUCCESS, MILL_JAMMED, MILL_BUSY = 7 } millStatus;
typedef enum { MILL_HOST, MILL_DEVICE } millMode;
typedef enum { MILL_SINGLE, MILL_DOUBLE, MILL_PAIR, MILL_HALF, MILL_NIBBLE, MILL_WHOLE } millType;
typedef struct { float x, y; } millComplex;
typedef struct { double x, y; } millWideComplex;
typedef struct { int rows; } millShape;
typedef struct mill_st *mill_t;
typedef int millPlan;

millStatus millCreate(mill_t *mill, millPlan *plan, int size, millType type, int onHost);
millStatus millGetMode(mill_t mill, millMode *mode);
millStatus millGetRanks(mill_t mill, int *rank, int *ranks);
millStatus millGetName(mill_t mill, char *name, unsigned length);
millStatus millGetLogSize(mill_t mill, size_t *size);
millStatus millGetLog(mill_t mill, char *log);
millStatus millGetMaker(const char **maker);

millStatus millMultiply(mill_t mill, int trans, int m, int n, const float *alpha, float *A, int lda,
                        long long stride, int count);
millStatus millScale(mill_t mill, int64_t n, const millComplex *alpha, millComplex *x, int64_t incx);
millStatus millScaleAny(mill_t mill, const void *alpha, millType precision, void *x, millType type,
                        size_t n);
millStatus millDot(mill_t mill, double *result);
millStatus millDotComplex(mill_t mill, millWideComplex *result);
millStatus millDotAny(mill_t mill, void *result, millType type);
millStatus millFind(mill_t mill, const uint32_t *from, const int64_t *to, int *result);
millStatus millGather(mill_t mill, void *into, size_t count, millType type, int root);
millStatus millSpread(mill_t mill, float *shares);
millStatus millGroups(int groups, const int *sizes, float *const *matrices, const int *maybe);
millStatus millShaped(const millShape *shape, float *rows);
millStatus millRun(millPlan plan, void *data);
millStatus millRunOn(mill_t mill, float *data);
millStatus millSums(int a, int b, int c, const void *quotient, const void *extremes);
millStatus millTests(int a, int b, int c, const void *order, const void *logic);
millStatus millSolve(mill_t mill, signed char job, const double *shift, int *info);
millStatus millLock(void *memory, size_t size, unsigned flags);
long millRead(void *into, size_t size, long offset);
