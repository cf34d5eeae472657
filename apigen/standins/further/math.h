/* cuComplex.h includes this, and uses it only inside inline functions. */
