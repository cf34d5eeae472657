#include <cuda.h>

extern "C" {

__device__ int table[4] = {10, 20, 30, 40};
__managed__ int total = -1;

__global__ void add(int *data, int amount) {
    data[blockIdx.x * blockDim.x + threadIdx.x] += amount;
}

__global__ void widths(double *out, signed char a, short b, long long c, float d, double e,
                       dim3 f, float4 g, const int *null) {
    double values[] = {(double)a, (double)b, (double)c, d, e, (double)f.z, g.w, null ? 1. : 0.};
    for (int i = 0; i < 8; i++) out[i] = values[i];
}

// Uses dynamic shared memory.
__global__ void reverse(int *data) {
    extern __shared__ int staged[];
    staged[threadIdx.x] = data[threadIdx.x];
    __syncthreads();
    data[threadIdx.x] = staged[blockDim.x - 1 - threadIdx.x];
}

__global__ void sum_table(int *out) { *out = total = table[0] + table[1] + table[2] + table[3]; }

// Reads one texel a thread, `shift` columns to the right.
__global__ void sample(float *out, cudaTextureObject_t texture, float shift) {
    int x = threadIdx.x, y = threadIdx.y;
    out[y * blockDim.x + x] = tex2D<float>(texture, x + shift + 0.5f, y + 0.5f);
}

__global__ void paint(cudaSurfaceObject_t surface) {
    int x = threadIdx.x, y = threadIdx.y;
    surf2Dwrite((float)(y * blockDim.x + x), surface, x * sizeof(float), y);
}

__global__ void cluster_size(int *out) {
#if __CUDA_ARCH__ >= 900
    asm("mov.u32 %0, %%cluster_nctarank;" : "=r"(out[blockIdx.x]));
#endif
}

// One thread copies the 4 by 4 tile at (x, y) with the tensor copy engine.
__global__ void load_tile(const __grid_constant__ CUtensorMap map, int x, int y, int *out) {
#if __CUDA_ARCH__ >= 900
    __shared__ alignas(128) int tile[16];
    __shared__ unsigned long long arrival;
    unsigned to = __cvta_generic_to_shared(tile), barrier = __cvta_generic_to_shared(&arrival);
    asm volatile(
        "mbarrier.init.shared::cta.b64 [%1], 1;\n"
        "fence.proxy.async;\n"
        "mbarrier.arrive.expect_tx.shared::cta.b64 _, [%1], 64;\n"
        "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes"
        " [%0], [%2, {%3, %4}], [%1];" ::"r"(to), "r"(barrier), "l"(&map), "r"(x), "r"(y)
        : "memory");
    // Bounded, so that a wrong map fails the test and does not hang the GPU.
    unsigned done = 0;
    for (int tries = 0; !done && tries < 100000; tries++)
        asm volatile(
            "{ .reg .pred p; mbarrier.test_wait.parity.shared::cta.b64 p, [%1], 0;"
            " selp.u32 %0, 1, 0, p; }"
            : "=r"(done) : "r"(barrier) : "memory");
    for (int i = 0; i < 16; i++) out[i] = done ? tile[i] : -1;
#endif
}
}
