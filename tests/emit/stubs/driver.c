/* A driver whose every function does nothing and returns STATUS. */
static int nothing(void) { return STATUS; }

int cuGetProcAddress_v2(const char *name, void **function) {
    *function = (void *)nothing;
    return 0;
}
