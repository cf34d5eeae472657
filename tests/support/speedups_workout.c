/* A driver that needs no Python. A call on the stream FAILING fails. */
#include <stddef.h>
#include <unistd.h>

#define FAILING ((void *)13)
static volatile int is_waiting, was_signalled;

int cuDriverGetVersion(int *version) { return *version = 13000, 0; }
int cuCtxGetCurrent(void **context) { return *context = (void *)0x7000, 0; }
int cuMemGetInfo_v2(size_t *free, size_t *total) { return *free = *total = (size_t)1 << 40, 0; }
int cuDeviceGetUuid_v2(char *uuid, int device) { return *uuid = 1, device; }
int cuPointerGetAttribute(int *value, int attribute, size_t pointer) { return *value = 2, 0; }
int cuStreamQuery(void *stream) { return stream == FAILING ? 1 : 600; }
int cuMemcpyHtoDAsync_v2(size_t to, void *from, size_t size, void *stream) { return stream == FAILING; }
int cuLaunchKernelEx(void *config, void *kernel, void **arguments, void **extra) { return 0; }

int cuLaunchKernel(void *kernel, int a, int b, int c, int d, int e, int f, int g, void *stream) {
    return stream == FAILING;
}

int cuFuncGetParamInfo(void *kernel, size_t index, size_t *offset, size_t *size) {
    return *size = index ? 4 : 8, index > 1;
}

/* Succeeds only if another thread calls cuEventRecord meanwhile. */
int cuEventSynchronize(void *event) {
    is_waiting = 1;
    for (int tries = 0; tries < 20000 && !was_signalled; tries++)
        usleep(1000);
    return !was_signalled;
}

int cuEventRecord(void *event, void *stream) { return was_signalled = is_waiting, 0; }
