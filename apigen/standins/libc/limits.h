/* The compiler's limits.h includes this, and has all that is needed. */
