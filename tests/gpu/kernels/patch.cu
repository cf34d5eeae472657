// A Sanitizer patch of type SanitizerCallbackMemoryAccess. It counts accesses and their bytes.
extern "C" __device__ __noinline__ unsigned count_access(void *userdata, unsigned long long pc,
                                                         void *pointer, unsigned size,
                                                         unsigned flags, const void *data) {
    if (int *counts = (int *)userdata) {
        atomicAdd(&counts[0], 1);
        atomicAdd(&counts[1], size);
    }
    return 0;
}
