// A shared library, whose kernel and variable the runtime knows by their host addresses.

__device__ int factors[4];

__global__ void scale(int *data) { data[threadIdx.x] *= factors[threadIdx.x % 4]; }

extern "C" const void *scale_address() { return (const void *)scale; }
extern "C" const void *factors_address() { return factors; }
